package document

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// schemes are those that a browser follows without running anything.
var schemes = []string{"http", "https", "mailto", "tel", "ftp"}

// mostSuggested bounds the names searched for a close one, so that many faults in a large site are reported quickly.
const mostSuggested = 500

func suggestKey[T any](name string, known map[string]T) string {
	if len(known) > mostSuggested {
		return ""
	}
	return diag.Suggest(name, slices.Collect(maps.Keys(known)))
}

// complainf reports a fault, which in another tool's page is only a note, as that tool would go on.
func (r *pageResolver) complainf(pos diag.Pos, format string, args ...any) {
	if r.lacksSettings {
		return
	}
	if r.isPandoc {
		r.faults.Notef(pos, format, args...)
	} else {
		r.faults.Addf(pos, format, args...)
	}
}

// linkTo fills in where a link leads. After a fault it leads nowhere.
func (r *pageResolver) linkTo(destination string, link *Link) *Link {
	address := parseAddress(destination)
	if address.Scheme == "" && address.Host != "" && r.isPandoc {
		address.Scheme, destination = "https", "https:"+destination
	}
	if address.Scheme != "" || address.Host != "" {
		if link.URL = destination; !slices.Contains(schemes, address.Scheme) {
			link.URL = ""
			r.complainf(link.Pos, "a link that leaves the site starts with one of %s, unlike %q", strings.Join(schemes, ":, ")+":", destination)
		}
		return link
	}
	link.Anchor, link.Query = address.Fragment, address.RawQuery
	name := r.ofRow(r.sourceOfBuilt(link.Pos, r.locate(link.Pos, address.Path)))
	if own := r.sources.Page(r.page.Path); address.Path == "" && own != nil && own.Row != nil {
		name = own.Name()
	} else if address.Path == "" {
		name = r.page.Pos.File
	}
	inSite, inContent := r.project.InContent(name)
	switch page := r.pageAt(name); {
	case inContent && r.isMade(inSite):
		if link.Made = inSite; inSite == ProvenanceFile {
			r.checkProvenanceAnchor(link)
		}
	case page != nil:
		link.Page, r.links = page.Address(), append(r.links, pageLink{link, r.turn})
		r.rowUses++
	case inContent && r.awaitsRows(inSite) && (project.IsDocument(name) || !r.isFile(name)):
	case r.isPandoc && r.madeIndex(name) != "":
		link.Page, link.Anchor = r.madeIndex(name), ""
	case r.project.IsMounted(link.Pos.File) && r.staysInRepository(name):
		if link.URL = project.CodeAddress(r.project.CodeFolder(), name); link.URL != "" && link.Anchor != "" {
			link.URL += "#" + address.EscapedFragment()
		}
	case inContent && project.IsDocument(name) && !r.isDownload(name):
		r.complainf(link.Pos, "%s", r.noSuchPage(inSite))
	case r.isPandoc && r.isFile(path.Join(name, HTMLName(IndexPage))):
		link.File = r.projectFile(link.Pos, path.Join(name, HTMLName(IndexPage)))
	default:
		link.File = r.projectFile(link.Pos, name)
	}
	if link.Page == "" && link.Made == "" && link.File == nil {
		link.Anchor, link.Query = "", ""
	}
	return link
}

// sourceOfBuilt lets a mounted page link into the committed site, where a git host shows a page with its results.
func (r *pageResolver) sourceOfBuilt(pos diag.Pos, name string) string {
	if r.project.IsMounted(pos.File) && strings.HasPrefix(name+"/", r.project.SiteDir()+"/") {
		return r.project.FromContent(strings.TrimPrefix(name, r.project.SiteDir()))
	}
	return name
}

// staysInRepository reports whether a name is that of a file or folder that a git host shows, and that the site cannot have.
func (r *pageResolver) staysInRepository(name string) bool {
	if isHidden(name) || project.Secret(name) || r.project.Generated(name) {
		return false
	}
	if _, inContent := r.project.InContent(name); inContent || strings.HasPrefix(name, AssetsDir+"/") {
		return r.isFolder(name) || project.IsDocument(name) && r.isFile(name) && !r.isDownload(name)
	}
	return r.isFolder(name) || r.isFile(name)
}

