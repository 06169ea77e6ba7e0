package build

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// previewOf returns a previewer of one page, and how to save that.
func previewOf(t *testing.T, log io.Writer) (v *Previewer, save func(page string)) {
	v = &Previewer{Dir: t.TempDir(), Log: log}
	return v, func(page string) {
		t.Helper()
		for name, text := range map[string]string{"reprint.yaml": "content: .\n", "index.qmd": page} {
			if err := os.WriteFile(filepath.Join(v.Dir, name), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func followsAll(string) bool { return true }

func TestThePreviewGivesANoteOnceUntilItChanges(t *testing.T) {
	var log strings.Builder
	v, save := previewOf(t, &log)
	for i, c := range []struct {
		front      string
		isOutdated bool
		want       string
	}{
		{"theme: a", false, "passed over: theme\n"},
		{"title: Moved down\ntheme: a", false, ""},
		{"theme: a", true, ""},
		{"theme: [", false, ""},
		{"theme: a", false, ""},
		{"theme: a\ncss: b", false, "passed over: css, theme\n"},
		{"title: None", false, ""},
		{"theme: a\ncss: b", false, "passed over: css, theme\n"},
	} {
		log.Reset()
		save("---\n" + c.front + "\n---\n")
		_, _, err := v.Build(t.Context(), func() bool { return c.isOutdated }, followsAll)
		if got := log.String(); !strings.HasSuffix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("build %d says %q (%v), want %q", i, got, err, c.want)
		}
	}
}

func TestALongRenderingWaitsForALull(t *testing.T) {
	const never = time.Hour
	for _, c := range []struct {
		rendering, savedAfter, stoppedAfter, want time.Duration
		isRendered                                bool
	}{
		{0, never, never, 0, true},
		{2 * time.Second, never, never, 500 * time.Millisecond, true},
		{time.Minute, never, never, time.Second, true},
		{time.Minute, 900 * time.Millisecond, never, time.Second, false},
		{time.Minute, never, time.Millisecond, time.Millisecond, false},
	} {
		v, save := previewOf(t, io.Discard)
		save("Text")
		synctest.Test(t, func(t *testing.T) {
			ctx, stop := context.WithTimeout(t.Context(), c.stoppedAfter)
			defer stop()
			v.rendering = c.rendering
			started := time.Now()
			files, _, err := v.Build(ctx, func() bool { return time.Since(started) >= c.savedAfter }, followsAll)
			if waited := time.Since(started); waited != c.want || (files != nil) != c.isRendered {
				t.Errorf("%+v: it waits %v, and gives %d files and %v", c, waited, len(files), err)
			}
		})
	}
}
