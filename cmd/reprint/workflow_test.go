//go:build services

package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

func (f *forge) wantResults(run outcome, want string) {
	f.t.Helper()
	if got := fmt.Sprint(run.results); got != "map["+want+"]" {
		f.t.Fatalf("the jobs ended as %s, want %s:\n%s", got, want, run.log)
	}
	if _, err := os.Stat(f.path("ran")); err == nil {
		f.t.Fatal("a job ran the project's code")
	}
}

func wantAll(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%s", what, part, text)
		}
	}
}

// wantReview wants the Markdown and the artifacts of changeAll.
func (f *forge) wantReview(markdown, dir string) {
	f.t.Helper()
	wantAll(f.t, "the Markdown", markdown, "20 → **30**", "~~700~~ **750**", "~~Lima~~ **Rome**", "/blob/abc/code/fit.sh#L2")
	if strings.Contains(markdown, "Note") {
		f.t.Errorf("something was not compared:\n%s", markdown)
	}
	wantAll(f.t, "the HTML", readFile(f.t, f.path(dir, "changes.html")), "<del>700</del> <ins>750</ins>")
	wantAll(f.t, "the site", readFile(f.t, f.path(dir, "site/index.md")), "30 flats", "750", "Rome")
}

// wantOneComment has a change reviewed twice, among comments that only look like ours. The second time its results are stale.
func (f *forge) wantOneComment(review func() outcome) {
	f.t.Helper()
	before := f.thread(append(slices.Repeat([]comment{{"reader", "Fine."}}, 100), comment{"reader", "<!-- reprint diff: . -->\nA copy."})...)
	f.wantResults(review(), "check:success comment:success")
	f.thread(comment{bot, "Another job's comment."})
	f.propose("origin", `echo '# Not run yet.' >> code/fit.sh; echo 'A second thought.' >> content/index.md`)
	f.wantResults(review(), "check:failure comment:success")
	after := f.thread()
	if len(after) != len(before)+2 || !slices.Equal(after[:len(before)], before) || after[len(before)+1].body != "Another job's comment." {
		f.t.Fatalf("the last comments are %q", after[100:])
	}
	wantAll(f.t, "the comment", after[len(before)].body, "20 → **30**", "A second thought")
}

func TestServiceWorkflowOnGitHubReviewsAFork(t *testing.T) {
	t.Parallel()
	f := newForge(t)
	f.found("--commit-site=false")
	f.propose("fork", changeAll)
	run := f.runGitHub("pull_request", "refs/pull/7/merge", true)
	f.wantResults(run, "check:success comment:success")
	f.wantReview(run.summary, run.artifacts+"/review")
	wantAll(t, "the log", run.log, "This token may not comment")

	run = f.runGitHub("push", "main", false)
	f.wantResults(run, "check:success")
	run = f.runGitHub("push", "refs/heads/main", false)
	f.wantResults(run, "check:success deploy:success")
	wantAll(t, "the deployed site", readFile(t, f.path(run.artifacts, "github-pages/index.md")), "20 flats", "700", "Lima")
}

func TestServiceWorkflowOnGitHubEditsItsOwnComment(t *testing.T) {
	t.Parallel()
	f := newForge(t)
	f.found("")
	f.propose("origin", changeAll)
	f.wantOneComment(func() outcome { return f.runGitHub("pull_request", "refs/pull/7/merge", false) })
}

func mergeRequest(sourceProject, kind, base string) map[string]string {
	return map[string]string{
		"CI_PIPELINE_SOURCE": "merge_request_event", "CI_MERGE_REQUEST_IID": "7", "CI_MERGE_REQUEST_PROJECT_ID": "1",
		"CI_MERGE_REQUEST_SOURCE_PROJECT_ID": sourceProject, "CI_MERGE_REQUEST_EVENT_TYPE": kind, "CI_MERGE_REQUEST_DIFF_BASE_SHA": base,
	}
}

