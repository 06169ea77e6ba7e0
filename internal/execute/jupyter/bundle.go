package jupyter

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	_ "image/gif" // for its size
	_ "image/jpeg"
	_ "image/png"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// bundle is one value in several forms, by their media types.
type bundle map[string]json.RawMessage

const (
	plainType    = "text/plain"
	htmlType     = "text/html"
	markdownType = "text/markdown"
	latexType    = "text/latex"
	jsonType     = "application/json"
	svgType      = "image/svg+xml"

	pixelsPerInch = 96
)

var bitmapTypes = []string{"image/png", "image/jpeg", "image/gif"}

func (b bundle) text(mediaType string) string {
	var text multiline
	_ = json.Unmarshal(b[mediaType], &text) // what is absent, or no text, gives none
	return string(text)
}

func (b bundle) has(mediaType string) bool { return b.text(mediaType) != "" }

func (b bundle) hasPicture() bool { return b.has(svgType) || slices.ContainsFunc(bitmapTypes, b.has) }

// rVector matches the forms of one, which R's kernel would show as a list that needs its own styles.
var rVector = regexp.MustCompile(`^ *\[1\] |<[od]l class=(list|dl)-inline>`)

// best returns the richest form that a page can hold.
func (b bundle) best(metadata map[string]json.RawMessage) (shown.Output, error) {
	bitmap := slices.IndexFunc(bitmapTypes, b.has)
	switch html := b.text(htmlType); {
	case len(b) > 2 && rVector.MatchString(b.text(plainType)+html):
		return shown.Of(shown.Text, b.text(plainType)), nil
	case html != "":
		return shown.Of(shown.HTML, html), nil
	case b.markdown() != "":
		return shown.Of(shown.Markdown, b.markdown()), nil
	case b.has(svgType):
		return svgOf(b.text(svgType), sizeOf(metadata[svgType])), nil
	case bitmap >= 0:
		return bitmapOf(b.text(bitmapTypes[bitmap]), sizeOf(metadata[bitmapTypes[bitmap]]))
	case b[jsonType] != nil:
		var indented bytes.Buffer
		err := json.Indent(&indented, b[jsonType], "", "  ")
		return shown.Of(shown.Text, indented.String()), err
	case b.has(latexType) && b.onlyNamesItself():
		return shown.Of(shown.Text, b.text(latexType)), nil
	case b[plainType] != nil:
		return shown.Of(shown.Text, b.text(plainType)), nil
	case b[htmlType] != nil || b[markdownType] != nil:
		return shown.Of(shown.Markdown, ""), nil
	}
	return shown.Of(shown.Message, "This output cannot be shown, as it is only "+strings.Join(slices.Sorted(maps.Keys(b)), " and ")+"."), nil
}

// onlyNamesItself reports whether the plain form says nothing, as <IPython.core.display.Latex object> does.
func (b bundle) onlyNamesItself() bool {
	return !b.has(plainType) || strings.HasPrefix(b.text(plainType), "<IPython.")
}

var mathsStart = regexp.MustCompile(`^(\$|\\[(\[]|\\begin\{(equation|align|gather|multline|eqnarray|displaymath))`)

// markdown returns the Markdown form, which LaTeX has if it is maths, or words with maths among them.
func (b bundle) markdown() string {
	latex := strings.TrimSpace(b.text(latexType))
	switch {
	case b.has(markdownType) || latex == "":
		return b.text(markdownType)
	case mathsStart.MatchString(latex):
		return latex
	case strings.Contains(latex, `\begin{tab`) || !b.onlyNamesItself():
		return ""
	case strings.HasPrefix(latex, `\begin{`): // a matrix, or the like
		return "$$" + latex + "$$"
	}
	return latex
}

var (
	plotObject = regexp.MustCompile(`^(\[?<matplotlib|<seaborn\.|<ggplot:)`)
	plotResult = regexp.MustCompile(`^[<(\[].*[>)\]]$`)
)

// isPlotHandle reports whether it is only what a call to draw happened to return, by the rule that Quarto has.
func (b bundle) isPlotHandle(isBesidePicture bool) bool {
	plain := strings.TrimSpace(b.text(plainType))
	return len(b) == 1 && (plotObject.MatchString(plain) || isBesidePicture && plotResult.MatchString(plain))
}

// size is what a kernel asks for a picture, in inches, with 0 for what it leaves open.
type size struct{ width, height float64 }

func sizeOf(metadata json.RawMessage) size {
	var asked cells.Options
	_ = json.Unmarshal(metadata, &asked) // most pictures have none
	inches := func(name string) float64 {
		pixels, _ := strconv.ParseUint(strings.TrimSuffix(strings.Split(asked.Text(name), ".")[0], "px"), 10, 32) // 50% is no size
		return float64(pixels) / pixelsPerInch
	}
	return size{inches("width"), inches("height")}
}

func svgOf(text string, asked size) shown.Output {
	// Within a notebook's HTML it needs no namespace, but as a file it does.
	if !strings.Contains(text, "xmlns=") {
		text = strings.Replace(text, "<svg", `<svg xmlns="http://www.w3.org/2000/svg"`, 1)
	}
	return shown.Output{Kind: shown.Picture, File: &shown.File{Name: ".svg", Data: []byte(text)}, Width: asked.width, Height: asked.height}
}

// bitmapOf goes by the bytes, as kernels call many a GIF a PNG.
func bitmapOf(encoded string, asked size) (shown.Output, error) {
	data, err := base64.StdEncoding.DecodeString(strings.TrimSpace(encoded))
	config, format, unknown := image.DecodeConfig(bytes.NewReader(data))
	if err := cmp.Or(err, unknown); err != nil {
		return shown.Output{}, fmt.Errorf("the cell shows a picture that cannot be read: %w", err)
	}
	own := size{float64(max(1, config.Width)) / pixelsPerInch, float64(max(1, config.Height)) / pixelsPerInch}
	width := cmp.Or(asked.width, asked.height*own.width/own.height, own.width)
	height := cmp.Or(asked.height, width*own.height/own.width)
	rounded := func(inches float64) float64 { return math.Round(inches*1000) / 1000 }
	file := &shown.File{Name: "." + strings.Replace(format, "jpeg", "jpg", 1), Data: data}
	return shown.Output{Kind: shown.Picture, File: file, Width: rounded(width), Height: rounded(height)}, nil
}

// unquoted returns the text that a string's plain form stands for, and any other form as it is.
func unquoted(plain string) string {
	if inner, ok := strings.CutPrefix(plain, "'"); ok && strings.HasSuffix(inner, "'") {
		requoted := strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `"`, `\"`).Replace(strings.TrimSuffix(inner, "'"))
		if text, err := strconv.Unquote(`"` + requoted + `"`); err == nil {
			return text
		}
	}
	if text, err := strconv.Unquote(plain); err == nil && plain[0] == '"' {
		return text
	}
	return plain
}
