package mirror

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

// Event is something that a step did with a path of this machine.
type Event struct {
	Deed Deed
	Path string
	// Saw is what Sight gave at that moment. For Sought it is the module, and for Refused the reason.
	Saw string
}

// Deed is what a step did.
type Deed string

// The deeds.
const (
	Looked   Deed = "looked"
	Read     Deed = "read"
	Listed   Deed = "listed"
	Ran      Deed = "ran"
	Made     Deed = "made"
	Wrote    Deed = "wrote"    // past the mirror
	Sought   Deed = "sought"   // a Python module, in the folder Path
	External Deed = "external" // entered external/NAME; Path is the name
	Refused  Deed = "refused"
	Reached  Deed = "reached" // turned to a socket; Path is its address
	Served   Deed = "served"  // had a socket of its own there
)

// journal writes each event as it happens, so that what a killed step had read is known when it resumes.
type journal struct {
	file    *os.File
	written map[Event]bool
	err     error
}

func openJournal(path string) (*journal, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	return &journal{file: file, written: map[Event]bool{}}, err
}

// note writes an event, unless it has that deed of that path already.
func (j *journal) note(deed Deed, path string, saw func() string) {
	key := Event{Deed: deed, Path: path}
	if !j.written[key] {
		j.written[key] = true
		j.write(Event{deed, path, saw()})
	}
}

// add writes an event, unless it has that very one already.
func (j *journal) add(event Event) {
	if !j.written[event] {
		j.written[event] = true
		j.write(event)
	}
}

func (j *journal) write(event Event) {
	if _, err := fmt.Fprintf(j.file, "%s\t%q\t%q\n", event.Deed, event.Path, event.Saw); err != nil {
		j.err = err
	}
}

// ReadJournal returns the events of every run that wrote to the file.
func ReadJournal(path string) ([]Event, error) {
	data, err := os.ReadFile(path)
	var events []Event
	for line := range strings.Lines(string(data)) {
		deed, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		quotedPath, quotedSaw, _ := strings.Cut(rest, "\t")
		path, pathErr := strconv.Unquote(quotedPath)
		saw, sawErr := strconv.Unquote(quotedSaw)
		if pathErr != nil || sawErr != nil {
			return nil, fmt.Errorf("the record of what it read breaks off at %q", line)
		}
		events = append(events, Event{Deed(deed), path, saw})
	}
	return events, err
}
