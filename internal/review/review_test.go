package review

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/reprint-reports/reprint/compute/table"
)

func parse(t *testing.T, rows string) *table.Table {
	t.Helper()
	parsed, err := table.ParseCSV([]byte(strings.ReplaceAll(rows, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestTablesByRowAndCell(t *testing.T) {
	for _, c := range []struct{ old, now, want string }{
		{"k,x a,1 b,2", "k,x a,1.0000000001 b,2", ""},
		{"k,x a,1 b,2", "k,x z,0 a,1 b,3", "1 of 3 rows changed; 1 row added [{z   z, 0} {b x 2 3}]"},
		{"k,x a,1 b,2", "k,x b,2 a,1", "rows reordered []"},
		{"k,n,x a,1,5 a,2,6 b,1,7", "k,n,x a,2,6 b,1,", "1 of 2 rows changed; 1 row removed [{b, n 1 x 7 } {a, n 1  a, 1, 5 }]"},
		{"x,y 0.1,1 0.2,2", "x,y 0.1,1 0.3,2", "1 of 2 rows changed [{row 2 x 0.2 0.3}]"},
		{"x 0.1 0.2 0.3", "x 0.5 0.1 0.2 0.4", "1 of 4 rows changed; 1 row added [{row 1   0.5} {row 4 x 0.3 0.4}]"},
		{"k,x a,1", "k,y a,1", "columns added: y; columns removed: x []"},
	} {
		got := ""
		if change, _ := compareTables("t", parse(t, c.old), parse(t, c.now), 1e-9); change != nil {
			got = fmt.Sprint(change.summary(), " ", change.Cells)
		}
		if got != c.want {
			t.Errorf("%s to %s:\ngot  %s\nwant %s", c.old, c.now, got, c.want)
		}
	}
}

func keyedTable(ids []int, values []float64) *table.Table {
	return table.New(table.Numbers("id", ids), table.Numbers("x", values))
}

func TestPlantedEditsAreCounted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var oldIDs, ids []int
		var oldValues, values []float64
		var want [4]int
		for id := range 100 {
			x, edit := random.Float64(), min(random.IntN(30), 3)
			if want[edit]++; edit != 0 {
				oldIDs, oldValues = append(oldIDs, id), append(oldValues, x)
			}
			if edit == 2 {
				x++
			}
			if edit != 1 {
				ids, values = append(ids, id), append(values, x)
			}
		}
		change, _ := compareTables("t", keyedTable(oldIDs, oldValues), keyedTable(ids, values), 0)
		if change == nil {
			change = &TableChange{}
		}
		if got := []int{change.RowsAdded, change.RowsRemoved, change.RowsChanged}; !slices.Equal(got, want[:3]) {
			t.Fatalf("added, removed and changed: got %v, want %v", got, want[:3])
		}
	}
}

func BenchmarkChangedTable(b *testing.B) {
	for _, rows := range []int{100_000, 1_000_000} {
		ids, values := make([]int, rows), make([]float64, rows+1)
		for i := range ids {
			ids[i], values[i] = i, float64(i)/7
		}
		old, now := keyedTable(ids, values[:rows]), keyedTable(ids[1:], values[2:])
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				compareTables("t", old, now, 0)
			}
		})
	}
}

func TestMarkdownIsBoundedAndInert(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	pieces := []string{"@a", "#1", "<b>", "</details>", "[a](b)", "![", "`", "*", "_", "~~", "\n", "\n\n# ", "|", "\\", "&#64;", "http://a.bc", "www.a.bc", "a@b.cd", " ", "1. ", "- "}
	hostile := func() (text string) {
		for range 1 + random.IntN(12) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	r := &Review{Old: hostile(), New: hostile(), Notes: []string{hostile()}}
	for range 2000 {
		passage := Passage{[]string{hostile()}, hostile(), hostile()}
		r.Verdicts = append(r.Verdicts, Verdict{gravestFirst[random.IntN(len(gravestFirst))], hostile(), hostile(), passage})
		r.Values = append(r.Values, ValueChange{Name: hostile(), old: hostile(), now: hostile(), Sentences: []Passage{passage}})
		r.Tables = append(r.Tables, TableChange{Name: hostile(), Cells: []CellChange{{hostile(), hostile(), hostile(), hostile()}}})
		r.Prose = append(r.Prose, passage)
		r.Causes = append(r.Causes, Cause{hostile(), []string{hostile()}, true})
	}
	var comment, page strings.Builder
	if err := r.Markdown(&comment); err != nil || comment.Len() > 65_536 || !strings.Contains(comment.String(), "Causes (2000)") {
		t.Fatalf("the comment has %d bytes (%v), or lacks its last section", comment.Len(), err)
	}
	host := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	if err := host.Convert([]byte(comment.String()), &page); err != nil {
		t.Fatal(err)
	}
	outsideCode := regexp.MustCompile(`<code>[^<]*</code>`).ReplaceAllString(page.String(), "")
	ours := regexp.MustCompile(`</?(p|ul|li|h4|strong|del|details|summary)>`).ReplaceAllString(outsideCode, "")
	if injected := regexp.MustCompile(`.{0,40}(<|@\w|#\d).{0,40}`).FindString(ours); injected != "" {
		t.Errorf("a result became markup or a mention: %s", injected)
	}
	if opened, closed := strings.Count(outsideCode, "<details>"), strings.Count(outsideCode, "</details>"); opened != closed {
		t.Errorf("%d folds open and %d close", opened, closed)
	}
}

func TestPrintedLinesArePairedWithTheirLike(t *testing.T) {
	got := pairLines([]string{"Rows: 2", "[1] 0.7"}, []string{"3: 3", "Rows: 3", "[1] -0.25"})
	if want := "[{[]  3: 3} {[] Rows: 2 Rows: 3} {[] [1] 0.7 [1] -0.25}]"; fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

func TestAPlotsWordsAreRead(t *testing.T) {
	plot := `<!-- Made by a library --><text x="1">a &lt; b</text><g id="text_1">
    <!-- r = 0.11 -->
    <g style="fill: red" transform="scale(2)"></g></g>`
	if got := wordsDrawn([]byte(plot)); got != "a < b r = 0.11" {
		t.Errorf("got %q", got)
	}
}

func TestMarksStayOutOfFormulasAndCode(t *testing.T) {
	for _, c := range []struct{ old, now, want string }{
		{"so $a + b$ is it", "so $a - b$ is it", "so [-$a + b$-] {+$a - b$+} is it"},
		{`so ($a \$ \text{if $b$ or} + c$), yes it is`, `so ($a \$ \text{if $b$ or} + d$), yes it is`, `so [-($a \$ \text{if $b$ or} + c$),-] {+($a \$ \text{if $b$ or} + d$),+} yes it is`},
		{"run `make a b` now", "run `make a c` now", "run [-`make a b`-] {+`make a c`+} now"},
		{"run `` a ` b `` now", "run `` a ` c `` now", "run [-`` a ` b ``-] {+`` a ` c ``+} now"},
		{"from $5 up to $6 each", "from $5 down to $6 each", "from $5 [-up-] {+down+} to $6 each"},
		{"x <- d$a + d$b", "x <- d$a - d$b", "x <- d$a [-+-] {+-+} d$b"},
	} {
		var got strings.Builder
		for _, span := range byWord(c.old, c.now) {
			got.WriteString(plainMarks[span.style][0] + span.text + plainMarks[span.style][1])
		}
		if got.String() != c.want {
			t.Errorf("got  %s\nwant %s", &got, c.want)
		}
	}
}
