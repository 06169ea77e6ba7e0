// Package progress shows running steps: redrawn in place on a terminal, and as plain lines in a log.
package progress

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/reprint-reports/reprint/internal/execute/process"
)

const (
	redrawEvery = 200 * time.Millisecond
	logEvery    = 20 * time.Second
)

// Display implements execute.Progress.
type Display struct {
	out   io.Writer
	width func() int // nil unless out is a terminal

	mutex   sync.Mutex
	running []*task
	drawn   int // lines to erase before the next are written
	timer   *time.Timer
}

// New returns a display that writes to out.
func New(out io.Writer) *Display {
	d := &Display{out: out}
	if file, ok := Terminal(out); ok {
		d.width = func() int {
			width, _, _ := term.GetSize(int(file.Fd()))
			return max(width, 40)
		}
	}
	return d
}

// Terminal returns out as a file if it is a terminal that understands escape sequences.
func Terminal(out io.Writer) (*os.File, bool) {
	file, ok := out.(*os.File)
	return file, ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Started implements execute.Progress.
func (d *Display) Started(step, why string, usual time.Duration) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	now := time.Now()
	d.running = append(d.running, &task{step: step, started: now, usual: usual, phaseStarted: now})
	d.print(fmt.Sprintf("run   %s: %s\n", step, why))
	if d.timer == nil {
		d.schedule()
	}
}

// Progressed implements execute.Progress.
func (d *Display) Progressed(step, what string, done, total int) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for _, task := range d.running {
		if task.step == step {
			task.advance(time.Now(), what, done, total)
		}
	}
}

// Noted implements execute.Progress.
func (d *Display) Noted(step, note string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.print(fmt.Sprintf("note  %s: %s\n", step, note))
}

// Ended implements execute.Progress.
func (d *Display) Ended(step string, usage process.Usage, ok bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.running = slices.DeleteFunc(d.running, func(task *task) bool { return task.step == step })
	switch {
	case usage.Stopped != "":
		d.print(fmt.Sprintf("stop  %s: %s\n", step, usage.Stopped))
	case !ok:
		d.print(fmt.Sprintf("FAIL  %s\n", step))
	case usage.PeakMemory >= worthTelling:
		d.print(fmt.Sprintf("done  %s in %s, %s\n", step, Duration(usage.Time), Bytes(usage.PeakMemory)))
	default:
		d.print(fmt.Sprintf("done  %s in %s\n", step, Duration(usage.Time)))
	}
}

// Running returns a line for each step or transfer that is under way.
func (d *Display) Running() (lines []string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for _, task := range d.running {
		lines = append(lines, task.line(time.Now()))
	}
	return lines
}

// worthTelling is the peak memory from which a step's line gives it.
const worthTelling = 100e6

func (d *Display) schedule() {
	wait := logEvery
	if d.width != nil {
		wait = redrawEvery
	}
	d.timer = time.AfterFunc(wait, func() {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		if d.timer = nil; len(d.running) == 0 {
			return
		}
		if d.width != nil {
			d.print("")
		} else {
			d.print(d.lines(1000))
		}
		d.schedule()
	})
}

// print writes text that stays, and on a terminal the running steps below it.
func (d *Display) print(text string) {
	if d.width != nil {
		text = strings.Repeat("\x1b[A\x1b[2K", d.drawn) + text + d.lines(d.width()-1)
		d.drawn = len(d.running)
	}
	fmt.Fprint(d.out, text)
}

func (d *Display) lines(width int) (text string) {
	for _, task := range d.running {
		text += fmt.Sprintf("%.*s\n", width, "      "+task.line(time.Now()))
	}
	return text
}
