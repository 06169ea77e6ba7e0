package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/reprint-reports/reprint/internal/execute/store/storetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want %q", err, text)
	}
}

func open(t *testing.T, address string, environment Environment) *Store {
	t.Helper()
	s, err := Open("S", address, environment)
	must(t, err)
	return s
}

func onLoopback(t *testing.T, endpoint string) *Store {
	return open(t, "s3://team/rents", Environment{"AWS_ENDPOINT_URL": endpoint, "AWS_ACCESS_KEY_ID": "id", "AWS_SECRET_ACCESS_KEY": "secret"})
}

func sample(size int) (Key, []byte) {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{byte(size)}).Read(data)
	sum := sha256.Sum256(data)
	return Key{Folder: "files", Hash: hex.EncodeToString(sum[:])}, data
}

func unwatched(int64, int64) {}

func put(t *testing.T, s *Store, key Key, data []byte) error {
	return s.Put(t.Context(), key, bytes.NewReader(data), int64(len(data)), unwatched)
}

func get(t *testing.T, s *Store, key Key) error {
	return s.Get(t.Context(), key, io.Discard, 1<<30, unwatched)
}

// checkContract is what every kind of store must do, with a file of each size.
func checkContract(t *testing.T, s *Store, sizes ...int) {
	var hashes []string
	for _, size := range sizes {
		key, data := sample(size)
		if err := get(t, s, key); !errors.Is(err, ErrMissing) {
			t.Errorf("%d bytes that were never stored give %v", size, err)
		}
		if err := put(t, s, key, append(bytes.Clone(data), 0)); !errors.Is(err, ErrChanged) {
			t.Errorf("other bytes under the name of %d give %v", size, err)
		}
		var writers errgroup.Group
		for range 4 {
			writers.Go(func() error { return put(t, s, key, data) })
			writers.Go(func() error {
				if err := get(t, s, key); !errors.Is(err, ErrMissing) {
					return err // a reader finds all of it or nothing
				}
				return nil
			})
		}
		must(t, writers.Wait())
		var got bytes.Buffer
		var shown int64
		must(t, s.Get(t.Context(), key, &got, int64(size), func(done, _ int64) { shown = done }))
		has, err := s.Has(t.Context(), key, int64(size))
		hasLonger, _ := s.Has(t.Context(), key, int64(size)+1)
		if !bytes.Equal(got.Bytes(), data) || shown != int64(size) || !has || hasLonger || err != nil {
			t.Errorf("of %d bytes, %d came and %d were shown; Has gives %t, %t, %v", size, got.Len(), shown, has, hasLonger, err)
		}
		wantError(t, s.Get(t.Context(), key, io.Discard, int64(size)-1, unwatched), "the limit is")
		hashes = append(hashes, key.Hash)
	}
	keys, err := s.List(t.Context(), "files")
	must(t, err)
	if len(keys) != len(hashes) || slices.ContainsFunc(keys, func(key Key) bool { return !slices.Contains(hashes, key.Hash) }) {
		t.Errorf("the listing is %v, want %v", keys, hashes)
	}
	if keys, err := s.List(t.Context(), "file"); len(keys) > 0 || err != nil {
		t.Errorf("another folder has %v, %v", keys, err)
	}
}

func TestContract(t *testing.T) {
	t.Run("folder", func(t *testing.T) { checkContract(t, open(t, t.TempDir(), nil), 0, 1, 700_000) })
	t.Run("bucket", func(t *testing.T) { checkContract(t, onLoopback(t, storetest.NewStandIn(t).URL), 0, 1, 700_000) })
}

func TestAStoreThatMisbehavesIsNamed(t *testing.T) {
	for _, c := range []struct {
		mood storetest.Mood
		want string
	}{
		{storetest.Silent, "has not answered for"}, {storetest.Stalling, "has not answered for"},
		{storetest.Corrupting, "has a damaged copy"}, {storetest.Broken, "is out of order (503 SlowDown)"},
	} {
		mood, want := c.mood, c.want
		t.Run(string(mood), func(t *testing.T) {
			t.Parallel()
			server := storetest.NewStandIn(t)
			s := onLoopback(t, server.URL)
			key, data := sample(1000)
			must(t, put(t, s, key, data))
			if server.Become(mood); strings.Contains(want, "answered") {
				s.patience = 200 * time.Millisecond
			}
			wantError(t, get(t, s, key), "the store S "+want)
			server.Become(storetest.Well)
			if err := get(t, s, key); (err == nil) != (mood == storetest.Corrupting) {
				t.Errorf("asked again, it gives %v; only a store that is down is left alone", err)
			}
		})
	}
}

func TestAPassingFailureIsTriedAgain(t *testing.T) {
	server := storetest.NewStandIn(t)
	server.Become(storetest.Flaky)
	s := onLoopback(t, server.URL)
	key, data := sample(1000)
	must(t, put(t, s, key, data))
	must(t, get(t, s, key))
}

func TestASlowTransferIsNotGivenUp(t *testing.T) {
	key, data := sample(30)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "30")
		for i := range data {
			_, _ = w.Write(data[i : i+1])
			_ = http.NewResponseController(w).Flush()
			time.Sleep(50 * time.Millisecond)
		}
	}))
	defer server.Close()
	s := onLoopback(t, server.URL)
	s.patience = time.Second
	must(t, get(t, s, key))
}

func TestARedirectTakesNoCredentialsElsewhere(t *testing.T) {
	elsewhere := storetest.NewStandIn(t)
	server := httptest.NewServer(http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect))
	defer server.Close()
	key, _ := sample(1)
	wantError(t, get(t, onLoopback(t, server.URL), key), "refuses a request (307")
	if n := elsewhere.Requests(); n > 0 {
		t.Errorf("%d requests followed", n)
	}
}

func TestWithoutCredentialsRequestsAreAnonymous(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "" {
			w.WriteHeader(http.StatusForbidden)
		}
	}))
	defer server.Close()
	key, _ := sample(1)
	wantError(t, get(t, open(t, "s3://team", Environment{"AWS_ENDPOINT_URL": server.URL}), key), "needs credentials")
}

func TestAFolderIsNeverMade(t *testing.T) {
	key, data := sample(1)
	dir := filepath.Join(t.TempDir(), "unmounted")
	wantError(t, put(t, open(t, dir, nil), key, data), "does not exist")
	if _, err := os.Stat(dir); err == nil {
		t.Error("it was made")
	}
}

func TestNothingLeadsOutOfAFolder(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	key, data := sample(1)
	s := open(t, dir, nil)
	must(t, os.Symlink(outside, filepath.Join(dir, key.Folder)))
	wantError(t, put(t, s, key, data), "cannot be written")
	wantError(t, put(t, s, Key{Folder: "a", Hash: "../../x"}, data), "was not sent")
	if entries, _ := os.ReadDir(outside); len(entries) > 0 {
		t.Errorf("%v was written outside", entries)
	}
}

func TestAFolderStaysAsOpenToTheTeamAsItWas(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has no such permissions")
	}
	dir := t.TempDir()
	must(t, os.Chmod(dir, 0o770))
	key, data := sample(1)
	must(t, put(t, open(t, dir, nil), key, data))
	for name, want := range map[string]os.FileMode{key.Folder: 0o770, incomingDir: 0o770, key.path(): 0o660} {
		info, err := os.Stat(filepath.Join(dir, name))
		must(t, err)
		if info.Mode().Perm() != want {
			t.Errorf("%s has %v, want %v", name, info.Mode(), want)
		}
	}
}
