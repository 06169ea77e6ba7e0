package document

// Group is a float around several others, or around any blocks, such as text or code.
type Group struct {
	Float
	Blocks []Block
}

func (g *Group) accept(v BlockVisitor) { v.Group(g) }

func (g *Group) contents() ([]Wording, []Block) { return []Wording{Prose(g.Caption)}, g.Blocks }

// CaptionLeads reports whether the caption stands above the blocks, as that of a table or of code does.
func (g *Group) CaptionLeads() bool { return g.Kind != FigureLabel }

// Row is passages side by side.
type Row struct {
	Panes []Pane
}

func (r *Row) accept(v BlockVisitor) { v.Row(r) }

func (r *Row) contents() (_ []Wording, blocks []Block) {
	for _, pane := range r.Panes {
		blocks = append(blocks, pane.Blocks...)
	}
	return nil, blocks
}

// Pane is one of the passages of a Row. One without Blocks is a gap.
type Pane struct {
	Share  int // of the row's width, in percent
	Blocks []Block
}

// Division is a passage that links can lead to, if it has an ID, or that is set in its own way, or that a redline marks.
type Division struct {
	Label
	Margin    bool
	Example   bool   // it is a block's source and its result, which stand side by side where there is room
	WordStyle string // of its paragraphs, if a Word file's template has that
	Change    Change
	Blocks    []Block
}

func (d *Division) accept(v BlockVisitor) { v.Division(d) }

func (d *Division) contents() ([]Wording, []Block) { return nil, d.Blocks }

// Definitions is a list of terms, each the Title of what defines it.
type Definitions struct {
	Terms []Panel
}

func (d *Definitions) accept(v BlockVisitor) { v.Definitions(d) }

func (d *Definitions) contents() ([]Wording, []Block) { return contentsOf(d.Terms) }

// PageBreak ends a sheet of the PDF.
type PageBreak struct{}

func (p *PageBreak) accept(v BlockVisitor) { v.PageBreak(p) }

func (p *PageBreak) contents() ([]Wording, []Block) { return nil, nil }
