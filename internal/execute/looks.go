package execute

import (
	"encoding/json"
	"os"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

const looksFile = "looked.json"

// looks knows when each live step last ran on this machine.
type looks struct {
	mutex  sync.Mutex
	byStep map[string]look
	noted  map[string]bool // the steps that have looked since it was read
}

// look holds for one result only, as git may put another in its place.
type look struct {
	Proof string
	At    time.Time
}

func readLooks(saved []byte) *looks {
	l := &looks{noted: map[string]bool{}}
	if json.Unmarshal(saved, &l.byStep) != nil || l.byStep == nil {
		l.byStep = map[string]look{}
	}
	return l
}

func (l *looks) save(path string) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.noted) == 0 {
		return nil
	}
	data, _ := json.Marshal(l.byStep) // text and times
	return os.WriteFile(path, data, 0o666)
}

func (l *looks) note(step string, manifest *frozen.Manifest, at time.Time) {
	if manifest.Live == nil {
		return
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.byStep[step], l.noted[step] = look{manifest.Proof, at}, true
}

func (l *looks) isNew(step string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.noted[step]
}

// last returns the latest time at which a result is known to have been current, or the zero time.
func (l *looks) last(step string, manifest *frozen.Manifest) time.Time {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	switch known := l.byStep[step]; {
	case known.Proof == manifest.Proof:
		return known.At
	case manifest.Live != nil:
		return manifest.Live.Changed
	}
	return time.Time{}
}
