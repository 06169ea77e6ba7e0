package execute

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/sync/singleflight"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/store"
	"github.com/reprint-reports/reprint/internal/project"
)

// The folders of a store, of which storeDir has the first two for its copies.
// Pages can reach only resultsFolder, so a forged manifest cannot have a cache published.
const (
	resultsFolder = "results"
	cachesFolder  = "caches"
	runsFolder    = "runs"
)

// What lies under .reprint/ for the store.
const (
	storeDir   = "store"
	unsentDir  = "unsent"     // has an empty file for each large result of which the store has no copy yet
	ledgerFile = "shared.txt" // the results that a store is known to have
)

// Sharing is told of what goes to and from the store. Calls come from several goroutines.
type Sharing interface {
	Reused(step, note string)
	Transferring(verb, file string) (advance func(done, total int64), end func(ok bool))
	Noted(subject, note string)
}

// link is an engine's way to a store.
type link struct {
	*store.Store       // nil if none may be contacted
	lack         error // why not
	ctx          context.Context
	progress     Sharing
	keepsCopies  bool

	fetching singleflight.Group
	told     sync.Map // the faults that the user knows of
	damaged  sync.Map // by store.Key
}

// UseOwnStore lets results be read from the store that the user's environment names. The one that the project
// names may be a stranger's choice, so only Build and Verify, which run the project's code anyway, contact that.
func (e *Engine) UseOwnStore(progress Sharing) {
	e.link = &link{ctx: context.Background(), progress: progress}
	if named := os.Getenv(store.Variable); named != "" {
		e.link.Store, e.link.lack = e.openStore(named, "")
		return
	}
	e.link.lack = fmt.Errorf("this machine has no copy; reprint build fetches it, or set %s to the store, as this command trusts no other", store.Variable)
}

// useProjectsStore's error is for settings that could never work.
func (e *Engine) useProjectsStore(ctx context.Context, progress Sharing) error {
	own := e.link
	e.link = &link{ctx: ctx, progress: progress, keepsCopies: true}
	switch at := e.project.Store.At; {
	case !e.project.Store.IsSet():
		e.link.lack = errors.New("the project has no store now; name it again, or rerun the step")
	case os.Getenv(store.Variable) != "":
		e.link.Store, e.link.lack = own.Store, own.lack
		if !errors.Is(own.lack, errStoreOff) {
			return own.lack
		}
	default:
		if e.link.Store, e.link.lack = e.openStore(at.Text, e.dir); e.link.lack != nil {
			return at.Pos.Errorf("%v", e.link.lack)
		}
	}
	return nil
}

var errStoreOff = errors.New("this machine has no copy, and " + store.Variable + " is " + store.Off)

// openStore takes a relative folder from base.
func (e *Engine) openStore(written, base string) (*store.Store, error) {
	if written == store.Off && base == "" {
		return nil, errStoreOff
	}
	if err := project.CheckStoreAddress(written); err != nil {
		return nil, fmt.Errorf("%s: %w", store.Variable, err)
	}
	if strings.HasPrefix(written, project.BucketScheme) {
		return store.Open(written, written, store.UsersEnvironment())
	}
	dir, err := filepath.Abs(inputs.Locate(base, written))
	if err != nil {
		return nil, err
	}
	if inputs.Within(e.dir, dir) {
		return nil, fmt.Errorf("the store %s lies in the project, where steps would take it for data; choose a folder outside", written)
	}
	return store.Open(written, dir, store.UsersEnvironment())
}

// tell notes a fault of the store, and what follows from it. Like any note of the link, it is given once.
func (l *link) tell(subject string, err error, consequence string) {
	if store.IsDown(err) {
		consequence = "the build goes on without it"
	}
	if !errors.Is(err, store.ErrMissing) && !errors.Is(err, store.ErrDamaged) && !errors.Is(err, errUnsound) {
		subject = "store" // it would be the same for every step
	}
	l.note(subject, err.Error()+"; "+consequence)
}

func (l *link) note(subject, note string) {
	if _, wasTold := l.told.LoadOrStore(subject+note, true); !wasTold && l.ctx.Err() == nil {
		l.progress.Noted(subject, note)
	}
}

// get copies a file of the store, and shows that under a name.
func (l *link) get(key store.Key, name string, to io.Writer, most int64) error {
	if l.Store == nil {
		return l.lack
	}
	advance, end := l.progress.Transferring("fetch", name)
	err := l.Get(l.ctx, key, to, most, advance)
	end(err == nil)
	if errors.Is(err, store.ErrDamaged) {
		l.damaged.Store(key, true)
	}
	return err
}

// download makes a new file, which after an error is worthless.
func (l *link) download(key store.Key, name, path string, most int64) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(l.get(key, name, file, most), file.Close())
}

// put sends a file unless the store has it. With again, it trusts no copy that is there.
func (l *link) put(key store.Key, name string, file io.ReaderAt, size int64, again bool) error {
	if _, isDamaged := l.damaged.LoadAndDelete(key); !isDamaged && !again {
		if has, err := l.Has(l.ctx, key, size); has || err != nil {
			return err
		}
	}
	advance, end := l.progress.Transferring("send", name)
	err := l.Put(l.ctx, key, file, size, advance)
	end(err == nil)
	return err
}

func (l *link) upload(key store.Key, name, path string, again bool) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return l.put(key, name, file, info.Size(), again)
}

// anySize is the limit for what goes to a disk.
const anySize = math.MaxInt64
