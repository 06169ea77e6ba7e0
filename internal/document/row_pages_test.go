package document_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/filename"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/project"
)

const eachSale = "---\neach: sales\n---\n"

func withSales(settings string, more files) files {
	all := files{
		"reprint.yaml": "data: {sales: sales.csv}\n" + settings,
		"sales.csv":    "region,year,n\nSouth,2024,1\nNorth East,2024,2\nSouth,2023,3\n",
	}
	maps.Copy(all, more)
	return all
}

func TestAPageForEachRow(t *testing.T) {
	report := documenttest.Resolve(t, withSales("", files{
		"content/index.md":           "::: for s in sales[:1]\n[a]([region]/[year].md#h) [b]({{ s.region }}/2023.md) [c]([region]/)\n:::",
		"content/[region]/index.md":  "---\neach: uniq(map(sales, .region))\nby: region\nlabel: In {{ region }}\n---\n[a](2024.md)",
		"content/[region]/[year].md": eachSale + "{{ row.n }} {{ year }} [a](index.md) [b](#h)\n\n## H",
	})).Report
	var got []string
	for _, page := range report.Pages {
		got = append(got, fmt.Sprintf("%s|%s|%s", page.Path, page.NavName(), outline(page.Blocks[:1])))
	}
	want := `index.md|index|link(a -> south/2024.md#h) link(b -> south/2023.md) link(c -> south/index.md)
north-east/2024.md|North East 2024|value(2) value(2024) link(a -> north-east/index.md) link(b -> north-east/2024.md#h)
north-east/index.md|In North East|link(a -> north-east/2024.md)
south/2023.md|South 2023|value(3) value(2023) link(a -> south/index.md) link(b -> south/2023.md#h)
south/2024.md|South 2024|value(1) value(2024) link(a -> south/index.md) link(b -> south/2024.md#h)
south/index.md|In South|link(a -> south/2024.md)`
	if got := strings.Join(got, "\n"); got != want {
		t.Errorf("got\n%s", got)
	}
	if a, b := report.Page("south/2024.md"), report.Page("south/2023.md"); a.SortName() > b.SortName() {
		t.Error("the pages are not in the order of their rows")
	}
}

