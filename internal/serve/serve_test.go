package serve

import (
	"context"
	"io"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// emptySite has no files, and is called at each build.
type emptySite func()

func (s emptySite) Build(context.Context, func() bool, func(string) bool) (Files, func() bool, error) {
	s()
	return Files{}, func() bool { return false }, nil
}

func (emptySite) Page(string) (Files, error) { return nil, nil }

func TestThePreviewFollowsExternalsAndHiddenFiles(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	must(t, save("p/.config/model.yaml", "first"))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute) // only so that a failure ends
	builds, proceed, ended := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		ended <- Preview(ctx, listener, filepath.Join(home, "p"), io.Discard, emptySite(func() {
			select {
			case builds <- struct{}{}:
				<-proceed
			case <-ctx.Done():
			}
		}), func() []string { return nil })
	}()
	defer func() {
		stop()
		close(proceed)
		must(t, <-ended)
	}()

	<-builds
	for _, change := range [][2]string{
		{"p/reprint.yaml", "external: {d: ../v1}"},
		{"v1/x.txt", "appears"},
		{"v1/x.txt", "is edited"},
		{"p/reprint.yaml", "external: {d: ../v2}"},
		{"v2/x.txt", "appears"},
		{"p/.env", "A=1"},
		{"p/.config/model.yaml", "second"},
	} {
		// Each lands while the build before it runs.
		must(t, save("draft", change[1]))
		must(t, os.MkdirAll(filepath.Dir(change[0]), 0o777))
		must(t, os.Rename("draft", change[0]))
		proceed <- struct{}{}
		select {
		case <-builds:
		case <-ctx.Done():
			t.Fatalf("no build followed %s: %s", change[0], change[1])
		}
	}
}