func TestServiceWorkflowOnGitLabReviewsAFork(t *testing.T) {
	t.Parallel()
	f := newForge(t)
	f.found("--ci gitlab --commit-site=false")
	f.propose("fork", changeAll)
	run := f.runGitLab("fork.git", "change", writeToken, mergeRequest("2", "detached", f.shell("work", "git rev-parse main")))
	f.wantResults(run, "check:success")
	f.wantReview(readFile(t, f.path(run.artifacts, "reprint-review/changes.md")), run.artifacts+"/reprint-review")

	run = f.runGitLab("upstream.git", "main", writeToken, map[string]string{"CI_PIPELINE_SOURCE": "push", "CI_COMMIT_BRANCH": "main"})
	f.wantResults(run, "pages:success")
	wantAll(t, "the deployed site", readFile(t, f.path(run.artifacts, "public/index.md")), "20 flats", "700", "Lima")
}

func TestServiceWorkflowOnGitLabEditsItsOwnComment(t *testing.T) {
	t.Parallel()
	f := newForge(t)
	f.found("--ci gitlab")
	f.propose("origin", changeAll)
	f.wantOneComment(func() outcome {
		return f.runGitLab("upstream.git", "refs/pull/7/merge", writeToken, mergeRequest("1", "merged_result", ""))
	})
}

// A module of a few lines stands in for reprint's source, which takes too long to compile.
func TestServiceWorkflowInstallsFromEachKindOfSource(t *testing.T) {
	t.Parallel()
	f := newForge(t)
	writeFiles(t, f.dir, map[string]string{
		"tool.git/go.mod":              "module example.org/tool\n",
		"tool.git/cmd/reprint/main.go": "package main\n\nfunc main() { println(\"built from source\") }\n",
	})
	commit := f.shell("tool.git", `git init -q; git add -A; git commit -qm tool; git rev-parse HEAD
		versions=~/proxy/example.org/tool/@v; mkdir -p $versions; echo v1.0.0 > $versions/list; cp go.mod $versions/v1.0.0.mod
		echo '{"Version": "v1.0.0"}' > $versions/v1.0.0.info
		git archive --prefix example.org/tool@v1.0.0/ -o $versions/v1.0.0.zip HEAD
		reprint init ~/work > /dev/null`)
	var workflow struct{ Jobs map[string]githubJob }
	must(t, yaml.Unmarshal([]byte(readFile(t, f.path("work/.github/workflows/report.yml"))), &workflow))
	steps := workflow.Jobs["check"].Steps
	install := steps[slices.IndexFunc(steps, func(step githubStep) bool { return strings.Contains(step.Run, "REPRINT_SOURCE") })]
	cache, err := exec.Command("go", "env", "GOCACHE").Output()
	must(t, err)
	for source, want := range map[string]string{
		"file://" + f.path("tool.git") + "@" + commit:        "success: built from source",
		"example.org/tool@v1.0.0":                            "success: built from source",
		"./tool.git":                                         "success: built from source",
		f.url + "/reprint.tar.gz":                            "success: reprint",
		f.url + "/reprint.tar.gz#" + strings.Repeat("0", 64): "failure: did NOT match",
		"": "failure: Set REPRINT_SOURCE in .github/workflows/report.yml",
	} {
		temp := f.path(f.scratch())
		output, err := f.try(".", install.Run, "REPRINT_SOURCE="+source, "RUNNER_TEMP="+temp, "GITHUB_PATH="+temp+"/path",
			"GOCACHE="+strings.TrimSpace(string(cache)), "GOPROXY=file://"+f.path("proxy"), "GOSUMDB=off", "GOFLAGS=-modcacherw -trimpath")
		if result, words, _ := strings.Cut(want, ": "); resultOf(err) != result || !strings.Contains(output, words) {
			t.Errorf("from %q, want %s, not %v:\n%s", source, want, err, output)
		}
	}
}
