package scaffold

import (
	"os/exec"
	"runtime/debug"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

func TestWebAddress(t *testing.T) {
	for remote, want := range map[string]string{
		"https://name:token@example.org/team/rents.git": "https://example.org/team/rents",
		"git@example.org:team/rents.git":                "https://example.org/team/rents",
		"ssh://git@example.org:2222/team/rents/":        "https://example.org/team/rents",
		"http://example.org:8080/rents?key=secret":      "http://example.org:8080/rents",
		"/srv/git/rents.git":                            "",
		"file:///srv/git/rents.git":                     "",
		`C:\git\rents`:                                  "",
		"":                                              "",
	} {
		if got := webAddress(remote); got != want {
			t.Errorf("%q gives %q, want %q", remote, got, want)
		}
	}
}

func TestABinaryKnowsOnlyASourceThatOthersCanFetch(t *testing.T) {
	fixture.Program(t, "git")
	dir := t.TempDir()
	git := func(args ...string) {
		t.Helper()
		if output, err := exec.Command("git", append([]string{"-C", dir}, args...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	git("init", "-q")
	git("-c", "user.name=a", "-c", "user.email=a@example.org", "commit", "-q", "--allow-empty", "-m", "first")
	git("remote", "add", "origin", "git@example.org:team/reprint.git")
	commit := askGit(dir, "rev-parse", "HEAD")
	built := &debug.BuildInfo{
		Main:     debug.Module{Path: "example.org/reprint", Version: "v0.1.0"},
		Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: commit}},
	}
	want := func(when, source string) {
		t.Helper()
		if got := sourceOf(built, dir); got != source {
			t.Errorf("%s, the source is %q, want %q", when, got, source)
		}
	}
	want("before a push", "")
	git("update-ref", "refs/remotes/origin/main", commit)
	want("after a push", "https://example.org/team/reprint.git@"+commit)
	built.Main.Sum = "h1:abc"
	want("as a downloaded module", "example.org/reprint@v0.1.0")
}
