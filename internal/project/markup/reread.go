package markup

import (
	"bytes"
	"reflect"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// Reread takes in an edit of one file, if that changes nothing that the project has learned from its pages:
// which of them there are, their steps and their editions. If it reports false, the sources are spoiled.
func (s *Sources) Reread(name string) bool {
	old := s.File(name)
	if old == nil || old.IsTemplate() {
		return false
	}
	var faults diag.List
	file := &File{Path: name, home: old.home, isPage: old.isPage, defaults: old.defaults}
	text, err := project.ReadText(s.project.FS, name)
	file.read(text, &faults)
	file.prepare(s.project.FS, &faults, &faults)
	if err != nil || faults.Err() != nil || !file.declaresAs(old) {
		return false
	}
	if file.stepOfCells() != nil {
		file.Code.Step = old.Code.Step // which has its name
	}
	s.replace(old, file)
	mayChangeSteps := old.mayHoldStep() || file.mayHoldStep() || file.includeLines() != nil
	return !mayChangeSteps || s.findsSameSteps()
}

func (f *File) includeLines() []byte { return (&Sources{files: []*File{f}}).includeLines() }

func (f *File) declaresAs(old *File) bool {
	now, before := f.stepOfCells(), old.stepOfCells()
	if (now == nil) != (before == nil) || now != nil && !bytes.Equal(now.Page.JSON(), before.Page.JSON()) {
		return false
	}
	return f.isWithheld() == old.isWithheld() && f.Front.AsPDF == old.Front.AsPDF && f.Front.AsWord == old.Front.AsWord &&
		reflect.DeepEqual(f.Front.Step, old.Front.Step) && bytes.Equal(f.includeLines(), old.includeLines())
}

func (f *File) stepOfCells() *project.Step {
	if f.Code == nil {
		return nil
	}
	return f.Code.Step
}

func (s *Sources) replace(old, file *File) {
	s.files[slices.Index(s.files, old)] = file
	if file.isPage {
		s.Pages[slices.Index(s.Pages, old)], s.byAddress[file.Address()] = file, file
	}
}

// findsSameSteps looks for the blocks that are steps again, as they may be on other lines.
func (s *Sources) findsSameSteps() bool {
	var faults diag.List
	before := s.steps
	s.steps = nil
	s.findSteps(&faults)
	return faults.Err() == nil && s.StepFaults == nil && slices.EqualFunc(before, s.steps, func(a, b project.InlineStep) bool {
		return a.Name == b.Name && reading{step: a}.is(b)
	})
}
