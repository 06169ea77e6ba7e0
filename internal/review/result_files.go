package review

import (
	"bytes"
	"cmp"
	"errors"
	"path"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
)

// FileChange is a file of a step that is neither its values nor a table.
type FileChange struct {
	Step   string `json:"step"`
	Name   string `json:"name"`
	Change string `json:"change"`          // "added", "removed" or "changed"
	Where  string `json:"where,omitempty"` // the first difference, if it changed

	Words *Passage `json:"words,omitempty"` // of a drawing, if they changed

	label    string // of its step, which for a branch has the keys
	old, now value.Any
	images   []picture
}

func (c *comparison) compareFile(of *results.Step, name string, old, now value.Any) {
	step := of.Name
	ofCell := cmp.Or(c.now.Project.Declaring(step), c.old.Project.Declaring(step)).Page != nil
	if ofCell && !shown.IsPublished(name) {
		c.moved[step] = true // the page shows what it holds
		return
	}
	for difference := range mismatch.Values(name, old, now, c.tolerance(step)) {
		change := FileChange{Step: step, Name: name, Change: presence(old, now), Where: difference.Where, label: of.Label(), old: old, now: now}
		if difference.Name != name {
			change.Where = "where " + difference.String() // a value of CSV or JSON
		}
		if ofCell && document.ImageType(name) != "" {
			change.Where = "" // a place in a drawing's paths tells a reader nothing
		}
		if path.Ext(name) == ".svg" && change.Change == "changed" {
			change.Words = wordsChanged(contents(old), contents(now))
		}
		c.Files, c.moved[step] = append(c.Files, change), true
		return
	}
	for range mismatch.Values(name, old, now, 0) {
		c.WithinTolerance[step]++
		return
	}
}

func contents(file value.Any) []byte {
	if file, ok := file.(value.File); ok {
		if data, err := file.Read(); err == nil {
			return data
		}
	}
	return nil
}

func sameBytes(a, b value.Any) bool {
	old, _ := a.(value.File)
	now, _ := b.(value.File)
	if old.Stored != "" && now.Stored != "" {
		return old.Stored == now.Stored
	}
	before, after := contents(a), contents(b)
	return before != nil && after != nil && bytes.Equal(before, after) || isPointer(a) && isPointer(b)
}

// isPointer reports whether git LFS has not fetched a file. Two that differ are refused by the one who opened the revisions.
func isPointer(v value.Any) bool {
	file, ok := v.(value.File)
	if ok {
		_, err := file.Read()
		_, ok = errors.AsType[project.PointerError](err)
	}
	return ok
}

func presence(old, now value.Any) string {
	switch {
	case isAbsent(old):
		return "added"
	case isAbsent(now):
		return "removed"
	}
	return "changed"
}
