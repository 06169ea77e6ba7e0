package document

import (
	"maps"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/csl"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

const citationPrefix = "ref-"

// citing is what a page has cited so far.
type citing struct {
	style     *citationStyle
	citations []*citation
	unseen    []*work          // that nocite names
	cited     map[string]*work // by key
	noteMarks map[Inline]bool  // that stand for citations, and so move to the word before them
	openNote  *Note            // that is being read
	isPhrase  bool             // a title or a caption is being read
}

// citation is a place that cites works. Its words are set once all are known, within links that lead nowhere.
type citation struct {
	csl.Citation
	author, text *Link
	foreign      []Inline // of its prefixes and suffixes
}

func (r *pageResolver) cites(key string) bool {
	return r.cited[key] != nil || r.outline != nil && slices.Contains(r.outline.cited, key)
}

func (r *pageResolver) item(w *work) *csl.Item {
	if r.cited == nil {
		r.cited = map[string]*work{}
	}
	r.cited[w.key] = w
	return w.item(r.style.isDefault)
}

// citation resolves works in square brackets.
func (r *pageResolver) citation(node ast.Node, cites []markup.Cite) (content []Inline) {
	pos, opening, closing := r.pos(node), "(", ")"
	switch {
	case slices.ContainsFunc(cites, r.isWork):
		return r.cite(node, cites, false)
	case !slices.ContainsFunc(cites, func(cite markup.Cite) bool { return r.referredID(cite.Key) == "" }):
		return r.references(pos, cites)
	case len(r.works) == 0:
		opening, closing = "[", "]"
	}
	for _, cite := range cites {
		content = slices.Concat(content, plainText(pos, opening), r.noWork(pos, cite))
		opening = "; "
	}
	return append(content, &Text{pos, closing})
}

// citeInText resolves @key, with any brackets that follow it.
func (r *pageResolver) citeInText(node *markup.Mention) []Inline {
	first := markup.Cite{Key: node.Key, YearOnly: node.YearOnly}
	if first.After = node.Place; node.Place != "" && !strings.HasPrefix(node.Place, ",") {
		first.After = ", " + node.Place
	}
	return r.cite(node, append([]markup.Cite{first}, node.More...), !node.YearOnly)
}

// afterMention returns the brackets that follow an @key which is no work.
func (r *pageResolver) afterMention(node *markup.Mention) (content []Inline) {
	pos := r.pos(node)
	if node.Place != "" {
		content = slices.Concat(plainText(pos, " ["), r.affix(pos, node.Place), plainText(pos, "]"))
	}
	if node.More != nil {
		content = slices.Concat(content, plainText(pos, " "), r.citation(node, node.More))
	}
	return content
}

func (r *pageResolver) isWork(cite markup.Cite) bool {
	return r.works[cite.Key] != nil && r.referredID(cite.Key) == ""
}

// noWork returns what stands for a figure's id or an unknown key between a citation's brackets.
func (r *pageResolver) noWork(pos diag.Pos, cite markup.Cite) []Inline {
	key := unknown(pos, cite.Key+"?")
	if id := r.referredID(cite.Key); id != "" {
		key = []Inline{r.referTo(pos, markup.ByName, id)}
	} else if r.complainf(pos, "%s", r.noSuchWork(cite.Key)); len(r.works) == 0 {
		key = plainText(pos, "@"+cite.Key)
	}
	return slices.Concat(r.affix(pos, cite.Before), key, r.affix(pos, cite.After))
}

func (r *pageResolver) noSuchWork(key string) string {
	hint := diag.Suggest(key, slices.Collect(maps.Keys(r.works)))
	if len(r.works) == 0 {
		hint = "; put a .bib file in " + r.project.ContentDir() + "/"
		if r.isPandoc {
			hint = "; name a file under bibliography: in the front matter"
		}
	}
	return "the bibliography has no @" + key + hint
}

// cite takes cites of which one at least is a work.
func (r *pageResolver) cite(node ast.Node, cites []markup.Cite, namesAuthor bool) []Inline {
	pos, formatter := r.pos(node), r.style.formatter()
	c := &citation{author: &Link{Pos: pos}, text: &Link{Pos: pos}}
	c.NamesAuthor, c.StartsAfresh = namesAuthor, r.citations == nil
	r.readCites(c, cites)
	if r.citations = append(r.citations, c); r.isPhrase || isInHeading(node) { // whose words are needed at once
		c.fill(formatter.Format([]csl.Citation{c.Citation}, nil).Citations[0], "", nil)
	}
	switch {
	case r.openNote != nil:
		c.Note = r.openNote.Number
		if c.IsInSentence = namesAuthor || node.PreviousSibling() != nil || node.NextSibling() != nil; formatter.IsNote() {
			return c.withinNote(node.PreviousSibling() == nil)
		}
	case formatter.IsNote():
		note := r.newNote()
		note.Blocks, c.Note = []Block{&Paragraph{pos, []Inline{c.text}}}, note.Number
		return r.withMark(c, &Footnote{note})
	}
	if formatter.IsRaised() {
		return r.withMark(c, c.text)
	}
	c.author = nil
	return []Inline{c.text}
}

func isInHeading(node ast.Node) bool {
	for node != nil && node.Kind() != ast.KindHeading {
		node = node.Parent()
	}
	return node != nil
}

// readCites gives a citation its works. What is no work joins the words of its neighbour.
func (r *pageResolver) readCites(c *citation, cites []markup.Cite) {
	pos := c.text.Pos
	var waiting []Inline
	for _, cite := range cites {
		if !r.isWork(cite) {
			waiting = slices.Concat(waiting, r.noWork(pos, cite), plainText(pos, "; "))
			continue
		}
		label, locator, rest := r.style.formatter().CutLocator(cite.After)
		c.Cites = append(c.Cites, csl.Cite{
			Item: r.item(r.works[cite.Key]), Label: label, Locator: Plain(r.affix(pos, locator)), OmitsAuthor: cite.YearOnly,
			Prefix: c.span(append(waiting, r.affix(pos, cite.Before)...)), Suffix: c.span(r.affix(pos, rest)),
		})
		waiting = nil
	}
	if waiting != nil {
		last := &c.Cites[len(c.Cites)-1]
		others := c.span(append(plainText(pos, "; "), waiting[:len(waiting)-1]...))
		if last.Suffix != nil {
			others.Parts = slices.Insert(others.Parts, 0, last.Suffix)
		}
		last.Suffix = others
	}
}

// withinNote sets a citation of a note style in a note that the author wrote.
func (c *citation) withinNote(isFirst bool) []Inline {
	pos := c.text.Pos
	switch {
	case c.NamesAuthor:
		return []Inline{c.author, &Text{pos, ", "}, c.text}
	case isFirst:
		return []Inline{c.text}
	}
	return []Inline{&Text{pos, "("}, c.text, &Text{pos, ")"}}
}

func (r *pageResolver) withMark(c *citation, mark Inline) []Inline {
	if r.noteMarks == nil {
		r.noteMarks = map[Inline]bool{}
	}
	if r.noteMarks[mark] = true; c.NamesAuthor {
		return []Inline{c.author, mark}
	}
	return []Inline{mark}
}

// placeNoteMarks drops the space before a citation that has become a raised mark, and puts a note's after the punctuation.
func (r *pageResolver) placeNoteMarks(content []Inline) []Inline {
	for i := 0; i < len(content) && r.noteMarks != nil; i++ {
		if !r.noteMarks[content[i]] {
			continue
		}
		before, _ := content[max(i-1, 0)].(*Text)
		if before != nil {
			before.Text = strings.TrimRight(before.Text, " \u00a0")
		}
		after, _ := content[min(i+1, len(content)-1)].(*Text)
		if _, isNote := content[i].(*Footnote); !isNote || after == nil {
			continue
		}
		rest := strings.TrimLeft(after.Text, ".,;:!?")
		if moved := strings.TrimSuffix(after.Text, rest); moved != "" {
			after.Text, content = rest, slices.Insert(content, i, Inline(&Text{after.Pos, moved}))
			i++
		}
	}
	return content
}

// readNote reads the text of a note, in which a citation makes no further one.
func (r *pageResolver) readNote(note *Note, read func() []Block) {
	outer := r.openNote
	r.openNote = note
	note.Blocks = read()
	r.openNote = outer
}
