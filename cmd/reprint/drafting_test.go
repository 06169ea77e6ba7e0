//go:build kernels && linux

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

// author edits the cells of a previewed page.
type author struct {
	t            *testing.T
	dir, address string
	language     string
	page         string
	server       *exec.Cmd
	log          string // the file that the preview prints to
	lock         *flock.Flock
	saves        int
}

// newAuthor builds a page with these cells, and some other files.
func newAuthor(t *testing.T, language string, files map[string]string, cells ...string) *author {
	a := &author{t: t, dir: t.TempDir(), language: language, page: "content/index.qmd", log: filepath.Join(t.TempDir(), "log")}
	a.lock = flock.New(filepath.Join(a.dir, ".reprint", "lock"))
	writeFiles(t, a.dir, files)
	a.save(cells...)
	runCommand(t, "build", "-C", a.dir)
	return a
}

// serve starts the preview, and opens the page.
func (a *author) serve(flags ...string) *author {
	log, err := os.Create(a.log)
	must(a.t, err)
	a.server = exec.Command("reprint", append([]string{"serve", "-C", a.dir, "--port", "0"}, flags...)...)
	a.server.Stderr = log
	stdout, err := a.server.StdoutPipe()
	must(a.t, err)
	must(a.t, a.server.Start())
	a.t.Cleanup(func() {
		_, _, _, _ = a.server.Process.Signal(os.Interrupt), a.server.Wait(), log.Close(), a.lock.Unlock() // a test may have ended it
	})
	greeting, err := bufio.NewReader(stdout).ReadString('\n')
	must(a.t, err)
	a.address = regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(greeting)
	a.awaitClean()
	return a
}

// save writes the cells. One that starts with a blank is prose. The last prints which save this is.
func (a *author) save(cells ...string) {
	a.saves++
	var page strings.Builder
	for _, cell := range append(cells[:len(cells):len(cells)], fmt.Sprintf("print(%d + 1000)", a.saves)) {
		if prose, isProse := strings.CutPrefix(cell, " "); isProse {
			page.WriteString(prose + "\n\n")
		} else {
			fmt.Fprintf(&page, "```{%s}\n%s\n```\n\n", a.language, cell)
		}
	}
	writeFiles(a.t, a.dir, map[string]string{a.page: page.String()})
}

func (a *author) get(name string) string {
	response, err := http.Get(a.address + name)
	must(a.t, err)
	defer response.Body.Close() //nolint:errcheck // only read
	if strings.Contains(name, "events") {
		line, _ := bufio.NewReader(response.Body).ReadString('\n') // a short one is no JSON
		return strings.TrimPrefix(line, "data: ")
	}
	data, err := io.ReadAll(response.Body)
	must(a.t, err)
	return string(data)
}

func (a *author) news() (progress, faults string) {
	var told struct{ Progress, Status string }
	must(a.t, json.Unmarshal([]byte(a.get(".reprint/events?page=/")), &told))
	return told.Progress, told.Status
}

// article returns the page's text, and its pictures.
func (a *author) article() string {
	article := regexp.MustCompile(`(?s)<article.*</article>`).FindString(a.get(""))
	for _, picture := range regexp.MustCompile(`<img src="([^"]+)"`).FindAllStringSubmatch(article, -1) {
		article += a.get(picture[1])
	}
	return article
}

func (a *author) await(what string, holds func() bool) {
	a.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) { // only so that a failure ends
		if time.Now().After(deadline) {
			a.t.Fatalf("there was never %s; the page has\n%.3000s\nand the preview said\n%s", what, a.article(), readFile(a.t, a.log))
		}
	}
}

func (a *author) isLatest() bool {
	return regexp.MustCompile(fmt.Sprintf(`[> ]%d\b`, a.saves+1000)).MatchString(a.article())
}

// holdBuilds keeps clean runs from starting, as a draft needs no lock.
func (a *author) holdBuilds() { must(a.t, a.lock.Lock()) }

// draft saves the cells while builds are held, and returns the article of their draft.
func (a *author) draft(cells ...string) string {
	a.t.Helper()
	a.holdBuilds()
	a.save(cells...)
	a.await("a draft", func() bool {
		isLatest := a.isLatest()
		progress, _ := a.news()
		return isLatest && strings.Contains(progress, "This page shows a draft. A clean run from the top is still to come.")
	})
	return a.article()
}

func (a *author) awaitClean() string {
	a.t.Helper()
	must(a.t, a.lock.Unlock())
	a.await("a clean run", func() bool {
		record, _ := filepath.Glob(filepath.Join(a.dir, "compute/frozen/*/manifest.json")) // the pattern is sound
		progress, _ := a.news()
		return progress == "" && record != nil && a.isLatest()
	})
	return a.article()
}

func (a *author) awaitSaid(part string) {
	a.t.Helper()
	a.await(part, func() bool {
		a.news() // which keeps the page open
		return strings.Contains(readFile(a.t, a.log), part)
	})
}

// drafters returns the command lines of the processes that work for the project's drafts.
func (a *author) drafters() (commands []string) {
	folders, _ := filepath.Glob("/proc/[0-9]*/cwd") // the pattern is sound
	for _, folder := range folders {
		if dir, _ := os.Readlink(folder); strings.HasPrefix(dir, filepath.Join(a.dir, ".reprint", "drafts")) {
			command, _ := os.ReadFile(filepath.Join(folder[:len(folder)-len("cwd")], "cmdline")) // it may just have ended
			commands = append(commands, string(command))
		}
	}
	return commands
}

func mustHave(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("there is no %q in\n%.3000s", part, text)
		}
	}
}
