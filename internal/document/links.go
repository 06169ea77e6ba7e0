package document

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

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

// linkTo fills in where a link leads.
func (r *pageResolver) linkTo(destination string, link *Link) *Link {
	address := parseAddress(destination)
	if address.Scheme != "" || address.Host != "" {
		if link.URL = destination; !slices.Contains(schemes, address.Scheme) {
			link.URL = ""
			r.faults.Addf(link.Pos, "a link that leaves the site starts with one of %s, unlike %q", strings.Join(schemes, ":, ")+":", destination)
		}
		return link
	}
	link.Anchor, link.Query = address.Fragment, address.RawQuery
	name := r.file.Locate(address.Path)
	if address.Path == "" {
		name = r.page.Pos.File
	} else if index := path.Join(name, IndexPage); r.sources.File(index) != nil {
		name = index
	}
	inSite := pagePath(name)
	switch asMarkdown := strings.TrimSuffix(name, ".html") + ".md"; {
	case inSite != name && r.isMade(inSite):
		if link.Made = inSite; inSite == ProvenanceFile {
			r.checkProvenanceAnchor(link)
		}
	case path.Ext(name) == ".md" && inSite != name:
		if r.checkPage(link.Pos, inSite) {
			link.Page, r.links = inSite, append(r.links, link)
		}
	case r.sources.File(asMarkdown) != nil:
		r.faults.Addf(link.Pos, "link to the page's Markdown, %s, and the site will lead to its HTML", path.Base(asMarkdown))
	default:
		link.File = r.projectFile(link.Pos, name)
	}
	return link
}

func (whole *resolver) isMade(name string) bool {
	return name == ProvenanceFile && HasProvenance(whole.project) || name == SummaryFile || slices.Contains(project.Names(whole.project.Editions()), name)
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

// checkPage reports a fault unless name, below content/, is a page.
func (whole *resolver) checkPage(pos diag.Pos, name string) bool {
	switch file := whole.sources.File(path.Join(project.ContentDir, name)); {
	case file != nil && file.IsPage():
		return true
	case file != nil:
		whole.faults.Addf(pos, "%s is no page, as its name or folder starts with _", name)
	default:
		var names []string
		for _, page := range whole.sources.Pages[:min(len(whole.sources.Pages), mostSuggested)] {
			names = append(names, pagePath(page.Path))
		}
		whole.faults.Addf(pos, "there is no page %s%s", name, diag.Suggest(name, names))
	}
	return false
}

// mention resolves @key.
func (r *pageResolver) mention(node *markup.Mention) Inline {
	pos := r.pos(node)
	if markup.IsReference(node.Key) {
		link := &Link{Pos: pos, Anchor: node.Key, Content: plainText(pos, "@"+node.Key)}
		r.mentions = append(r.mentions, link)
		return link
	}
	if work := r.works[node.Key]; work != nil {
		return r.cite(pos, work, work.names+" (", ")")
	}
	if _, inLink := node.Parent().(*ast.Link); len(r.works) > 0 && !inLink {
		r.faults.Addf(pos, "%s\nwrite \\@ for the character", r.noSuchWork(node.Key))
	}
	return &Text{pos, "@" + node.Key}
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
	homes := map[string][]*pageResolver{}
	for _, r := range whole.pages {
		for id := range r.byID {
			if markup.IsReference(id) {
				homes[id] = append(homes[id], r)
			}
		}
	}
	for _, r := range whole.pages {
		for _, link := range r.links {
			whole.byPath[link.Page].checkAnchor(link)
		}
		for _, link := range r.mentions {
			r.refer(link, homes)
		}
	}
}

func (r *pageResolver) checkAnchor(link *Link) {
	key, isCitation := strings.CutPrefix(link.Anchor, citationPrefix)
	if target := r.byID[link.Anchor]; target != nil {
		link.Anchor = target.ID
	} else if link.Anchor != "" && (!isCitation || !r.cites(key)) {
		r.faults.Addf(link.Pos, "%s has no anchor #%s%s", r.page.Path, link.Anchor, suggestKey(link.Anchor, r.byID))
	}
}

// refer leads @fig-x to its own page if that has it, else to the one page of its folder or of the site that does.
func (r *pageResolver) refer(link *Link, homes map[string][]*pageResolver) {
	id, candidates := link.Anchor, []*pageResolver{r}
	if r.byID[id] == nil {
		candidates = slices.DeleteFunc(slices.Clone(homes[id]), func(other *pageResolver) bool {
			return path.Dir(other.page.Path) != path.Dir(r.page.Path)
		})
	}
	if len(candidates) == 0 {
		candidates = homes[id]
	}
	switch len(candidates) {
	case 0:
		r.faults.Addf(link.Pos, "nothing has the id %s%s", id, cmp.Or(suggestKey(id, homes), suggestKey(id, r.byID)))
	case 1:
		target := candidates[0].byID[id]
		link.Page, link.Anchor = candidates[0].page.Path, target.ID
		if name := target.Name(); name != "" {
			link.Content = plainText(link.Pos, name)
		} else if target.heading != nil {
			link.Content = plainText(link.Pos, Plain(target.heading.Content))
		}
	default:
		r.faults.Addf(link.Pos, "@%s could be on %s or on %s; give them different ids", id, candidates[0].page.Path, candidates[1].page.Path)
	}
}
