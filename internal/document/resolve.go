package document

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// Resolve makes the report. It returns one even with faults, lacking only what
// they spoiled, so that a diff can show a claim that has broken.
func Resolve(p *project.Project, sources *markup.Sources, set *results.Set) (*Report, error) {
	return resolveFor(webFormat, p, sources, set)
}

func resolveFor(format string, p *project.Project, sources *markup.Sources, set *results.Set) (*Report, error) {
	whole := newResolver(format, p, sources, set)
	parallel.For(len(whole.pages), func(_, i int) {
		p.GiveWay()
		whole.pages[i] = whole.resolveInFormat(whole.sources.Pages[i])
	})
	report, err := whole.join()
	if slices.ContainsFunc(whole.pages, func(r *pageResolver) bool { return r.asksFormat }) {
		report.resolveIn = func(format string) (*Report, error) { return resolveFor(format, p, sources, set) }
	}
	return report, err
}

// newResolver reads what the pages share, and makes room for them.
func newResolver(format string, p *project.Project, sources *markup.Sources, set *results.Set) *resolver {
	whole := &resolver{target: format, project: p, sources: sources, results: set}
	whole.addRowPages()
	whole.editions = indexEditions(p)
	whole.readBibliography()
	whole.chooseStyles()
	whole.readMacros()
	whole.pages = make([]*pageResolver, len(whole.sources.Pages))
	return whole
}

// join settles what the pages take from one another. What it reads of a page must be in that page's outline.
func (whole *resolver) join() (*Report, error) {
	whole.proofreadTemplates()
	whole.byPath = make(map[string]*pageResolver, len(whole.pages))
	report := &Report{byPath: make(map[string]*Page, len(whole.pages)), settings: whole.sources.AsWritten()}
	for _, r := range whole.pages {
		report.Pages = append(report.Pages, r.page)
		report.byPath[r.page.Path], whole.byPath[r.page.Path] = r.page, r
	}
	whole.fillListings()
	whole.number()
	report.Menus, report.Resources = whole.readMenus(), whole.gatherResources()
	whole.link()
	whole.settleEmbeds()
	report.references = whole.listReferences()
	for _, r := range whole.resolvers() {
		whole.faults.Take(&r.faults)
	}
	report.Notes = whole.faults.Notes()
	return report, whole.faults.Err()
}

// resolver holds what the pages share.
type resolver struct {
	target   string // the format for which the report is made
	project  *project.Project
	sources  *markup.Sources
	results  *results.Set
	editions editionIndex
	citable  map[string]map[string]*work // by the file of a page, then by key
	styles   map[string]*citationStyle   // by the Path of a page
	files    sync.Map                    // a path in the project to func() (*File, error)
	faults   diag.List

	sharedMacros  *tex.Macros
	chapterMacros map[string]*tex.Macros // by the Path of a page
	definers      []*markup.File         // the chapters that may add to those

	missingValue string      // what shows in place of one
	lacksResults atomic.Bool // of some page's cells, so that the ids which they give are unknown

	pages  []*pageResolver
	byPath map[string]*pageResolver
	frame  *pageResolver // of the menus, if there are any
}

// resolvers returns those of the pages and of the menus.
func (whole *resolver) resolvers() []*pageResolver {
	if whole.frame == nil {
		return whole.pages
	}
	return append(slices.Clip(whole.pages), whole.frame)
}

