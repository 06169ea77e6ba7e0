// Package store keeps files by their hashes in a folder or an S3 bucket that a team shares.
// It believes nothing that it reads there until the hash agrees.
package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/reprint-reports/reprint/internal/project"
)

// Key is the name of a file in a store. It ends in the file's SHA-256.
type Key struct{ Folder, Label, Hash string }

func (k Key) path() string { return path.Join(k.Folder, k.Label+k.Hash) }

const hashLength = 2 * sha256.Size

// IsHash reports whether a text is a SHA-256 as we spell it, and so safe in a path.
func IsHash(text string) bool {
	return len(text) == hashLength && strings.Trim(text, "0123456789abcdef") == ""
}

// What may be wrong with one file, while the store as a whole works.
var (
	ErrMissing = errors.New("does not have it")
	ErrDamaged = errors.New("has a damaged copy")
	// ErrChanged is for a file that is no longer what it was to be stored as.
	ErrChanged = errors.New("was not sent it, as it has changed here")
)

// Progress is told how many bytes have moved.
type Progress func(done, total int64)

// backend is a place for files. Its error for a name that is not there is ErrMissing.
// It calls alive whenever it gets on, and shows no file until that is whole.
type backend interface {
	size(ctx context.Context, name string) (int64, error)
	open(ctx context.Context, name string) (io.ReadCloser, int64, error)
	write(ctx context.Context, name string, content content) error
	list(ctx context.Context, folder string, alive func()) ([]entry, error)
}

// content is what is to be written.
type content struct {
	io.ReaderAt
	size int64
	hash string
	// reached is told how far the sending has got.
	reached func(offset int64)
}

type entry struct {
	name    string
	written time.Time
}

// Store is safe for concurrent use. Its errors start with "the store".
type Store struct {
	// Name is the store as its user wrote it, and ID tells it from those of that name elsewhere.
	Name, ID string

	backend  backend
	patience time.Duration
	down     atomic.Pointer[error] // set once it is unreachable, so that nothing else waits for it
}

// Open returns the store at an address: s3://BUCKET/PREFIX, or else the absolute path of a folder. It contacts nothing.
func Open(name, address string, environment Environment) (*Store, error) {
	patience, err := environment.patience()
	if err != nil {
		return nil, err
	}
	s := &Store{Name: name, ID: address, backend: folder(address), patience: patience}
	if !strings.HasPrefix(address, project.BucketScheme) {
		return s, nil
	}
	bucket, err := newBucket(address, environment)
	if err != nil {
		return nil, fmt.Errorf("the store %s cannot be used: %w", name, err)
	}
	s.backend, s.ID = bucket, bucket.endpoint+" "+address
	return s, nil
}

// Get copies a file of at most the given size. After an error, what it has written is worthless.
func (s *Store) Get(ctx context.Context, key Key, to io.Writer, most int64, progress Progress) error {
	if !IsHash(key.Hash) {
		return s.fault(ErrMissing)
	}
	_, err := watched(ctx, s, func(ctx context.Context, alive func()) (int64, error) {
		file, size, err := s.backend.open(ctx, key.path())
		if err != nil {
			return 0, err
		}
		defer file.Close() //nolint:errcheck // only read
		if size > most {
			return 0, fmt.Errorf("has %d MB under its name, and the limit is %d MB", size>>20, most>>20)
		}
		counted := &counter{io.LimitReader(file, size), 0, func(done int64) {
			alive()
			progress(done, size)
		}}
		return size, copyChecked(to, counted, key.Hash, ErrDamaged)
	})
	return err
}

// Has reports whether there is a file of that size under a key.
func (s *Store) Has(ctx context.Context, key Key, size int64) (bool, error) {
	found, err := watched(ctx, s, func(ctx context.Context, _ func()) (int64, error) { return s.backend.size(ctx, key.path()) })
	if errors.Is(err, ErrMissing) {
		return false, nil
	}
	return err == nil && found == size, err
}

// Put stores a file, in place of any under its key. Two may do so at once, as they write the same bytes.
func (s *Store) Put(ctx context.Context, key Key, from io.ReaderAt, size int64, progress Progress) error {
	if !IsHash(key.Hash) {
		return s.fault(ErrChanged)
	}
	_, err := watched(ctx, s, func(ctx context.Context, alive func()) (int64, error) {
		return size, s.backend.write(ctx, key.path(), content{from, size, key.Hash, func(offset int64) {
			alive()
			progress(offset, size)
		}})
	})
	return err
}

// List returns the keys in a folder, the newest first.
func (s *Store) List(ctx context.Context, folder string) ([]Key, error) {
	entries, err := watched(ctx, s, func(ctx context.Context, alive func()) ([]entry, error) { return s.backend.list(ctx, folder, alive) })
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(b.written.Compare(a.written), cmp.Compare(a.name, b.name)) })
	var keys []Key
	for _, entry := range entries {
		cut := max(0, len(entry.name)-hashLength)
		if IsHash(entry.name[cut:]) && fs.ValidPath(entry.name) && !strings.ContainsAny(entry.name, `/\`) {
			keys = append(keys, Key{folder, entry.name[:cut], entry.name[cut:]})
		}
	}
	return keys, err
}

// mostListed is how many files of one folder are looked at.
const mostListed = 100_000

func (s *Store) fault(err error) error { return fmt.Errorf("the store %s %w", s.Name, err) }

// copyChecked returns mismatch if what it has copied has another hash.
func copyChecked(to io.Writer, from io.Reader, hash string, mismatch error) error {
	sum := sha256.New()
	if _, err := io.CopyBuffer(io.MultiWriter(to, sum), from, make([]byte, 256<<10)); err != nil {
		return fmt.Errorf("could not finish a copy: %w", err)
	}
	if hex.EncodeToString(sum.Sum(nil)) != hash {
		return mismatch
	}
	return nil
}

// counter tells how far it has been read.
type counter struct {
	io.Reader
	offset  int64
	reached func(offset int64)
}

func (c *counter) Read(buffer []byte) (int, error) {
	n, err := c.Reader.Read(buffer)
	if n > 0 {
		c.offset += int64(n)
		c.reached(c.offset)
	}
	return n, err
}
