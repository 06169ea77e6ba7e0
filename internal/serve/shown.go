package serve

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"maps"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// shown is the last good site. Until a build has caught up with the saves, each page that is asked for is rendered early, and laid over it.
type shown struct {
	render    func(name string) (Files, error)
	rendering sync.Mutex // taken before the mutex
	drafts    *drafts

	mutex    sync.Mutex
	changed  chan struct{} // closed at the next change
	whole    Files
	faults   string // of the last build
	saves    int
	isBehind bool // the whole site lacks a save

	early    Files
	rendered map[string]string // the pages that need not be rendered again, with their faults
	round    int               // grows when they all must

	progress    string
	isComputing bool // this build has been seen to run a step

	loaded  Files // what pages have loaded, as it was then
	reloads int   // how often any of that has changed
}

func newShown(render func(name string) (Files, error)) *shown {
	return &shown{
		render: render, changed: make(chan struct{}), isBehind: true, progress: building,
		early: Files{}, rendered: map[string]string{}, loaded: Files{},
	}
}

// update makes a change, and tells the open pages.
func (s *shown) update(change func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change()
	for name, data := range s.loaded {
		if now, _ := s.file(name); !bytes.Equal(now, data) {
			s.reloads++
			delete(s.loaded, name)
		}
	}
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *shown) file(name string) (data []byte, found bool) {
	if data, found = s.early[name]; !found {
		data, found = s.whole[name]
	}
	return data, found
}

func (s *shown) outdatePages() {
	s.round++
	clear(s.rendered)
}

func (s *shown) noteSave() {
	s.update(func() {
		s.saves, s.isBehind = s.saves+1, true
		s.outdatePages()
	})
}

// startBuild lets an early page have the cores first, and returns the number of saves so far.
func (s *shown) startBuild() int {
	s.rendering.Lock()
	defer s.rendering.Unlock()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.saves
}

func (s *shown) isSavedSince(saves int) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.saves != saves
}

const building = "Building the site…"

func (s *shown) noteProgress(running []string) {
	s.update(func() {
		if s.progress = building; running == nil {
			return
		}
		s.progress = "Running " + strings.Join(running, "\nRunning ")
		if !s.isComputing {
			s.isComputing = true
			s.outdatePages() // those that were held back for their faults
		}
	})
}

func (s *shown) endBuild(saves int, files Files, err error) {
	s.update(func() {
		s.progress, s.isComputing, s.faults = "", false, ""
		s.drafts.noteBuilt(saves)
		s.outdatePages()
		if err != nil {
			s.faults = err.Error()
			return
		}
		if files != nil {
			s.whole = files
		}
		if s.saves == saves {
			s.isBehind, s.early = false, Files{}
		}
	})
}

// prepare makes the next early page quick.
func (s *shown) prepare() {
	s.rendering.Lock()
	defer s.rendering.Unlock()
	_, _ = s.render("") // the build has told of the faults
}

func (s *shown) isDue(page string) (round int, due bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	_, isRendered := s.rendered[page]
	return s.round, s.isBehind && !isRendered
}

// refresh renders a page early, if the whole site is behind. A page with faults is
// held back, unless steps run: it may only lack their results, and would wait for long.
func (s *shown) refresh(page string) {
	s.look(page)
	if _, due := s.isDue(page); !due {
		return
	}
	s.rendering.Lock()
	defer s.rendering.Unlock()
	round, due := s.isDue(page)
	if !due {
		return
	}
	files, err := s.render(page)
	s.update(func() {
		if s.isBehind && (err == nil || s.isComputing) {
			maps.Copy(s.early, files)
		}
		if s.round == round {
			s.rendered[page] = faultsOf(err)
		}
	})
}

// faultsOf leaves out those that only tell of results which are still to come.
func faultsOf(err error) string {
	faults, _ := errors.AsType[diag.Faults](err)
	if err == nil || len(faults) > 0 && errors.Is(faults[0], diag.ErrReported) {
		return ""
	}
	return err.Error()
}

// news is what an open page is told.
type news struct {
	Version  string `json:"version"` // another than its own makes it reload
	Status   string `json:"status"`  // the faults, or ""
	Progress string `json:"progress"`
}

func (s *shown) newsOf(page string) (told news, changed <-chan struct{}) {
	s.refresh(page)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	data, _ := s.pageAt(page)
	told = news{Version: s.versionOf(data), Status: s.faults, Progress: s.progress}
	if notice := s.drafts.notice(page); notice != "" && s.isBehind {
		told.Status = s.rendered[page]
		told.Progress = strings.TrimSpace(told.Progress + "\n" + notice)
	} else if s.isComputing {
		told.Status = s.rendered[page]
		told.Progress += "\nUntil the steps end, results on this page may be old or missing."
	} else if s.faults != "" && s.early[page] != nil && s.progress == "" {
		told.Progress = "Until the faults are mended, results on this page may be old."
	} else if s.early[page] != nil {
		told.Progress = strings.TrimSpace(told.Progress + "\nUntil the build ends, results on this page may be old.")
	}
	return told, s.changed
}

// emptyPage stands in until a build has succeeded.
const emptyPage = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,"><title>reprint</title><body>`

func (s *shown) pageAt(name string) (data []byte, found bool) {
	data, found = s.file(name)
	switch {
	case found:
		return data, true
	case s.whole == nil:
		return []byte(emptyPage), true
	}
	return s.whole["404.html"], false
}

// versionSeed is another in each preview, so that a page which an earlier one served reloads.
var versionSeed = maphash.MakeSeed()

func (s *shown) versionOf(page []byte) string {
	return fmt.Sprintf("%x-%d", maphash.Bytes(versionSeed, page), s.reloads)
}

// page returns an HTML file, or what stands in for it.
func (s *shown) page(name string) (data []byte, version string, found bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	data, found = s.pageAt(name)
	return data, s.versionOf(data), found
}

// fetch returns a file. If it isPart of a page, open pages reload when it changes.
func (s *shown) fetch(name string, isPart bool) (data []byte, found bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if data, found = s.file(name); found && isPart {
		s.loaded[name] = data
	}
	return data, found
}
