package build

import (
	"fmt"
	"maps"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// mostNotes is how many different notes a build prints.
const mostNotes = 40

// toldNotes keeps a preview from repeating itself at each save.
type toldNotes struct {
	standing map[string]bool // since the last build without faults
	current  map[string]bool
}

func (t *toldNotes) beginBuild() { t.current = map[string]bool{} }

// endBuild forgets what no longer holds, which only a whole build can tell.
func (t *toldNotes) endBuild(isWhole bool) {
	if !isWhole {
		maps.Copy(t.current, t.standing)
	}
	t.standing = t.current
}

func (t *toldNotes) isNews(message string) bool {
	if t == nil {
		return true
	}
	t.current[message] = true
	return !t.standing[message]
}

func (w *Workspace) note(message string) {
	if w.told.isNews(message) {
		fmt.Fprintln(w.log, "note:", message)
	}
}

// printNotes gives each message once, at the first of its places.
func (w *Workspace) printNotes(notes []diag.Note) {
	var firsts []diag.Note
	places := map[string]int{}
	for _, note := range notes {
		if places[note.Message] == 0 && w.told.isNews(note.Message) {
			firsts = append(firsts, note)
		}
		places[note.Message]++
	}
	for _, note := range firsts[:min(len(firsts), mostNotes)] {
		line := diag.Fault{Pos: note.Pos, Message: note.Message}.Error()
		if more := places[note.Message] - 1; more > 0 {
			line += fmt.Sprintf(" (and at %d more)", more)
		}
		fmt.Fprintln(w.log, "note:", line)
	}
	if more := len(firsts) - mostNotes; more > 0 {
		fmt.Fprintf(w.log, "note: and %d more notes\n", more)
	}
}
