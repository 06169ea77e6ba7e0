package inputs

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// repository is a real one, with settings of its own.
type repository struct {
	t   *testing.T
	dir string
}

var repositoryFiles = []string{"a.csv", "b.txt", "#c", "{a,b}.csv", "data/a.csv", "data/b.txt", "data/raw/a.csv", "data/raw/data", "raw/a.csv", "x/data/a.csv"}

func newRepository(t *testing.T) repository {
	fixture.Program(t, "git")
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	r := repository{t, WithoutLinks(t.TempDir())}
	r.git("init", "-q")
	r.fill()
	return r
}

func (r repository) fill() {
	for _, name := range repositoryFiles {
		r.write(name, "1\n")
	}
}

func (r repository) write(name, text string) {
	path := Locate(r.dir, name)
	_ = os.MkdirAll(filepath.Dir(path), 0o777) // the write then fails
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		r.t.Fatal(err)
	}
}

func (r repository) git(args ...string) string {
	output, err := exec.Command("git", append([]string{"-C", r.dir, "-c", "user.name=test", "-c", "user.email=test@example.org"}, args...)...).CombinedOutput()
	if err != nil {
		r.t.Fatalf("git %v: %v\n%s", args, err, output)
	}
	return string(output)
}

// compare holds what is taken for ignored against what git says, and returns how many files that is.
func (r repository) compare(after string) int {
	r.t.Helper()
	ignores := newIgnores(Place{Dir: r.dir, Repository: r.dir})
	byGit := strings.Fields(r.git("ls-files", "--others", "--ignored", "--exclude-standard"))
	count := 0
	for _, name := range repositoryFiles {
		want := slices.Contains(byGit, name)
		if ignores.match(name, false) != want {
			r.t.Errorf("after %q, whether git ignores %s is %v", after, name, want)
		}
		if want {
			count++
		}
	}
	return count
}

func TestRulesMeanWhatTheyMeanToGit(t *testing.T) {
	r := newRepository(t)
	patterns := []string{
		"*", "*/", "*.csv", "data", "data/", "/data", "data/*", "data/**", "data/**/", "**/raw", "raw/", "/raw/", "data/**/a.csv", "**/data/a.csv",
		"*/a.csv", "a.csv  ", "/a.csv", "[!a].*", "?.txt", `\#c`, "#c", "{a,b}.csv", "data/*.csv", "**", "da**",
	}
	random := rand.New(rand.NewPCG(7, 8))
	rules := func(most int) (text string) {
		for range random.IntN(most + 1) {
			text += []string{"", "", "!"}[random.IntN(3)] + patterns[random.IntN(len(patterns))] + []string{"\n", "\r\n"}[random.IntN(2)]
		}
		return text
	}
	ignored := 0
	for range 250 {
		top, inner := rules(4), rules(2)
		r.write(".gitignore", top)
		r.write("data/.gitignore", inner)
		ignored += r.compare(top + "and in data/\n" + inner)
	}
	if ignored < 250 {
		t.Errorf("only %d files were ignored", ignored)
	}
}

func TestEverySourceOfRulesCounts(t *testing.T) {
	r := newRepository(t)
	want := func(count int, after string) {
		t.Helper()
		if got := r.compare(after); got != count {
			t.Errorf("after %q, git ignores %d files, want %d", after, got, count)
		}
	}
	r.write("~/.config/git/ignore", "b.txt\n")
	want(2, "the usual personal rules")
	r.write("~/rules", "/a.csv\n")
	r.git("config", "--global", "core.excludesFile", "~/rules")
	want(1, "personal rules elsewhere")
	r.write(".git/info/exclude", "data/\n")
	want(6, "the clone's rules")
	r.git("add", "--force", "data/a.csv")
	want(5, "a file was added by force")

	r.git("commit", "-qm", "first")
	linked := filepath.Join(WithoutLinks(t.TempDir()), "linked")
	r.git("worktree", "add", linked)
	r.dir = linked
	r.fill()
	want(5, "a second work tree")
}
