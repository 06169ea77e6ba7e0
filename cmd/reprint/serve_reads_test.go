package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// awaitPage returns once a page of the preview holds some text.
func awaitPage(t *testing.T, address, text string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) { // only so that a failure ends
		response, err := http.Get(address)
		must(t, err)
		page, err := io.ReadAll(response.Body)
		must(t, err)
		if must(t, response.Body.Close()); strings.Contains(string(page), text) {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("%s never held %q", address, text)
		}
	}
}

func TestServeFollowsWhatAStepRead(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("reads are observed only on Linux")
	}
	for _, c := range []struct{ about, command, declared, file, before, after string }{
		{"a script beside the project", ". ../lib/word.sh", "", "repo/lib/word.sh", "word=first", "word=second"},
		{"a script that was missing", "word=first; [ ! -f ../lib/late.sh ] || . ../lib/late.sh", "", "repo/lib/late.sh", "", "word=second"},
		{"a folder that was listed", "word=first$(ls logs | grep second || true)", "", "repo/p/logs/second.log", "", "new"},
		{"a log", "word=$(cat run.log)", "", "repo/p/run.log", "first", "second"},
		{"external data", "word=$(cat ../../far/word)", "external: {far: ../../far}", "far/word", "first", "second"},
		{"a variable of .env", "word=$CITY", "", "repo/p/.env", "CITY=first", "CITY=second"},
	} {
		t.Run(c.about, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			writeFiles(t, home, map[string]string{
				"repo/.git/HEAD": "ref: refs/heads/main\n", "repo/lib/other": "", "repo/p/logs/a.log": "", "repo/p/content/index.md": "{{ say.word }}",
				"repo/p/reprint.yaml": "steps: {say: {run: sh say.sh}}\n" + c.declared,
				"repo/p/say.sh":       c.command + "\n" + `echo "{\"word\": \"$word\"}" >"$REPRINT_OUT/values.json"`,
			})
			if c.before != "" {
				writeFiles(t, home, map[string]string{c.file: c.before})
			}
			address := startPreview(t, filepath.Join(home, "repo/p"))
			awaitPage(t, address+"index.md", "first")
			writeFiles(t, home, map[string]string{c.file: c.after})
			awaitPage(t, address+"index.md", "second")
		})
	}
}

func TestServeFollowsALogThatAPageLists(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"content/index.md": "```text {file=run.log}\n```", "run.log": "first"})
	address := startPreview(t, dir)
	awaitPage(t, address+"search-index.js", "index.html")
	writeFiles(t, dir, map[string]string{"run.log": "second"})
	awaitPage(t, address, "second")
}

func TestServeFollowsSavesUnderARenamedFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"content/old/a.md": "First.", "content/old/deep/b.md": "First."})
	address := startPreview(t, dir)
	awaitPage(t, address+"llms.txt", "old/deep/b.md")
	must(t, os.Rename(filepath.Join(dir, "content/old"), filepath.Join(dir, "content/new")))
	awaitPage(t, address+"llms.txt", "new/deep/b.md")
	for i, page := range []string{"new/a.md", "new/deep/b.md", "new/deep/deeper/c.md", "new/deep/deeper/c.md"} {
		text := fmt.Sprintf("Save number %d.", i)
		writeFiles(t, dir, map[string]string{"content/" + page: text})
		awaitPage(t, address+"llms.txt", text)
	}
}
