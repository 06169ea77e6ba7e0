package jupyter

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
)

// savedTrial takes each cell's options, and then its outputs without their brackets.
func savedTrial(t *testing.T, sources ...string) *trial {
	t.Helper()
	tr := newTrial(t, "python", sources...)
	for i, cell := range tr.Script.Cells {
		tr.Script.Cells[i].Saved, tr.Script.Cells[i].Code = "["+cell.Code+"]", ""
	}
	return tr
}

func trySaved(t *testing.T, examples []example) *trial {
	t.Helper()
	sources, shows := split(examples)
	tr := savedTrial(t, sources...)
	must(t, TakeSaved(tr.Job))
	tr.shows(shows...)
	return tr
}

func stream(name, text string) string {
	return fmt.Sprintf(`{"output_type":"stream","name":%q,"text":[%q]}`, name, text)
}

func result(forms string) string { return `{"output_type":"execute_result","data":{` + forms + `}}` }

func plain(text string) string { return result(fmt.Sprintf(`"text/plain":%q`, text)) }

const svgResult = `{"output_type":"display_data","data":{"image/svg+xml":["<svg>","</svg>"],"text/plain":"<Figure>"}}`

func TestTheBestFormIsChosen(t *testing.T) {
	var still, moving bytes.Buffer
	picture := image.NewGray(image.Rect(0, 0, 192, 96))
	must(t, errors.Join(png.Encode(&still, picture), gif.Encode(&moving, picture, nil)))
	bitmap := func(data bytes.Buffer, size string) string {
		return fmt.Sprintf(`{"output_type":"display_data","data":{"image/png":"%s\n"},"metadata":{"image/png":{%s}}}`, base64.StdEncoding.EncodeToString(data.Bytes()), size)
	}
	tr := trySaved(t, []example{
		{svgResult, "picture:.svg 0x0"},
		{bitmap(still, ""), "picture:.png 2x1"},
		{bitmap(still, `"width":96`), "picture:.png 1x0.5"},
		{bitmap(still, `"height":"48px","width":"50%"`), "picture:.png 1x0.5"},
		{bitmap(moving, ""), "picture:.gif 2x1"},
		{result(`"text/html":["<table>","</table>"],"text/latex":"\\begin{tabular}","text/plain":"a"`), "html:<table></table>"},
		{result(`"text/latex":"$x$","image/png":"AA==","text/plain":"x"`), "markdown:$x$"},
		{result(`"text/latex":"Let $x$ be","text/plain":"<IPython.core.display.Latex object>"`), "markdown:Let $x$ be"},
		{result(`"text/latex":"\\begin{bmatrix}1\\end{bmatrix}"`), `markdown:$$\begin{bmatrix}1\end{bmatrix}$$`},
		{result(`"text/latex":"\\begin{tabular}","text/plain":"a b"`), "text:a b"},
		{result(`"text/latex":"\\begin{tabular}"`), `text:\begin{tabular}`},
		{result(`"application/json":{"a":1},"text/plain":"<JSON>"`), "text:{\n  \"a\": 1\n}"},
		{result(`"application/vnd.jupyter.widget-view+json":{},"text/plain":"IntSlider(value=0)"`), "text:IntSlider(value=0)|message:A widget needs…"},
		{result(`"text/html":"'a'","text/markdown":"'a'","text/plain":"[1] \"a\""`), `text:[1] "a"`},
		{result(`"application/pdf":"AA=="`), "message:This output cannot be shown, as it is only application/pdf."},
		{`{"output_type":"error","ename":"E","evalue":"v","traceback":[]}`, "error:E: v"},
		{plain("[<matplotlib.lines.Line2D at 0x1>]"), ""},
		{plain("<Axes: >") + "," + svgResult, "picture:.svg 0x0"},
		{plain("(0.0, 1.0)") + "," + svgResult, "picture:.svg 0x0"},
		{plain("(0.0, 1.0)"), "text:(0.0, 1.0)"},
		{plain("0.5") + "," + svgResult, "text:0.5|picture:.svg 0x0"},
	})
	if svg := tr.file("cells/" + tr.outputs(0)[0].File.Name); !strings.HasPrefix(svg, `<svg xmlns="http://www.w3.org/2000/svg">`) {
		t.Errorf("the picture is %q", svg)
	}
}

func TestOptionsHide(t *testing.T) {
	all := strings.Join([]string{stream("stdout", "a\n"), stream("stderr", "note\n"), stream("stdout", "b\n"), stream("stderr", "UserWarning: w\n"), plain("'*c*'"), svgResult}, ",")
	trySaved(t, []example{
		{all, "text:a|message:note|text:b|message:UserWarning: w|text:'*c*'|picture:.svg 0x0"},
		{"#| include: false\n" + all, ""},
		{"#| output: false\n" + all, ""},
		{"#| tags: [remove-output]\n" + all, ""},
		{"#| warning: false\n" + all, "text:a\nb|text:'*c*'|picture:.svg 0x0"},
		{"#| message: false\n" + all, "text:a\nb|message:UserWarning: w|text:'*c*'|picture:.svg 0x0"},
		{"#| results: hide\n" + all, "message:note\nUserWarning: w|picture:.svg 0x0"},
		{"#| output: asis\n#| warning: false\n" + all, "markdown:a\nb|markdown:*c*|picture:.svg 0x0"},
	})
}

func TestHowTextIsCutIntoMessagesDoesNotMatter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var examples []example
	for range 50 {
		var pieces []string
		for _, name := range []string{"stdout", "stderr", "stdout"} {
			for rest := "one\ntwo\n"; rest != ""; {
				n := random.IntN(len(rest)) + 1
				pieces, rest = append(pieces, stream(name, rest[:n])), rest[n:]
			}
		}
		examples = append(examples, example{strings.Join(pieces, ","), "text:one\ntwo|message:one\ntwo|text:one\ntwo"})
	}
	trySaved(t, examples)
}

func TestSavedOutputsThatCannotBeTaken(t *testing.T) {
	for source, want := range map[string]string{
		"3":                          "the cell's saved outputs cannot be read",
		result(`"image/png":"AA=="`): "the cell shows a picture that cannot be read",
		"#| keep: x\n":               "this needs a value that only running",
	} {
		err := TakeSaved(savedTrial(t, source).Job)
		if failure, ok := errors.AsType[*cellrun.Failure](err); !ok || failure.Cell != "c0" || !strings.HasPrefix(failure.Message, want) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}
