package execute

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project"
)

// stageTheRest adds to an unobserved step's mirror what is there to be read, and is no input as such.
// Links come last, so that no copy is made through one.
func (a *attempt) stageTheRest() error {
	var failures []error
	for _, name := range a.everything.Folders {
		failures = append(failures, os.MkdirAll(a.mirrored(a.view.Path(name)), 0o777))
	}
	var links []string
	for _, name := range slices.Concat(a.everything.Counted, a.everything.Report) {
		original := a.view.Path(name)
		if _, err := os.Readlink(original); err == nil {
			links = append(links, original)
		} else if !a.isStaged(original) {
			failures = append(failures, mirror.Copy(original, a.mirrored(original)))
		}
	}
	failures = append(failures, a.stageByOwnPaths(len(links) > 0))
	// Windows may refuse a link, and the step then fails by that name.
	for _, original := range links {
		_ = os.Symlink(a.mirroredTarget(original), a.mirrored(original))
	}
	for _, name := range a.everything.Installed {
		_ = mirror.LinkInstalled(a.view.Path(name), a.mirrored(a.view.Path(name)))
	}
	a.linkNeighbours()
	for _, name := range slices.Concat(a.mayBeRead(), a.ignoredInputs()) {
		failures = append(failures, inputs.Unread(a.mirrored(a.view.Path(name))))
	}
	for _, absence := range a.given.Absent {
		if absence.Of == inputs.LFSPointer {
			_ = inputs.Unread(a.mirrored(a.view.Path(absence.Name))) // else it counts as opened
		}
	}
	return errors.Join(failures...)
}

func (a *attempt) isStaged(original string) bool {
	_, err := os.Lstat(a.mirrored(original))
	return err == nil
}

// stageByOwnPaths gives the externals a second time, for a step that may go by their relative paths or by a link.
func (a *attempt) stageByOwnPaths(hasLinks bool) error {
	var failures []error
	for _, file := range a.given.Files {
		name, isExternal := project.ExternalOf(file.Name)
		if !isExternal || !hasLinks && !a.given.Externals[name].ByPath && slices.Contains(a.view.Externals, name) {
			continue
		}
		original := filepath.Join(inputs.WithoutLinks(filepath.Dir(file.Path)), filepath.Base(file.Path))
		if !a.isStaged(original) {
			failures = append(failures, mirror.Copy(file.Path, a.mirrored(original)))
		}
	}
	return errors.Join(failures...)
}

// mirroredTarget keeps a link in the mirror, so that no write through it reaches a source.
func (a *attempt) mirroredTarget(link string) string {
	target, _ := os.Readlink(link) // it was one a moment ago
	resolved := inputs.WithoutLinks(link)
	if !filepath.IsAbs(target) && inputs.Within(a.dir, resolved) {
		return target
	}
	_, isExternal := a.view.ExternalAt(resolved)
	if isExternal || inputs.Within(a.dir, resolved) || a.isStaged(resolved) {
		return a.mirrored(resolved)
	}
	if isProgram(resolved) || software.HoldsPrograms(resolved, a.dir) {
		return resolved
	}
	// It leads to data that nothing declares, so it goes to nothing, by a neighbour whose use can be seen.
	beside := a.result.path("beyond-" + frozen.Hash([]byte(resolved))[:12])
	if os.Symlink(beside+"-missing", beside) == nil && inputs.Unread(beside) == nil {
		a.neighbours = append(a.neighbours, neighbour{resolved, beside, written(resolved)})
	}
	return beside
}

// mostNeighbours is how many entries of a folder above the project are put beside its mirror.
const mostNeighbours = 1000

// linkNeighbours lets ../ lead where it would from the project, so that no glob there comes back empty.
func (a *attempt) linkNeighbours() {
	for _, dir := range slices.Concat(a.foldersAbove(), a.externalFolders()) {
		entries, _ := os.ReadDir(dir) // what cannot be listed shows nothing
		for _, entry := range entries[:min(len(entries), mostNeighbours)] {
			original := filepath.Join(dir, entry.Name())
			if _, isExternal := a.view.ExternalAt(original); !isExternal && !a.isStaged(original) {
				a.linkNeighbour(original, a.mirrored(original))
			}
		}
	}
	for _, dir := range a.externalFolders() {
		_ = inputs.Unread(a.mirrored(dir)) // else it counts as listed
	}
}

// foldersAbove are the project's parent, and the others above it in its repository.
func (a *attempt) foldersAbove() []string {
	dirs := []string{filepath.Dir(a.dir)}
	for dir := dirs[0]; dir != filepath.Dir(dir) && a.view.InRepository(filepath.Dir(dir)); dir = filepath.Dir(dir) {
		dirs = append(dirs, filepath.Dir(dir))
	}
	return dirs
}

// externalFolders are those outside the project in which the mirror has an external's files.
func (a *attempt) externalFolders() (dirs []string) {
	for _, outpost := range a.view.Outposts {
		for _, glob := range outpost.Globs {
			info, err := os.Lstat(a.mirrored(glob.Base))
			if err == nil && info.IsDir() && !inputs.Within(a.dir, glob.Base) {
				dirs = append(dirs, glob.Base)
			}
		}
	}
	return dirs
}

// neighbour is a link to something outside the project.
type neighbour struct{ original, link, written string }

func (a *attempt) linkNeighbour(original, link string) {
	if os.Symlink(original, link) == nil && inputs.Unread(link) == nil {
		a.neighbours = append(a.neighbours, neighbour{original, link, written(original)})
	}
}

// followedNeighbours returns what the step went to outside the project, as far as the system keeps times for links.
func (a *attempt) followedNeighbours() (events []mirror.Event) {
	for _, neighbour := range a.neighbours {
		if !inputs.WasRead(neighbour.link) || written(neighbour.original) != neighbour.written { // it is unused, or an output
			continue
		}
		event := mirror.Event{Deed: mirror.Read, Path: neighbour.original, Saw: mirror.Sight(a.view, mirror.Read, neighbour.original)}
		if event.Saw == mirror.Folder {
			event.Deed = mirror.Listed
		}
		events = append(events, event)
	}
	for _, dir := range a.externalFolders() {
		if inputs.WasRead(a.mirrored(dir)) {
			events = append(events, mirror.Event{Deed: mirror.Listed, Path: dir, Saw: mirror.Sight(a.view, mirror.Listed, dir)})
		}
	}
	return events
}
