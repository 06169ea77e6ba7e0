package execute

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/store"
	"github.com/reprint-reports/reprint/internal/project"
)

// keyOf returns the name in the store of an output that is not sealed.
func keyOf(manifest *frozen.Manifest, output string) store.Key {
	if isLocal(output) {
		return store.Key{Folder: cachesFolder, Hash: manifest.Outputs[output]}
	}
	return store.Key{Folder: resultsFolder, Hash: manifest.Outputs[output]}
}

func (e *Engine) copyPath(key store.Key) string { return e.state(storeDir, key.Folder, key.Hash) }

// hasCopy reports whether this machine has a file of the store, intact.
func (e *Engine) hasCopy(key store.Key) bool {
	if !store.IsHash(key.Hash) {
		return false
	}
	sums, err := e.hasher.Sum(e.copyPath(key))
	return err == nil && !sums.Pointer && sums.Exact == key.Hash
}

// fetchCopy brings a file of the store here, unless it is.
func (e *Engine) fetchCopy(key store.Key, name string) error {
	_, err, _ := e.link.fetching.Do(key.Folder+key.Hash, func() (any, error) {
		if e.hasCopy(key) {
			return nil, nil
		}
		partial := e.state(workDir, "fetch-"+rand.Text())
		defer os.Remove(partial) //nolint:errcheck // it is gone if all went well
		if err := e.link.download(key, name, partial, anySize); err != nil {
			return nil, err
		}
		return nil, moveFile(partial, e.copyPath(key))
	})
	return err
}

// moveFile replaces a file in one stroke, so that its readers never find none.
func moveFile(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// mostCited is the size of a result that pages can still read, as they do so whole.
const mostCited = 1 << 30

// ReadStored is a project.StoredReader.
func (e *Engine) ReadStored(name, hash string) ([]byte, error) {
	key := store.Key{Folder: resultsFolder, Hash: hash}
	if !store.IsHash(hash) {
		return nil, errors.New("its manifest is damaged")
	}
	if e.link.keepsCopies {
		if err := e.fetchCopy(key, name); err != nil {
			return nil, withRemedy(err)
		}
	}
	own := path.Join(project.StateDir, storeDir, key.Folder, hash)
	if info, err := fs.Stat(e.project.FS, own); err == nil && info.Mode().IsRegular() {
		if info.Size() > mostCited {
			return nil, fmt.Errorf("has over %d MB, which only steps can read", mostCited>>20)
		}
		if data, err := fs.ReadFile(e.project.FS, own); err == nil && frozen.ExactHash(data) == hash {
			return data, nil
		}
	}
	data, err, _ := e.link.fetching.Do(hash, func() (any, error) {
		var data bytes.Buffer
		if err := e.link.get(key, name, &data, mostCited); err != nil {
			return []byte(nil), withRemedy(err)
		}
		return data.Bytes(), nil
	})
	return data.([]byte), err
}

func withRemedy(err error) error {
	if errors.Is(err, store.ErrMissing) || errors.Is(err, store.ErrDamaged) {
		return fmt.Errorf("%w; reprint build --rerun STEP computes it and sends it", err)
	}
	return err
}

// takeLarge marks a result for the store, and looks through it in pieces.
func (r *result) takeLarge(name string) error {
	file, err := os.Open(join(r.out(), name))
	if err != nil {
		return err
	}
	defer file.Close()                       //nolint:errcheck // only read
	const stride, overlap = 4 << 20, 8 << 10 // no path is longer than the second
	piece := make([]byte, stride+overlap)
	for offset := int64(0); ; offset += stride {
		n, err := file.ReadAt(piece, offset)
		if err := r.private.check(name, piece[:n]); err != nil {
			return err
		}
		if errors.Is(err, io.EOF) {
			r.stored = append(r.stored, name)
			return nil
		} else if err != nil {
			return err
		}
	}
}

// keepStored moves a result's large files among the copies, where they stay at least until the store has them.
func (e *Engine) keepStored(r *result) error {
	for _, output := range r.stored {
		from, key := join(r.out(), output), store.Key{Folder: resultsFolder, Hash: r.outputs[output]}
		if _, err := os.Lstat(from); errors.Is(err, fs.ErrNotExist) {
			continue // the run came from the store
		}
		mark := e.state(storeDir, unsentDir, key.Hash)
		if err := errors.Join(os.MkdirAll(filepath.Dir(mark), 0o777), os.WriteFile(mark, nil, 0o666)); err != nil {
			return err
		}
		if err := moveFile(from, e.copyPath(key)); err != nil {
			return err
		}
		for dir := path.Dir(output); dir != "."; dir = path.Dir(dir) {
			_ = os.Remove(join(r.out(), dir)) // if it is empty now
		}
	}
	return nil
}

// unsent returns the hashes of the large results that only this machine has.
func (e *Engine) unsent() map[string]bool {
	hashes := map[string]bool{}
	entries, _ := fs.ReadDir(e.project.FS, path.Join(project.StateDir, storeDir, unsentDir)) // usually there is none
	for _, entry := range entries {
		hashes[entry.Name()] = true
	}
	return hashes
}

// eachManifest visits those that can be read.
func (e *Engine) eachManifest(visit func(stepName string, manifest *frozen.Manifest)) {
	for _, s := range e.project.Steps {
		for _, name := range frozen.Holders(e.project.FS, s) {
			if manifest, err := frozen.Read(e.project.FS, name); err == nil {
				visit(name, manifest)
			}
		}
	}
}

// CheckSent reports the large results that no clone could get. It contacts no store.
func (e *Engine) CheckSent() error {
	unsent := e.unsent()
	if len(unsent) == 0 {
		return nil
	}
	var faults diag.List
	e.eachManifest(func(name string, manifest *frozen.Manifest) {
		for _, output := range manifest.Stored {
			if unsent[manifest.Outputs[output]] {
				faults.Addf(diag.Pos{File: frozen.Path(name, frozen.ManifestFile)}, "%s is only on this machine; reprint build sends it to the store", output)
			}
		}
	})
	return faults.Err()
}

// spareCopies lists the copies that go with no frozen result, or with all, every one that the store has too.
// The ledger goes as well, so that the next build asks the store what it has.
func (e *Engine) spareCopies(all bool) []string {
	kept := e.unsent()
	if !all {
		e.eachManifest(func(_ string, manifest *frozen.Manifest) {
			for _, hash := range manifest.Outputs {
				kept[hash] = true
			}
		})
	}
	spare := []string{e.state(storeDir, ledgerFile)}
	for _, folder := range []string{resultsFolder, cachesFolder} {
		entries, _ := os.ReadDir(e.state(storeDir, folder)) // there may be none
		for _, entry := range entries {
			if !kept[entry.Name()] {
				spare = append(spare, e.state(storeDir, folder, entry.Name()))
			}
		}
	}
	return spare
}

// isCache reports whether an output lies under cache/.
func isCache(output string) bool { return isLocal(output) && !frozen.Sealed(output) }
