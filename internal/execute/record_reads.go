package execute

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/machine"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// learn gives the result its recipe, from what the run has read.
func (a *attempt) learn() error {
	if a.known == frozen.Declared {
		a.result.recipe = a.recipe
		a.finder.NoteIgnored(a.record)
		a.result.recipe.Reads = a.record.Reads
		return nil
	}
	reading, err := a.whatWasRead()
	if err != nil {
		return err
	}
	return a.learnFrom(reading)
}

func (a *attempt) learnFrom(reading *reading) error {
	a.result.recipe, a.result.effect = a.recipe, reading.effect
	use := machine.Use{Words: words(a.step), Engine: a.engineOf(a.step), Paths: reading.local, Software: software.Take(reading.programs, reading.installed, a.interpreters())}
	use.Software.Files = append(use.Software.Files, reading.settings...)
	reading.sought.Names = append(reading.sought.Names, a.locksOf(use.Public())...)
	noModules := reading.resolveModules()
	record, err := a.finder.Record(a.view, reading.sought)
	if err != nil {
		return fmt.Errorf("read what cannot be recorded: %w", err)
	}
	if edited := a.editedSince(reading.decisive); edited != "" {
		return overtaken(edited)
	}
	if err := a.checkPresent(record, reading); err != nil {
		return err
	}
	if record.Unportable != nil {
		return fmt.Errorf("read an external that cannot be recorded: %w", record.Unportable)
	}
	record.Known, record.NoModules = a.known, noModules
	code := codeOf(a.step, record.Files)
	use.Named, use.Imported = machine.Named(code), software.Imported(code)
	for _, folder := range slices.Sorted(maps.Keys(noModules)) {
		use.Imported = append(use.Imported, strings.Fields(noModules[folder])...)
	}
	a.finder.Conceal(a.view, record, a.machine.Telling(use.Named))
	record.DropImplied()
	a.finder.NoteIgnored(record)
	use.Paths = append(use.Paths, a.secrets(record.Files)...)
	use.Runnable = record.Runnable
	use.Set = a.machine.Set(use.Named)
	a.result.contact = a.contact(reading, use)
	if a.result.contact != frozen.NoContact {
		use.Unnamed = a.machine.Choosing()
	}
	a.result.recipe.Reads, a.result.use = record.Reads, use
	return nil
}

// interpreters returns those that the step's command names.
func (a *attempt) interpreters() []string {
	if engine := a.engineOf(a.step); software.IsInterpreter(engine) {
		return []string{engine}
	}
	return slices.Sorted(maps.Values(software.Interpreters(words(a.step), a.view.Place)))
}

func (a *attempt) whatWasRead() (*reading, error) {
	if a.known == frozen.Assumed {
		reading := a.assumedReading()
		return reading, cmp.Or(a.speltFault(), reading.fault())
	}
	events, err := mirror.ReadJournal(a.journal())
	if err != nil {
		return nil, fmt.Errorf("could not be observed: %w", err)
	}
	reading := a.sortEvents(events)
	return reading, reading.fault()
}

// checkPresent refuses a result that was made without data that the step asked for.
func (a *attempt) checkPresent(record *inputs.Record, reading *reading) error {
	for _, absence := range record.Absent {
		isNeeded := a.known == frozen.Observed || a.selects(absence)
		if absence.Of == inputs.ExternalInput && record.Externals[absence.Name].Contents != "" {
			isNeeded = true // it holds pointers
		}
		if absence.Of == inputs.LFSPointer {
			isNeeded = a.known == frozen.Assumed && a.mayHaveOpened(absence) || a.view.Has(absence.Name) || reading.wasOpened(a.view.Path(absence.Name))
		}
		if isNeeded {
			return fmt.Errorf("ran, but %s", a.lack(absence))
		}
	}
	return nil
}

// editedSince names a file or folder that is no longer as a step saw it, or returns "".
func (a *attempt) editedSince(events []mirror.Event) string {
	for _, event := range events {
		if mirror.Sight(a.view, event.Deed, event.Path) == event.Saw {
			continue
		}
		if event.Deed == mirror.External {
			return project.ExternalDir + event.Path
		}
		if !mirror.IsFile(event.Saw) || !a.sameContents(event.Path, a.mirrored(event.Path)) { // programs that sync folders touch files without writing
			return a.view.Relative(event.Path)
		}
	}
	return ""
}

func (e *Engine) sameContents(a, b string) bool {
	sums, err := e.hasher.Each([]step.File{{Path: a}, {Path: b}})
	return err == nil && sums[0] == sums[1]
}

func (e *Engine) secrets(files []step.File) (paths []string) {
	for _, file := range files {
		if e.finder.IsSecret(file.Name) {
			paths = append(paths, file.Path)
		}
	}
	return paths
}

// mostCode is the size from which a file is taken for data, whatever its name.
const mostCode = 4 << 20

// codeOf returns a step's command, and the code among its files.
func codeOf(s *project.Step, files []step.File) []string {
	if s.Uses != "" {
		return nil
	}
	code := []string{s.Run}
	if s.Script != nil {
		code = append(code, s.Script.Code)
	}
	if s.Page != nil && s.Page.Script.Engine != cells.Saved {
		for _, cell := range s.Page.Script.Cells {
			code = append(code, cell.Code)
		}
	}
	for _, file := range files {
		if !machine.IsCode(file.Name) && !strings.Contains(s.Run, file.Name) || inputs.IsLock(file.Name) || file.Name == project.FileName {
			continue
		}
		if info, err := os.Stat(file.Path); err == nil && info.Size() < mostCode {
			data, _ := os.ReadFile(file.Path) // it was just hashed
			if text := string(data); machine.IsCode(file.Name) && !strings.Contains(text, "\x00") || strings.Contains(text, "#!") {
				code = append(code, text)
			}
		}
	}
	return code
}

// ownCode is the step's command, and the code among the files that it selects or names.
func (a *assessment) ownCode() []string { return codeOf(a.step, a.record.Selected(a.view).Files) }

// named returns the variables that a step's command or code names.
func named(s *project.Step, files []step.File) []string { return machine.Named(codeOf(s, files)) }

// resolveModules seeks the files of the modules that Python found, and returns those that it did not, by folder.
func (r *reading) resolveModules() map[string]string {
	missed := map[string]string{}
	for folder, modules := range r.modules {
		for _, entry := range r.view.Entries(folder) {
			module := software.ModuleName(entry.Name(), entry.IsDir())
			if _, wasSought := r.modules[folder][module]; wasSought && entry.Role == inputs.Source {
				modules[module] = true
				// A package beside a file, or an __init__.py in a plain folder, would be taken first.
				r.sought.Names = append(r.sought.Names, r.view.Relative(r.view.Path(folder+"/"+module)), r.view.Relative(r.view.Path(folder+"/"+module+".py")))
			}
		}
		maps.DeleteFunc(modules, func(_ string, found bool) bool { return found })
		if len(modules) > 0 {
			missed[folder] = strings.Join(slices.Sorted(maps.Keys(modules)), " ")
		}
	}
	return missed
}
