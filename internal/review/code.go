package review

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/review/align"
)

// StepCode says where the code is of a step whose results or recipe changed.
type StepCode struct {
	Step    string     `json:"step"`
	File    string     `json:"file"` // in which it is declared
	Line    int        `json:"line"`
	Command *Passage   `json:"command,omitempty"` // or the name of a built-in
	Scripts []string   `json:"scripts,omitempty"`
	Edits   []CodeEdit `json:"edits,omitempty"`

	listing []results.CodeLine
}

// CodeEdit is a stretch of lines that was replaced. Its place is in the new version.
type CodeEdit struct {
	File    string   `json:"file"`
	Line    int      `json:"line"`
	Removed []string `json:"removed,omitempty"`
	Added   []string `json:"added,omitempty"`
}

// compareCode follows each cause to its code.
func (c *comparison) compareCode() {
	before, after := byName(usable(c.old)), byName(usable(c.now))
	for _, cause := range c.Causes {
		now := after[cause.Step]
		if now == nil || !cause.Root && !c.moved[cause.Step] {
			continue
		}
		delete(after, cause.Step)
		old := before[cause.Step]
		code := StepCode{Step: now.Name, File: now.Pos.File, Line: now.Pos.Line}
		if now.Page == nil && now.Script == nil {
			code.Command = &Passage{Old: commandOf(cmp.Or(old, now)), New: commandOf(now)}
		}
		earlier := map[string][]results.CodeLine{}
		if old != nil {
			for _, script := range c.old.Results.Code(old) {
				earlier[script.File] = script.Read()
			}
		}
		for _, script := range c.now.Results.Code(now) {
			lines := script.Read()
			edits := editsOf(earlier[script.File], lines)
			if !script.IsAssumed || edits != nil {
				code.Scripts, code.listing = append(code.Scripts, script.File), append(code.listing, lines...)
				code.Edits = append(code.Edits, edits...)
			}
		}
		c.Code = append(c.Code, code)
	}
}

func byName(steps []*results.Step) map[string]*results.Step {
	named := make(map[string]*results.Step, len(steps))
	for _, step := range steps {
		named[step.Name] = step
	}
	return named
}

func commandOf(step *results.Step) string {
	return cmp.Or(step.Manifest.Run, step.Manifest.Uses, step.Run, step.Uses)
}

// editsOf has none for a script that either side lacks, of which the causes tell.
func editsOf(old, now []results.CodeLine) (edits []CodeEdit) {
	if old == nil || now == nil {
		return nil
	}
	at := 0
	for _, run := range align.Tokens(results.Texts(old), results.Texts(now)) {
		if pos := now[min(at, len(now)-1)].Pos; run.Kept == nil {
			edits = append(edits, CodeEdit{pos.File, pos.Line, run.Removed, run.Added})
		}
		at += len(run.Kept) + len(run.Added)
	}
	return edits
}

// LinkCode has the Markdown and the HTML link to the new version's files, which a host shows below the address of a folder.
func (r *Review) LinkCode(folder string) { r.codeFolder = folder }

func (r *Review) codeItem(code StepCode) item {
	declared := diag.Pos{File: code.File, Line: code.Line}
	it := item{line: named(code.Step, say(", at "), named(declared.String())), anchor: codeAnchor(code.Step)}
	if code.Command != nil {
		it.line = slices.Concat(it.line, say(": "), byWord(code.Command.Old, code.Command.New))
	}
	if len(code.Scripts) > 0 {
		it.line = slices.Concat(it.line, say("; code in "), names(code.Scripts))
	}
	places := []diag.Pos{declared}
	firstEdits := map[string]int{}
	for _, edit := range code.Edits {
		firstEdits[edit.File] = cmp.Or(firstEdits[edit.File], edit.Line)
		change := byWord(strings.Join(edit.Removed, "\n"), strings.Join(edit.Added, "\n"))
		it.details = append(it.details, named(fmt.Sprintf("%s:%d", edit.File, edit.Line), say(": "), change))
	}
	for _, script := range code.Scripts[:min(len(code.Scripts), mostDetails)] {
		if script != declared.File || firstEdits[script] > 0 {
			places = append(places, diag.Pos{File: script, Line: firstEdits[script]})
		}
	}
	it.links, it.listing = r.linksTo(places), code.listing
	return it
}

func (r *Review) linksTo(places []diag.Pos) (links []link) {
	for _, place := range places {
		address := project.CodeAddress(r.codeFolder, place.File)
		if address == "" || !fs.ValidPath(place.File) { // a stranger's manifest could lead anywhere on the host
			continue
		}
		if place.Line > 0 {
			address += fmt.Sprintf("#L%d", place.Line)
		}
		links = append(links, link{place.String(), address})
	}
	return links
}

func codeAnchor(step string) string { return "code-" + step }

// leadToCode lets the item of a result, by a name such as fit.r2 or fit/plot.svg, link to that of its step's code.
func (r *Review) leadToCode(sections []section) []section {
	hasCode := map[string]bool{}
	for _, code := range r.Code {
		hasCode[code.Step] = true
	}
	for _, section := range sections {
		for i, it := range section.items {
			if it.anchor != "" || len(it.line) == 0 || it.line[0].style != name {
				continue
			}
			subject := it.line[0].text
			if step := subject[:strings.IndexAny(subject+".", "./[")]; hasCode[step] && section.isOfResults() {
				section.items[i].target = codeAnchor(step)
			}
		}
	}
	return sections
}

func (s section) isOfResults() bool {
	return slices.Contains([]string{"Values", "Tables", "Files", "Causes"}, s.title)
}
