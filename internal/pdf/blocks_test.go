package pdf

import (
	"fmt"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
)

func TestJustifiedTextOfMixedStyles(t *testing.T) {
	d := read(t, report("Start "+repeated(12, func(i int) string {
		return prose(i, 9) + " **bold** `code` *slanted*, $a+b=c$ [link](https://example.org) "
	})+"end."))
	lines := d.Lines[1 : len(d.Lines)-1]
	for _, line := range lines[:len(lines)-1] {
		if !near(line.Left, leftEdge) || !near(line.Right, rightEdge) {
			t.Errorf("%+v does not reach both edges", line)
		}
	}
	if len(lines) < 10 || len(d.LinesWith("slanted,")) < 10 {
		t.Errorf("text is missing from %v", lines)
	}
}

func TestPricesStayPricesAndValuesStayText(t *testing.T) {
	d := read(t, report("Fees rose from $5 to $8, so $r = 1.6$.\n\n{{ '<script>*a*</script>' }} and `{{ x }}`"))
	if line := d.Line("Fees"); strings.ReplaceAll(line.Text, " ", "") != "Feesrosefrom$5to$8,sor=1.6." {
		t.Errorf("got %+v", line)
	}
	d.Line("<script>*a*</script> and {{ x }}")
}

func TestSoftHyphenShowsOnlyAtTheEndOfALine(t *testing.T) {
	d := read(t, report(strings.Repeat("Donau\u00addampf\u00adschiff\u00adfahrts\u00adgesell\u00adschafts\u00adkapitän ", 12)))
	broken := d.LinesWith("-")
	for _, line := range broken {
		if strings.Index(line.Text, "-") != len(line.Text)-1 || !near(line.Right, rightEdge) {
			t.Errorf("got %+v", line)
		}
	}
	if len(broken) == 0 {
		t.Error("no word is broken")
	}
}

func TestNumberedEquation(t *testing.T) {
	d := read(t, report("By @eq-a,\n\n$$\nxyz\n$$ {#eq-a}\n"))
	formula, number := d.Word("xyz"), d.Word("(1)")
	if !near(formula.Left+formula.Right, leftEdge+rightEdge) || !near(number.Right, rightEdge) || !near(formula.Bottom, number.Bottom) {
		t.Errorf("the formula is %+v and its number %+v", formula, number)
	}
	d.Line("By Equation 1,")
}

func TestListsHang(t *testing.T) {
	d := read(t, report("9. Nine "+prose(1, 30)+"\n10. Ten\n    - Inner\n    - [x] Task\n-\n"))
	nine, second := d.Word("Nine"), d.Lines[2]
	if !near(second.Left, nine.Left) || !near(d.Word("Ten").Left, nine.Left) || !near(d.Word("9.").Right, d.Word("10.").Right) {
		t.Errorf("the items are not aligned: %v", d.Lines)
	}
	if inner := d.Word("Inner"); inner.Left < nine.Left+10 || !near(d.Word("Task").Left, inner.Left) {
		t.Errorf("the inner items are not set in: %v", d.Lines)
	}
}

func TestCodeKeepsItsIndentsAndWraps(t *testing.T) {
	long := strings.Repeat("abcdefghij", 30)
	d := read(t, report(fenced("python", "outer\n    spaced\n\ttabbed\n\n"+long)))
	outer, spaced := d.Word("outer"), d.Word("spaced")
	if !near(spaced.Left-outer.Left, (outer.Right-outer.Left)*4/5) || !near(d.Word("tabbed").Left, spaced.Left) {
		t.Errorf("the indents are wrong: %v", d.Lines)
	}
	var joined string
	for _, line := range d.Lines[4 : len(d.Lines)-1] {
		joined += line.Text
	}
	if joined != long {
		t.Errorf("the long line reads %s", joined)
	}
}

func TestFoldedPartsAndWidgetsArePrinted(t *testing.T) {
	chart := func(title string) string { return fenced("chart", flatsChart+"x_axis: {title: "+title+"}") }
	d := read(t, report(
		"::: tab One\nFirst.\n:::\n::: tab Two"+chart("Tabbed")+":::\n\n::: details More"+chart("Folded")+":::\n\n"+
			"::: warning\nCareful.\n:::\n\n> Quoted.\n\n---\n"+
			fenced("widget", "script: w.js\ncaption: Explorer\nfallback: Instead.")+
			fenced("chart", flatsChart+"switches: [{label: City, column: city, default: York}]"),
		"reprint.yaml", flatsYAML, "flats.csv", flatsCSV, "assets/w.js", ";"))
	var last pdftest.Box
	for _, text := range []string{"One", "First.", "Two", "Tabbed", "More", "Folded", "Warning", "Careful.", "Quoted.", "Instead.", "Figure 1. Explorer", "Default view (City: York)"} {
		line := d.Line(text)
		if line.Page < last.Page || line.Page == last.Page && line.Top < last.Bottom {
			t.Errorf("%+v is not below %+v", line, last)
		}
		last = line
	}
}