// locate returns the path in the project of a name that is written at pos. In a file that a page takes in,
// Quarto's paths start from the page and ours from that file. Either way, the other is tried if nothing is there.
func (r *pageResolver) locate(pos diag.Pos, name string) string {
	if r.isPandoc {
		name = strings.ReplaceAll(name, `\`, "/")
	}
	first, second := r.file.Locate(name), r.file.LocateFrom(cmp.Or(pos.File, r.file.Path), name)
	if !r.isPandoc {
		first, second = second, first
	}
	if first != second && !r.exists(first) && r.exists(second) {
		return second
	}
	return first
}

func (r *pageResolver) exists(name string) bool {
	return r.isFile(r.withImageEnding(name)) || r.pageAt(name) != nil
}

// pageAt returns the page that a path in the project names, by its file, its HTML or its folder.
func (r *pageResolver) pageAt(name string) *markup.File {
	if index, ok := r.project.InContent(path.Join(name, IndexPage)); ok && r.sources.Page(index) != nil {
		return r.sources.Page(index)
	}
	below, ok := r.project.InContent(name)
	if !ok {
		return nil
	}
	if project.IsDocument(name) {
		page := r.sources.Page(project.Address(below))
		if page != nil && page.Path != name && path.Ext(name) == ".ipynb" && r.isDownload(name) {
			return nil
		}
		return page
	}
	if stem, isHTML := strings.CutSuffix(below, ".html"); isHTML || r.isPandoc && path.Ext(name) == "" {
		return r.sources.Page(stem + ".md")
	}
	return nil
}

// madeIndex returns the Path of the index page that the site makes for the folder that a name leads to, or "".
func (whole *resolver) madeIndex(name string) string {
	if base := path.Base(name); base == HTMLName(IndexPage) || project.Address(base) == IndexPage {
		name = path.Dir(name)
	}
	index, ok := whole.project.InContent(path.Join(name, IndexPage))
	holds := func(page *markup.File) bool {
		return strings.HasPrefix(page.Address(), strings.TrimSuffix(index, IndexPage))
	}
	if ok && slices.ContainsFunc(whole.sources.Pages, holds) {
		return index
	}
	return ""
}

// isDownload reports whether a document that is no page may be published as the file that it is.
func (r *pageResolver) isDownload(name string) bool {
	if file := r.sources.File(name); file != nil && file.IsTemplate() {
		return false
	}
	return r.isFile(name) && !r.sources.IsDraft(name) && (r.isPandoc || path.Ext(name) != ".md")
}

func (whole *resolver) isMade(name string) bool {
	if stem, isXML := strings.CutSuffix(name, ".xml"); isXML {
		return whole.hasFeed(whole.sources.Page(stem+".md")) || stem == "sitemap" && whole.project.URL != ""
	}
	return name == ProvenanceFile && HasProvenance(whole.project) || name == SummaryFile || whole.editions.names[name]
}

// HasProvenance reports whether the site has a provenance page.
func HasProvenance(p *project.Project) bool { return len(p.Steps)+len(p.Data) > 0 }

// SourceID returns the anchor of a step or a data file on the provenance page.
func SourceID(name string) string { return "source-" + name }

func (whole *resolver) checkProvenanceAnchor(link *Link) {
	var known []string
	for _, name := range append(project.Names(whole.project.Steps), project.Names(whole.project.Data)...) {
		known = append(known, SourceID(name))
	}
	if len(whole.project.Marks) > 0 {
		known = append(known, project.MarksName)
	}
	if link.Anchor != "" && !slices.Contains(known, link.Anchor) {
		whole.faults.Addf(link.Pos, "the provenance page has no anchor #%s%s", link.Anchor, diag.Suggest(link.Anchor, known))
	}
}

// checkPage reports a fault unless a page has the given Path.
func (whole *resolver) checkPage(pos diag.Pos, name string) bool {
	if template := whole.sources.TemplateFor(name); whole.sources.Page(name) == nil && (template == nil || !template.IsIncomplete) {
		whole.faults.Addf(pos, "%s", whole.noSuchPage(name))
	}
	return whole.sources.Page(name) != nil
}

func (whole *resolver) noSuchPage(name string) string {
	inProject := whole.project.FromContent(name)
	if whole.sources.IsDraft(inProject) {
		return name + " is a draft, and so no page"
	}
	if whole.sources.File(inProject) != nil && strings.Contains("/"+name, "/_") {
		return name + " is no page, as its name or folder starts with _"
	}
	var names []string
	for _, page := range whole.sources.Pages[:min(len(whole.sources.Pages), mostSuggested)] {
		below, _ := whole.project.InContent(page.Name())
		names = append(names, below)
	}
	return cmp.Or(whole.noSuchRow(name), "there is no page "+name) + diag.Suggest(name, names)
}

// link checks the anchors and fills in the numbered references, now that every page has its ids.
func (whole *resolver) link() {
	for _, entry := range whole.project.Nav {
		whole.checkPage(entry.Pos, entry.Text)
	}
	for _, edition := range whole.project.Editions() {
		for _, entry := range edition.Pages {
			whole.checkPage(entry.Pos, entry.Text)
		}
	}
	homes := whole.homes()
	for _, r := range whole.resolvers() {
		for _, pending := range r.links {
			link := pending.link
			r.enter(pending.turn)
			if to := whole.byPath[link.Page]; to.chapter != nil && to.byID[link.Anchor] == nil {
				link.Page = cmp.Or(chapterWith(link.Anchor, homes), to).page.Path
			}
			r.checkAnchor(link, whole.byPath[link.Page])
		}
		for _, mention := range r.mentions {
			r.refer(mention, homes)
		}
		r.enter(nil)
	}
}

// pageLink is a link whose anchor is checked once all pages are known.
type pageLink struct {
	link *Link
	turn *turn
}

func (r *pageResolver) checkAnchor(link *Link, to *pageResolver) {
	meant := r.turn.ids(link.Anchor)
	if i := slices.IndexFunc(meant, func(id string) bool { return to.byID[id] != nil }); i >= 0 {
		link.Anchor = meant[i]
	}
	key, isCitation := strings.CutPrefix(link.Anchor, citationPrefix)
	if target := to.byID[link.Anchor]; target != nil {
		link.Anchor = target.ID
	} else if link.Anchor != "" && (!isCitation || !to.cites(key)) {
		r.complainf(link.Pos, "%s has no anchor #%s%s", to.page.Path, link.Anchor, suggestKey(link.Anchor, to.byID))
		link.Anchor = ""
	}
}
