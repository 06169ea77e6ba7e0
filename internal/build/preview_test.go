package build_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"path"
	"slices"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/serve"
)

var longAgo = time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// cleanBuild returns nil if the author has slipped.
func (a *author) cleanBuild() build.Files {
	files, err := build.Read(os.DirFS(a.dir)).Render()
	if (err != nil) != a.hasSlip {
		a.t.Fatalf("the clean build gives the faults %v", err)
	}
	return files
}

func pagesOf(site build.Files) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(site)), func(name string) bool {
		return path.Ext(name) != ".html" || name == "404.html" || name == "provenance.html"
	})
}

func TestEarlyPagesEqualACleanBuild(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			a := newAuthor(t, seed, seed%2 == 1)
			previewer := &build.Previewer{Dir: a.dir}
			var edits []string
			for range 30 {
				if edits = append(edits, a.edit()); a.IntN(5) == 0 {
					continue // two saves at once
				}
				clean := a.cleanBuild()
				pages := slices.DeleteFunc(pagesOf(clean), func(string) bool { return a.IntN(2) == 0 }) // whose outlines grow old
				if open := document.HTMLName(a.open.name); clean[open] != nil && a.IntN(4) > 0 {
					pages = slices.Insert(pages, 0, open)
				} else if _, err := previewer.Page(""); (err != nil) != a.hasSlip {
					t.Fatalf("after %v the faults are %v", edits, err)
				}
				for _, page := range pages {
					early, err := previewer.Page(page)
					if must(t, err); early[page] == nil {
						t.Fatalf("after %v there is no %s", edits, page)
					}
					for name, data := range early {
						if !bytes.Equal(data, clean[name]) {
							t.Fatalf("after %v, %s differs: %s", edits, name, firstDifference(string(clean[name]), string(data)))
						}
					}
				}
			}
		})
	}
}

// heldSite starts a build only when it is let.
type heldSite struct {
	*build.Previewer
	let chan struct{}
}

func (s heldSite) Build(ctx context.Context, isOutdated func() bool, follows func(string) bool) (build.Files, func() bool, error) {
	select {
	case <-s.let:
	case <-ctx.Done():
	}
	return s.Previewer.Build(ctx, isOutdated, follows)
}

// served returns "" for a file that the preview lacks.
func served(t *testing.T, address, name string) string {
	response, err := http.Get("http://" + address + "/" + name)
	must(t, err)
	data, err := io.ReadAll(response.Body)
	must(t, err)
	if must(t, response.Body.Close()); response.StatusCode != http.StatusOK {
		return ""
	}
	page, _, _ := bytes.Cut(data, []byte(`<script src="/.reprint/`))
	return string(page)
}

func TestThePreviewEqualsACleanBuild(t *testing.T) {
	a := newAuthor(t, 7, false)
	site := heldSite{&build.Previewer{Dir: a.dir, Log: io.Discard}, make(chan struct{})}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute) // only so that a failure ends
	ended := make(chan error)
	go func() { ended <- serve.Preview(ctx, listener, a.dir, io.Discard, site, func() []string { return nil }) }()
	defer func() {
		stop()
		must(t, <-ended)
	}()
	await := func(edit string, clean build.Files, names []string, let chan struct{}) {
		for _, name := range names {
			for served(t, listener.Addr().String(), name) != string(clean[name]) {
				select {
				case let <- struct{}{}:
				case <-time.After(5 * time.Millisecond):
				case <-ctx.Done():
					t.Fatalf("after an edit (%s), %s never became that of a clean build", edit, name)
				}
			}
		}
	}
	everMade := build.Files{}
	for range 20 {
		edit := a.edit()
		clean := a.cleanBuild()
		maps.Copy(everMade, clean)
		await(edit, clean, pagesOf(clean), nil)
		if clean != nil && a.IntN(2) == 0 {
			await(edit, clean, slices.Sorted(maps.Keys(everMade)), site.let)
		}
	}
}