// pageResolver resolves one page, and keeps what has to wait until all pages are known.
type pageResolver struct {
	*resolver
	citing
	formatUse
	page          *Page
	outline       *pageOutline // set if only that stands for the page
	faults        diag.List    // its own, which know the row that is being read
	works         map[string]*work
	isPandoc      bool // the page is another tool's
	lacksSettings bool // its front matter cannot be read, which is the fault to mend first
	isDraft       bool // the page only stands in for a branch that is not taken

	file      *markup.File   // whose nodes are being read
	including []string       // the files that are being read, outermost first
	taken     []*markup.File // by includes and embeds
	borrowed  borrowed
	depth     int

	turn     *turn
	repeated repeated
	rowUses  int // grows with all that may differ from turn to turn

	step    string // that runs the page's code
	weaver  *weaver
	outputs []cellOutput // by the Index of their markup.Shown

	chapter          *chapter // nil outside a book
	titleTarget      *target  // the chapter's heading, once it is the page's title
	byChapter        bool
	startsAppendices bool
	isPastAppendix   bool // LaTeX's \appendix has been read
	numberedDepth    int

	targets   []*target // in reading order
	byLabel   map[*Label]*target
	byID      map[string]*target
	numbered  bool // whether sections are
	links     []pageLink
	mentions  []reference
	embeds    []*Embed
	notes     map[noteKey]*Note
	front     *markup.FrontMatter
	macros    *tex.Macros
	apart     map[Inline]Block  // the blocks that are written within paragraphs
	tabbed    map[*Heading]bool // whose subsections are tabs
	worksHere *Division         // where the author wants the list of works
	unstyled  []string          // classes that were passed over
}

func (r *pageResolver) pos(node ast.Node) diag.Pos {
	for node.Pos() < 0 && node.Parent() != nil {
		node = node.Parent()
	}
	return r.file.Pos(node.Pos())
}

// within reads nodes of another file, or of a piece of one.
func within[T any](r *pageResolver, file *markup.File, read func() T) T {
	outer := r.file
	defer func() { r.file = outer }()
	r.file = file
	return read()
}

// passage resolves Markdown that stands in YAML.
func (r *pageResolver) passage(text project.Written) []Block {
	if text.Text == "" {
		return nil
	}
	file := r.file.Passage(text, &r.faults)
	return within(r, file, func() []Block { return r.blocks(file.Root) })
}

// phrase resolves a title or a caption.
func (r *pageResolver) phrase(text project.Written) []Inline {
	if !strings.ContainsAny(text.Text, "\\`*_[<&{$@~^(:\"'-\n\x00") {
		return plainText(text.Pos, strings.TrimSpace(text.Text))
	}
	file, wasPhrase := r.file.Phrase(text, &r.faults), r.isPhrase
	r.isPhrase = true
	defer func() { r.isPhrase = wasPhrase }()
	return within(r, file, func() (content []Inline) {
		for paragraph := range nodesOf(file.Root) {
			if content != nil {
				content = append(content, &Break{})
			}
			content = append(content, r.inlines(paragraph)...)
		}
		return content
	})
}

// dataPath matches the path of a file that is written in place of an expression.
var dataPath = regexp.MustCompile(`^[\pL\pN_./ -]+\.(?:csv|tsv|json|xlsx|parquet)$`)

// read computes an expression, converts its value, and adds its sources to origin.
func read[T any](r *pageResolver, origin *Origin, expr string, convert func(results.Value) (T, error)) (converted T, err error) {
	if r.isDraft {
		return converted, cmp.Or(r.scope().Vet(expr), diag.ErrReported)
	}
	result, err := r.scope().Eval(expr)
	if err != nil && dataPath.MatchString(expr) {
		return converted, fmt.Errorf("%w\nto use a file, give it a name under data: in %s, and write that name", err, project.FileName)
	} else if err != nil {
		return converted, err
	}
	origin.add(result.Sources())
	if result.OfRow {
		origin.Row = r.turn.inPage
		r.rowUses++
	}
	if converted, err = convert(result); err != nil {
		err = fmt.Errorf("%s: %w", expr, err)
	}
	return converted, err
}

// eval is read for an expression that stands alone, and reports a failure at pos.
func eval[T any](r *pageResolver, pos diag.Pos, expr string, convert func(results.Value) (T, error)) (T, Origin, bool) {
	origin := Origin{Expr: expr}
	converted, err := read(r, &origin, expr, convert)
	r.faults.Add(pos, err)
	return converted, origin, err == nil
}

func (o *Origin) add(sources []string) {
	o.Sources = append(o.Sources, sources...)
	slices.Sort(o.Sources)
	o.Sources = slices.Compact(o.Sources)
}
