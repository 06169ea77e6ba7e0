package inputs

import (
	"bytes"
	"cmp"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/config"
	"github.com/go-git/go-git/v5/plumbing/format/index"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// gitFolder is where git keeps what it knows of a work tree. It need not exist.
type gitFolder struct {
	workTree string
	own      string
	shared   string // with the clone's other work trees
}

func gitFolderOf(workTree string) gitFolder {
	own := filepath.Join(workTree, ".git")
	pointer, isLinked := strings.CutPrefix(string(readPlainFile(own)), "gitdir:")
	if isLinked {
		own = Locate(workTree, strings.TrimSpace(pointer))
	}
	shared := strings.TrimSpace(string(readPlainFile(filepath.Join(own, "commondir"))))
	return gitFolder{workTree, own, Locate(own, shared)}
}

// ruleFiles returns the files of rules that no commit holds, the weakest first.
func (g gitFolder) ruleFiles() []string {
	user := filepath.Join(cmp.Or(os.Getenv("XDG_CONFIG_HOME"), "~/.config"), "git")
	personal := filepath.Join(user, "ignore")
	for _, file := range []string{filepath.Join(user, "config"), "~/.gitconfig", filepath.Join(g.shared, "config")} {
		settings := config.New()
		_ = config.NewDecoder(bytes.NewReader(readPlainFile(WithoutLinks(g.locate(file))))).Decode(settings) // what cannot be read sets nothing
		personal = cmp.Or(settings.Section("core").Option("excludesFile"), personal)
	}
	return []string{g.locate(personal), filepath.Join(g.shared, "info", "exclude")}
}

func (g gitFolder) locate(written string) string {
	return Locate(g.workTree, filepath.ToSlash(written))
}

// tracked returns the files in git's index, and their folders.
func (g gitFolder) tracked() map[string]bool {
	var staged index.Index
	_ = index.NewDecoder(bytes.NewReader(readPlainFile(filepath.Join(g.own, "index")))).Decode(&staged) // the entries come before any unknown extension
	names := map[string]bool{}
	for _, entry := range staged.Entries {
		for name := entry.Name; !names[name]; name = path.Dir(name) {
			names[name] = true
		}
	}
	return names
}

// GitIndex returns the file in which git lists what it tracks.
func (p Place) GitIndex() string { return filepath.Join(gitFolderOf(p.Repository).own, "index") }

// TrackedSources is one hash of the names that git tracks, but for those that builds write.
func (p Place) TrackedSources() string {
	names := frozen.Hashes{}
	for name := range gitFolderOf(p.Repository).tracked() {
		inProject := p.Relative(filepath.Join(p.Repository, name))
		if !project.Generated(p.Site, inProject) && inProject != path.Dir(project.FrozenDir) {
			names[name] = ""
		}
	}
	return names.Digest()
}
