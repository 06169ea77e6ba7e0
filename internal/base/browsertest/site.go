package browsertest

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Site is the address of a site's top folder, ending in a slash.
type Site string

// FromDisk returns the file:// address of a folder.
func FromDisk(t testing.TB, dir string) Site {
	t.Helper()
	dir, err := filepath.Abs(dir)
	if err != nil {
		t.Fatal(err)
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/"}
	return Site(address.String())
}

// Served serves a folder on loopback, under a sub-path, until the test ends.
func Served(t testing.TB, dir string) Site {
	const subPath = "/x/y/"
	server := httptest.NewServer(http.StripPrefix(subPath, http.FileServer(http.Dir(dir))))
	t.Cleanup(server.Close)
	return Site(server.URL + subPath)
}

// Both runs a test on a folder twice: from disk, and served.
func Both(t *testing.T, dir string, test func(t *testing.T, site Site)) {
	t.Run("from disk", func(t *testing.T) { test(t, FromDisk(t, dir)) })
	t.Run("served", func(t *testing.T) { test(t, Served(t, dir)) })
}

// Folder writes files, named with slashes, into a temporary folder, and returns it.
func Folder(t testing.TB, files map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}