func TestListsOfPagesTakeATemplate(t *testing.T) {
	p := documenttest.Resolve(t, withSales(`
nav: [index.md, "[region]-[year].md"]
pdf:
  all.pdf: [index.md, "[region]-[year].md"]
  "print/[region].pdf": ["[region]-[year].md", index.md]
`, files{
		"content/index.md":           "::: for s in sales\n[a](print/[region].pdf) [b]([region]-[year].docx)\n:::",
		"content/[region]-[year].md": "---\neach: sales\nformat: [html, docx]\n---\n",
	})).Project
	got := fmt.Sprintln(project.Texts(p.Nav))
	for _, edition := range p.Editions() {
		got += fmt.Sprintln(edition.Name, project.Texts(edition.Pages))
	}
	want := `[index.md south-2024.md north-east-2024.md south-2023.md]
all.pdf [index.md south-2024.md north-east-2024.md south-2023.md]
print/south.pdf [south-2024.md south-2023.md index.md]
print/north-east.pdf [north-east-2024.md index.md]
south-2024.docx [south-2024.md]
north-east-2024.docx [north-east-2024.md]
south-2023.docx [south-2023.md]
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestABookTakesATemplateAsChapters(t *testing.T) {
	report := documenttest.Resolve(t, withSales("content: .", files{
		"_quarto.yml":  "project: {type: book}\nbook:\n  chapters: [index.qmd, '[region].qmd']",
		"index.qmd":    "# Preface",
		"[region].qmd": "---\neach: [West, East]\n---\n# In {{ region }}",
	})).Report
	var got []string
	for _, item := range report.Page("east.md").Sidebar.Items {
		got = append(got, item.Text)
	}
	if fmt.Sprint(got) != "[1 Preface 2 In West 3 In East]" || len(report.Notes) > 0 {
		t.Errorf("got %q and %v", got, report.Notes)
	}
}

func TestEachMistakeInATemplateGivesOneFault(t *testing.T) {
	const name, link = "content/r/[region].md", "[a](r/south.md) [b](r/south.pdf)"
	each := func(rows string) string { return "---\neach: " + rows + "\n---\n" }
	for _, c := range []struct {
		project files
		want    string
	}{
		{files{name: eachSale, "content/p.md": link}, `\[region\].md:2: each: rows 1 and 3 both have region=South`},
		{files{name: each("slaes"), "content/p.md": link}, `:2: each: unknown name "slaes"; did you mean "sales"`},
		{files{"content/[regoin].md": eachSale}, `:2: each: row 1: there is no column "regoin"; did you mean "region"`},
		{files{name: each("[C++, 'C#']")}, `:2: the page r/c.md is already that of region C\+\+ .*\n\s*for region C#$`},
		{files{name: each("[South]"), "content/r/South.md": ""}, `:2: the page r/south.md is already content/r/South.md`},
		{files{name: each("[a]\nby: [year]")}, `:3: .* by can only be \[region\]`},
		{files{"content/p.md": "---\nby: me\n---\n"}, `p.md:2: by goes with each`},
		{files{name: each("[a, null]")}, `:2: row 2 has no region to name its page`},
		{files{name: each("[[1, 2]]")}, `:2: region cannot name a page`},
		{files{"content/[code].md": each("[404]")}, `:2: the page 404.md is what the site shows for a missing one`},
		{files{"content/p.md": eachSale}, `p.md:2: each makes a page for each row, so the page's name needs a column in brackets`},
		{files{name: each("1..900") + "::: claim region < 3\n:::"}, `:4: the claim .*\n\s*for (region \d+; ){3}and 895 more$`},
		{files{name: each("[]") + "{{ row.n }} {{ region }} {{ y }}"}, `:4: unknown name "y"`},
		{files{name: each("[a]"), "content/p.md": "[a](r/b.md)"}, `p.md:1: there is no page r/b.md, as no row of`},
		{files{name: each("[a]"), "content/p.md": "[a](r/[region].md)"}, `p.md:1: r/\[region\].md stands for a page for each row`},
	} {
		_, err := documenttest.Try(t, withSales("", c.project))
		if text := fmt.Sprint(err); strings.Count("\n"+text, "\ncontent/") != 1 || !regexp.MustCompile(c.want).MatchString(text) {
			t.Errorf("%v\ngives\n%v\nnot\n%s", c.project, err, c.want)
		}
	}
}

func TestABranchThatIsNotTakenMayLinkToARowThatIsNotThere(t *testing.T) {
	documenttest.Resolve(t, withSales("", files{
		"content/r/[region].md": "---\neach: [South]\nformat: pdf\n---\n",
		"content/p.md":          "::: for s in sales\n::: if s.n == 1\n[a](r/[region].md) [b](r/[region].pdf)\n:::\n:::",
	}))
}

func TestAnyKeyGivesAPortablePageThatLinksFindOrACollision(t *testing.T) {
	built := 0
	for seed := range uint64(200) {
		keys := awkwardKeys(rand.New(rand.NewPCG(seed, 2)), 5)
		resolved, err := documenttest.Try(t, files{
			"reprint.yaml": "data: {d: d.json}", "d.json": `{"keys": ` + listOf(keys) + "}",
			"content/r/[key].md": "---\neach: d.keys\n---\n{{ key }}",
			"content/index.md":   "::: for key in d.keys\n[a](r/[key].md)[b](r/{{ key }}.md)\n:::",
		})
		if err != nil {
			if strings.Count(err.Error(), "is already that of") != len(keys)+1-len(resolved.Report.Pages) {
				t.Fatalf("seed %d: %q gives %v", seed, keys, err)
			}
			continue
		}
		built++
		var names filename.Set
		for i, block := range resolved.Report.Page("index.md").Blocks {
			for _, inline := range block.(*document.Paragraph).Content {
				page := resolved.Report.Page(inline.(*document.Link).Page)
				if err := names.Add(page.Path); err != nil || strings.Count(page.Path, "/") != 1 || page.Path == "r/index.md" {
					t.Fatalf("seed %d: %q is at %s: %v", seed, keys[i], page.Path, err)
				}
				if got := outline(page.Blocks); got != "value("+keys[i]+")" {
					t.Fatalf("seed %d: the link for %q leads to %s", seed, keys[i], got)
				}
			}
		}
	}
	if built < 100 {
		t.Errorf("only %d sets of keys had no collision", built)
	}
}
