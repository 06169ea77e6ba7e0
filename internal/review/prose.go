package review

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/review/align"
)

func (c *comparison) compareSentences(page string, before, after []*sentence) {
	before, after = toCompare(before, after), toCompare(after, before)
	var pairs []pair
	for _, run := range align.Tokens(spellings(before, identityOf), spellings(after, identityOf)) {
		went, came := len(run.Kept)+len(run.Removed), len(run.Kept)+len(run.Added)
		old, now := before[:went], after[:came]
		before, after = before[went:], after[came:]
		if run.Kept == nil {
			c.compareUnlike(page, old, now)
		}
		if went != came {
			pairs = append(pairs, pair{})
			continue
		}
		for i := range old {
			pairs = append(pairs, pair{old[i], now[i]})
			if run.Kept != nil {
				c.compareCitations(page, old[i], now[i])
			}
			if run.Kept != nil && old[i].marked == now[i].marked {
				c.compareFormulas(page, pair{old[i], now[i]})
			}
		}
	}
	c.comparePlaces(page, pairs)
}

// toCompare leaves out the sentences whose coming or going is reported as something else.
func toCompare(sentences, other []*sentence) []*sentence {
	standIns := map[string]int{}
	for _, s := range other {
		if s.standIn && !s.under.hidden() {
			standIns[s.source]++
		}
	}
	return slices.DeleteFunc(slices.Clone(sentences), func(s *sentence) bool {
		if s.standIn && !s.under.hidden() {
			standIns[s.source]--
			return standIns[s.source] < 0
		}
		return s.under.hidden()
	})
}

func sourceOf(s *sentence) string { return s.source }

// identityOf tells apart the sentences that a for makes of one source.
func identityOf(s *sentence) string {
	for _, value := range s.values {
		if value.Row != "" {
			return s.source + "\x00" + value.Row
		}
	}
	return s.source
}

func markedOf(s *sentence) string { return s.marked }

func plainOf(s *sentence) string { return s.plain }

func spellings(sentences []*sentence, spell func(*sentence) string) []string {
	texts := make([]string, len(sentences))
	for i, s := range sentences {
		texts[i] = spell(s)
	}
	return texts
}

func joined(sentences []*sentence, spell func(*sentence) string) string {
	return strings.Join(wordsOf(strings.Join(spellings(sentences, spell), " ")), " ")
}

// addProse shows a passage as it reads, or as it was written if it reads the same.
func (c *comparison) addProse(page string, before, after []*sentence) {
	old, now := joined(before, markedOf), joined(after, markedOf)
	if old == now {
		old, now = joined(before, sourceOf), joined(after, sourceOf)
	}
	if old == now {
		old, now = withSpaces(spellings(before, sourceOf)), withSpaces(spellings(after, sourceOf))
	}
	c.addPassage(&c.Prose, "prose", page, old, now)
}

var visibleSpaces = strings.NewReplacer(" ", "·", "\t", "→", "\n", "↵")

// withSpaces shows lines of code that differ only in their spaces.
func withSpaces(lines []string) string {
	shown := make([]string, len(lines))
	for i, line := range lines {
		shown[i] = visibleSpaces.Replace(line)
	}
	return strings.Join(shown, " ")
}
