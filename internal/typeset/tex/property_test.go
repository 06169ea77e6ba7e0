package tex

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func gallery(t testing.TB) []string {
	t.Helper()
	text, err := os.ReadFile("testdata/gallery.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

type element struct {
	XMLName  xml.Name
	Children []element `xml:",any"`
}

// arity is how many children each element of MathML Core that we write must have; -1 is any number.
var arity = map[string]int{
	"math": 1, "semantics": 2, "annotation": 0, "mi": 0, "mn": 0, "mo": 0, "mtext": 0, "mspace": 0,
	"msub": 2, "msup": 2, "msubsup": 3, "munder": 2, "mover": 2, "munderover": 3, "mfrac": 2, "mroot": 2,
	"msqrt": 1, "mstyle": 1, "mpadded": 1, "mphantom": 1, "mrow": -1, "mtable": -1, "mtr": -1, "mtd": -1,
}

func (e element) valid() bool {
	want, known := arity[e.XMLName.Local]
	return known && (want < 0 || want == len(e.Children)) &&
		!slices.ContainsFunc(e.Children, func(child element) bool { return !child.valid() })
}

// checkRenderings holds what is true of any formula that parses.
func checkRenderings(t *testing.T, f *Formula) {
	t.Helper()
	var root element
	markup := f.MathML()
	if err := xml.Unmarshal([]byte(markup), &root); err != nil || !root.valid() || strings.Contains(markup+f.Text(), "\n") {
		t.Fatalf("%q gives invalid MathML (%v): %s", f.source, err, markup)
	}
	picture, err := f.Draw(tenPoints)
	if again, _ := f.Draw(tenPoints); !reflect.DeepEqual(picture, again) {
		t.Fatalf("%q draws differently a second time", f.source)
	}
	if picture.Width < 0 || picture.Baseline < 0 || picture.Baseline > picture.Height {
		t.Fatalf("%q is %d by %d with its baseline at %d", f.source, picture.Width, picture.Height, picture.Baseline)
	}
	if _, piecesErr := f.DrawPieces(tenPoints); (err == nil) != (piecesErr == nil) {
		t.Fatalf("%q fails whole with %v, and in pieces with %v", f.source, err, piecesErr)
	}
}

func randomFormula(random *rand.Rand, depth int) string {
	leaves := []string{"x", "f", "12", `\alpha `, "+", "=", ",", `\sum `, `\int `, `\log `, `\text{if }`, `\,`}
	shapes := []string{
		`%s%s`, `{%s}^{%s}`, `{%s}_{%s}'`, `\frac{%s}{%s}`, `\binom{%s}{%s}`, `\sqrt[{%s}]{%s}`, `\left(%s\middle|%s\right\}`,
		`\hat{%s}%s`, `\widetilde{%s}%s`, `\underbrace{%s}_{%s}`, `\overset{%s}{%s}`, `\xrightarrow[{%s}]{%s}`,
		`\boxed{%s}\overline{%s}`, `\begin{cases}%s&x\\ %s\end{cases}`, `\mathbf{%s}\prod_{%s}`,
	}
	if depth == 0 {
		return leaves[random.IntN(len(leaves))]
	}
	return fmt.Sprintf(shapes[random.IntN(len(shapes))], randomFormula(random, depth-1), randomFormula(random, random.IntN(depth)))
}

func TestRandomFormulasStayInsideTheirHeight(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		source := randomFormula(random, 4)
		checkRenderings(t, mustParse(t, source, i%2 == 0))
		picture := mustDraw(t, source, i%2 == 0)
		for _, shape := range inks(picture) {
			if shape.top < -int(picture.Baseline)-1 || shape.bottom > int(picture.Height-picture.Baseline)+1 {
				t.Fatalf("%s has ink at %v, outside its height", source, shape)
			}
		}
	}
}

func TestRandomTokensParseOrFail(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	commands := slices.Sorted(slices.Values(appendCommands(appendCommands(nil, builtIn().commands), builtIn().macros)))
	others := strings.Fields(`{ } {} {x} x 1 ^ _ ' & \\ [ ] ( # $ . \right) \middle| \limits \over {matrix} \end{matrix} {red} 1em`)
	for range 5000 {
		var source strings.Builder
		for range 1 + random.IntN(6) {
			from := [][]string{commands, others, others}[random.IntN(3)]
			source.WriteString(from[random.IntN(len(from))] + " ")
		}
		if formula, err := Parse(source.String(), true); err == nil {
			checkRenderings(t, formula)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, source := range gallery(f) {
		f.Add(source, true)
	}
	f.Fuzz(func(t *testing.T, source string, display bool) {
		if formula, err := Parse(source, display); err == nil {
			checkRenderings(t, formula)
		}
	})
}

func TestGalleryIsDrawn(t *testing.T) {
	for _, source := range gallery(t) {
		if len(mustDraw(t, source, true).Shapes) == 0 {
			t.Errorf("%s draws nothing", source)
		}
	}
}

func BenchmarkFormula(b *testing.B) {
	const source = `\mathrm{MSE}_{12}(b) = \frac{1}{n} \sum_{t=1}^{n} (y_t - b\,x_t)^2`
	b.Run("MathML", func(b *testing.B) {
		for b.Loop() {
			mustParse(b, source, true).MathML()
		}
	})
	b.Run("Draw", func(b *testing.B) {
		for b.Loop() {
			mustDraw(b, source, true)
		}
	})
}
