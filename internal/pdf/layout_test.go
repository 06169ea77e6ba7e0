package pdf

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
)

const journal = "   columns: 2\n   fontsize: 10pt\n   line-numbers: true\n   running-head: true\n"

// laidOut returns a project whose PDF is one page, with settings in YAML's braces.
func laidOut(settings, page string) documenttest.Files {
	return documenttest.Files{"reprint.yaml": "pdf:\n  out.pdf: {pages: a.md, " + settings + "}\n", "content/a.md": page}
}

func TestSizeMarginsAndSpacing(t *testing.T) {
	text := "Start " + prose(1, 100)
	usual := read(t, report(text)).Word("Start")
	for name, files := range map[string]documenttest.Files{
		"ours":    laidOut("fontsize: 12pt, margin: 1in, margin-left: 5cm, linestretch: 2, paper: letter", text),
		"LaTeX's": report("---\nformat:\n  pdf:\n    fontsize: 12pt\n    geometry: [margin=1in, 'left=50mm, letterpaper']\nlinestretch: 2\n---\n" + text),
		"Typst's": report("---\nformat:\n  html: {fontsize: 20pt}\n  typst: {fontsize: 12pt, margin: {x: 72pt, left: 5cm}, papersize: us-letter, linestretch: 2}\n---\n" + text),
		"both":    laidOut("margin-left: 5cm, fontsize: 12", "---\nfontsize: 9pt\nmargin: 1in\nlinestretch: 2\npapersize: letter\n---\n"+text),
	} {
		d := pdftest.Read(t, render(t, files))
		word, first, second := d.Word("Start"), d.Lines[1], d.Lines[2]
		if !near(word.Right-word.Left, (usual.Right-usual.Left)*12/11) || !near(first.Left, 141.73) || !near(first.Right, 612-72) ||
			!near(second.Top-first.Top, 2*1.32*12) {
			t.Errorf("%s: the lines are %+v and %+v", name, first, second)
		}
	}
}

func TestImagesKeepTheirSizeAtAnyFontSize(t *testing.T) {
	files := laidOut("fontsize: 20pt", "![A](p.png)")
	files["content/p.png"] = blankPNG(t, 96, 96)
	if list := string(pdftest.Run(t, render(t, files), "pdfimages", "-list", "FILE")); !strings.Contains(list, " 96    96 ") || strings.Count(list, " 96 ") < 4 {
		t.Errorf("not at 96 pixels to the inch: %s", list)
	}
}

func TestTwoColumnsHoldEveryWordInOrder(t *testing.T) {
	const count, middle = 2500, 297.6
	d := pdftest.Read(t, render(t, laidOut("columns: 2", "---\ntitle: Across\n---\n"+repeated(count, func(i int) string {
		return "w" + strconv.Itoa(i) + map[bool]string{false: " ", true: "\n\n"}[i%70 == 69]
	}))))
	title, next, column := d.Word("Across"), 0, 0
	for i, page := range d.Pages {
		for _, word := range page.Words {
			if word.Text[0] != 'w' {
				continue
			}
			here := 2*i + int(word.Left/middle)
			if word.Text != "w"+strconv.Itoa(next) || here < column || here > column+1 || word.Left < middle+9 && word.Right > middle-9 || i == 0 && word.Top < title.Bottom {
				t.Fatalf("%+v is out of place", word)
			}
			next, column = next+1, here
		}
	}
	if next != count || column < 3 || !near(title.Left+title.Right, 2*middle+0.08) {
		t.Errorf("%d words fill %d columns below %+v", next, column+1, title)
	}
}

func TestLineNumbersAndRunningHeads(t *testing.T) {
	page := "## One\n" + prose(1, 1500) + "[^a]\n\n[^a]: Aside.\n\n| Cell |\n|---|\n| x |\n\n## Two\n" + prose(2, 900) + " End."
	d := pdftest.Read(t, render(t, laidOut("line-numbers: true, running-head: Short", page)))
	count := 0
	for _, line := range d.Lines {
		if line.Left < leftEdge-5 {
			if count++; !strings.HasPrefix(line.Text, strconv.Itoa(count)+" ") {
				t.Fatalf("line %d is %+v", count, line)
			}
		}
	}
	if d.Line("End.").Left > leftEdge-5 || d.Line("Aside").Left < leftEdge-5 || d.Line("Cell").Left < leftEdge-5 {
		t.Error("the wrong lines are counted")
	}
	heads := d.LinesWith("Short")
	if len(heads) != len(d.Pages)-1 || heads[0].Text != "Short One" || heads[0].Page != 2 || heads[len(heads)-1].Text != "Short Two" ||
		heads[0].Bottom > 60 || math.Abs(heads[0].Right-rightEdge) > 1 {
		t.Errorf("the heads are %+v", heads)
	}
}

func TestAnyLayoutKeepsEveryBlockWithinItsMargins(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 6 {
		margin := float64(30 + random.IntN(30))
		settings := fmt.Sprintf("   columns: %d\n   fontsize: %d\n   margin: %vpt\n   linestretch: 1.%d\n   paper: %s\n",
			1+i%2, 8+random.IntN(4), margin, random.IntN(10), []string{"a4", "a5", "letter"}[i%3])
		d := pdftest.Read(t, render(t, everyBlock(t, settings)))
		for _, page := range d.Pages {
			for _, word := range page.Words[:len(page.Words)-3] {
				if min(word.Left, word.Top, page.Width-word.Right, page.Height-word.Bottom) < margin-2 {
					t.Fatalf("with\n%s%+v is in the margin", settings, word)
				}
			}
		}
		for _, text := range []string{"brief.", "note", "Quoted.", "meaning.", "Mind.", "Values.", "tall"} {
			d.Word(text)
		}
	}
}

func TestTooLittleRoom(t *testing.T) {
	if _, err := try(t, laidOut("margin: 4in", "Text.")); err == nil || !strings.Contains(err.Error(), "reprint.yaml:2: out.pdf has too little room") {
		t.Errorf("got %v", err)
	}
}

func TestHyphensFollowTheLanguage(t *testing.T) {
	text := repeated(30, func(i int) string {
		return "Silbentrennung Wahrscheinlichkeit `Fehlerquadrate` name_mitstrichen " + strings.Repeat("und ", i%7)
	})
	allowed := strings.Fields("Sil- Silben- Silbentren- Wahr- Wahrschein- Wahrscheinlich-")
	german := render(t, laidOut("columns: 1", "---\nlang: de\n---\n"+text))
	broken := readPDF(t, german).LinesWith("-")
	for _, line := range broken {
		if words := strings.Fields(line.Text); !slices.Contains(allowed, words[len(words)-1]) {
			t.Errorf("got %+v", line)
		}
	}
	if len(broken) == 0 || strings.Contains(structure(t, german), `-"`) {
		t.Errorf("%d words are divided, or a screen reader is given their hyphens", len(broken))
	}
	for _, files := range []documenttest.Files{laidOut("hyphenate: false", "---\nlang: de\n---\n"+text), report("---\nlang: ja\n---\n" + text)} {
		if lines := read(t, files).LinesWith("-"); len(lines) > 0 {
			t.Errorf("got %+v", lines)
		}
	}
}

func TestMinusSigns(t *testing.T) {
	read(t, report("From -1 to **-.5** ({{ -2 }}, -$3), not 3-4, *p*-1, COVID-19, -x or `-1`.")).
		Line("From −1 to −.5 (−2, −$3), not 3-4, p-1, COVID-19, -x or -1.")
}
