package execute

import (
	"cmp"
	"encoding/json"
	"os"
	"sync"
	"time"
)

// times knows how long each step took when it last ran on this machine. They only feed estimates.
type times struct {
	mutex  sync.Mutex
	byStep map[string]time.Duration
	noted  bool
}

func readTimes(saved []byte) *times {
	t := &times{}
	if json.Unmarshal(saved, &t.byStep) != nil || t.byStep == nil {
		t.byStep = map[string]time.Duration{}
	}
	return t
}

func (t *times) save(path string) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.noted {
		return nil
	}
	data, _ := json.Marshal(t.byStep) // names and numbers
	return os.WriteFile(path, data, 0o666)
}

func (t *times) note(step string, took time.Duration) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.byStep[step], t.noted = took, true
}

// last returns 0 for a step that has not run here.
func (t *times) last(step string) time.Duration {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.byStep[step]
}

// expected takes a step that has not run here to be as long as the longest that has:
// starting a short step early costs little, and starting a long one late costs much.
func (t *times) expected() func(step string) time.Duration {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	longest := time.Nanosecond
	for _, took := range t.byStep {
		longest = max(longest, took)
	}
	return func(step string) time.Duration { return cmp.Or(t.last(step), longest) }
}
