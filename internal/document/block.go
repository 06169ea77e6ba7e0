package document

import (
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/typeset/chart"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// Block is a piece of a page: *Heading, *Paragraph, *List, *Quote, *Rule, *Listing, *Equation,
// *Figure, *Chart, *Table, *Widget, *Callout, *Details, *Tabs, *Cards, *Conditional or *Claim.
type Block interface{ block() }

// Heading starts a section. Level 2 is the highest, as the page's title is level 1.
type Heading struct {
	Pos diag.Pos
	Label
	Level   int
	Content []Inline
}

// Paragraph is running text.
type Paragraph struct {
	Pos     diag.Pos
	Content []Inline
}

// List is a list with bullets, numbers or tick boxes.
type List struct {
	Ordered bool
	Start   int
	Tight   bool // no space between the items
	Items   []Item
}

// Item is an item of a List.
type Item struct {
	Task, Done bool
	Blocks     []Block
}

// Quote is a quoted passage.
type Quote struct {
	Blocks []Block
}

// Rule is a line across the page.
type Rule struct{}

// Listing is a block of code.
type Listing struct {
	Pos      diag.Pos // of the first line of code
	Language string
	Step     string    // the step whose code it is, if any
	Lines    [][]Token // without their line ends
}

// Text returns the code, with a line end after each line.
func (l *Listing) Text() string {
	var code strings.Builder
	for _, line := range l.Lines {
		for _, token := range line {
			code.WriteString(token.Text)
		}
		code.WriteByte('\n')
	}
	return code.String()
}

// Token is a run of code in one colour.
type Token struct {
	Kind TokenKind
	Text string
}

// TokenKind says what a Token is.
type TokenKind uint8

// The kinds of Token.
const (
	PlainToken TokenKind = iota
	KeywordToken
	NameToken // of a function, type, tag or key
	StringToken
	NumberToken
	CommentToken
	InsertedToken
	DeletedToken
)

// Equation is a formula on a line of its own. It has a Number if the author gave it an id.
type Equation struct {
	Pos diag.Pos
	Label
	Source  string
	Formula *tex.Formula
}

// Float is what figures, charts, tables and widgets share.
// It has a Number if it has a caption or an id that starts with "fig-" or "tbl-".
type Float struct {
	Pos diag.Pos
	Label
	Origin
	Caption []Inline
}

// Figure is an image that stands alone.
type Figure struct {
	Float
	Image *Image
	Width int // percent of the text's width; 0 for the image's own
}

// Chart is a chart block.
type Chart struct {
	Float
	Chart *chart.Chart
}

// Table is a Markdown table, a table block or a table of marks.
type Table struct {
	Float
	Columns []Column
	Rows    [][][]Inline // by row and column, formatted
	Data    *table.Table // a table block's columns, unformatted and with the rows that Rows leaves out; else nil
	Note    string       // printed below, such as "The first 1,000 of 52,000 rows."
}

// Column is a column of a Table.
type Column struct {
	Header []Inline
	Align  Align
}

// Align places a cell's text.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Widget is a script that draws in the page. Everywhere else its Fallback stands for it, above its Caption.
type Widget struct {
	Float
	Script   string   // below assets/
	Uses     []string // scripts and styles below assets/, loaded before Script
	ECharts  bool
	Data     []Datum // given to the script at once
	Shards   []Datum // loaded when it asks
	Fallback []Block
}

// Datum is a result that a Widget gets.
type Datum struct {
	Name string
	JSON func() ([]byte, error) // made on demand, as only the site needs it; its error is a diag.Fault
	Path string                 // of a step's file, from the site's root, so that widgets share it; else ""
}

// Callout is a passage set apart in a box.
type Callout struct {
	Kind   string   // "note", "tip", "important", "warning" or "caution"
	Title  []Inline // never empty
	Blocks []Block
}

// Details is a passage that is folded away on the site.
type Details struct {
	Title  []Inline
	Blocks []Block
}

// Tabs is a set of passages of which the site shows one at a time.
type Tabs struct {
	Panels []Panel
}

// Cards is a set of passages that the site shows side by side.
type Cards struct {
	Panels []Panel
}

// Panel is one of the passages of Tabs or Cards.
type Panel struct {
	Title  []Inline
	Blocks []Block
}

// Conditional is an if with its else branches. Renderers show its Blocks as if they stood in its place.
type Conditional struct {
	Pos diag.Pos
	Origin
	Tests  []string // the condition of each branch, "" for else; Origin.Expr is the first
	Taken  int      // an index of Tests, or -1 if no branch holds
	Blocks []Block  // of the branch that was taken
}

// Claim is a passage that stands on a condition. Renderers show its Blocks as if they stood in its place.
type Claim struct {
	Pos diag.Pos
	Origin
	Holds  bool // if not, Resolve also reports a fault
	Blocks []Block
}

func (*Heading) block()     {}
func (*Paragraph) block()   {}
func (*List) block()        {}
func (*Quote) block()       {}
func (*Rule) block()        {}
func (*Listing) block()     {}
func (*Equation) block()    {}
func (*Figure) block()      {}
func (*Chart) block()       {}
func (*Table) block()       {}
func (*Widget) block()      {}
func (*Callout) block()     {}
func (*Details) block()     {}
func (*Tabs) block()        {}
func (*Cards) block()       {}
func (*Conditional) block() {}
func (*Claim) block()       {}