func TestReferencesHangWhereverTheyStand(t *testing.T) {
	for _, place := range []string{"", "# References", "# References\n\n::: {#refs}\n:::"} {
		d := read(t, report("As [@a] has it.\n\n"+place, "reprint.yaml", "bibliography: [a.bib]",
			"a.bib", "@book{a, author={Ann Author}, year=2001, title={"+prose(1, 30)+"}}"))
		heading, entry, rest := d.Line("References"), d.Line("Author, Ann"), d.Lines[len(d.Lines)-2]
		if entry.Top < heading.Bottom || !near(entry.Left, leftEdge) || rest.Left < leftEdge+10 {
			t.Errorf("with %q the entry does not hang below the heading: %v", place, d.Lines)
		}
	}
}

func TestChaptersShareOneReferenceList(t *testing.T) {
	files := report("[@z; @m]", "reprint.yaml", "  - b.md\n  - c.md\n", "content/b.md", "[@m; @a]", "content/c.md", "Cites nothing.", "content/d.md", "[@u]",
		"content/a.bib", "@book{a, author={Ash}, title={T1}} @book{m, author={Moss}, title={T2}} @book{z, author={Zinnia}, title={T3}} @book{u, title={T4}}")
	var last []string
	for _, word := range read(t, files).Pages[1].Words {
		last = append(last, word.Text)
	}
	if got := strings.Join(last, " "); !strings.HasSuffix(got, "Cites nothing. References Ash (n.d.). T1. Moss (n.d.). T2. Zinnia (n.d.). T3. 2 / 2") {
		t.Errorf("the last page holds %s", got)
	}
	html := pdftest.Run(t, render(t, files), "pdftohtml", "-xml", "-stdout", "-i", "FILE")
	if links := string(html); strings.Count(links, `#2">Moss`) != 2 {
		t.Errorf("Moss does not lead to the list from both chapters:\n%s", links)
	}
}

func TestTableOf120Rows(t *testing.T) {
	rows := repeated(120, func(i int) string { return fmt.Sprintf("row%d,%d,%s\n", i, 7+i*i, prose(i, 1+i%4*9)) })
	d := read(t, report(fenced("table", "id: tbl-all\ndata: all\ncaption: Everything"),
		"reprint.yaml", "data:\n  all: all.csv", "all.csv", "name,amount,remark\n"+rows))
	headers := d.LinesWith("name amount remark")
	if len(d.Pages) < 3 || len(headers) != len(d.Pages) || len(d.LinesWith("Table 1, continued")) != len(d.Pages)-1 {
		t.Fatalf("%d pages have the headers %v", len(d.Pages), headers)
	}
	if caption := d.Line("Table 1. Everything"); caption.Page != 1 || caption.Bottom > headers[0].Top {
		t.Errorf("the caption is %+v", caption)
	}
	var last pdftest.Box
	for i := range 120 {
		name, amount := d.Word(fmt.Sprint("row", i)), d.Word(fmt.Sprint(7+i*i))
		switch {
		case name.Bottom-name.Top < 9 || name.Top < headers[name.Page-1].Bottom:
			t.Errorf("%+v is too small or above the header", name)
		case name.Page < last.Page || name.Page == last.Page && name.Top < last.Bottom:
			t.Errorf("%+v is not below %+v", name, last)
		case !near(amount.Top, name.Top) || !near(amount.Right, d.Word("amount").Right):
			t.Errorf("%+v is out of its row or its column", amount)
		}
		last = name
	}
}

func TestWideTableIsPrintedInBands(t *testing.T) {
	row := func(format string) string {
		return repeated(30, func(i int) string { return "|" + strings.ReplaceAll(format, "#", fmt.Sprint(i)) }) + "|\n"
	}
	d := read(t, report(row("Column#")+row("-")+row("12,345.#")))
	for i := range 30 {
		if head, cell := d.Word(fmt.Sprint("Column", i)), d.Word(fmt.Sprint("12,345.", i)); !near(head.Left, cell.Left) || cell.Bottom-cell.Top < 7 {
			t.Errorf("%+v is not legible below %+v", cell, head)
		}
	}
	if bands := d.LinesWith("Column"); len(bands) < 2 || len(d.LinesWith("Column0 ")) != len(bands) {
		t.Errorf("each band should repeat the first column: %v", bands)
	}
}

func TestSentencesHaveRoomInATableOfBands(t *testing.T) {
	d := read(t, report("|a|b"+strings.Repeat("|Column", 30)+"\n"+strings.Repeat("|-", 32)+"\n|1|one is as two is to six"+strings.Repeat("|1", 30)))
	if len(d.LinesWith("one is as two is to six")) != 1 {
		t.Errorf("the sentence wraps: %v", d.LinesWith("one"))
	}
}

func TestWhatIsLargerThanAPageStillFits(t *testing.T) {
	for name, page := range map[string]string{
		"cell":     "| a | b |\n|-|-|\n| x | " + prose(1, 2000) + " Last |",
		"footnote": "Text.[^a]\n\n[^a]: " + prose(1, 2500) + " Last",
		"callout":  "::: note\n" + prose(1, 1500) + " Last\n:::",
		"word":     strings.Repeat("x", 6000) + " Last",
		"image":    prose(1, 200) + "\n\n![Last](tall.png)",
		"headings": strings.Repeat("#### Heading\n", 70) + "Last",
	} {
		t.Run(name, func(t *testing.T) {
			if d := read(t, report(page, "content/tall.png", blankPNG(t, 100, 4000))); d.Word("Last").Page < 2 {
				t.Errorf("it ends on the first of %d pages", len(d.Pages))
			}
		})
	}
}
