package progress

import (
	"fmt"
	"strings"
	"time"
)

// task is a running step, and the phase of its work that it last reported.
type task struct {
	step    string
	started time.Time
	usual   time.Duration

	what               string
	first, done, total int // first is where the phase began, which after a checkpoint is not 0
	phaseStarted       time.Time
	reported           time.Time
}

func (t *task) advance(now time.Time, what string, done, total int) {
	if what != t.what || total != t.total || done < t.done {
		t.first, t.phaseStarted = done, now
	}
	t.what, t.done, t.total, t.reported = what, done, total, now
}

// left estimates from the pace of the phase, or else from the step's last run. It is not positive when unknown.
func (t *task) left(now time.Time) time.Duration {
	if t.done > t.first {
		perItem := float64(t.reported.Sub(t.phaseStarted)) / float64(t.done-t.first)
		return time.Duration(perItem*float64(t.total-t.done)) - now.Sub(t.reported)
	}
	return t.usual - now.Sub(t.started)
}

func (t *task) line(now time.Time) string {
	parts := []string{Duration(now.Sub(t.started).Truncate(time.Second))}
	if t.total > 0 {
		parts = append(parts, strings.TrimSpace(fmt.Sprintf("%s %d%%", t.what, 100*t.done/t.total)))
	}
	if left := t.left(now).Round(time.Second); left > 0 {
		parts = append(parts, "about "+Duration(left)+" left")
	}
	return t.step + ": " + strings.Join(parts, ", ")
}

// Duration spells a time as precisely as it is worth.
func Duration(d time.Duration) string {
	switch {
	case d < time.Second:
		return d.Round(time.Millisecond).String()
	case d < time.Minute:
		return d.Round(time.Second / 10).String()
	}
	return d.Round(time.Second).String()
}

// Bytes spells a size.
func Bytes(n int64) string {
	switch {
	case n < 1e6:
		return fmt.Sprintf("%.0f kB", float64(n)/1e3)
	case n < 1e9:
		return fmt.Sprintf("%.0f MB", float64(n)/1e6)
	}
	return fmt.Sprintf("%.2f GB", float64(n)/1e9)
}
