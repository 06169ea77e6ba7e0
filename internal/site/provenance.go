package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

const provenancePath = "provenance.md"

const (
	hashDigits = 12 // enough to tell files apart; the manifest has the rest
	mostCiting = 12
)

type (
	inlines = []document.Inline
	blocks  = []document.Block
)

// provenancePage says what made each result, from the project file and the manifests alone.
func (s *site) provenancePage(pages []*page) *document.Page {
	citing := map[string][]*document.Page{}
	for _, page := range pages {
		for _, source := range page.sources {
			citing[source] = append(citing[source], page.Page)
		}
	}
	page := &document.Page{
		Path: provenancePath, Title: text("Provenance"), Contents: true, Wide: true, Language: s.provenanceLanguage(),
		Subtitle:    text("What made each computed value, table and chart."),
		Description: "The steps, parameters, inputs and hashes behind the results.",
	}
	if marks := s.results.Marks(); len(marks) > 0 {
		table := document.MarksTable(marks)
		table.ID, table.Sources = "table:marks", nil
		page.Blocks = append(page.Blocks, heading(2, "marks", "Marks"), paragraph(text(
			"A mark is set in advance if it had these very words and thresholds when the steps that it reads gave their first results. "+
				"The manifests keep that record, and the project’s git history is the evidence for it.")), table)
	}
	if steps := s.results.Steps(); len(steps) > 0 {
		page.Blocks = append(page.Blocks, heading(2, "steps", "Steps"))
		index := codeIndex{s, map[string]blocks{}}
		for _, step := range steps {
			page.Blocks = append(page.Blocks, stepSection(step, citing[step.Name], index)...)
		}
		page.Blocks = append(page.Blocks, index.section()...)
	}
	if files := s.results.Data(); len(files) > 0 {
		page.Blocks = append(page.Blocks, heading(2, "data", "Data files"))
		for _, data := range files {
			facts := []fact{{"File", code(data.File)}, {"SHA-256", shortHash(data.Hash())}, {"Shown on", citers(citing[data.Name])}}
			for _, note := range data.PassedOver() {
				facts = append(facts, fact{"Passed over", text(note)})
			}
			page.Blocks = append(page.Blocks, heading(3, document.SourceID(data.Name), data.Name), factList(facts))
		}
	}
	return page
}

func heading(level int, id, title string) *document.Heading {
	return &document.Heading{Label: document.Label{ID: id}, Level: level, Content: text(title)}
}

func paragraph(content inlines) *document.Paragraph { return &document.Paragraph{Content: content} }

func code(text string) inlines { return inlines{&document.Code{Text: text}} }

func shortHash(hash string) inlines { return code(hash[:min(len(hash), hashDigits)]) }

func stepSection(step *results.Step, citing []*document.Page, index codeIndex) blocks {
	section := blocks{heading(3, document.SourceID(step.Name), step.Name)}
	if step.About != "" {
		section = append(section, paragraph(text(step.About)))
	}
	manifest := step.Manifest
	if manifest == nil {
		return append(section, paragraph(text("It has no results.")))
	}
	facts := []fact{{"Command", code(manifest.Run)}}
	if manifest.Uses != "" {
		facts = []fact{{"Built-in step", code(manifest.Uses)}}
	}
	if step.Page != nil {
		facts = pageFacts(step.Page.Script)
	}
	facts = append(facts, index.facts(step)...)
	var needs []inlines
	for _, name := range project.Texts(step.Upstream()) {
		needs = append(needs, inlines{&document.Link{Page: provenancePath, Anchor: document.SourceID(name), Content: text(name)}})
	}
	facts = append(facts,
		fact{"Needs", joined(needs)},
		fact{"Live", liveness(step)},
		fact{"Ran with", interpreters(manifest.Machine)},
		fact{"Variables that were set", names(manifest.Machine.Variables)},
	)
	changes := fact{"Parameters changed since its first result", text(document.Times(manifest.History.Changes))}
	facts = slices.Concat(facts, seedFacts(step), []fact{changes}, sealedReads(step))
	section = append(section, factList(append(facts, fact{"Shown on", citers(citing)})))
	if params := new(bytes.Buffer); json.Indent(params, manifest.Params, "", "  ") == nil && params.String() != "{}" && params.String() != "null" {
		listing := &document.Listing{Language: "json", Lines: document.Highlight("json", params.String())}
		section = append(section, &document.Details{Title: text("Parameters"), Blocks: blocks{listing}})
	}
	return slices.Concat(section,
		hashes(step.Name, "Inputs", inputs(manifest.Reads)),
		packages(step.Name, manifest.Machine),
		hashes(step.Name, "Code", manifest.Code),
		hashes(step.Name, "Results", manifest.Outputs.Where(frozen.Committed)))
}

