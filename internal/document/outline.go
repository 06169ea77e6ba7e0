package document

import (
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// Outlines lets a preview resolve one page without the others. It keeps what they give to that page: their titles,
// and what can be referred to. It serves one project with one set of results, and one caller at a time.
type Outlines struct {
	byPath   map[string]*pageOutline
	definers []*markup.File
}

// pageOutline is a page as it was before it met the others, without its text.
type pageOutline struct {
	bare    *pageResolver
	labels  []savedLabel
	cited   []string
	embeds  bool
	sources []*markup.File
}

// savedLabel is a Label before it was numbered.
type savedLabel struct {
	place *Label
	Label
}

// Resolve makes a report in which only the page with the given Path is sure to have its text.
// That page is as Resolve gives it. The faults of the others may be missing.
func (o *Outlines) Resolve(p *project.Project, sources *markup.Sources, set *results.Set, path string) (*Report, error) {
	whole := newResolver(webFormat, p, sources, set)
	whole.missingValue = "…" // its step may still be running
	if !slices.Equal(o.definers, whole.definers) {
		o.byPath, o.definers = nil, whole.definers
	}
	files := whole.sources.Pages
	outlines := make([]*pageOutline, len(files))
	parallel.For(len(files), func(_, i int) {
		own := files[i].Address()
		isWanted := own == path || len(files) == 1
		if outlines[i] = o.byPath[own]; isWanted || !outlines[i].holdsFor(sources) {
			whole.pages[i] = whole.resolvePage(files[i], webFormat)
			outlines[i] = whole.pages[i].outlined(files[i])
		}
		if !isWanted && outlines[i] != nil {
			whole.pages[i] = outlines[i].standIn(whole)
		}
	})
	o.byPath = make(map[string]*pageOutline, len(files))
	for i, r := range whole.pages {
		o.byPath[r.page.Path] = outlines[i]
	}
	whole.resolveNeeded(whole.sources.Page(path))
	return whole.join()
}

// resolveNeeded takes in the pages of which an outline says too little: all for a listing, which quotes them,
// those that cite if works are to be told apart, and those with interactive figures if libraries are to be placed.
func (whole *resolver) resolveNeeded(wanted *markup.File) {
	lists := wanted != nil && wanted.Front.Listings != nil
	cites := slices.ContainsFunc(whole.pages, func(r *pageResolver) bool { return r.cited != nil || r.worksHere != nil })
	embeds := slices.ContainsFunc(whole.pages, func(r *pageResolver) bool { return r.embeds != nil })
	parallel.For(len(whole.pages), func(_, i int) {
		if o := whole.pages[i].outline; o != nil && (lists || cites && o.cited != nil || embeds && o.embeds) {
			whole.pages[i] = whole.resolvePage(whole.sources.Pages[i], webFormat)
		}
	})
}

// outlined returns nil for a page that must be resolved each time, as it has a fault,
// depends on the others for what it gives them, or gives them a sidebar made of its text.
func (r *pageResolver) outlined(file *markup.File) *pageOutline {
	if r.faults.Err() != nil || file.Front.Listings != nil || r.isNamedByOthers() || file.Front.Sidebar.IsTrue() {
		return nil
	}
	o := &pageOutline{bare: r.withoutText(), cited: slices.Collect(maps.Keys(r.cited)), embeds: r.embeds != nil}
	o.sources = append([]*markup.File{r.sources.File(file.Path)}, r.taken...)
	o.save(r.targets...)
	if r.titleTarget != nil {
		o.save(r.titleTarget)
	}
	return o
}

// withoutText returns a copy with all that is needed to name the page, to number it and to refer to it.
func (r *pageResolver) withoutText() *pageResolver {
	page := *r.page
	page.Abstract, page.Blocks, page.Footnotes = nil, nil, nil
	return &pageResolver{
		page: &page, isPandoc: r.isPandoc, targets: r.targets, byID: r.byID, numbered: r.numbered, numberedDepth: r.numberedDepth,
		chapter: r.chapter, titleTarget: r.titleTarget, byChapter: r.byChapter, startsAppendices: r.startsAppendices,
	}
}

func (o *pageOutline) save(targets ...*target) {
	for _, t := range targets {
		o.labels = append(o.labels, savedLabel{t.Label, *t.Label})
		o.save(t.parts...)
	}
}

// isNamedByOthers reports whether a title or a heading may hold a reference or a citation, whose words come later.
func (r *pageResolver) isNamedByOthers() bool {
	if r.mentions == nil && r.citations == nil {
		return false
	}
	for _, t := range r.byID {
		if holdsLink(t.title) || t.heading != nil && holdsLink(t.heading.Content) {
			return true
		}
	}
	return holdsLink(r.page.Title)
}

func holdsLink(content []Inline) bool {
	return slices.ContainsFunc(content, func(inline Inline) bool {
		styled, isStyled := inline.(*Styled)
		_, isLink := inline.(*Link)
		return isLink || isStyled && holdsLink(styled.Content)
	})
}

// holdsFor reports whether none of the files that the outline was made of has been read anew.
func (o *pageOutline) holdsFor(sources *markup.Sources) bool {
	return o != nil && !slices.ContainsFunc(o.sources, func(file *markup.File) bool { return sources.File(file.Path) != file })
}

// standIn returns a page without text, to be numbered and referred to.
func (o *pageOutline) standIn(whole *resolver) *pageResolver {
	for _, saved := range o.labels {
		*saved.place = saved.Label
	}
	r := o.bare.withoutText()
	r.resolver, r.outline = whole, o
	return r
}
