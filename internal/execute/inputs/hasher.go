package inputs

import (
	"encoding/json"
	"errors"
	"os"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/singleflight"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

const (
	// worthRemembering is the size from which hashing a file costs more than looking it up.
	worthRemembering = 32 << 10
	// settling is longer than the coarsest file clock. A file that changed
	// more recently could change again with no sign in its stamp.
	settling = 2 * time.Second
)

// stamp tells whether a file was written. Unlike Modified, Changed cannot be set back.
type stamp struct {
	Size, Modified, Changed int64
	Inode                   uint64
}

type remembered struct {
	Stamp stamp
	Hash  string
}

// Hasher hashes files, and remembers large ones for as long as nothing writes to them. It is safe for concurrent use.
type Hasher struct {
	reading singleflight.Group
	slots   chan struct{}

	mutex   sync.Mutex
	known   map[string]remembered
	learned bool
}

// NewHasher returns a Hasher that knows what Save wrote.
func NewHasher(saved []byte) *Hasher {
	h := &Hasher{slots: make(chan struct{}, parallel.Workers())}
	if json.Unmarshal(saved, &h.known) != nil || h.known == nil {
		h.known = map[string]remembered{} // forgetting only costs time
	}
	return h
}

// Save keeps what was learned for the next run.
func (h *Hasher) Save(to string) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if !h.learned {
		return nil
	}
	for path := range h.known {
		if _, err := os.Stat(path); err != nil {
			delete(h.known, path)
		}
	}
	data, err := json.Marshal(h.known)
	return errors.Join(err, os.WriteFile(to, data, 0o666))
}

// All returns the files' hashes by name.
func (h *Hasher) All(files []step.File) (frozen.Hashes, error) {
	hashes := make([]string, len(files))
	var group errgroup.Group
	group.SetLimit(parallel.Workers())
	for i, file := range files {
		group.Go(func() (err error) {
			hashes[i], err = h.Hash(file.Path)
			return project.FileError(file.Name, err)
		})
	}
	err := group.Wait()
	byName := make(frozen.Hashes, len(files))
	for i, file := range files {
		byName[file.Name] = hashes[i]
	}
	return byName, err
}

// Hash returns the hash of one file.
func (h *Hasher) Hash(path string) (string, error) {
	hash, err, _ := h.reading.Do(path, func() (any, error) { return h.hash(path) })
	return hash.(string), err
}

func (h *Hasher) hash(path string) (string, error) {
	h.slots <- struct{}{}
	defer func() { <-h.slots }()
	started := time.Now()
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // only read
	now, err := stampOf(file)
	if err != nil {
		return "", err
	}
	h.mutex.Lock()
	before, seen := h.known[path]
	h.mutex.Unlock()
	if seen && before.Stamp == now {
		return before.Hash, nil
	}
	hash, err := frozen.HashFile(file)
	if err == nil && now.Size >= worthRemembering && started.Sub(time.Unix(0, now.Changed)) > settling {
		h.mutex.Lock()
		h.known[path], h.learned = remembered{now, hash}, true
		h.mutex.Unlock()
	}
	return hash, err
}