func pageFacts(script *cells.Script) []fact {
	if script.Engine != cells.Saved {
		return []fact{{"Engine", text(string(script.Engine))}}
	}
	caution := &document.Styled{Style: document.Caution, Content: text("not reproduced")}
	return []fact{
		{"The outputs that are saved in", code(script.Page)},
		{"Standing", append(inlines{caution}, text(", as the notebook says not to execute. What they were computed from is not known.")...)},
	}
}

type fact struct {
	name    string
	content inlines
}

func factList(facts []fact) *document.List {
	list := &document.List{Tight: true}
	for _, fact := range facts {
		if fact.content != nil {
			list.Items = append(list.Items, document.Item{Blocks: blocks{paragraph(append(text(fact.name+": "), fact.content...))}})
		}
	}
	return list
}

func joined(items []inlines) (content inlines) {
	for i, item := range items {
		if i > 0 {
			content = append(content, text(", ")...)
		}
		content = append(content, item...)
	}
	return content
}

func citers(pages []*document.Page) inlines {
	var links []inlines
	for _, page := range pages[:min(len(pages), mostCiting)] {
		links = append(links, inlines{&document.Link{Page: page.Path, Content: text(page.NavName())}})
	}
	if more := len(pages) - mostCiting; more > 0 {
		links = append(links, text(fmt.Sprintf("and %d more", more)))
	}
	return joined(links)
}

// inputs has one entry for each external, as the names of its files are private.
func inputs(reads frozen.Reads) frozen.Hashes {
	all := frozen.Hashes{}
	maps.Copy(all, reads.Inputs)
	for name, external := range reads.Externals {
		if external.Contents != "" {
			all[project.ExternalDir+name] = external.Contents
		}
	}
	return all
}

func interpreters(machine frozen.Machine) inlines {
	var each []inlines
	for _, name := range slices.Sorted(maps.Keys(machine.Languages)) {
		each = append(each, text(strings.TrimSpace(name+" "+machine.Languages[name].Version)))
	}
	return joined(each)
}

func names(list []string) inlines {
	var each []inlines
	for _, name := range list {
		each = append(each, code(name))
	}
	return joined(each)
}

func packages(step string, machine frozen.Machine) (folds blocks) {
	for _, name := range slices.Sorted(maps.Keys(machine.Languages)) {
		folds = append(folds, folded(step, name+" packages", "Version", machine.Languages[name].Packages, code)...)
	}
	return folds
}

func hashes(step, title string, files frozen.Hashes) blocks {
	return folded(step, title, "SHA-256", files, shortHash)
}

// folded is a table of names, each with one fact, that opens on demand.
func folded(step, title, header string, facts map[string]string, show func(string) inlines) blocks {
	if len(facts) == 0 {
		return nil
	}
	table := &document.Table{Columns: []document.Column{{Header: text("Name")}, {Header: text(header)}}}
	table.ID = "table:" + step + ":" + strings.ReplaceAll(title, " ", "-")
	for _, name := range slices.Sorted(maps.Keys(facts)) {
		table.Rows = append(table.Rows, []inlines{code(name), show(facts[name])})
	}
	return blocks{&document.Details{Title: text(fmt.Sprintf("%s (%d)", title, len(facts))), Blocks: blocks{table}}}
}
