//go:build services

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// forge stands in for a host of repositories: real ones in a folder, and an API for comments on loopback.
type forge struct {
	t       *testing.T
	dir     string
	url     string
	release string // the address of an archive of reprint

	mutex    sync.Mutex
	comments []comment
}

type comment struct{ author, body string }

const (
	writeToken, readToken = "may-write", "may-read"
	bot                   = "github-actions[bot]"
)

func newForge(t *testing.T) *forge {
	t.Helper()
	for _, program := range []string{"bash", "git-lfs", "curl", "jq", "tar", "sha256sum"} {
		fixture.Program(t, program)
	}
	f := &forge{t: t, dir: t.TempDir()}
	reprint, err := exec.LookPath("reprint")
	must(t, err)
	writeFiles(t, f.dir, map[string]string{
		".gitconfig":      "[user]\nname = a\nemail = a@example.org\n[protocol \"file\"]\nallow = always\n[init]\ndefaultBranch = main\n",
		"release/reprint": "#!/bin/sh\nexec '" + reprint + "' \"$@\"\n",
	})
	f.shell(".", "git lfs install --skip-repo; chmod +x release/reprint; tar -czf reprint.tar.gz release")
	archive, err := os.ReadFile(f.path("reprint.tar.gz"))
	must(t, err)

	routes := http.NewServeMux()
	routes.HandleFunc("GET /reprint.tar.gz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(archive) })
	routes.HandleFunc("GET /user", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, `{"username": %q}`, bot) })
	for _, list := range []string{"/repos/team/rents/issues/7/comments", "/projects/1/merge_requests/7/notes"} {
		routes.HandleFunc("GET "+list, f.listComments)
		routes.HandleFunc("POST "+list, f.writeComment)
	}
	routes.HandleFunc("PATCH /repos/team/rents/issues/comments/{id}", f.writeComment)
	routes.HandleFunc("PUT /projects/1/merge_requests/7/notes/{id}", f.writeComment)
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	f.url, f.release = server.URL, server.URL+"/reprint.tar.gz#"+frozen.ExactHash(archive)
	return f
}

func (f *forge) listComments(w http.ResponseWriter, r *http.Request) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	page, _ := strconv.Atoi(r.FormValue("page"))
	size, _ := strconv.Atoi(r.FormValue("per_page"))
	author := `"user": {"login": %q}`
	if strings.HasSuffix(r.URL.Path, "notes") {
		author = `"author": {"username": %q}`
	}
	var listed []string
	for id := (page - 1) * size; id < min(page*size, len(f.comments)); id++ {
		body, _ := json.Marshal(f.comments[id].body)
		listed = append(listed, fmt.Sprintf(`{"id": %d, "body": %s, `+author+`}`, id, body, f.comments[id].author))
	}
	fmt.Fprintf(w, "[%s]", strings.Join(listed, ","))
}

func (f *forge) writeComment(w http.ResponseWriter, r *http.Request) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	var sent struct{ Body string }
	id, err := strconv.Atoi(r.PathValue("id"))
	switch {
	case r.Header.Get("Authorization") != "Bearer "+writeToken && r.Header.Get("Private-Token") != writeToken:
		http.Error(w, `{"message": "Resource not accessible by integration"}`, http.StatusForbidden)
	case json.NewDecoder(r.Body).Decode(&sent) != nil:
		http.Error(w, "no JSON", http.StatusBadRequest)
	case err != nil:
		f.comments = append(f.comments, comment{bot, sent.Body})
		w.WriteHeader(http.StatusCreated)
	default:
		f.comments[id].body = sent.Body
	}
}

// thread returns the comments, after adding any.
func (f *forge) thread(added ...comment) []comment {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.comments = append(f.comments, added...)
	return slices.Clone(f.comments)
}

func (f *forge) path(names ...string) string { return filepath.Join(f.dir, filepath.Join(names...)) }

