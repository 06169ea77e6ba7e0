package mirror

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/observe"
)

// mostLinks is how many links Linux follows in one path.
const mostLinks = 40

// place is where a path leads.
type place struct {
	path string
	info fs.FileInfo // nil if nothing is there
	// viaExternal says that a link of an external led there.
	viaExternal bool
}

// resolve follows a path as the kernel is about to, and puts each part of it that lies in the mirror in place first.
func (m *Mirror) resolve(call observe.Call) (found place) {
	at, links, viaExternal := "/", 0, false
	defer func() { found.viaExternal = viaExternal }()
	for rest := call.Path; rest != ""; {
		var part string
		var isInner bool
		part, rest, isInner = strings.Cut(rest, "/")
		if part == ".." {
			m.noteFolder(at)
		}
		next := filepath.Join(at, part)
		if next == "/proc/self" || next == "/proc/thread-self" {
			next = fmt.Sprint("/proc/", call.Process)
		}
		if next == at || m.folders[next] {
			at = next
			continue
		}
		info, err := m.lookAt(next)
		switch {
		case err != nil:
			return place{path: deadEnd(next, rest)}
		case info.Mode()&fs.ModeSymlink != 0 && (isInner || call.Follow) && links < mostLinks:
			m.noteLink(next, info)
			_, isExternal := m.View.ExternalAt(next)
			viaExternal = viaExternal || isExternal
			target, _ := os.Readlink(next) // if it has gone meanwhile, the call fails
			if filepath.IsAbs(target) {
				at = "/"
			}
			if isInner {
				target += "/" + rest
			}
			rest, links = target, links+1
		case info.IsDir():
			at, m.folders[next] = next, true
		case rest == "":
			return place{path: next, info: info}
		default:
			return place{path: deadEnd(next, rest)}
		}
	}
	info, _ := os.Lstat(at) // nil if it has gone meanwhile
	return place{path: at, info: info}
}

func (m *Mirror) lookAt(path string) (fs.FileInfo, error) {
	if !m.inMirror(path) {
		return os.Lstat(path)
	}
	e := m.provide(path)
	info, err := os.Lstat(path)
	if err == nil {
		m.noteMade(e)
	}
	return info, err
}

// deadEnd is the path that was asked for, as far as it lies below the first part that is missing.
func deadEnd(missing, rest string) string {
	below, _, _ := strings.Cut("/"+rest+"/", "/../")
	return filepath.Join(missing, below)
}

// noteLink notes a link of the project on the way, as pointing it elsewhere changes what the step reads.
func (m *Mirror) noteLink(path string, info fs.FileInfo) {
	if copied := m.entries[path]; copied != nil {
		m.noteCopy(Looked, path, copied)
	} else if _, inProject := m.View.Name(path); inProject && !m.isOwn(path) {
		m.journal.note(Looked, path, func() string { return sightOf(path, info) })
	}
}
