package progress

import (
	"testing"
	"time"
)

func TestTimeLeft(t *testing.T) {
	start := time.Unix(0, 0)
	at := func(seconds time.Duration) time.Time { return start.Add(seconds * time.Second) }
	fit := &task{step: "fit", started: start, usual: time.Minute}
	if got, want := fit.line(at(20)), "fit: 20s, about 40s left"; got != want {
		t.Errorf("from the last run: got %q, want %q", got, want)
	}
	fit.advance(at(20), "training", 50, 100) // resumed from a checkpoint
	fit.advance(at(30), "training", 60, 100)
	if got, want := fit.line(at(35)), "fit: 35s, training 60%, about 35s left"; got != want {
		t.Errorf("from its pace: got %q, want %q", got, want)
	}
}
