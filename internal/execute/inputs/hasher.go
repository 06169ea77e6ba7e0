package inputs

import (
	"encoding/json"
	"errors"
	"io"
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
	Runnable                bool
}

type remembered struct {
	Stamp stamp
	Sums  frozen.Sums
}

// Sums are a file's hashes. Those of a git LFS pointer are the exact hash of the file that it stands for.
type Sums struct {
	frozen.Sums
	Pointer  bool
	Runnable bool
}

// Hasher hashes files, and remembers large ones for as long as nothing writes to them. It is safe for concurrent use.
type Hasher struct {
	Trail *Trail // if set, it hears of every file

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

// Each returns the sums of the files, in their order.
func (h *Hasher) Each(files []step.File) ([]Sums, error) {
	if len(files) == 1 { // which is not worth a goroutine
		sums, err := h.Sum(files[0].Path)
		return []Sums{sums}, project.FileError(files[0].Name, err)
	}
	sums := make([]Sums, len(files))
	var group errgroup.Group
	group.SetLimit(parallel.Workers())
	for i, file := range files {
		group.Go(func() (err error) {
			sums[i], err = h.Sum(file.Path)
			return project.FileError(file.Name, err)
		})
	}
	return sums, group.Wait()
}

// Exact returns the exact hashes of the files by name.
func (h *Hasher) Exact(files []step.File) (frozen.Hashes, error) {
	sums, err := h.Each(files)
	byName := make(frozen.Hashes, len(files))
	for i, file := range files {
		byName[file.Name] = sums[i].Exact
	}
	return byName, err
}

// Sum returns the sums of one file.
func (h *Hasher) Sum(path string) (Sums, error) {
	h.Trail.Note(path)
	sums, err, _ := h.reading.Do(path, func() (any, error) { return h.sum(path) })
	return sums.(Sums), err
}

func (h *Hasher) sum(path string) (found Sums, err error) {
	h.slots <- struct{}{}
	defer func() { <-h.slots }()
	started := time.Now()
	file, err := os.Open(path)
	if err != nil {
		return Sums{}, err
	}
	defer file.Close() //nolint:errcheck // only read
	now, err := stampOf(file)
	if err != nil {
		return Sums{}, err
	}
	defer func() { found.Runnable = now.Runnable }()
	if now.Size < project.MostPointer {
		return sumSmall(file)
	}
	h.mutex.Lock()
	before := h.known[path]
	h.mutex.Unlock()
	if before.Stamp == now && before.Sums.Exact != "" {
		return Sums{Sums: before.Sums}, nil
	}
	sums, err := frozen.SumFile(file)
	if err == nil && now.Size >= worthRemembering && started.Sub(time.Unix(0, now.Changed)) > settling {
		h.mutex.Lock()
		h.known[path], h.learned = remembered{now, sums}, true
		h.mutex.Unlock()
	}
	return Sums{Sums: sums}, err
}

func sumSmall(file io.Reader) (Sums, error) {
	data, err := io.ReadAll(file)
	if hash, isPointer := project.LFSPointer(data); isPointer {
		return Sums{Sums: frozen.Sums{Hash: hash, Exact: hash}, Pointer: true}, err
	}
	return Sums{Sums: frozen.Sums{Hash: frozen.Hash(data), Exact: frozen.ExactHash(data)}}, err
}
