// Package cells describes the code that a page runs: its cells and inline expressions, with their options.
package cells

// Engine is what runs a page's cells.
type Engine string

// The engines.
const (
	Jupyter Engine = "jupyter"
	Knitr   Engine = "knitr"
	Saved   Engine = "saved outputs" // runs nothing, and takes what a notebook holds
)

// Script is all that a page's step runs. It holds no prose, no line number and
// no option that only says how to show a result, so that editing those reruns nothing.
type Script struct {
	Engine   Engine
	Kernel   string // the name that the page gives its Jupyter kernel, or ""
	Language string // of the kernel, in lower case
	Page     string // its path in the project
	Dir      string // where the cells run, from the project's folder
	Defaults Options
	Cells    []Cell
}

// Cell is a block of code, or an expression within a line.
type Cell struct {
	// Name is unique in its page, fit for a file, and unchanged by what is added or moved around it.
	Name     string
	Language string // in lower case
	Code     string // without the lines of options
	Inline   bool   `json:",omitempty"`
	Options  Options
	Saved    string `json:",omitempty"` // a notebook's "outputs", as JSON
}

// OptionsOf returns a cell's options, with the page's defaults for those that it does not give.
func (s *Script) OptionsOf(cell Cell) Options { return cell.Options.Over(s.Defaults) }

// Settings is what a page's front matter, or the project, says of cells.
type Settings struct {
	Engine   Engine // "" leaves it to the cells' languages
	Kernel   string
	Disabled bool // it says not to execute
	FromTop  bool // the cells run in the project's folder, and not in the page's
	Defaults Options
}
