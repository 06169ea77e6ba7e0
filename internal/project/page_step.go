package project

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// PageCode is what the step of a page runs.
type PageCode struct {
	Script *cells.Script
	Lines  map[string][]diag.Pos // for each cell: where it opens, then each line of its code

	// Linked gives the paths in the project that any page shows or links to.
	Linked func() map[string]bool
	// IsNeeded says that another step needs it, and so gets the files that its cells write.
	IsNeeded bool
}

// IsLinked reports whether a page shows or links to a file, perhaps without its ending, as Pandoc allows for an image.
func (c *PageCode) IsLinked(name string) bool {
	return c.Linked()[name] || c.Linked()[strings.TrimSuffix(name, path.Ext(name))]
}

// JSON returns the script in the form that is hashed.
func (c *PageCode) JSON() []byte {
	data, _ := json.Marshal(c.Script) // its options were JSON already
	return data
}

// Place returns where a line of a cell's code stands, or the cell itself if there is no such line.
func (c *PageCode) Place(cell string, line int) diag.Pos {
	lines := c.Lines[cell]
	switch {
	case len(lines) == 0:
		return diag.Pos{File: c.Script.Page}
	case line < 0 || line >= len(lines):
		return lines[0]
	}
	return lines[line]
}

// AddPageSteps adds the steps of pages. One that has no name is named after its page.
func (p *Project) AddPageSteps(steps []*Step) {
	pageOf := func(step *Step) string {
		below, _ := p.InContent(step.Page.Script.Page)
		return below
	}
	taken := map[string]int{}
	for _, name := range append(Names(p.Steps), Names(p.Data)...) {
		taken[strings.ToLower(name)]++
	}
	for _, step := range steps {
		taken[strings.ToLower(step.Name)]++
		if step.Name == "" {
			taken[strings.ToLower(plainName(pageOf(step)))]++
		}
	}
	for _, step := range steps {
		if page := pageOf(step); step.Name == "" {
			step.Name = plainName(page)
			if taken[strings.ToLower(step.Name)] > 1 || isReservedName(step.Name) {
				sum := sha256.Sum256([]byte(page))
				step.Name += fmt.Sprintf("_%x", sum[:3])
			}
		}
		p.Steps = append(p.Steps, step)
	}
	p.addPageNeeds(steps)
	needed := map[string]bool{}
	for _, step := range p.Steps {
		for _, need := range step.Needs {
			needed[need.Text] = true
		}
	}
	for _, step := range steps {
		step.Page.IsNeeded = needed[step.Name]
	}
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9]+`)

// longestPlainName leaves room for a hash.
const longestPlainName = 80

// plainName makes posts_rents of posts/rents.qmd.
func plainName(page string) string {
	name := strings.Trim(notInName.ReplaceAllString(strings.TrimSuffix(page, path.Ext(page)), "_"), "_")
	if name == "" || name[0] <= '9' {
		name = strings.TrimSuffix("page_"+name, "_")
	}
	return name[:min(len(name), longestPlainName)]
}
