package pdf

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Sections of many lengths put each kind of thing near the foot of some page.
func TestPagesBreakWell(t *testing.T) {
	const sections = 60
	d := read(t, report("---\ntoc: false\n---\n"+repeated(sections, func(i int) string {
		return fmt.Sprintf("## Head%[1]d\nOpen%[1]d %[2]s mark%[1]d [^%[1]d] %[3]s close%[1]d\n\n[^%[1]d]: Note%[1]d %[4]s\n\n",
			i, prose(i, 30+i*7%50), prose(i, 30+i*13%70), prose(i, i*5%40)) +
			repeated(i%3/2, func(int) string {
				return fenced("chart", flatsChart+fmt.Sprintf("x_axis: {title: Axis%[1]d}\ncaption: Caption%[1]d", i))
			})
	}), "reprint.yaml", flatsYAML, "flats.csv", flatsCSV))
	index := func(word pdftest.Box) int {
		return slices.IndexFunc(d.Lines, func(line pdftest.Box) bool { return line.Page == word.Page && near(line.Top, word.Top) })
	}
	for i := range sections {
		word := func(name string) pdftest.Box { return d.Word(fmt.Sprint(name, i)) }
		first, last := word("Open"), word("close")
		if word("Head").Page != first.Page {
			t.Errorf("%+v is stranded", word("Head"))
		}
		if next := d.Lines[index(first)+1]; next.Page != first.Page || next.Top > first.Bottom+5 {
			t.Errorf("%+v is an orphan", first)
		}
		if d.Lines[index(last)-1].Page != last.Page {
			t.Errorf("%+v is a widow", last)
		}
		if mark, note := word("mark"), word("Note"); mark.Page != note.Page || note.Top < mark.Bottom || note.Top < bottomEdge-150 {
			t.Errorf("%+v is not at the foot of the page of %+v", note, mark)
		}
		if i%3 == 2 {
			if axis, caption := word("Axis"), word("Caption"); axis.Page != caption.Page || caption.Top > axis.Bottom+30 {
				t.Errorf("%+v is not just below %+v", caption, axis)
			}
		}
	}
}

func TestTextGoesAheadOfAFigureThatDoesNotFit(t *testing.T) {
	d := read(t, report(prose(1, 400)+"\n\n![Tall](a.png)\n\nAhead "+prose(2, 400)+" behind", "content/a.png", blankPNG(t, 300, 500)))
	caption, behind := d.Word("Tall"), d.Word("behind")
	if d.Word("Ahead").Page != 1 || caption.Page != 2 || behind.Page != 2 || behind.Top < caption.Bottom {
		t.Errorf("the text runs from %+v to %+v, round %+v", d.Word("Ahead"), behind, caption)
	}
}

func TestEveryStripIsPlacedOnceAndNoPageOverflows(t *testing.T) {
	room := pdffile.Rect{Width: 400 * pt, Height: 600 * pt}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		var places []*place
		block := func(most int, tallest vector.Unit) []strip {
			strips := make([]strip, 1+random.IntN(most))
			for i := range strips {
				places = append(places, new(place))
				strips[i] = strip{height: pt + vector.Unit(random.IntN(int(tallest))), keep: random.IntN(3) == 0, places: places[len(places)-1:]}
			}
			return strips
		}
		var out stack
		for range 40 {
			strips := withRole(role(random.IntN(3)), block(6, []vector.Unit{20 * pt, 20 * pt, 500 * pt}[random.IntN(3)]))
			if random.IntN(4) == 0 {
				strips[0].notes = []*note{{strips: block(1<<random.IntN(8), 20*pt)}}
			}
			out.add(paragraphGap, strips, paragraphGap)
		}
		placed := 0
		for _, frames := range paginate(nil, out.strips, paper{room: room, columns: 1}) {
			sheet := frames[0].strips
			if len(sheet) == 0 || sheet[0].gap || heightOf(sheet) > room.Height {
				t.Fatalf("seed %d: a page has %d strips and a height of %d", seed, len(sheet), heightOf(sheet))
			}
			for _, strip := range sheet {
				placed += len(strip.places)
			}
		}
		if placed != len(places) || slices.ContainsFunc(places, func(p *place) bool { return p.Page == 0 }) {
			t.Fatalf("seed %d: %d of %d strips are placed", seed, placed, len(places))
		}
	}
}
