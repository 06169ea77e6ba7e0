// Package document joins parsed Markdown with frozen results into one tree of plain
// nodes, which the site, the Markdown twins, the editions and the diff all read.
//
// In that tree every value is text, every condition is decided, every include is in
// place, every number is given and every link is checked. Nodes are pointers, and are
// not changed once resolved.
package document

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// Names that pages may link to, and that the site must therefore keep.
const (
	IndexPage      = "index.md"
	NotFoundPage   = "404.md"
	ProvenanceFile = "provenance.html"
	SummaryFile    = "llms.txt"
	AssetsDir      = "assets"
	ResultsDir     = "results"    // the steps' files, by step
	ReferencesID   = "references" // the anchor of a page's reference list
	WorksID        = "refs"       // the Division that holds the list, where the author has placed it
)

// Report is every page of a project.
type Report struct {
	Pages []*Page // sorted by Path
	Notes []diag.Note

	Menus     *Menus  // nil unless the project is shared with another tool
	Resources []*File // published whether or not a page uses them

	settings   *project.Project
	byPath     map[string]*Page
	references []*Entry
	resolveIn  func(format string) (*Report, error) // nil if all formats show the same
}

// Page returns the page whose Path is given, or nil.
func (r *Report) Page(path string) *Page { return r.byPath[path] }

// Settings returns the project as it is written, where one entry stands for the pages and editions of all rows.
func (r *Report) Settings() *project.Project { return r.settings }

// References returns one list of the works that the given pages cite, and that none of them lists itself.
func (r *Report) References(pages []*Page) []*Entry {
	return slices.DeleteFunc(slices.Clone(r.references), func(entry *Entry) bool {
		return !slices.ContainsFunc(pages, func(page *Page) bool { return slices.Contains(page.References, entry) }) ||
			slices.ContainsFunc(pages, func(page *Page) bool { return slices.Contains(page.Listed, entry) })
	})
}

// Page is one document of the folder of pages.
type Page struct {
	Pos  diag.Pos // the top of its file
	Path string   // that of its twin, such as "a/b.md" for content/a/b.qmd
	Row  string   // such as "region North", if its file gives a page for each row

	sortName string
	filled   []markup.Filled

	Title    []Inline // from the front matter, else an opening "# heading", else the file's name
	Number   string   // of a chapter
	Subtitle []Inline
	Abstract []Block
	Authors  []string // their names alone
	Date     string   // as the author wrote it

	Byline      []Inline // the Authors with their marks, or nil if they are mere names; see AuthorLine
	AuthorNotes []Block  // a short Paragraph for each affiliation, the correspondence, an ORCID and the like
	Keywords    []string // see KeywordLine

	Terms *terms.Set // the words that an output adds, such as "Contents"

	Description string   // for link previews and llms.txt
	Label       string   // its name in the navigation
	Order       int      // its place among its neighbours in the navigation; 0 is after all others
	Nav         []string // on a folder's index page: the Paths in that folder's navigation bar
	Contents    bool     // whether to show a table of contents
	Wide        bool     // whether figures and widgets take the whole window

	// Forgiving is set if the page has cells or is another tool's. What an output cannot show of it is then no fault.
	Forgiving bool

	Language   string // if it is not the project's
	TabTitle   string // for the browser, if it is not the Title
	Categories []string
	Preview    *File    // the image for link previews, if the page names one
	Aliases    []string // files of the site that lead here
	Sidebar    *Sidebar
	HasListing bool
	Feed       []*Post // nil if it has none

	Blocks     []Block
	Footnotes  []*Note  // in order of first use
	References []*Entry // the works cited, in their style's order; renderers add the heading
	Listed     []*Entry // instead, the works that stand among the Blocks

	Change Change       // of the whole page
	Marked *MarkedLines // nil outside a redline
}

// Filled returns the passages into which the page's code put Markdown.
func (p *Page) Filled() []markup.Filled { return p.filled }

// Rank is what sorts the page among its neighbours.
func (p *Page) Rank() int { return cmp.Or(p.Order, math.MaxInt) }

// HTMLName returns where the site publishes the page with the given Path.
func HTMLName(page string) string { return strings.TrimSuffix(page, ".md") + ".html" }

// Note is the text of a footnote.
type Note struct {
	Number int // counts from 1 on each page
	Blocks []Block
}

// Entry is a cited work, as the reference list prints it.
type Entry struct {
	ID     string // "ref-KEY", the Anchor of the links that cite it
	Text   []Inline
	Change Change // of the whole entry
}

// Label identifies something that can be linked to.
//
// Numbers start at 1 on each page, but run on through the pages of an edition,
// so that the site and the edition agree.
type Label struct {
	ID     string // unique on its page; never "", and unchanged by what is added around it
	Kind   LabelKind
	Number string // "3" or "2.1"; "" if it has none
	Part   string // "(a)" for a part of the float that has the Number

	OldNumber string // in a redline, if it was another

	terms *terms.Set // those of its page, once it has a Number
}

// LabelKind says what a Label names. Each kind is numbered by itself.
type LabelKind string

// The kinds, as messages word them. Pages use Label.Word.
const (
	FigureLabel   LabelKind = "Figure"
	TableLabel    LabelKind = "Table"
	EquationLabel LabelKind = "Equation"
	SectionLabel  LabelKind = "Section"
	ListingLabel  LabelKind = "Listing"
)

func (k LabelKind) noun() string { return strings.ToLower(string(k)) }

// Name returns "Figure 3", or "" if there is no number.
func (l Label) Name() string {
	if l.Number == "" {
		return ""
	}
	return l.terms.Say(l.Kind.term(), l.numeral())
}

// Word returns what the page calls the kind: "Figure".
func (l Label) Word() string { return l.terms.Say(l.Kind.term()) }

func (l Label) numeral() string { return strings.TrimSpace(l.Number + " " + l.Part) }

// Lead returns what stands before a caption: "Figure 3.", "(a)" or "".
func (l Label) Lead() string {
	if l.Number == "" || l.Part != "" {
		return l.Part
	}
	return l.Name() + l.terms.Say(terms.CaptionMark)
}

// Origin says where a result came from.
type Origin struct {
	Expr    string   // as the author wrote it; "" for what was typed in
	Sources []string // the steps and data files that it reads, sorted
	Row     string   // the turn of a for whose row it reads, such as "row North"
}

// File is a file that a page shows or links to.
type File struct {
	Path string // where the site publishes it, from the site's root
	Data []byte
}
