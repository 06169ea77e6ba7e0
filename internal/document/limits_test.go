package document_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatIsPastALimitGivesOneFault(t *testing.T) {
	const page = "content/p.md"
	megabyte := strings.Repeat("a", 1<<20)
	wide := `´´´table
rows: 100000
data: 'let r = 1..100000; {`
	for column := range 51 {
		wide += fmt.Sprintf("c%d: r, ", column)
	}
	for want, project := range map[string]files{
		"the file is over 16 MB":        {page: strings.Repeat(megabyte, 17)},
		"this paragraph is over 64 kB":  {page: strings.Repeat("*a_ ", 20_000)},
		"part it with blank lines":      {page: "a|\n-|\n" + strings.Repeat("[a](", 20_000)},
		"at most 10000 lines":           {page: strings.Repeat("[a]: b\n", 10_001)},
		"at most 100000 lines":          {page: strings.Repeat("a\n", 100_001)},
		"1000000 cells":                 {page: strings.Repeat("|a", 2000) + "\n" + strings.Repeat("|-", 2000) + strings.Repeat("\nb", 2000)},
		"includes and listed files":     {page: strings.Repeat("::: include _a.md\n", 17), "content/_a.md": "<!--" + megabyte + "-->"},
		"files are over 16 MB together": {page: fenced(strings.Repeat("´´´{file=a.txt}\n´´´\n", 17)), "a.txt": megabyte},
		"with its blanks filled":        {page: "::: include _a.md {x=" + megabyte[:999] + "}", "content/_a.md": strings.Repeat("%x%", 20_000)},
		"show more than 5000000 cells":  {page: fenced(wide + "}'\n´´´")},
		"rows is from 1 to 100000":      {page: fenced("´´´table\ndata: fit.terms\nrows: 100001\n´´´")},
		"longer than 10000 characters":  {page: "{{ 1" + strings.Repeat("+1", 5000) + " }}"},
		"at most 100 of them":           {page: "## A {#" + megabyte[:101] + "}"},
		"bins must be from 1 to 1000":   {page: fenced("´´´chart\n{type: histogram, data: fit.terms, x: x, bins: 1001}\n´´´")},
		"do they have the same names":   {page: fenced("´´´table\ndata: 'map(1..100000, ({(string(#)): 1}))'\n´´´")},
		"each list at most 100":         {page: fenced("´´´chart\n{type: bar, data: fit.terms, x: term, y: x, tooltip: [" + strings.Repeat("x, ", 101) + "]}\n´´´")},
		"more than 1000000 points":      {page: fenced("´´´chart\n{type: area, stack: true, x: x, y: x, color: c, data: 'map(1..40000, ({x: #, c: # % 30}))'}\n´´´")},
		"@string macros stand for over": {page: "", "content/a.bib": "@string{a = {" + megabyte + "}}" + strings.Repeat("@string{b = a}", 65)},
	} {
		if got := faultsOf(t, project); len(got) != 1 || !strings.Contains(got[0].Message, want) {
			t.Errorf("got %.300v, not %s", got, want)
		}
	}
}

func TestALongTypedTableIsWithinTheLimits(t *testing.T) {
	if got := faultsOf(t, files{"content/p.md": "a|b\n-|-\n" + strings.Repeat("1|[x](p.md)\n", 12_000)}); len(got) != 0 {
		t.Errorf("got %.300v", got)
	}
}

func TestIncludesCannotMultiplyWithoutEnd(t *testing.T) {
	project := files{"content/p.md": "::: include _0.md", "content/_40.md": "a"}
	for i := range 40 {
		project[fmt.Sprintf("content/_%d.md", i)] = strings.Repeat(fmt.Sprintf("::: include _%d.md\n", i+1), 2)
	}
	if got := faultsOf(t, project); len(got) != 1 || !strings.Contains(got[0].Message, "more than 2000 includes") {
		t.Errorf("got %v", got)
	}
}

func TestBlanksCannotDoubleWithoutEnd(t *testing.T) {
	project := files{"content/p.md": "::: include _0.md {x=a}", "content/_12.md": "%x%"}
	for i := range 12 {
		project[fmt.Sprintf("content/_%d.md", i)] = fmt.Sprintf("::: include _%d.md {x=%%x%%%%x%%}", i+1)
	}
	if got := faultsOf(t, project); len(got) != 1 || !strings.Contains(got[0].Message, "over 1000 bytes") {
		t.Errorf("got %v", got)
	}
}

func TestIncludesCountTowardsTheDepth(t *testing.T) {
	project := files{"content/p.md": "::: include _0.md", "content/_62.md": "a|\n-|\n\nTable: A"}
	for i := range 62 {
		project[fmt.Sprintf("content/_%d.md", i)] = fmt.Sprintf("::: include _%d.md", i+1)
	}
	if got := faultsOf(t, project); len(got) == 0 || !strings.Contains(got[0].Message, "nested too deeply") {
		t.Errorf("got %v", got)
	}
}

func TestLongRunsOfUnclosedMarksBuild(t *testing.T) {
	project := files{}
	for i, mark := range []string{"{{< a\n\n", "\\[\n\n", "\\begin{a}\n\n", "- b $$\n", "````a\n", "a <!--\n\n", "(@a) @b\n", "^[a \\textbf{\n\n"} {
		project[fmt.Sprintf("content/%d.qmd", i)] = "a\n" + strings.Repeat(mark, 8000)
	}
	if got := faultsOf(t, project); len(got) != 0 {
		t.Errorf("got %.300v", got)
	}
}
