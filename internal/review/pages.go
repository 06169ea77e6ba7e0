package review

import (
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/expression"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/project"
)

func (c *comparison) comparePages() {
	paired(c.old.Report.Pages, c.now.Report.Pages, func(page *document.Page) string { return page.Path }, func(old, now *document.Page) {
		switch {
		case now == nil:
			c.PagesRemoved = append(c.PagesRemoved, old.Path)
		case old == nil:
			c.PagesAdded = append(c.PagesAdded, now.Path)
			c.findBrokenClaims(now.Path, outlineOf(now))
		default:
			before, after := outlineOf(old), outlineOf(now)
			c.findBrokenClaims(now.Path, after)
			c.compareConditionals(now.Path, before, after)
			c.compareSentences(now.Path, before.sentences, after.sentences)
			c.comparePrintouts(before.printouts, after.printouts)
			c.compareFloats(now.Path, before, after)
		}
	})
}

// absorb adds the pages of the same passage, as an include puts it on several.
func (p *Passage) absorb(other Passage) bool {
	if p.Old != other.Old || p.New != other.New {
		return false
	}
	p.Pages = slices.Compact(append(slices.Clone(p.Pages), other.Pages...))
	return true
}

func withPassage(passages []Passage, passage Passage) []Passage {
	for i := range passages[:min(len(passages), mostSampled)] { // any further are not shown, and looking would be quadratic
		if passages[i].absorb(passage) {
			return passages
		}
	}
	return append(passages, passage)
}

func textOf(blocks []document.Block) string {
	o := &outline{seen: map[string]int{}}
	o.addBlocks(blocks)
	texts := make([]string, len(o.sentences))
	for i, sentence := range o.sentences {
		texts[i] = sentence.shown
	}
	return strings.Join(texts, " ")
}

func (c *comparison) findBrokenClaims(page string, o *outline) {
	for _, claim := range o.claims {
		if !claim.Holds {
			c.addVerdict(Verdict{Kind: ClaimBroken, Subject: claim.Expr, Passage: Passage{Pages: []string{page}, New: textOf(claim.Blocks)}})
		}
	}
}

func (c *comparison) compareConditionals(page string, before, after *outline) {
	paired(before.conditionals, after.conditionals, func(c *conditional) string { return c.key }, func(old, now *conditional) {
		if old != nil && now != nil && old.Taken != now.Taken {
			old.switched, now.switched = true, true
			// The earlier of the two branches is the one whose test came out otherwise.
			earlier := min(old.Taken, now.Taken)
			if earlier < 0 { // no branch at all comes last
				earlier = max(old.Taken, now.Taken)
			}
			test := now.Tests[earlier]
			c.addVerdict(Verdict{Kind: TextSwitched, Subject: test, Passage: Passage{[]string{page}, textOf(old.Blocks), textOf(now.Blocks)}})
		}
	})
}

func (c *comparison) compareSentences(page string, before, after []*sentence) {
	paired(before, after, func(s *sentence) string { return s.key }, func(old, now *sentence) {
		if old != nil && now != nil && len(old.values) == len(now.values) {
			c.compareCitations(Passage{[]string{page}, old.shown, now.shown}, old.values, now.values)
		}
	})
	sources := func(sentences []*sentence) (texts []string) {
		for _, s := range sentences {
			if !s.under.hidden() {
				texts = append(texts, s.source)
			}
		}
		return texts
	}
	for _, run := range diffTokens(sources(before), sources(after)) {
		if run.kept == nil {
			c.Prose = withPassage(c.Prose, Passage{[]string{page}, strings.Join(run.removed, " "), strings.Join(run.added, " ")})
		}
	}
}

// compareCitations files a sentence under each changed value that it cites.
func (c *comparison) compareCitations(passage Passage, old, now []*document.Value) {
	var changed []*document.Value
	for i, cited := range now {
		if cited.Text != old[i].Text && (!c.onlyNoise(cited.Sources) || readsSettings(cited.Expr)) {
			changed = append(changed, cited)
		}
	}
	if len(changed) == 0 {
		return
	}
	filed := false
	for i := range c.Values {
		if change := &c.Values[i]; slices.ContainsFunc(changed, func(cited *document.Value) bool { return cites(cited.Expr, change.Name) }) {
			change.Sentences, filed = withPassage(change.Sentences, passage), true
		}
	}
	if !filed {
		c.Sentences = withPassage(c.Sentences, passage)
	}
}

// readsSettings reports whether an expression reads parameters or their history, which know no tolerance.
func readsSettings(source string) bool {
	program, err := expression.Compile(source)
	return err == nil && (slices.Contains(program.References, project.ParamsName) || slices.Contains(program.References, project.HistoryName))
}

// cites reports whether a name stands whole in an expression.
func cites(source, name string) bool {
	partOfName := func(c byte) bool {
		return c == '_' || c == '.' || unicode.IsLetter(rune(c)) || unicode.IsDigit(rune(c))
	}
	for rest := " " + source + " "; ; {
		at := strings.Index(rest[1:], name) + 1
		if at == 0 {
			return false
		}
		if !partOfName(rest[at-1]) && !partOfName(rest[at+len(name)]) {
			return true
		}
		rest = rest[at:]
	}
}
