// Package mirror is the folder in which a step runs. It stands for the project, and for all around it, but
// a file appears in it only when the step asks for it, and as a copy. A journal tells what the step asked for.
package mirror

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/observe"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// Plan says what to mirror.
type Plan struct {
	View    *inputs.View
	Root    string   // stands for the top of the file system
	Own     []string // the folders of .reprint/ that are this step's
	Journal string
}

// Mirror is a Plan at work. It handles a step's calls.
type Mirror struct {
	Plan
	project *os.Root
	journal *journal
	blind   func(why string)

	entries  map[string]*entry // by path in the mirror
	folders  map[string]bool   // paths that are known to be folders and no links
	made     map[string]bool   // paths outside the mirror that the step made
	searches map[int]string    // the folder that each process is about to list for modules
}

// Open begins a mirror. blind is called if the step does what cannot be followed.
func Open(plan Plan, blind func(why string)) (*Mirror, error) {
	root, err := os.OpenRoot(plan.View.Dir)
	if err != nil {
		return nil, err
	}
	plan.View.FS = root.FS()
	journal, err := openJournal(plan.Journal)
	return &Mirror{
		Plan: plan, project: root, journal: journal, blind: blind,
		entries: map[string]*entry{}, folders: map[string]bool{}, made: map[string]bool{}, searches: map[int]string{},
	}, err
}

// Close frees its files.
func (m *Mirror) Close() { _, _ = m.project.Close(), m.journal.file.Close() } // each write was checked

// Blind implements observe.Handler.
func (m *Mirror) Blind(why string) { m.blind(why) }

// Handle implements observe.Handler.
func (m *Mirror) Handle(call observe.Call) syscall.Errno {
	errno := m.handle(call)
	m.checkJournal()
	return errno
}

func (m *Mirror) checkJournal() {
	if m.journal.err != nil {
		m.blind(fmt.Sprintf("its reads could not be written down (%v)", m.journal.err))
	}
}

func (m *Mirror) handle(call observe.Call) syscall.Errno {
	if folder, module, isNote := strings.Cut(call.Path, software.ModuleMark); isNote {
		place := m.resolve(observe.Call{Process: call.Process, Path: folder, Follow: true})
		m.journal.add(Event{Sought, m.real(place.path), module})
		return syscall.ENOENT
	}
	place := m.resolve(call)
	if strings.HasSuffix(call.Path, software.SearchMark) {
		m.searches[call.Process] = place.path
	} else if call.Use != observe.List {
		delete(m.searches, call.Process)
	}
	if call.Use == observe.Execute && place.info != nil {
		m.checkSight(place)
	}
	if call.Use == observe.Alter || call.Use == observe.Move {
		defer m.forgetFolder(place)
	}
	if m.inMirror(place.path) {
		return m.useCopy(call, place)
	}
	return m.useOriginal(call, place)
}

// checkSight knows the programs whose work is done out of sight, or that need rights which an observed process cannot gain.
func (m *Mirror) checkSight(program place) {
	name := filepath.Base(program.path)
	if software.Delegates(name) || program.info.Mode()&os.ModeSetuid != 0 && os.Geteuid() != 0 {
		m.blind("it ran " + name)
	}
}

func (m *Mirror) forgetFolder(place place) {
	if place.info != nil && place.info.IsDir() {
		clear(m.folders)
	}
}

func (m *Mirror) inMirror(path string) bool {
	_, under := inputs.Under(m.Root, path)
	return under
}

// real returns what a path of the mirror stands for, and any other path as it is.
func (m *Mirror) real(path string) string {
	if !m.inMirror(path) {
		return path
	}
	return cmp.Or(strings.TrimPrefix(path, m.Root), "/")
}

func (m *Mirror) isOwn(path string) bool {
	return slices.ContainsFunc(m.Own, func(own string) bool {
		_, under := inputs.Under(own, path)
		return under
	})
}

// noteListing tells a listing that Python made in search of modules from one that the step's code made.
func (m *Mirror) noteListing(call observe.Call, path string) {
	real := m.real(path)
	if m.searches[call.Process] != path {
		m.journal.note(Listed, real, func() string { return listingSight(m.View, real) })
	}
}

// refuse notes why the step may not have a path, so that it fails even if it goes on without. Git is
// spared that: it looks at every file of its work tree, whatever it is asked.
func (m *Mirror) refuse(call observe.Call, real, reason string) {
	program, _ := os.ReadFile(fmt.Sprintf("/proc/%d/comm", call.Process)) // it may be gone
	if string(program) != "git\n" {
		m.journal.add(Event{Refused, real, reason})
	}
}
