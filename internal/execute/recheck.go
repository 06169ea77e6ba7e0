package execute

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/shellwords"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project"
)

// soughtAgain returns what must be looked at, besides the step's selection, to tell whether its last result stands.
func (e *Engine) soughtAgain(a *assessment, last *frozen.Manifest) (inputs.Sought, error) {
	if a.step.Uses != "" {
		return inputs.Sought{}, nil
	}
	if last.Known == frozen.Declared {
		return inputs.Sought{Names: e.declaredLocks(a.step)}, nil
	}
	sought := inputs.SoughtBy(last.Reads)
	sought.Names = append(sought.Names, e.locksOf(last.Machine)...)
	if last.Known == frozen.Observed {
		return sought, nil
	}
	everything, err := e.finder.Everything(a.view)
	code := sync.OnceValue(func() []string { return codeOf(a.step, a.view.Located(a.view.Files)) })
	for _, name := range everything.Counted {
		isKnown := last.Inputs[name] != "" || last.Found[name] != ""
		if isGarbled(name) || !isKnown && e.finder.Ignores(name) && !mentions(code(), []string{path.Base(name)}) {
			sought.Spare = append(sought.Spare, name)
		} else {
			sought.Names = append(sought.Names, name)
		}
	}
	e.seekMentioned(a, everything, sought)
	return sought, err
}

func (e *Engine) locksOf(machine frozen.Machine) []string {
	return e.finder.Nearest(inputs.Locks(slices.Collect(maps.Keys(machine.Languages))))
}

// declaredLocks returns those of a result of format 1, which knew only the project's top.
// A command that names no language may have run any.
func (e *Engine) declaredLocks(s *project.Step) []string {
	var languages []string
	for _, word := range words(s) {
		languages = append(languages, software.LanguageOf(word))
	}
	bases := inputs.Locks(languages)
	if len(bases) == 0 {
		bases = inputs.AllLocks
	}
	return slices.DeleteFunc(e.finder.Nearest(bases), func(name string) bool { return !inputs.IsLock(name) })
}

// words returns those of a step's command that could name a file or a program.
func words(s *project.Step) []string {
	parsed, err := shellwords.Parse(s.Run)
	if err != nil || s.Page != nil {
		return nil // Finder.Declared reports it
	}
	return parsed.Words()
}

// stillCounted returns earlier inputs without those that format 1 took for one, and that are none.
func stillCounted(a *assessment, earlier frozen.Reads) frozen.Hashes {
	if a.manifest.Format == frozen.Format {
		return earlier.Inputs
	}
	return earlier.Inputs.Where(func(name string) bool {
		if a.recipe.Inputs[name] != "" {
			return true
		}
		role := a.view.Role(name)
		_, isExternal := a.view.ExternalAt(a.view.Path(name))
		return !inputs.IsLock(name) && role != inputs.Litter && role != inputs.Installed && !isExternal
	})
}

// newModules names the files that Python would now import in place of a library's module, or of none.
func newModules(view *inputs.View, earlier frozen.Reads) (reasons []string) {
	for _, folder := range slices.Sorted(maps.Keys(earlier.NoModules)) {
		missed := strings.Fields(earlier.NoModules[folder])
		for _, entry := range view.Entries(folder) {
			if entry.Role == inputs.Source && slices.Contains(missed, software.ModuleName(entry.Name(), entry.IsDir())) {
				reasons = append(reasons, "input "+path.Join(folder, entry.Name())+" was added")
			}
		}
	}
	return reasons
}
