package document

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// reference is a link to something numbered, on a page yet to be found.
type reference struct {
	link   *Link
	ids    []string // that it may mean, the likeliest first
	form   markup.Form
	isText bool // if nothing has the id, it was never meant as a reference
	turn   *turn
}

// referredID returns the id that a key such as Fig-map names, or "" if it is no reference.
func (r *pageResolver) referredID(key string) string {
	if key == "" || !markup.IsReference(key) && r.works[key] != nil {
		return ""
	}
	if id := strings.ToLower(key[:1]) + key[1:]; kindOf(id) != "" {
		return id
	}
	return ""
}

var labelCleaner = strings.NewReplacer(":", "-", " ", "-", "/", "-", ".", "-")

// labelID returns the id for a label of LaTeX or bookdown, such as tab:rents.
func labelID(label string) string {
	if name, isTable := strings.CutPrefix(label, "tab:"); isTable {
		label = "tbl-" + name
	}
	return labelCleaner.Replace(label)
}

func (r *pageResolver) referTo(pos diag.Pos, form markup.Form, ids ...string) *Link {
	link := &Link{Pos: pos, Anchor: ids[0], Content: plainText(pos, "@"+ids[0])}
	isText := !r.isPandoc && len(ids) == 1 && len(r.works) == 0 && !markup.IsReference(ids[0])
	r.mentions = append(r.mentions, reference{link, ids, form, isText, r.turn})
	r.rowUses++
	return link
}

// referToLabel takes a label as LaTeX or bookdown spells it.
func (r *pageResolver) referToLabel(pos diag.Pos, form markup.Form, label string) *Link {
	id := labelID(label)
	if form == markup.InBrackets { // only an equation is cited so, though a section may have the same name
		return r.referTo(pos, form, "eq-"+id, id, label)
	}
	return r.referTo(pos, form, id, label, "eq-"+id, strings.ReplaceAll(label, ":", "-"), "fig-"+id, "tbl-"+id, "thm-"+id)
}

// mention resolves @key, and LaTeX's \ref.
func (r *pageResolver) mention(node *markup.Mention) []Inline {
	pos := r.pos(node)
	if node.Written != "" {
		return []Inline{r.referToLabel(pos, node.Form, node.Key)}
	}
	dash := ""
	if node.YearOnly {
		dash = "-"
	}
	_, inLink := node.Parent().(*ast.Link)
	switch id := r.referredID(node.Key); {
	case id != "":
		return slices.Concat(plainText(pos, dash), []Inline{r.referTo(pos, markup.ByName, id)}, r.afterMention(node))
	case r.works[node.Key] != nil:
		return r.citeInText(node)
	case len(r.works) == 0 || inLink:
		return append(plainText(pos, dash+"@"+node.Key), r.afterMention(node)...)
	}
	r.complainf(pos, "%s\nwrite \\@ for the character", r.noSuchWork(node.Key))
	return slices.Concat(plainText(pos, "("), unknown(pos, node.Key+"?"), plainText(pos, ")"), r.afterMention(node))
}

// unknown shows what could not be found so that the author sees it.
func unknown(pos diag.Pos, text string) []Inline {
	return []Inline{&Styled{Strong, plainText(pos, text)}}
}

// references resolves [@fig-a; @fig-b]. As in Quarto, words before one take the place of "Figure".
func (r *pageResolver) references(pos diag.Pos, cites []markup.Cite) (content []Inline) {
	for i, cite := range cites {
		form := markup.ByName
		if cite.YearOnly || cite.Before != "" {
			form = markup.ByNumber
		}
		if i > 0 {
			content = append(content, &Text{pos, ", "})
		}
		content = slices.Concat(content, r.affix(pos, cite.Before), []Inline{r.referTo(pos, form, r.referredID(cite.Key))}, r.affix(pos, cite.After))
	}
	return content
}

var captionLabel = regexp.MustCompile(`^\s*\(#((?:tab|fig):[^()\s]+)\)\s*`)

// takeCaptionLabel makes an id of bookdown's (\#tab:name) at the start of a caption.
func (r *pageResolver) takeCaptionLabel(float *Float) {
	if !r.isPandoc || len(float.Caption) == 0 {
		return
	}
	if first, ok := float.Caption[0].(*Text); ok {
		if match := captionLabel.FindStringSubmatch(first.Text); match != nil {
			float.ID, first.Text = cmp.Or(float.ID, labelID(match[1])), first.Text[len(match[0]):]
		}
	}
}

// homes returns the pages that have each id that can be referred to.
func (whole *resolver) homes() map[string][]*pageResolver {
	homes := map[string][]*pageResolver{}
	for _, r := range whole.pages {
		for _, id := range r.referableIDs() {
			homes[id] = append(homes[id], r)
		}
	}
	return homes
}

func (r *pageResolver) referableIDs() (ids []string) {
	if r.outline != nil {
		return r.outline.referable
	}
	for id := range r.byID {
		if r.isPandoc || kindOf(id) != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// find returns the page's own target if it has one of the ids, else those in its folder or the whole site.
func (r *pageResolver) find(ids []string, homes map[string][]*pageResolver) (string, []*pageResolver) {
	for _, id := range ids {
		if r.byID[id] != nil {
			return id, []*pageResolver{r}
		}
	}
	for _, id := range ids {
		if len(homes[id]) == 1 {
			return id, homes[id]
		}
		near := slices.DeleteFunc(slices.Clone(homes[id]), func(other *pageResolver) bool {
			return path.Dir(other.page.Path) != path.Dir(r.page.Path)
		})
		if len(near) > 0 {
			return id, near
		} else if homes[id] != nil {
			return id, homes[id]
		}
	}
	return ids[0], nil
}

func (r *pageResolver) refer(to reference, homes map[string][]*pageResolver) {
	link := to.link
	r.enter(to.turn)
	id, pages := r.find(to.turn.ids(to.ids...), homes)
	if pages == nil {
		id = to.ids[0]
		if link.Anchor = ""; !to.isText && !r.lacksResults.Load() {
			r.complainf(link.Pos, "nothing has the id %s%s", id, cmp.Or(suggestKey(id, homes), suggestKey(id, r.byID)))
			link.Content = unknown(link.Pos, "?@"+id)
		}
		return
	}
	if len(pages) > 1 {
		r.complainf(link.Pos, "@%s could be on %s or on %s; give them different ids", id, pages[0].page.Path, pages[1].page.Path)
	}
	target := pages[0].byID[id]
	link.Page, link.Anchor, link.Content = pages[0].page.Path, target.ID, plainText(link.Pos, cmp.Or(target.reading(to.form, r.page.Terms), id))
}

// reading returns the words of a reference to t.
func (t *target) reading(form markup.Form, said *terms.Set) string {
	switch {
	case t.Number == "" && t.heading != nil:
		return Plain(t.heading.Content)
	case form == markup.InBrackets:
		return "(" + cmp.Or(t.numeral(), Plain(t.title)) + ")"
	case t.Number == "" && t.Kind == EquationLabel && form == markup.ByName && t.title != nil:
		return said.Refer(terms.Equation, Plain(t.title))
	case t.Number == "":
		return Plain(t.title)
	case form == markup.ByNumber:
		return t.numeral()
	}
	return said.Refer(t.Kind.term(), t.numeral())
}
