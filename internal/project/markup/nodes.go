package markup

import "github.com/yuin/goldmark/ast"

// The nodes below join goldmark's own in a File's tree. They are told apart by type, so they share two kinds.
var (
	blockKind  = ast.NewNodeKind("ReprintBlock")
	inlineKind = ast.NewNodeKind("ReprintInline")
)

type block struct{ ast.BaseBlock }

func (*block) Kind() ast.NodeKind              { return blockKind }
func (b *block) Dump(source []byte, level int) { ast.DumpHelper(b, source, level, nil, nil) }

type inline struct{ ast.BaseInline }

func (*inline) Kind() ast.NodeKind              { return inlineKind }
func (i *inline) Dump(source []byte, level int) { ast.DumpHelper(i, source, level, nil, nil) }

// Directive is a passage that opens with "::: name argument". Its children are its blocks.
//
// The branches of an if are siblings, and so are the tabs or cards of a set.
type Directive struct {
	block
	Name     string // "else if" is one name
	Argument string
	Options  Options // of a div

	attributesEnd int // in the source, if they run over several lines
	end           int // in the source
	colons        int
	closed        bool
	followed      bool // by a sibling that carries on where it ends
}

// Equation is TeX between lines of $$.
type Equation struct {
	block
	Source  string
	Options Options
	IsLaTeX bool // it is marked as in LaTeX, and not by $$

	marks  mathMarks
	closed bool
}

// IsRaw tells goldmark that the lines hold no Markdown.
func (*Equation) IsRaw() bool { return true }

// Math is TeX within a paragraph.
type Math struct {
	inline
	Source  string
	Display bool    // it stands on a line of its own
	Options Options // that follow it, if so
}

// Value is an expression in {{ }}.
type Value struct {
	inline
	Expr    string
	Written string // with its braces
}

// ValueLink is a link or an image whose destination is an expression: [Label]({{ Expr }}).
type ValueLink struct {
	inline
	Image bool
	Label string // Markdown
	Expr  string
	// Address is set instead if values are only parts of the destination: [Label](maps/{{ row.id }}.png).
	Address string
}

// NoteMark is [^Label].
type NoteMark struct {
	inline
	Label string
}

// Mention is @Key: a reference to a numbered thing, a cited work, or just text.
type Mention struct {
	inline
	Key      string
	Place    string // in a cited work, as in @Key [p. 3]
	More     []Cite // after the Place, as in @Key [p. 3; @other]
	YearOnly bool   // it is -@Key
	Form     Form
	Written  string // if it is a command such as \ref{Key}
}

// Form is how a reference reads.
type Form uint8

// The forms: "Equation 1", "1" and "(1)".
const (
	ByName Form = iota
	ByNumber
	InBrackets
)

// Citation is a list of cited works in square brackets.
type Citation struct {
	inline
	Cites []Cite
}

// Cite is one work of a Citation: "Before @Key After", or -@Key for the year alone.
type Cite struct {
	Before, Key, After string
	YearOnly           bool
}

// Trailer is the Options at the end of a heading, an image or a table's caption.
type Trailer struct {
	inline
	Options Options
}

// Attached is the Options just after a link, an image or code.
type Attached struct {
	inline
	Options Options
}

// Bracketed is [its children]{Options}, which Pandoc calls a span.
type Bracketed struct {
	inline
	Options Options
}

// Script is a ~subscript~ or a ^superscript^.
type Script struct {
	inline
	Raised bool
}

// InlineNote is ^[a footnote that is written in its place].
type InlineNote struct{ inline }

// Literal is text that was written in some other way.
type Literal struct {
	inline
	Words string
}

// Raw is source for a format that we do not write.
type Raw struct {
	inline
	Format, Source string
}

// Command is one of LaTeX in prose, which means something only if it is a macro.
type Command struct {
	inline
	Name   string // with its backslash
	Source string // with its arguments
}

// Macro is a definition of LaTeX that stands in prose.
type Macro struct {
	inline
	Source string
}

// LineStart is the bar before a line that is kept as it is written.
type LineStart struct {
	inline
	First  bool
	Indent int
}

// TextReference is bookdown's (ref:Name), which stands for the rest of the paragraph that it Defines.
type TextReference struct {
	inline
	Name    string
	Defines bool
}
