package mirror

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/observe"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project"
)

// entry is a path of the mirror that the step has asked for. It is put in place once, so that what the step removes stays removed.
type entry struct {
	source string // what it is a copy of
	saw    string // at the source, when it was put in place; "" if that is nothing to note
	hollow bool   // a file of the right size that holds nothing yet
	listed bool   // a folder with all its entries in place
	barren bool   // a link, or below what the step has put in the place of one
	reason string // why it is withheld
}

// provide puts one path in place. Its folder is.
func (m *Mirror) provide(mirrored string) *entry {
	if known := m.entries[mirrored]; known != nil {
		return known
	}
	real := m.real(mirrored)
	e := &entry{source: real}
	m.entries[mirrored] = e
	if folder := m.entries[filepath.Dir(mirrored)]; folder != nil && folder.barren {
		e.barren = true
		return e
	}
	if err := m.place(mirrored, e); err != nil {
		m.journal.add(Event{Refused, real, fmt.Sprintf("could not be copied: %v", err)})
	}
	return e
}

func (m *Mirror) place(mirrored string, e *entry) error {
	name, inProject := m.View.Name(e.source)
	if inProject && m.isExternal(name) {
		return m.placeExternal(mirrored, name, e)
	}
	if _, err := os.Lstat(mirrored); err == nil { // it was selected, or the step moved it here
		return nil
	}
	info, _ := os.Lstat(e.source) // nil is nothing
	role := inputs.Source
	if inProject {
		role = m.View.Role(name)
		e.reason = Withholding(name, role, info != nil)
	} else if info != nil && info.IsDir() && software.HoldsPrograms(e.source, m.View.Dir) {
		role = inputs.Installed
	}
	switch {
	case e.reason != "" || role == inputs.Generated || path.Base(name) == bytecodeFolder:
		return nil
	case role == inputs.Installed && info != nil:
		e.barren = true
		return LinkInstalled(e.source, mirrored)
	}
	e.saw = sightOf(e.source, info)
	return m.imitate(mirrored, e, info)
}

// imitate makes a folder, a link or a hollow file.
func (m *Mirror) imitate(mirrored string, e *entry, info fs.FileInfo) error {
	switch {
	case info == nil:
		return nil
	case info.IsDir():
		return os.Mkdir(mirrored, 0o777)
	case info.Mode().IsRegular():
		e.hollow = true
		return hollowCopy(e.source, mirrored, info)
	case info.Mode()&fs.ModeSymlink != 0:
		e.barren = true
		target := strings.TrimPrefix(e.saw, Link+" ")
		if filepath.IsAbs(target) { // so that no write through it reaches an original
			target = m.Root + target
		}
		return os.Symlink(target, mirrored)
	}
	return os.Symlink(e.source, mirrored)
}

// isExternal reports whether a name is external/ or the folder of a declared external in it.
func (m *Mirror) isExternal(name string) bool {
	return slices.ContainsFunc(m.View.Outposts, func(outpost inputs.Outpost) bool {
		return name+"/" == project.ExternalDir || name == project.ExternalDir+outpost.Name
	})
}

func (m *Mirror) placeExternal(mirrored, name string, e *entry) error {
	external, isOne := strings.CutPrefix(name, project.ExternalDir)
	if !isOne {
		return os.MkdirAll(mirrored, 0o777)
	}
	e.listed = true
	if slices.Contains(m.View.Externals, external) {
		return nil // it is there from the start
	}
	if !m.View.ShowsExternal(external) {
		e.reason = leftOut
		return nil
	}
	files, err := externalFiles(m.View, external)
	m.journal.add(Event{External, external, externalSight(files)})
	for _, file := range files {
		copied := m.Root + m.View.Path(file.Name)
		info, statErr := os.Stat(file.Path)
		if err := errors.Join(statErr, os.MkdirAll(filepath.Dir(copied), 0o777)); err != nil {
			return err
		}
		m.entries[copied] = &entry{source: file.Path, hollow: true}
		if err := hollowCopy(file.Path, copied, info); err != nil {
			return err
		}
	}
	return err
}

// list puts all of a folder's entries in place.
func (m *Mirror) list(folder string) {
	e := m.provide(folder)
	if e.listed || e.barren {
		return
	}
	e.listed = true
	name, inProject := m.View.Name(e.source)
	if !inProject {
		for _, member := range namesIn(e.source) {
			m.provide(filepath.Join(folder, member))
		}
		return
	}
	for _, member := range m.View.Entries(name) {
		m.provide(filepath.Join(folder, member.Name()))
	}
	if name+"/" == project.ExternalDir {
		for _, outpost := range m.View.Outposts {
			m.provide(filepath.Join(folder, outpost.Name))
		}
	}
}

