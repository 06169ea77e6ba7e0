package execute

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/machine"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project"
)

// reading is what a run did with files, sorted by where it is recorded.
type reading struct {
	view   *inputs.View
	sorter *software.Sorter
	made   map[string]bool // true for what is still there at the end

	sought   inputs.Sought
	modules  map[string]map[string]bool // by folder
	decisive []mirror.Event             // what the sought was like when the step saw it

	programs, installed []string
	settings, local     []string // followed on this machine; the first may go

	refusals []string
	outside  []string // data that no external covers

	reachedOthers bool // by a socket
	effect        string
}

func (a *attempt) sortEvents(events []mirror.Event) *reading {
	r := &reading{view: a.view, made: map[string]bool{}, modules: map[string]map[string]bool{}, sought: inputs.Sought{Externals: map[string]bool{}}}
	var read, searched []string
	if self, _ := os.Executable(); a.step.Page != nil { // a newer reprint is no reason to run cells again
		events = slices.DeleteFunc(events, func(event mirror.Event) bool { return event.Path == self })
	}
	for _, event := range events {
		if event.Deed == mirror.Ran && !r.isSource(event.Path) {
			r.programs = append(r.programs, event.Path)
		}
		if event.Deed == mirror.Read && mirror.IsFile(event.Saw) {
			read = append(read, event.Path)
		}
		if event.Deed == mirror.Sought {
			searched = append(searched, event.Path)
		}
		if event.Deed == mirror.Made {
			_, err := os.Lstat(a.mirrored(event.Path))
			r.made[event.Path] = err == nil
		}
	}
	r.sorter = a.surroundings().Sorter(r.programs, read, searched)
	for _, event := range events {
		switch event.Deed {
		case mirror.Looked, mirror.Read, mirror.Listed:
			r.sort(event)
		case mirror.External:
			r.seekExternal(event.Path, false)
			r.decisive = append(r.decisive, event)
		case mirror.Sought:
			r.seekModule(event.Path, event.Saw)
		case mirror.Refused:
			r.refusals = append(r.refusals, fmt.Sprintf("%s, which %s", a.view.Relative(event.Path), event.Saw))
		case mirror.Ran, mirror.Made, mirror.Wrote, mirror.Reached, mirror.Served:
		}
	}
	if index := a.view.GitIndex(); slices.Contains(read, index) {
		r.local = append(r.local, index)
	}
	r.explainOutside(read)
	r.reachedOthers = mirror.ReachedOthers(events)
	if a.step.Page != nil && a.step.Branch == nil { // which alone have drafts
		r.effect = r.effectIn(events)
	}
	return r
}

// explainOutside finds among the data outside the project what an external's links lead to, and what belongs to a Python package that was loaded.
func (r *reading) explainOutside(read []string) {
	if len(r.outside) == 0 {
		return
	}
	owners := map[string]string{}
	for _, outpost := range r.view.Outposts {
		files, _ := inputs.External(r.view.Dir, outpost.Name, outpost.Written) // what cannot be found explains nothing
		for _, file := range files {
			owners[inputs.WithoutLinks(file.Path)] = outpost.Name
		}
	}
	packages := software.PackageFolders(read)
	r.outside = slices.DeleteFunc(r.outside, func(path string) bool {
		if owner, isLinked := owners[path]; isLinked {
			r.seekExternal(owner, true)
			return true
		}
		isPackaged := slices.ContainsFunc(packages, func(folder string) bool { return inputs.Within(folder, path) })
		if isPackaged {
			r.settings = append(r.settings, path)
		}
		return isPackaged
	})
}

func (r *reading) isSource(path string) bool {
	name, inProject := r.view.Name(path)
	return inProject && r.view.Role(name) == inputs.Source
}

func (r *reading) seekExternal(name string, byPath bool) {
	r.sought.Externals[name] = r.sought.Externals[name] || byPath
}

func (r *reading) seekModule(folder, module string) {
	name, _ := r.view.Name(folder)
	if r.modules[name] == nil && r.isSource(folder) {
		r.modules[name] = map[string]bool{}
	}
	if r.modules[name] != nil {
		r.modules[name][module] = false
	}
}

func (r *reading) sort(event mirror.Event) {
	var externals []string
	owner, isPart := r.view.ExternalAt(event.Path)
	if isPart {
		externals = []string{owner}
	} else if event.Deed == mirror.Listed {
		externals = r.view.ExternalsListedIn(event.Path)
	}
	for _, external := range externals {
		r.seekExternal(external, true)
	}
	name, inProject := r.view.Name(event.Path)
	if event.Deed == mirror.Listed && len(externals) > 0 && !inProject {
		r.local = append(r.local, event.Path) // it shows more than the external's files
	}
	switch {
	case isPart:
		r.decisive = append(r.decisive, event)
	case inProject:
		r.sortOwn(event, name)
	case len(externals) == 0:
		r.sortOutside(event)
	}
}

// drawnName is what a temporary file may be called. It would be another on each run.
var drawnName = regexp.MustCompile(`[0-9A-Z]|te?mp`)

