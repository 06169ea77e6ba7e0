package markup

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// content is the files of content/, by their names in it.
type content map[string]string

func (c content) parse() (*Sources, error) {
	fsys := fstest.MapFS{}
	for name, text := range c {
		fsys["content/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return parseFS(fsys)
}

func parseFS(fsys fstest.MapFS) (*Sources, error) {
	p, err := project.Load(fsys)
	sources, faults := Parse(p)
	return sources, diag.Join(err, faults)
}

// parsePage returns a page with its tree, and its faults.
func parsePage(text string) (*File, diag.Faults) {
	var list diag.List
	sources, err := content{"p.md": text}.parse()
	list.Add(diag.Pos{}, err)
	page := sources.Pages[0].Parsed(&list)
	faults, _ := errors.AsType[diag.Faults](list.Err())
	return page, faults
}

// outline spells the children of a node on one line. Text stands as it is, and a paragraph is bare brackets.
func outline(file *File, parent ast.Node) string {
	var out strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		out.WriteString(spell(file, node))
	}
	return out.String()
}

func spell(file *File, node ast.Node) string {
	switch node := node.(type) {
	case *ast.Text:
		if node.SoftLineBreak() {
			return string(node.Value(file.Text)) + " "
		}
		return string(node.Value(file.Text))
	case *ast.Paragraph, *ast.TextBlock:
		return "[" + outline(file, node) + "]"
	case *ast.FencedCodeBlock:
		fence, _ := file.Fence(node)
		return fmt.Sprintf("Fence(%s%s %q)", fence.Language, spellOptions(fence.Options), fence.Text)
	case *Directive:
		return fmt.Sprintf("%s<%s>(%s)", node.Name, node.Argument, outline(file, node))
	case *Equation:
		return "Equation(" + node.Source + spellOptions(node.Options) + ")"
	case *Math:
		return "Math(" + node.Source + ")"
	case *Value:
		return "Value(" + node.Expr + ")"
	case *ValueLink:
		return fmt.Sprintf("ValueLink(%t|%s|%s)", node.Image, node.Label, node.Expr)
	case *NoteMark:
		return "Note(" + node.Label + ")"
	case *Mention:
		return "Mention(" + node.Key + ")"
	case *Citation:
		return fmt.Sprintf("Citation%v", node.Cites)
	case *Trailer:
		return "Trailer" + spellOptions(node.Options)
	}
	return node.Kind().String() + "(" + outline(file, node) + ")"
}

func spellOptions(options Options) string {
	if options == nil {
		return ""
	}
	return strings.TrimPrefix(fmt.Sprint(options), "map")
}

// wantOutlines checks that each text parses, without a fault, to its outline.
func wantOutlines(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		page, faults := parsePage(text)
		if got := outline(page, page.Root); got != want || faults != nil {
			t.Errorf("%q\ngot  %s\nwant %s\n%v", text, got, want, faults)
		}
	}
}

// wantFaults checks that each text has one fault, which starts as given: "LINE: WORDS".
func wantFaults(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		_, faults := parsePage(text)
		if len(faults) != 1 || !strings.HasPrefix(fmt.Sprintf("%d: %s", faults[0].Line, faults[0].Message), want) {
			t.Errorf("%.80q\ngot  %.300v\nwant %s", text, faults, want)
		}
	}
}
