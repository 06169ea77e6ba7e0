package document_test

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

// cellBlocks resolves a page whose one cell has these options, and drew a picture five inches wide.
func cellBlocks(t *testing.T, options string) []document.Block {
	t.Helper()
	cell := "```{python}\n#| label: one\n#| " + strings.ReplaceAll(options, "\n", "\n#| ") + "\nplot()\n```\n"
	return documenttest.Resolve(t, documenttest.Files{
		"reprint.yaml":                        "",
		"content/index.qmd":                   cell,
		"compute/frozen/index/cells/one.json": `{"outputs": [{"kind": "picture", "file": "one.svg", "width": 5, "height": 3}]}`,
		"compute/frozen/index/cells/one.svg":  `<svg xmlns="http://www.w3.org/2000/svg" width="10" height="6"/>`,
	}).Report.Pages[0].AllBlocks()
}

func firstOf[B document.Block](t *testing.T, blocks []document.Block) (found B) {
	t.Helper()
	for block := range document.Walk(blocks) {
		if found, ok := block.(B); ok {
			return found
		}
	}
	t.Fatalf("the page has no %T", found)
	return found
}

func TestACellsPictureHasTheSizeThatWasAskedFor(t *testing.T) {
	for options, want := range map[string][2]document.Length{
		"echo: false":        {{Pixels: 480}},
		"out-width: 40%":     {{Percent: 40}},
		"out-width: 300":     {{Pixels: 300}},
		"out-width: [2in]":   {{Pixels: 192}},
		"out-height: 2.54cm": {{}, {Pixels: 96}},
		"out-width: wide":    {{Pixels: 480}},
	} {
		image := firstOf[*document.Figure](t, cellBlocks(t, options)).Image
		if got := [2]document.Length{image.Width, image.Height}; got != want {
			t.Errorf("%s: got %v, want %v", options, got, want)
		}
	}
}

func TestACellsCodeHasTheTitleThatItsOptionsGive(t *testing.T) {
	for _, c := range []struct {
		options, title string
		open           bool
	}{
		{"code-fold: true", "Code", false},
		{"code-fold: show\ncode-summary: The *plot*", "The plot", true},
		{"filename: a_*b*.py", "a_*b*.py", true},
	} {
		fold := firstOf[*document.Details](t, cellBlocks(t, c.options))
		if title := document.Plain(fold.Title); title != c.title || fold.Open != c.open {
			t.Errorf("%s: got %q, open %v", c.options, title, fold.Open)
		}
	}
	group := firstOf[*document.Group](t, cellBlocks(t, "lst-label: lst-plot\nlst-cap: Drawing"))
	if group.ID != "lst-plot" || document.Plain(group.Caption) != "Drawing" || len(group.Blocks) != 1 {
		t.Errorf("the listing is %+v", group)
	}
}

func TestWhatKnitrShowsTakesItsPlace(t *testing.T) {
	page := documenttest.Resolve(t, documenttest.Files{
		"reprint.yaml":      "",
		"content/index.Rmd": "See \\@ref(tab:one).\n\n```{r one}\nx\n```\n\nA draft.\n",
		"compute/frozen/index/cells/one.json": `{"options": {"collapse": true}, "outputs": [
			{"kind": "code", "lines": ["x"]}, {"kind": "text", "lines": ["## 1"]}, {"kind": "picture", "file": "one.pdf"},
			{"kind": "markdown", "lines": ["Table: Cars", "", "|a|", "|--|", "|1|"]}, {"kind": "end"}]}`,
		"compute/frozen/index/cells/one.pdf": "%PDF",
	}).Report.Pages[0]
	blocks := page.AllBlocks()
	if listing := firstOf[*document.Listing](t, blocks); listing.Printed == nil || listing.Lines.Text() != "x\n## 1\n" {
		t.Errorf("the collapsed code is %+v", listing)
	}
	picture := firstOf[*document.Paragraph](t, firstOf[*document.Group](t, blocks).Blocks)
	if link, ok := picture.Content[0].(*document.Link); !ok || link.File == nil {
		t.Errorf("the PDF picture is %+v", picture.Content[0])
	}
	if table, ok := blocks[len(blocks)-1].(*document.Table); !ok || table.ID != "tbl-one" || document.Plain(table.Caption) != "Cars" {
		t.Errorf("the page ends with %+v", blocks[len(blocks)-1])
	}
}
