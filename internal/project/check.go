package project

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/expression"
	"github.com/reprint-reports/reprint/internal/base/filename"
)

// The names that expressions have besides the project's steps and data.
const (
	MarksName   = "marks"
	ParamsName  = "params"
	HistoryName = "history"
)

// ExternalDir is the folder in which a step finds its external inputs.
const ExternalDir = "external/"

// ExternalOf returns the external input in whose folder a name lies.
func ExternalOf(name string) (external string, ok bool) {
	inExternal, ok := strings.CutPrefix(name, ExternalDir)
	external, _, _ = strings.Cut(inExternal, "/")
	return external, ok
}

var identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]{0,99}$`)

// Check reports what is wrong with the declarations as a whole: names, needs and cycles.
func (p *Project) Check() error {
	var faults diag.List
	citable, marks, externals, editions := names{}, names{}, names{}, names{}
	for _, data := range p.Data {
		citable.declareCitable(&faults, data.Declared)
		if data.File == "" {
			faults.Addf(data.Pos, "data %s names no file", data.Name)
		} else if name, _ := CleanPath(data.File); p.Generated(name) {
			faults.Addf(data.Pos, "%s is written by the build, so it can be no data; cite the step's results", name)
		}
	}
	for _, external := range p.External {
		externals.declareIdentifier(&faults, external.Declared)
		if len(external.Paths) == 0 || slices.Contains(external.Paths, "") {
			faults.Addf(external.Pos, "external %s names no file, folder or glob", external.Name)
		}
	}
	steps := p.stepsByName()
	for _, step := range p.Steps {
		citable.declareCitable(&faults, step.Declared)
		p.checkStep(&faults, step, steps)
		p.checkEach(&faults, step)
	}
	for _, mark := range p.Marks {
		marks.declareIdentifier(&faults, mark.Declared)
		faults.Add(mark.Pos, mark.Fault())
	}
	for _, pdf := range p.PDFs {
		editions.declareEdition(&faults, pdf, "a PDF", ".pdf")
		if pdf.ReferenceDoc.Text != "" {
			faults.Addf(pdf.ReferenceDoc.Pos, "a reference-doc is the template of a Word file, and %s is a PDF", pdf.Name)
		}
	}
	for _, file := range p.WordFiles {
		editions.declareEdition(&faults, file, "a Word file", ".docx")
	}
	_, err := p.Ordered()
	faults.Add(diag.Pos{}, err)
	return faults.Err()
}

// names holds what is declared, in lower case: each step has a folder, and some file systems ignore case.
type names map[string]Declared

func (n names) declare(faults *diag.List, entry Declared) {
	if first, taken := n[strings.ToLower(entry.Name)]; taken {
		faults.Addf(entry.Pos, "the name %s is taken by %s at %s", entry.Name, first.Name, first.Pos)
	}
	n[strings.ToLower(entry.Name)] = entry
}

func (n names) declareEdition(faults *diag.List, edition *Edition, noun, ending string) {
	n.declare(faults, edition.Declared)
	if !fs.ValidPath(edition.Name) || strings.Contains(edition.Name, `\`) || path.Ext(edition.Name) != ending {
		faults.Addf(edition.Pos, "%q is no name for %s in the site; write one such as summary%s", edition.Name, noun, ending)
	}
	if len(edition.Pages) == 0 {
		faults.Addf(edition.Pos, "%s lists no pages", edition.Name)
	}
}

func (n names) declareIdentifier(faults *diag.List, entry Declared) {
	if !identifier.MatchString(entry.Name) {
		faults.Addf(entry.Pos, "%q cannot be a name: use up to 100 letters, digits and underscores, with no digit first", entry.Name)
	}
	n.declare(faults, entry)
}

func isReservedName(name string) bool {
	return expression.Reserved(name) || name == MarksName || name == ParamsName || name == HistoryName
}

func (n names) declareCitable(faults *diag.List, entry Declared) {
	if isReservedName(entry.Name) {
		faults.Addf(entry.Pos, "%q cannot be a name, because it has a meaning in expressions", entry.Name)
	}
	n.declareIdentifier(faults, entry)
}

func (p *Project) checkStep(faults *diag.List, step *Step, steps map[string]*Step) {
	if (strings.TrimSpace(step.Run) == "") == (step.Uses == "") {
		faults.Addf(step.Pos, "step %s needs either run: (a command) or uses: (a built-in), and not both", step.Name)
	}
	if !(step.Within() >= 0) || step.CPUs < 0 {
		faults.Addf(step.Pos, "step %s has a negative tolerance or number of cpus", step.Name)
	}
	if err := filename.CheckPart(step.Name); err != nil && identifier.MatchString(step.Name) {
		faults.Addf(step.Pos, "a step's results get a folder of its name, but %v", err)
	}
	for _, need := range step.Needs {
		if data := find(p.Data, need.Text); data != nil {
			faults.Addf(need.Pos, "%s is data, not a step; list %s under inputs", need.Text, data.File)
		} else if steps[need.Text] == nil {
			faults.Addf(need.Pos, "step %s needs the unknown step %q%s", step.Name, need.Text, diag.Suggest(need.Text, Names(p.Steps)))
		}
	}
	p.checkInputs(faults, step)
}

func (p *Project) checkInputs(faults *diag.List, step *Step) {
	for _, input := range step.Inputs {
		if input.Text == "" {
			faults.Addf(step.Pos, "step %s has an empty entry under inputs", step.Label())
		}
		name, err := CleanPath(input.Text)
		faults.Add(input.Pos, err)
		if external, ok := strings.CutPrefix(name, ExternalDir); ok && p.ExternalNamed(external) == nil && (step.Each == nil || !blankInPath().MatchString(name)) {
			faults.Addf(input.Pos, "%q is not declared under external%s", external, diag.Suggest(external, Names(p.External)))
		}
		if p.Generated(name) {
			faults.Addf(input.Pos, "%s is written by the build, so it can be no input; another step's results come through needs", name)
		}
	}
}
