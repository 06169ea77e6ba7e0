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
	mutex    sync.Mutex
	byStep   map[string]look
	noted    map[string]bool // the steps that have looked since it was read
	isEdited bool
}

// look holds for one result only, as git may put another in its place.
type look struct {
	Proof  string
	At     time.Time
	IsOwed bool `json:",omitempty"` // a later refresh failed or was interrupted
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
	if !l.isEdited {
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
	l.byStep[step], l.noted[step], l.isEdited = look{Proof: manifest.Proof, At: at}, true, true
}

// owe keeps a refresh that did not finish from being forgotten.
func (l *looks) owe(step string, manifest *frozen.Manifest) {
	last := l.last(step, manifest)
	last.IsOwed = true
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.byStep[step], l.isEdited = last, true
}

func (l *looks) isNew(step string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.noted[step]
}

// last returns the latest look at which a result is known to have been current. Its time may be zero.
func (l *looks) last(step string, manifest *frozen.Manifest) look {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	switch known := l.byStep[step]; {
	case known.Proof == manifest.Proof:
		return known
	case manifest.Live != nil:
		return look{Proof: manifest.Proof, At: manifest.Live.Changed}
	}
	return look{Proof: manifest.Proof}
}
