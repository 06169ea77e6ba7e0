package supervise

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	checkEvery = 100 * time.Millisecond
	// mostQuiet is how long what a command left running may write no result.
	mostQuiet = 10 * time.Second
)

// harmless programs stay for ever, and write no result.
var harmless = []string{"sleep", "Xvfb", "ssh-agent", "gpg-agent", "dirmngr", "dbus-daemon", "dbus-launch"}

// stragglers are the processes that a command left running.
type stragglers struct {
	written     string // what the results looked like
	lastWritten time.Time
	wereIdle    bool
}

// check reports whether they have been waited for long enough. Whether one that
// has long been quiet would yet write cannot be known, so that is a failure.
func (s *stragglers) check(names []string, out string) (done bool, err error) {
	names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(harmless, name) })
	if len(names) == 0 {
		done, s.wereIdle = s.wereIdle, true // one look may miss a process that is just handing over to another
		return done, nil
	}
	s.wereIdle = false
	if written := describe(out); written != s.written {
		s.written, s.lastWritten = written, time.Now()
	}
	if time.Since(s.lastWritten) < mostQuiet {
		return false, nil
	}
	return true, fmt.Errorf("left %s running, which wrote no result for %s; make the command wait for it, or end it", names[0], mostQuiet)
}

func describe(dir string) string {
	var text strings.Builder
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error { // files come and go meanwhile
		if err != nil {
			return nil
		}
		if info, err := entry.Info(); err == nil {
			fmt.Fprintln(&text, path, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
	return text.String()
}
