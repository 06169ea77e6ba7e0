package document

import "github.com/reprint-reports/reprint/internal/base/diag"

// StatementKind is the Kind of a Callout that holds a theorem, a proof or the like.
const StatementKind = "statement"

// Callout is a passage set apart in a box.
type Callout struct {
	Kind   string   // "note", "tip", "important", "warning", "caution" or StatementKind
	Title  []Inline // never empty
	Blocks []Block
}

func (c *Callout) accept(v BlockVisitor) { v.Callout(c) }

func (c *Callout) contents() ([]Wording, []Block) { return []Wording{Title(c.Title)}, c.Blocks }

// Details is a passage that is folded away on the site.
type Details struct {
	Title  []Inline
	Kind   string // as a Callout's, if it is one that folds; else ""
	Open   bool   // at first
	Blocks []Block
}

func (d *Details) accept(v BlockVisitor) { v.Details(d) }

func (d *Details) contents() ([]Wording, []Block) { return []Wording{Title(d.Title)}, d.Blocks }

// Tabs is a set of passages of which the site shows one at a time.
type Tabs struct {
	Panels []Panel
}

func (t *Tabs) accept(v BlockVisitor) { v.Tabs(t) }

func (t *Tabs) contents() ([]Wording, []Block) { return contentsOf(t.Panels) }

// Cards is a set of passages that the site shows side by side.
type Cards struct {
	Panels []Panel
}

func (c *Cards) accept(v BlockVisitor) { v.Cards(c) }

func (c *Cards) contents() ([]Wording, []Block) { return contentsOf(c.Panels) }

// Panel is one of the passages of Tabs or Cards.
type Panel struct {
	Title  []Inline
	Blocks []Block
}

func contentsOf(panels []Panel) (titles []Wording, blocks []Block) {
	for _, panel := range panels {
		titles = append(titles, Title(panel.Title))
		blocks = append(blocks, panel.Blocks...)
	}
	return titles, blocks
}

// Conditional is an if with its else branches. Renderers show its Blocks as if they stood in its place.
type Conditional struct {
	Pos diag.Pos
	Origin
	Tests  []string // the condition of each branch, "" for else; Origin.Expr is the first
	Taken  int      // an index of Tests, or -1 if no branch holds
	Blocks []Block  // of the branch that was taken
}

func (c *Conditional) accept(v BlockVisitor) { v.Conditional(c) }

func (c *Conditional) contents() ([]Wording, []Block) { return nil, c.Blocks }

// Claim is a passage that stands on a condition. Renderers show its Blocks as if they stood in its place.
type Claim struct {
	Pos diag.Pos
	Origin
	Holds  bool // if not, Resolve also reports a fault
	Blocks []Block
}

func (c *Claim) accept(v BlockVisitor) { v.Claim(c) }

func (c *Claim) contents() ([]Wording, []Block) { return nil, c.Blocks }
