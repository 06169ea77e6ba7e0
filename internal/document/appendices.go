package document

import (
	"regexp"
	"slices"
	"strings"
)

var appendixCommand = regexp.MustCompile(`(?m)^\s*\\appendix\b`)

// markAppendices finds the appendices of a page that is no chapter: each section that is marked as one, and all after a divider.
func (r *pageResolver) markAppendices() {
	isPastDivider, marked := false, 0 // the level of the marked heading that is open
	for _, t := range r.targets {
		if t.heading != nil {
			if t.heading.Level <= marked {
				marked = 0
			}
			if t.isAppendix && marked == 0 {
				marked = t.heading.Level
			}
			if strings.HasPrefix(Plain(t.heading.Content), "(APPENDIX)") {
				t.takeDividerMark()
			}
			isPastDivider = isPastDivider || t.startsAppendices
			t.startsAppendices = t.startsAppendices || t.isAppendix && t.heading.Level == 1 // where top headings are chapters
		}
		t.isAppendix = isPastDivider || marked > 0
	}
}

// appendices hands out the numbers within them: A and A.1 for sections, and A.1 for each kind of float.
type appendices struct {
	count  int // of those so far
	level  int // of the present one's heading, or 0 outside one
	within counter
}

func (a *appendices) letter() string { return strings.ToUpper(letters(a.count - 1)) }

// leave ends the present appendix if a heading is not within it.
func (a *appendices) leave(t *target) {
	if t.heading != nil && t.heading.Level <= a.level || !t.isAppendix {
		a.level = 0
	}
}

func (a *appendices) section(t *target) string {
	if a.level > 0 {
		return a.letter() + "." + a.within.section(t.heading.Level-a.level)
	}
	a.count, a.level, a.within, t.Kind = a.count+1, t.heading.Level, counter{}, appendixLabel
	return a.letter()
}

// listWorksAtTheirHeading puts the list of works under a heading "References" that has nothing of its own before the next section.
func (r *pageResolver) listWorksAtTheirHeading() {
	blocks := r.page.Blocks
	if len(r.citations) == 0 || r.worksHere != nil {
		return
	}
	for i := 1; i < len(blocks); i++ {
		heading, isHeading := blocks[i-1].(*Heading)
		if isHeading && r.namesReferences(heading) && opensSection(blocks[i:], heading.Level) {
			r.worksHere = &Division{Label: Label{ID: WorksID}}
			r.addTarget(&target{Label: &r.worksHere.Label, pos: heading.Pos})
			r.page.Blocks = slices.Insert(blocks, i, Block(r.worksHere))
			if t := r.targetOf(&heading.Label); t != nil {
				t.numbered = false
			}
			return
		}
	}
}

// opensSection reports whether some blocks start with a heading of at least that rank, perhaps on a new sheet.
func opensSection(blocks []Block, level int) bool {
	for _, block := range blocks {
		if _, isBreak := block.(*PageBreak); !isBreak {
			next, isHeading := block.(*Heading)
			return isHeading && next.Level <= level
		}
	}
	return false
}
