package markup

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// File is a Markdown file, or a piece of Markdown from a caption or a title.
type File struct {
	Path  string // in the project, such as "content/a/b.md"
	Front FrontMatter
	Text  []byte   // what follows the front matter, never written to; the nodes' positions count from its start
	Root  ast.Node // nil until Parsed

	// Code is set if the page has any that runs, or takes in the lines of other files.
	Code *Code
	// Row is set if the page is one of a template's. Path is then the template's.
	Row *Row

	home      *project.Project
	isPage    bool
	defaults  []*meta.Node // the settings of its project and its folders
	notebook  *notebook
	origins   []diag.Pos // of each line, once it is woven
	spans     []Span
	filled    []Filled
	firstLine int
	lineEnds  []int
	notes     map[string]Note
	texts     map[string]Note // by the name in (ref:name)
	isPiece   bool
	holdsHTML bool           // in blocks
	inHTML    bool           // it is text between tags
	context   parser.Context // which knows the links' definitions
	steps     []project.InlineStep
	includes  []*Directive
}

// Note is the definition of a footnote. The children of Node are its blocks.
type Note struct {
	File *File
	Node ast.Node
}

// IsPage reports whether f is a page, and not only there to be included.
func (f *File) IsPage() bool { return f.isPage }

// IsPandoc reports whether f was written for Quarto, R Markdown or Jupyter, whose Markdown is Pandoc's.
func (f *File) IsPandoc() bool {
	return path.Ext(f.Path) != ".md" || f.home != nil && f.home.Shared != nil
}

// Reporter returns how to tell of a flaw that Pandoc would pass over: by a note in its files, and by a fault in ours.
func (f *File) Reporter(faults *diag.List) func(pos diag.Pos, format string, args ...any) {
	if f.IsPandoc() {
		return faults.Notef
	}
	return faults.Addf
}

// At returns a File without text that stands for another of the project, such as one of settings.
func (f *File) At(name string) *File { return &File{Path: name, home: f.home} }

// Locate returns the path in the project of what f calls name. A leading / stands for the folder of pages.
func (f *File) Locate(name string) string {
	if strings.HasPrefix(name, "/") {
		return f.home.FromContent(name)
	}
	return path.Join(path.Dir(f.Path), name)
}

// Pos returns the place of a byte of Text.
func (f *File) Pos(offset int) diag.Pos {
	line, _ := slices.BinarySearch(f.lineEnds, offset)
	if f.origins != nil {
		return f.origins[min(line, len(f.origins)-1)]
	}
	return diag.Pos{File: f.Path, Line: f.firstLine + line}
}

// Note returns the footnote that [^label] leads to.
func (f *File) Note(label string) (Note, bool) {
	note, ok := f.notes[label]
	return note, ok
}

// Passage parses Markdown that f holds in some YAML. It may use f's footnotes.
func (f *File) Passage(text project.Written, faults *diag.List) *File {
	return f.piece(text, blockGrammar, faults)
}

// Phrase is Passage for a title or a caption: its Root holds only paragraphs.
func (f *File) Phrase(text project.Written, faults *diag.List) *File {
	return f.piece(text, phraseGrammar, faults)
}

func (f *File) piece(text project.Written, grammar grammar, faults *diag.List) *File {
	piece := &File{Path: f.Path, home: f.home, firstLine: text.Pos.Line, notes: maps.Clone(f.notes), texts: f.texts, isPiece: true}
	if strings.HasSuffix(text.Text, "\n") {
		piece.firstLine++ // it stands below a "|" or a ">"
	}
	piece.setText(text.Text)
	piece.parse(grammar, faults)
	for _, step := range piece.steps {
		faults.Addf(step.Pos, "step %s stands inside YAML; move it into the page", step.Name)
	}
	return piece
}

// read takes the front matter and the text.
func (f *File) read(text string, faults *diag.List) {
	if path.Ext(f.Path) == ".ipynb" {
		var err error
		f.notebook, err = readNotebook(f.Path, text)
		faults.Add(diag.Pos{File: f.Path}, err)
		text = f.notebook.frontMatter()
	}
	if len(text) > LargestFile {
		faults.Addf(diag.Pos{File: f.Path}, "the file is over %d MB; split it into pages", LargestFile>>20)
		text = ""
	}
	body := f.cutFront(text, faults)
	f.firstLine = 1 + strings.Count(text[:len(text)-len(body)], "\n")
	f.setText(body)
}

// prepare finds a page's code. It parses a page only if that may hold a step, and a file with blanks only once they are filled.
func (f *File) prepare(fsys fs.FS, faults, codeFaults *diag.List) {
	if f.IsPage() {
		f.findCode(fsys, codeFaults)
	}
	if f.IsPage() && f.Code == nil && f.mayHoldStep() || !f.IsPage() && !f.hasBlanks() && !f.mayHoldCode() {
		f.parse(blockGrammar, faults)
	}
}

// Parsed returns f with its Root. A tree is several times the size of its text, so f does not keep one that is made here.
func (f *File) Parsed(faults *diag.List) *File {
	if f.Root != nil {
		return f
	}
	if f.Code != nil {
		return f.Woven(noResults{}, new(diag.List)) // its faults show when it has its results
	}
	parsed := *f
	parsed.parse(blockGrammar, faults)
	return &parsed
}

func (f *File) setText(text string) {
	text = strings.ReplaceAll(text, "\x00", "\ufffd") // as CommonMark asks
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	f.Text = util.StringToReadOnlyBytes(text)
}

func (f *File) parse(grammar grammar, faults *diag.List) {
	f.lineEnds = make([]int, 0, bytes.Count(f.Text, []byte{'\n'}))
	end := -1
	for line := range bytes.Lines(f.Text) {
		end += len(line)
		f.lineEnds = append(f.lineEnds, end)
	}
	f.Root = grammar.parse(f, faults)
	f.gather(f.Root, faults)
}

// gather finds the steps and includes below parent, and takes the footnotes out of the tree.
func (f *File) gather(parent ast.Node, faults *diag.List) {
	var next ast.Node
	for node := parent.FirstChild(); node != nil && node.Type() == ast.TypeBlock; node = next {
		if heading, ok := node.(*ast.Heading); ok && f.IsPandoc() {
			node = hideSection(heading)
		}
		next = node.NextSibling()
		switch node := node.(type) {
		case *extast.FootnoteList:
			parent.RemoveChild(parent, node)
		case *extast.Footnote:
			f.addNote(node, faults)
		case *ast.FencedCodeBlock:
			f.addStep(node, faults)
		case *Directive:
			if node.Name == "include" {
				f.includes = append(f.includes, node)
			}
		}
		f.gather(node, faults)
	}
}

func (f *File) addNote(node *extast.Footnote, faults *diag.List) {
	label := string(node.Ref)
	if first, taken := f.notes[label]; taken {
		f.Reporter(faults)(f.Pos(node.Pos()), "the footnote [^%s] is already defined on line %d", label, f.Pos(first.Node.Pos()).Line)
		return
	}
	if f.notes == nil {
		f.notes = map[string]Note{}
	}
	f.notes[label] = Note{f, node}
}
