package document

import (
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// Block is a piece of a page.
//
//sumtype:decl
type Block interface {
	accept(v BlockVisitor)
	// contents returns the block's own words, and the blocks directly within it.
	contents() ([]Wording, []Block)
}

// BlockVisitor is what an output must be able to show. Each method visits the blocks within its own.
type BlockVisitor interface {
	Heading(*Heading)
	Paragraph(*Paragraph)
	List(*List)
	Quote(*Quote)
	Rule(*Rule)
	Listing(*Listing)
	Output(*Output)
	Equation(*Equation)
	Figure(*Figure)
	Chart(*Chart)
	Table(*Table)
	Widget(*Widget)
	Embed(*Embed)
	Callout(*Callout)
	Details(*Details)
	Tabs(*Tabs)
	Cards(*Cards)
	Conditional(*Conditional)
	Claim(*Claim)
	Group(*Group)
	Row(*Row)
	Division(*Division)
	Definitions(*Definitions)
	PageBreak(*PageBreak)
}

// Heading starts a section. Level 2 is the highest, as the page's title is level 1.
type Heading struct {
	Pos diag.Pos
	Label
	Level    int
	Content  []Inline
	Unlisted bool // in the contents
}

func (h *Heading) accept(v BlockVisitor) { v.Heading(h) }

func (h *Heading) contents() ([]Wording, []Block) { return []Wording{Headline{h.ID, h.Content}}, nil }

// Paragraph is running text.
type Paragraph struct {
	Pos     diag.Pos
	Content []Inline
}

func (p *Paragraph) accept(v BlockVisitor) { v.Paragraph(p) }

func (p *Paragraph) contents() ([]Wording, []Block) { return []Wording{Prose(p.Content)}, nil }

// List is a list with bullets, numbers or tick boxes.
type List struct {
	Ordered   bool
	Start     int
	Numbering string // "a", "A", "i" or "I" for letters or Roman numerals
	Tight     bool   // no space between the items
	Revised   bool   // a redline marks whole items
	Items     []Item
}

func (l *List) accept(v BlockVisitor) { v.List(l) }

func (l *List) contents() ([]Wording, []Block) {
	var blocks []Block
	for _, item := range l.Items {
		blocks = append(blocks, item.Blocks...)
	}
	return nil, blocks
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

func (q *Quote) accept(v BlockVisitor) { v.Quote(q) }

func (q *Quote) contents() ([]Wording, []Block) { return nil, q.Blocks }

// Rule is a line across the page.
type Rule struct{}

func (r *Rule) accept(v BlockVisitor) { v.Rule(r) }

func (r *Rule) contents() ([]Wording, []Block) { return nil, nil }

// Listing is a block of code.
type Listing struct {
	Pos      diag.Pos // of the first line of code
	Language string
	Step     string  // the step whose code it is, if any
	Printed  *Output // the same lines as a result, if they hold what the code printed
	Lines    Verbatim
	Changes  Changes
}

func (l *Listing) accept(v BlockVisitor) { v.Listing(l) }

func (l *Listing) contents() ([]Wording, []Block) { return []Wording{l.Lines}, nil }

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
	Filling
}

// Inline returns the formula for a place that can hold no block.
func (e *Equation) Inline() *Math { return &Math{e.Pos, e.Source, e.Formula, e.Filling} }

func (e *Equation) accept(v BlockVisitor) { v.Equation(e) }

func (e *Equation) contents() ([]Wording, []Block) { return []Wording{TeX(e.Source)}, nil }