// useCopy readies a path of the mirror for a call.
func (m *Mirror) useCopy(call observe.Call, place place) syscall.Errno {
	e := m.entries[place.path]
	if call.Use.Writes() {
		m.noteFolder(filepath.Dir(place.path))
	}
	if place.info == nil {
		m.useAbsent(call, place.path)
		return 0
	}
	if e == nil {
		return 0
	}
	switch call.Use {
	case observe.Look, observe.Make:
		m.noteCopy(Looked, place.path, e)
	case observe.List:
		m.list(place.path)
		if !e.barren {
			m.noteListing(call, place.path)
		}
	case observe.Overwrite:
		e.hollow, e.saw = false, ""
	case observe.Running:
		m.journal.add(Event{Deed: Ran, Path: e.source})
		return m.fill(place.path, e)
	case observe.Move:
		return m.fillAll(place.path)
	case observe.Alter:
		if place.info.IsDir() {
			m.list(place.path) // or it would seem empty, and go
		}
		return m.fill(place.path, e)
	case observe.Read, observe.Execute, observe.Update, observe.Append:
		return m.fill(place.path, e)
	}
	return 0
}

// useAbsent notes a call for what the mirror lacks.
func (m *Mirror) useAbsent(call observe.Call, mirrored string) {
	real := m.real(mirrored)
	firstMissing := mirrored
	for m.entries[firstMissing] == nil {
		firstMissing = filepath.Dir(firstMissing)
	}
	e := m.entries[firstMissing]
	switch {
	case call.Use == observe.Overwrite && firstMissing == mirrored:
	case e.reason != "" && call.Use.Writes() && firstMissing == mirrored: // the step may have one of its own
	case e.reason != "":
		m.refuseIfThere(call, real, e.reason)
	case e.saw == Nothing:
		m.journal.note(Looked, real, func() string { return Nothing })
	case IsFile(e.saw):
		m.noteCopy(Looked, firstMissing, e)
	}
}

// noteMade is called for what is there in the mirror. If the project lacks it, it is the step's own from now on.
func (m *Mirror) noteMade(e *entry) {
	if e.saw == Nothing || e.reason != "" {
		e.saw, e.reason = "", ""
		m.journal.add(Event{Deed: Made, Path: e.source})
	}
}

// noteFolder notes that a call would fail without a folder, which nothing else may show.
func (m *Mirror) noteFolder(mirrored string) {
	if e := m.entries[mirrored]; e != nil && e.saw == Folder {
		m.noteCopy(Looked, mirrored, e)
	}
}

// refuseIfThere lets a step look in vain for what the project lacks too, though it lie in a folder that is withheld.
func (m *Mirror) refuseIfThere(call observe.Call, real, reason string) {
	if _, err := os.Lstat(real); err != nil && reason == leftOut && !strings.HasPrefix(m.View.Relative(real), project.ExternalDir) {
		m.journal.note(Looked, real, func() string { return Nothing })
		return
	}
	m.refuse(call, real, reason)
}

func (m *Mirror) noteCopy(deed Deed, mirrored string, e *entry) {
	if e.saw != "" {
		m.journal.note(deed, m.real(mirrored), func() string { return e.saw })
	}
}

// fill gives a hollow file its contents.
func (m *Mirror) fill(mirrored string, e *entry) syscall.Errno {
	m.noteCopy(Read, mirrored, e)
	if !e.hollow {
		return 0
	}
	if err := fillCopy(e.source, mirrored); err != nil {
		m.journal.add(Event{Refused, m.real(mirrored), fmt.Sprintf("could not be copied: %v", err)})
		return syscall.EIO
	}
	e.hollow = false
	return 0
}

// fillAll fills what is about to move, since under another name it stands for nothing.
func (m *Mirror) fillAll(mirrored string) syscall.Errno {
	info, err := os.Lstat(mirrored)
	if err != nil || !info.IsDir() {
		return m.fill(mirrored, m.provide(mirrored))
	}
	m.list(mirrored)
	if m.provide(mirrored).saw != "" {
		m.noteListing(observe.Call{}, mirrored)
	}
	for _, member := range namesIn(mirrored) {
		if errno := m.fillAll(filepath.Join(mirrored, member)); errno != 0 {
			return errno
		}
	}
	return 0
}
