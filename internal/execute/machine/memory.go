// Package machine remembers what results rest on that no manifest may hold: the values
// of variables, secrets, and the software of this machine. They make a step stale only here.
package machine

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"sync"

	"github.com/reprint-reports/reprint/internal/execute/dotenv"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// note is what is remembered of one result.
type note struct {
	Step, Proof string
	Project     string `json:",omitempty"` // the folder in which it ran; "" for a result that came from elsewhere

	Named  []string      `json:",omitempty"`
	Values frozen.Hashes `json:",omitempty"`

	Paths    map[string]string `json:",omitempty"` // with what lay there
	Software map[string]string `json:",omitempty"` // likewise; these may go, as on a machine that never had them

	Runnable []string `json:",omitempty"` // of its inputs

	Words        []string            `json:",omitempty"` // of the command
	Interpreters map[string]string   `json:",omitempty"` // by word
	Missed       map[string][]string `json:",omitempty"` // by language: what it asked for and no library had
	Packages     []loaded            `json:",omitempty"`
}

// Memory holds the notes of a project's results. It is safe for concurrent use.
type Memory struct {
	Environment dotenv.Environment // as steps get it

	place  inputs.Place
	hasher *inputs.Hasher
	file   string

	mutex sync.Mutex
	notes []*note
	index map[string]*note // by proof

	// Steps share most of their software, so it is looked at once.
	shelves      software.Shelves
	states       memo[string]
	interpreters memo[map[string]string]
	modules      memo[map[string]bool]
	libraries    memo[[]string]
}

// NewMemory returns the Memory that is kept in a file, which holds saved.
func NewMemory(place inputs.Place, hasher *inputs.Hasher, file string, saved []byte) *Memory {
	m := &Memory{place: place, hasher: hasher, file: file, index: map[string]*note{}}
	for line := range bytes.Lines(saved) {
		n := new(note)
		if json.Unmarshal(line, n) == nil { // a killed build may have left half of one
			m.notes, m.index[n.Proof] = append(m.notes, n), n
		}
	}
	return m
}

func (m *Memory) noteOf(proof string) *note {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.index[proof]
}

// Knows reports whether there is a note of a result.
func (m *Memory) Knows(proof string) bool { return m.noteOf(proof) != nil }

// Ran reports whether a result was computed in this very folder.
func (m *Memory) Ran(proof string) bool {
	n := m.noteOf(proof)
	return n != nil && n.Project == m.place.Dir
}

// Inherit gives a manifest that was written again the note of the one before, if there is one.
func (m *Memory) Inherit(proof, from string) error {
	earlier := m.noteOf(from)
	if earlier == nil {
		return nil
	}
	n := *earlier
	n.Proof = proof
	return m.keep(&n)
}

// keep writes a note at once, so that no result is frozen without it.
func (m *Memory) keep(n *note) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.notes, m.index[n.Proof] = append(m.notes, n), n
	file, err := os.OpenFile(m.file, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(encode(n))
	return errors.Join(err, file.Close())
}

// encode starts a line, in case the last was never ended.
func encode(n *note) []byte {
	data, _ := json.Marshal(n) // only text
	return append([]byte("\n"), data...)
}

// mostKept is how many results of a step are remembered, for the sake of other branches.
const mostKept = 8

// Tidy drops old notes once they are half of the file.
func (m *Memory) Tidy() error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	var kept []*note
	counts := map[string]int{}
	for _, n := range slices.Backward(m.notes) {
		if m.index[n.Proof] == n && counts[n.Step] < mostKept {
			kept = append(kept, n)
			counts[n.Step]++
		}
	}
	if len(m.notes) <= 2*len(kept) {
		return nil
	}
	var data []byte
	for _, n := range slices.Backward(kept) {
		data = append(data, encode(n)...)
	}
	if err := os.WriteFile(m.file+".new", data, 0o600); err != nil {
		return err
	}
	return os.Rename(m.file+".new", m.file)
}

// memo computes a value for each key once.
type memo[V any] struct{ values sync.Map }

func (m *memo[V]) get(key string, compute func(key string) V) V {
	once, known := m.values.Load(key)
	if !known {
		once, _ = m.values.LoadOrStore(key, sync.OnceValue(func() V { return compute(key) }))
	}
	return once.(func() V)()
}
