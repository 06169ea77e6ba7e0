package inputs

import (
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// Watch tells whether files stay what a recipe says while a step uses them.
type Watch struct {
	hasher *Hasher
	files  []step.File
	hashes frozen.Hashes
	stamps []stamp
}

// Watch starts to watch files that should have the given hashes.
func (h *Hasher) Watch(files []step.File, hashes frozen.Hashes) Watch {
	stamps := make([]stamp, len(files))
	for i, file := range files {
		stamps[i] = stampAt(file.Path)
	}
	return Watch{h, files, hashes, stamps}
}

// Differing names a file that has another hash now, or returns "".
func (w Watch) Differing() string {
	now, _ := w.hasher.Each(w.files) // an unreadable file has no hash, so it differs
	for i, file := range w.files {
		if now[i].Hash != w.hashes[file.Name] {
			return file.Name
		}
	}
	return ""
}

// Written names a file that was written since the watch began, even if that was undone, or returns "".
func (w Watch) Written() string {
	for i, file := range w.files {
		if stampAt(file.Path) != w.stamps[i] {
			return file.Name
		}
	}
	return ""
}

// stampAt gives the zero stamp for a file that cannot be read.
func stampAt(path string) stamp {
	now := wholeStampAt(path)
	now.Changed = 0 // programs that sync folders move it without writing
	return now
}
