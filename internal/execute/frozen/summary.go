package frozen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/internal/project"
)

// Branches gives "1 branch" or "12 branches".
func Branches(count int) string {
	if count == 1 {
		return "1 branch"
	}
	return fmt.Sprintf("%d branches", count)
}

// mostLines is how many different things a Summary says.
const mostLines = 5

// Summary sums up what is said of a sweep's branches, with one line for all of which the same is said.
type Summary struct {
	findings []*finding
	byText   map[string]*finding
}

type finding struct {
	text  string
	first *project.Branch
	count int
}

// Add notes what is said of one branch.
func (s *Summary) Add(branch *project.Branch, texts ...string) {
	if s.byText == nil {
		s.byText = map[string]*finding{}
	}
	for _, text := range texts {
		if s.byText[text] == nil {
			s.byText[text] = &finding{text: text, first: branch}
			s.findings = append(s.findings, s.byText[text])
		}
		s.byText[text].count++
	}
}

// Lines returns the commonest first.
func (s *Summary) Lines(total int) (lines []string) {
	slices.SortStableFunc(s.findings, func(a, b *finding) int { return cmp.Compare(b.count, a.count) })
	for i, f := range s.findings {
		switch {
		case i == mostLines:
			return append(lines, fmt.Sprintf("and %d more like these", len(s.findings)-mostLines))
		case f.count == 1:
			lines = append(lines, fmt.Sprintf("[%s]: %s", f.first, f.text))
		case f.count == total:
			lines = append(lines, fmt.Sprintf("all %s: %s", Branches(total), f.text))
		default:
			lines = append(lines, fmt.Sprintf("[%s] and %d more: %s", f.first, f.count-1, f.text))
		}
	}
	return lines
}
