package tex

import (
	"reflect"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// At this size a Unit is one of the font's.
const tenPoints = 10 * vector.PerPoint

func mustDraw(t testing.TB, source string, display bool) Picture {
	t.Helper()
	picture, err := mustParse(t, source, display).Draw(tenPoints)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return picture
}

// ink is the bounds of a path, with y down from the baseline.
type ink struct{ left, right, top, bottom int }

func inks(p Picture) []ink {
	var all []ink
	for _, shape := range p.Shapes {
		var points []vector.Segment
		for _, segment := range shape.(vector.Path).Segments {
			if segment.Verb != vector.Close {
				points = append(points, segment)
			}
		}
		g := measure(points, 0)
		all = append(all, ink{g.left, g.right, -g.top - int(p.Baseline), g.bottom - int(p.Baseline)})
	}
	return all
}

// The expected values are as fontTools reads them.
func TestMathTable(t *testing.T) {
	for c, want := range map[constant]int{ //nolint:exhaustive // the ends of each run of the table
		axisHeight: 250, accentBaseHeight: 450, subscriptShiftDown: 247, spaceAfterScript: 56, stackDisplayGapMin: 280,
		numeratorShiftUp: 394, fractionDisplayGapMin: 120, ruleThickness: 40, barGap: 120,
		radicalDisplayGap: 148, radicalKernAfterDegree: -556,
	} {
		if got := latinModern().constant(c); got != want {
			t.Errorf("constant %d is %d, want %d", c, got, want)
		}
	}
	if got := latinModern().degreeRaisePercent(); got != 60 {
		t.Errorf("a root's degree is raised by %d%%, want 60%%", got)
	}
}

func TestSpacing(t *testing.T) {
	for _, c := range []struct {
		spaced, tight string
		want          length
	}{
		{`1+2`, `1{+}2`, 2 * mediumSpace},
		{`1=-2`, `1{=}{-}2`, 2 * thickSpace},
		{`1,2`, `1{,}2`, thinSpace},
		{`\log 2`, `{\log}2`, thinSpace},
		{`\log(2)`, `{\log}(2)`, 0},
		{`2^{1+1}`, `2^{1{+}1}`, 0},
		{`1\mathbf{+}2`, `1{+}2`, 2 * mediumSpace},
		{`1\!2`, `12`, -thinSpace},
	} {
		if got := mustDraw(t, c.spaced, false).Width - mustDraw(t, c.tight, false).Width; length(got) != c.want {
			t.Errorf("%s has %d of space, want %d", c.spaced, got, c.want)
		}
	}
}

func TestFractionIsStackedOnTheAxis(t *testing.T) {
	shapes := inks(mustDraw(t, `\frac{1}{2}`, true))
	bar, above, below := shapes[0], shapes[1], shapes[2]
	if bar.top != -270 || bar.bottom != -230 || above.bottom != -677 || below.bottom != 686 {
		t.Errorf("bar %v, numerator %v, denominator %v", bar, above, below)
	}
}

func TestLimitsStackOnlyInADisplay(t *testing.T) {
	display, inline := inks(mustDraw(t, `\sum_i`, true)), inks(mustDraw(t, `\sum_i`, false))
	if display[1].top < display[0].bottom || inline[1].left < inline[0].right {
		t.Errorf("display %v, inline %v", display, inline)
	}
}

func TestBracketsCoverTheirContents(t *testing.T) {
	for rows := 1; rows < 12; rows++ {
		matrix := `\begin{matrix}` + strings.Repeat(`x\\`, rows) + `\end{matrix}`
		body := mustDraw(t, matrix, true).Height
		for _, bracket := range []string{`(`, `[`, `\{`, `|`, `\|`, `\lfloor`} {
			got := mustDraw(t, `\left`+bracket+`\vphantom{`+matrix+`}\right.`, true)
			top, bottom := 0, 0
			for _, shape := range inks(got) {
				top, bottom = min(top, shape.top), max(bottom, shape.bottom)
			}
			if size := vector.Unit(bottom - top); size < body*9/10 || size > body+tenPoints/2 {
				t.Errorf("%s around %d rows is %d high for a body of %d", bracket, rows, size, body)
			}
		}
	}
}

func TestAlignedSignsLineUp(t *testing.T) {
	shapes := inks(mustDraw(t, `\begin{aligned} 1 &= 22 \\ 333 &= 4 \end{aligned}`, true))
	if first, second := shapes[1], shapes[7]; first.left != second.left || first.bottom >= second.top {
		t.Errorf("the signs are at %v and %v", first, second)
	}
}

func TestEveryNamedSignIsDrawn(t *testing.T) {
	for name := range builtIn().characters {
		if len(mustDraw(t, string(name), true).Shapes) == 0 {
			t.Errorf("%s draws nothing", name)
		}
	}
	for _, family := range [][]string{appendCommands(nil, marks), appendCommands(nil, braces), appendCommands(nil, arrows)} {
		for _, name := range family {
			if got := mustDraw(t, name+`{\phantom{abcdefghijklmnop}}`, true); len(got.Shapes) == 0 {
				t.Errorf("%s draws nothing", name)
			}
		}
	}
}

func TestCharactersOutsideTheFont(t *testing.T) {
	if _, err := mustParse(t, `x + 中`, false).Draw(tenPoints); err == nil || !strings.Contains(err.Error(), "中 (U+4E2D)") {
		t.Errorf("got %v, want the character named", err)
	}
	shapes := mustDraw(t, `\text{д中}`, false).Shapes
	if text, ok := shapes[1].(vector.Text); !ok || text.Content != "中" || len(shapes[0].(vector.Path).Segments) == 0 {
		t.Errorf("got %v, want an outline and a text", shapes)
	}
}

func TestHugeBracketsAreRefused(t *testing.T) {
	source := `\left(` + strings.Repeat(`\middle|`, 500) + `\begin{matrix}` + strings.Repeat(`x\\`, 500) + `\end{matrix}\right)`
	if _, err := mustParse(t, source, true).Draw(tenPoints); err == nil || !strings.Contains(err.Error(), "pieces") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestPiecesBreakAfterOuterSigns(t *testing.T) {
	const source = `1 = -2 + {3 + 4}`
	pieces, err := mustParse(t, source, false).DrawPieces(tenPoints)
	if err != nil {
		t.Fatal(err)
	}
	var counts []int
	var width vector.Unit
	for _, piece := range pieces {
		counts, width = append(counts, len(piece.Shapes)), width+piece.Width
	}
	if whole := mustDraw(t, source, false).Width; !reflect.DeepEqual(counts, []int{2, 3, 3}) || width != whole {
		t.Errorf("pieces of %v shapes are %d wide, and the whole %d", counts, width, whole)
	}
}