// sortOwn takes an event in the project.
func (r *reading) sortOwn(event mirror.Event, name string) {
	if event.Saw == mirror.Nothing || event.Deed == mirror.Listed {
		top, isKept := r.madeAbove(event.Path)
		if top != "" && !isKept && drawnName.MatchString(filepath.Base(top)) {
			return
		}
		if top != "" && event.Saw == mirror.Nothing && mirror.Sight(r.view, mirror.Looked, top) == mirror.Nothing {
			event.Path, name = top, r.view.Relative(top)
		}
	}
	wasRead := event.Deed == mirror.Read && mirror.IsFile(event.Saw)
	switch role := r.view.Role(name); {
	case role == inputs.Installed && wasRead:
		r.installed = append(r.installed, event.Path)
	case role == inputs.Secret && wasRead:
		r.seek(event, name) // Finder.Record leaves it out of the manifest
	case role == inputs.Secret && event.Deed != mirror.Listed:
		r.followLocally(event)
	case role == inputs.Source || role == inputs.LeftOut || role == inputs.Litter && wasRead && !strings.Contains(name, ".egg-info") && !inputs.IsSQLiteIndex(name):
		if !r.isInExternalFolder(name) {
			r.seek(event, name)
		}
	}
}

func (r *reading) isInExternalFolder(name string) bool {
	return slices.ContainsFunc(r.view.Outposts, func(outpost inputs.Outpost) bool {
		return strings.HasPrefix(name+"/", project.ExternalDir+outpost.Name+"/")
	})
}

func (r *reading) seek(event mirror.Event, name string) {
	switch {
	case isGarbled(name):
		r.refusals = append(r.refusals, fmt.Sprintf("%q, whose name is not UTF-8; rename it", name))
	case event.Deed == mirror.Listed:
		r.sought.Folders = append(r.sought.Folders, name)
	case event.Deed == mirror.Looked && mirror.IsFile(event.Saw) && inputs.IsProse(name):
		// Many a search asks what each entry is, and an edit of prose must not rerun it.
		r.sought.Glanced = append(r.sought.Glanced, name)
		return
	default:
		r.sought.Names = append(r.sought.Names, name)
	}
	if name != path.Dir(project.FrozenDir) || event.Deed == mirror.Listed { // another step's result may have made it meanwhile
		r.decisive = append(r.decisive, event)
	}
}

func (r *reading) followLocally(event mirror.Event) {
	if event.Saw != mirror.Folder {
		r.local = append(r.local, event.Path)
	}
}

// madeAbove returns the highest part of a path that the step made, or "", and whether the step left that in its mirror.
func (r *reading) madeAbove(path string) (top string, isKept bool) {
	for ; path != filepath.Dir(path) && len(r.made) > 0; path = filepath.Dir(path) {
		if kept, wasMade := r.made[path]; wasMade {
			top, isKept = path, kept
		}
	}
	return top, isKept
}

// sortOutside takes an event outside the project and its externals.
func (r *reading) sortOutside(event mirror.Event) {
	isFile := mirror.IsFile(event.Saw)
	wasRead := isFile && event.Deed == mirror.Read
	if !wasRead && r.sorter.IsPlainlySoftware(event.Path) { // as each place is that a search of the PATH tries
		return
	}
	kind := r.sorter.Sort(event.Path)
	made, _ := r.madeAbove(event.Path)
	_, isAbove := inputs.Under(event.Path, r.view.Dir)
	isCode := kind == software.Setting || path.Ext(event.Path) != "" && machine.IsCode(event.Path)
	switch {
	case kind == software.Installed || kind == software.Doubtful:
		if wasRead {
			r.installed = append(r.installed, event.Path)
		}
		if wasRead && kind == software.Doubtful && made == "" {
			r.followSetting(event)
		}
	case isFile && isCode && r.view.InRepository(event.Path) && !project.Secret(event.Path) && !strings.Contains(event.Path, "__pycache__"):
		r.seek(event, r.view.Relative(event.Path))
	case kind == software.Data && event.Deed == mirror.Listed && !isAbove && r.sorter.HoldsCode(event.Path):
		r.followSetting(event)
	case kind == software.Data && (wasRead || event.Deed == mirror.Listed && !isAbove && event.Path != os.TempDir()):
		r.outside = append(r.outside, event.Path)
	case made != "" || event.Path == os.TempDir():
	case kind == software.Data || project.Secret(event.Path):
		r.followLocally(event)
	case event.Deed != mirror.Listed && event.Saw != mirror.Folder:
		r.followSetting(event)
	}
}

// followSetting passes over what has changed during the run, such as a tool's history.
func (r *reading) followSetting(event mirror.Event) {
	if mirror.Sight(r.view, event.Deed, event.Path) == event.Saw || event.Deed == mirror.Listed {
		r.settings = append(r.settings, event.Path)
	}
}

func (r *reading) wasOpened(path string) bool {
	return slices.ContainsFunc(r.decisive, func(event mirror.Event) bool { return event.Deed == mirror.Read && event.Path == path })
}

// fault says why no result of this run can be kept, or is nil.
func (r *reading) fault() error {
	if len(r.refusals) > 0 {
		return fmt.Errorf("asked for %s", r.refusals[0])
	}
	if len(r.outside) > 0 {
		return outsideFault(r.view.Place, r.outside)
	}
	return nil
}
