package build

import (
	"fmt"
	"io"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// mostNotes is how many different notes a build prints.
const mostNotes = 40

// printNotes gives each message once, at the first of its places.
func printNotes(log io.Writer, notes []diag.Note) {
	var firsts []diag.Note
	places := map[string]int{}
	for _, note := range notes {
		if places[note.Message] == 0 {
			firsts = append(firsts, note)
		}
		places[note.Message]++
	}
	for _, note := range firsts[:min(len(firsts), mostNotes)] {
		line := diag.Fault{Pos: note.Pos, Message: note.Message}.Error()
		if more := places[note.Message] - 1; more > 0 {
			line += fmt.Sprintf(" (and at %d more)", more)
		}
		fmt.Fprintln(log, "note:", line)
	}
	if more := len(firsts) - mostNotes; more > 0 {
		fmt.Fprintf(log, "note: and %d more notes\n", more)
	}
}
