package execute

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/store"
)

// sender gives the store what it lacks of the steps that a build has left fresh.
type sender struct {
	*builder
	known map[string]bool // the lines of the ledger

	mutex  sync.Mutex
	learnt []string
}

// share comes last in a build, when no result can be replaced any more. What it cannot send, the next build does.
func (b *builder) share() {
	if b.link.Store == nil || b.ctx.Err() != nil {
		return
	}
	s := &sender{builder: b, known: map[string]bool{}}
	for line := range strings.Lines(string(b.readState(path.Join(storeDir, ledgerFile)))) {
		s.known[line] = true
	}
	var group errgroup.Group
	group.SetLimit(mostTransfers)
	b.settled.Range(func(_, settled any) bool {
		if n := settled.(*node); n.status.Fresh {
			group.Go(func() error {
				if err := s.send(n); err != nil {
					b.link.tell(n.step.Sweep(), err, "the next build sends its results again")
				}
				return nil
			})
		}
		return true
	})
	_ = group.Wait() // each has told of its own fault
	s.sendLeftovers()
	if len(s.learnt) > 0 {
		_ = appendTo(b.state(storeDir, ledgerFile), strings.Join(s.learnt, "")) // forgetting only costs time
	}
}

func (s *sender) send(n *node) error {
	name, manifest := n.step.Name, n.current()
	_, err := os.Stat(s.state(localDir, name))
	hasCache := err == nil
	line := frozen.Hash(fmt.Append(nil, s.link.ID, manifest.Proof, hasCache)) + "\n"
	_, wasStale := s.outcomes.Load(name)
	_, wasReused := s.reused.Load(name)
	if (wasStale || !s.known[line]) && (!wasReused || hasCache) {
		if err := s.sendOutputs(n, manifest, wasStale && !wasReused); err != nil {
			return err
		}
	}
	if !s.known[line] {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.learnt = append(s.learnt, line)
	}
	return nil
}

// sendOutputs sends the run last, so that nobody finds it before its files.
func (s *sender) sendOutputs(n *node, manifest *frozen.Manifest, isNew bool) error {
	name, again := n.step.Name, s.isForced(n)
	paths := map[string]string{}
	for _, output := range manifest.Stored {
		if key := keyOf(manifest, output); s.hasCopy(key) {
			paths[output] = s.copyPath(key)
		}
	}
	if mayShareCache(manifest) && s.hasLocal(name, manifest) {
		for output := range manifest.Outputs.Where(isCache) {
			paths[output] = join(s.state(localDir, name), output)
		}
	}
	offersRun := isRepeatable(n) && !manifest.Folded() && s.machine.Ran(manifest.Proof) && s.holdsAsWritten(name, manifest)
	if offersRun {
		for output := range manifest.InGit() {
			paths[output] = join(s.dir, manifest.Outputs.Path(name, output))
		}
	}
	if !isNew && s.holdsSecret(n, paths) { // a new result has just been searched
		return nil
	}
	var group errgroup.Group
	group.SetLimit(mostTransfers)
	for output, path := range paths {
		group.Go(func() error { return s.sendFile(keyOf(manifest, output), name+"/"+output, path, again) })
	}
	if err := group.Wait(); err != nil || !offersRun {
		return err
	}
	run, err := encodeRun(*manifest, s.machine.Footprint(manifest, s.wordsOf(n.step)))
	if err != nil {
		return err
	}
	if s.secretValues().In(run) != "" {
		return nil
	}
	key := store.Key{Folder: runsOf(manifest.Recipe), Label: runLabel(manifest.Reads), Hash: frozen.ExactHash(run)}
	return s.link.put(key, name, bytes.NewReader(run), int64(len(run)), again)
}

// holdsSecret searches outputs that may be older than the secret, or than the search.
func (s *sender) holdsSecret(n *node, paths map[string]string) bool {
	secrets := s.secretValues()
	if secrets.IsEmpty() {
		return false
	}
	for output, path := range paths {
		if variable, _ := secrets.InFile(path); variable != "" { // what cannot be read cannot be sent
			s.link.note(n.step.Sweep(), output+" holds the secret of "+variable+", so the store gets nothing of this step")
			return true
		}
	}
	return false
}

// holdsAsWritten is false once git has changed the line ends of a result.
func (e *Engine) holdsAsWritten(stepName string, manifest *frozen.Manifest) bool {
	for output, hash := range manifest.InGit() {
		if sums, err := e.hasher.Sum(join(e.dir, manifest.Outputs.Path(stepName, output))); err != nil || sums.Exact != hash {
			return false
		}
	}
	return true
}

func (s *sender) sendFile(key store.Key, name, path string, again bool) error {
	if err := s.link.upload(key, name, path, again); err != nil || key.Folder != resultsFolder {
		return err
	}
	if err := os.Remove(s.state(storeDir, unsentDir, key.Hash)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// sendLeftovers sends the large results that were computed on another branch, or for a step that is stale now, while the store was away.
func (s *sender) sendLeftovers() {
	for hash := range s.unsent() {
		key := store.Key{Folder: resultsFolder, Hash: hash}
		if s.hasCopy(key) && s.sendFile(key, "an earlier result", s.copyPath(key), false) != nil {
			s.Progress.Noted("store", "some large results are only on this machine, and clones lack them until a build has sent them")
			return
		}
	}
}

func appendTo(name, text string) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
