package document

import (
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// Outlines lets a preview resolve one page without the others. It keeps what they give to that page: their titles,
// and what can be referred to. It serves one project with one set of results, and one caller at a time.
type Outlines struct {
	pages    []*pageOutline // in the order of the sources' pages
	definers []*markup.File
}

// pageOutline is a page as it was before it met the others, without its text.
type pageOutline struct {
	bare   *pageResolver
	inUse  *pageResolver // the copy of it that was last handed out
	labels []savedLabel
	cited  []string
	embeds bool
	file   *markup.File
	taken  []*markup.File

	referable    []string // its ids
	isSidebar    bool     // of the pages in and below its folder
	keepsNumbers bool     // it was numbered by itself, which no other page can change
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
	files := whole.sources.Pages
	if len(o.pages) != len(files) || !slices.Equal(o.definers, whole.definers) {
		o.pages, o.definers = make([]*pageOutline, len(files)), whole.definers
	}
	outlines := o.pages
	parallel.For(len(files), func(_, i int) {
		own := files[i].Address()
		isWanted := own == path || len(files) == 1
		if isWanted || !outlines[i].holdsFor(files[i], sources) {
			whole.pages[i] = whole.resolvePage(files[i], webFormat)
			outlines[i] = whole.pages[i].outlined(files[i])
		}
		if !isWanted && outlines[i] != nil {
			whole.pages[i] = outlines[i].standIn(whole)
		}
	})
	whole.resolveNeeded(path)
	return whole.join()
}

// resolveNeeded takes in the pages of which an outline says too little: all for a listing, which quotes them,
// those that cite if works are to be told apart, those with interactive figures if libraries are to be placed,
// and those whose text may be the wanted page's sidebar.
func (whole *resolver) resolveNeeded(address string) {
	wanted := whole.sources.Page(address)
	lists := wanted != nil && wanted.Front.Listings != nil
	cites := slices.ContainsFunc(whole.pages, func(r *pageResolver) bool { return r.cited != nil || r.worksHere != nil })
	embeds := slices.ContainsFunc(whole.pages, func(r *pageResolver) bool { return r.embeds != nil })
	parallel.For(len(whole.pages), func(_, i int) {
		o := whole.pages[i].outline
		if o == nil {
			return
		}
		isSidebar := o.isSidebar && strings.HasPrefix(address, strings.TrimSuffix(o.bare.page.Path, IndexPage))
		if lists || cites && o.cited != nil || embeds && o.embeds || isSidebar {
			whole.pages[i] = whole.resolvePage(whole.sources.Pages[i], webFormat)
		}
	})
}

// outlined returns nil for a page that must be resolved each time, as it has a fault,
// or depends on the others for what it gives them.
func (r *pageResolver) outlined(file *markup.File) *pageOutline {
	if r.faults.Err() != nil || file.Front.Listings != nil || r.isNamedByOthers() {
		return nil
	}
	o := &pageOutline{bare: r.withoutText(), inUse: r.withoutText(), cited: slices.Collect(maps.Keys(r.cited)), embeds: r.embeds != nil}
	o.file, o.taken = r.sources.File(file.Path), r.taken
	o.referable, o.isSidebar = r.referableIDs(), file.Front.Sidebar.IsTrue()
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
	bare := new(pageResolver)
	bare.takeOutline(r, &page)
	return bare
}

func (r *pageResolver) takeOutline(from *pageResolver, page *Page) {
	*r = pageResolver{
		page: page, isPandoc: from.isPandoc, targets: from.targets, byID: from.byID, numbered: from.numbered, numberedDepth: from.numberedDepth,
		chapter: from.chapter, titleTarget: from.titleTarget, byChapter: from.byChapter, startsAppendices: from.startsAppendices,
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

// holdsFor reports whether the outline is that of a page, and none of the files that it was made of has been read anew.
func (o *pageOutline) holdsFor(page *markup.File, sources *markup.Sources) bool {
	isReadAnew := func(file *markup.File) bool { return sources.File(file.Path) != file }
	if o == nil || slices.ContainsFunc(o.taken, isReadAnew) {
		return false
	}
	return o.file == page || o.bare.page.Path == page.Address() && !isReadAnew(o.file) // that of a row is made each time
}

// standIn returns a page without text, to be numbered and referred to. It takes the place of the last, which spares a large site the allocations.
func (o *pageOutline) standIn(whole *resolver) *pageResolver {
	if !o.keepsNumbers {
		for _, saved := range o.labels {
			*saved.place = saved.Label
		}
	}
	r, page := o.inUse, o.inUse.page
	*page = *o.bare.page
	r.takeOutline(o.bare, page)
	r.resolver, r.outline = whole, o
	return r
}