// try runs a script as both hosts do. Its PATH has no reprint, unless the variables give another.
func (f *forge) try(dir, script string, variables ...string) (string, error) {
	withoutReprint := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, "reprint"))
		return err == nil
	})
	command := exec.Command("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script)
	command.Dir = f.path(dir)
	command.Env = append([]string{"HOME=" + f.dir, "TMPDIR=" + f.dir, "PATH=" + strings.Join(withoutReprint, ":")}, variables...)
	output, err := command.CombinedOutput()
	return string(output), err
}

// shell is for what people do, who have reprint.
func (f *forge) shell(dir, script string) string {
	f.t.Helper()
	output, err := f.try(dir, `PATH=$HOME/release:$PATH; `+script)
	if err != nil {
		f.t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return strings.TrimSpace(output)
}

// found starts upstream.git with a report that uses LFS and a submodule, and forks it. The author works in work/.
func (f *forge) found(initFlags string) {
	f.t.Helper()
	f.shell(".", "reprint init work --source '"+f.release+"' "+initFlags)
	writeFiles(f.t, f.dir, map[string]string{
		"tables/towns.csv":      "town\nLima\n",
		"work/data/rents.csv":   "rent\n700\n",
		"work/code/fit.sh":      "touch \"$HOME/ran\"\necho '{\"n\": 20}' > \"$REPRINT_OUT/values.json\"\n",
		"work/content/index.md": "# Rents\n\nThere are {{ fit.n }} flats.\n\nThe rent is {{ rents[0].rent }} now.\n\nThey are in {{ towns[0].town }} alone.\n",
	})
	f.shell("work", `
		{ echo 'data: {rents: data/rents.csv, towns: tables/towns.csv}'; echo 'steps: {fit: {run: sh code/fit.sh}}'; grep commit-site reprint.yaml || true; } > ../settings
		mv ../settings reprint.yaml
		(cd ../tables; git init -q; git add -A; git commit -qm towns)
		git init -q; git lfs track 'data/*.csv'; git submodule add -q "$HOME/tables" tables
		reprint build; rm ~/ran; git add -A; git commit -qm first
		git init -q --bare ~/upstream.git; git remote add origin "file://$HOME/upstream.git"; git push -q origin main
		git clone -q --bare ~/upstream.git ~/fork.git; git remote add fork "file://$HOME/fork.git"
		ln -s ../upstream.git/lfs ~/fork.git/lfs # as forks share their LFS objects
		git switch -qc change`)
}

// changeAll changes the code, the data in LFS and the submodule.
const changeAll = `
	echo 'touch "$HOME/ran"' > code/fit.sh; echo "echo '{\"n\": 30}' > \"\$REPRINT_OUT/values.json\"" >> code/fit.sh
	printf 'rent\n750\n' > data/rents.csv
	(cd tables; printf 'town\nRome\n' > towns.csv; git commit -qam Rome; git push -q origin HEAD:refs/heads/rome)
	reprint build; rm ~/ran`

// propose commits what a script does, pushes it, and has the host merge it into refs/pull/7/merge.
func (f *forge) propose(remote, script string) {
	f.t.Helper()
	f.shell("work", script+`
		git commit -qam change; git push -q `+remote+` change
		cd ~/upstream.git; git fetch -q ../`+map[string]string{"origin": "upstream", "fork": "fork"}[remote]+`.git +change:refs/pull/7/head
		git update-ref refs/pull/7/merge "$(git commit-tree -m merge -p main -p refs/pull/7/head "$(git merge-tree --write-tree main refs/pull/7/head)")"`)
}

// checkOut makes a job's folder, with no LFS objects or submodules.
func (f *forge) checkOut(dir, repository, ref string) {
	f.t.Helper()
	f.shell(dir, `git init -q; git remote add origin "file://$HOME/`+repository+`"; git fetch -q origin `+ref+`
		GIT_LFS_SKIP_SMUDGE=1 git checkout -q FETCH_HEAD`)
}

func (f *forge) scratch() string {
	f.t.Helper()
	dir, err := os.MkdirTemp(f.dir, "job")
	must(f.t, err)
	return filepath.Base(dir)
}
