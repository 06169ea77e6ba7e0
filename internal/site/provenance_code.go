package site

import (
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
)

// codeIndex leads from steps to their code: into the repository, or to listings on the page of provenance.
// Code is listed only on request, since a public site may come from a private repository.
type codeIndex struct {
	*site
	listings map[string]blocks // by their titles
}

// facts names no line, as that would change the page whenever prose above a step did.
func (c codeIndex) facts(step *results.Step) []fact {
	var links, assumed []inlines
	for _, code := range c.results.Code(step) {
		if code.IsAssumed {
			assumed = append(assumed, c.link(step, code))
		} else {
			links = append(links, c.link(step, code))
		}
	}
	var declared inlines
	if step.Page == nil && step.Script == nil {
		declared = c.inRepository(step.Pos.File)
	}
	return []fact{{"Declared in", declared}, {"Code", joined(links)}, {"Code that it may have read", joined(assumed)}}
}

func (c codeIndex) inRepository(file string) inlines {
	if address := project.CodeAddress(c.project.CodeFolder(), file); address != "" {
		return inlines{&document.Link{URL: address, Content: code(file)}}
	}
	return code(file)
}

func (c codeIndex) link(step *results.Step, source results.Code) inlines {
	title := source.File
	if source.IsInPage {
		title += ", step " + step.Name
	}
	if c.project.ShowCode && c.listings[title] == nil {
		c.list(title, source)
	}
	if c.listings[title] == nil {
		return c.inRepository(source.File)
	}
	return inlines{&document.Link{Page: provenancePath, Anchor: codeID(title), Content: code(source.File)}}
}

func (c codeIndex) list(title string, source results.Code) {
	lines := source.Read()
	if lines == nil {
		return
	}
	c.listings[title] = blocks{heading(3, codeID(title), title)}
	if c.project.Repository != "" {
		c.listings[title] = append(c.listings[title], paragraph(append(text("In the repository: "), c.inRepository(source.File)...)))
	}
	listing := &document.Listing{Language: source.Language, Lines: document.Highlight(source.Language, strings.Join(results.Texts(lines), "\n"))}
	c.listings[title] = append(c.listings[title], listing)
}

func codeID(title string) string { return "code-" + strings.Join(strings.Fields(title), "-") }

// section holds each listing once, however many steps share it.
func (c codeIndex) section() (section blocks) {
	for _, title := range slices.Sorted(maps.Keys(c.listings)) {
		section = append(section, c.listings[title]...)
	}
	if section == nil {
		return nil
	}
	return append(blocks{heading(2, "code", "Code")}, section...)
}
