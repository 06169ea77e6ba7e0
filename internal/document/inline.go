package document

import (
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// Inline is a piece of a line.
//
//sumtype:decl
type Inline interface{ accept(v InlineVisitor) }

// InlineVisitor is what an output must be able to show within a line. Each method visits the inlines within its own.
type InlineVisitor interface {
	Text(*Text)
	Value(*Value)
	Code(*Code)
	Math(*Math)
	Styled(*Styled)
	Link(*Link)
	Image(*Image)
	Footnote(*Footnote)
	Break(*Break)
	Anchor(*Anchor)
}

// Text is plain text from one line of a source. The end of a line has become a space.
type Text struct {
	Pos  diag.Pos
	Text string
}

func (t *Text) accept(v InlineVisitor) { v.Text(t) }

// Value is the result of a {{ }} expression. It is text, never markup.
type Value struct {
	Pos diag.Pos
	Origin
	Text string
}

func (v *Value) accept(visitor InlineVisitor) { visitor.Value(v) }

// Code is literal text in a fixed-width font.
type Code struct {
	Pos  diag.Pos
	Text string
}

func (c *Code) accept(v InlineVisitor) { v.Code(c) }

// Math is a formula within a line.
type Math struct {
	Pos     diag.Pos
	Source  string
	Formula *tex.Formula
	Filling
}

func (m *Math) accept(v InlineVisitor) { v.Math(m) }

// Style is a way to set text apart.
type Style uint8

// The styles. Good and Bad are the outcomes of marks, and Caution is a standing that a reader should notice.
const (
	Emphasis Style = iota
	Strong
	Struck
	Subscript
	Superscript
	Good
	Bad
	Caution
	SmallCaps
	Underlined
	Highlighted
	Keys      // of a keyboard
	Marginal  // a remark that stands in the margin
	Insertion // of a redline
	Deletion
)

// Styled is text in a style.
type Styled struct {
	Style   Style
	Content []Inline
}

func (s *Styled) accept(v InlineVisitor) { v.Styled(s) }

// Link is a link, a numbered reference or a citation. It leads to one of URL, Page, Made or File.
type Link struct {
	Pos     diag.Pos
	Content []Inline
	Title   string

	URL    string // outside the site
	Page   string // the Path of a page, which may be the link's own
	Anchor string // an ID on that page, or "" for its top
	Query  string // for that page's widgets, without the "?"
	Made   string // a file that the build makes, from the site's root: an edition or the provenance page
	File   *File
}

func (l *Link) accept(v InlineVisitor) { v.Link(l) }

// Image is a picture: PNG, JPEG, GIF, WebP or SVG, as the end of its File's Path says.
type Image struct {
	Pos diag.Pos
	Origin
	File *File
	Alt  string

	Width, Height Length // as asked for; the Width decides if there are both

	instead *Link // if it cannot be shown
}

func (i *Image) accept(v InlineVisitor) { v.Image(i) }

// Footnote is the mark that leads to a note. Several may share one Note.
type Footnote struct {
	Note *Note
}

func (f *Footnote) accept(v InlineVisitor) { v.Footnote(f) }

// Break is a forced end of line.
type Break struct{}

func (b *Break) accept(v InlineVisitor) { v.Break(b) }

// Anchor is a place within a line that links can lead to.
type Anchor struct {
	Label
}

func (a *Anchor) accept(v InlineVisitor) { v.Anchor(a) }
