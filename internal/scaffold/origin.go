package scaffold

import (
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
)

// source is set by the linker for the archives of a release.
var source string

// ownSource returns where this binary came from, as a workflow takes it, or "".
func ownSource() string {
	info, ok := debug.ReadBuildInfo()
	if source != "" || !ok {
		return source
	}
	_, file, _, _ := runtime.Caller(0)
	return sourceOf(info, filepath.Dir(file))
}

// sourceOf is for a binary whose code lay in dir when it was built.
func sourceOf(info *debug.BuildInfo, dir string) string {
	if info.Main.Sum != "" { // only a module that was downloaded has one
		return info.Main.Path + "@" + info.Main.Version
	}
	for _, setting := range info.Settings {
		if setting.Key != "vcs.revision" || !filepath.IsAbs(dir) {
			continue
		}
		isPushed := askGit(dir, "branch", "--remotes", "--contains", setting.Value, "--list", "origin/*") != ""
		if address := cloneAround(dir).address; address != "" && isPushed {
			return address + ".git@" + setting.Value
		}
	}
	return ""
}

// clone is what git knows of a folder. It is empty outside a repository.
type clone struct {
	address string // of its origin, on the web
	folder  string
}

// cloneAround takes a folder that need not exist yet.
func cloneAround(dir string) clone {
	dir, _ = filepath.Abs(dir) // if that fails, so does writing there
	below := "."
	for _, err := os.Stat(dir); err != nil && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir, below = filepath.Dir(dir), path.Join(filepath.Base(dir), below)
	}
	if askGit(dir, "rev-parse", "--is-inside-work-tree") != "true" || askGit(dir, "check-ignore", below+"/") != "" {
		return clone{}
	}
	return clone{webAddress(askGit(dir, "config", "remote.origin.url")), path.Join(askGit(dir, "rev-parse", "--show-prefix"), below)}
}

// LikelyHost returns the one of Hosts at which a folder's repository seems to be kept.
func LikelyHost(dir string) string {
	if project.IsGitLab(cloneAround(dir).address) {
		return "gitlab"
	}
	return "github"
}

// projectAddress returns the address of the folder, or "".
func (c clone) projectAddress() string {
	if c.address == "" || c.folder == "." {
		return c.address
	}
	tree := "tree/HEAD"
	if project.IsGitLab(c.address) {
		tree = "-/tree/HEAD"
	}
	address, _ := url.JoinPath(c.address, tree, c.folder) // it was parsed before
	return address
}

// askGit gives nothing where git fails.
func askGit(dir string, args ...string) string {
	output, _ := exec.Command("git", append([]string{"-C", dir}, args...)...).Output()
	return strings.TrimSpace(string(output))
}

// webAddress returns that of a remote, without its user and password, or "" for one on this machine.
func webAddress(remote string) string {
	if parts := regexp.MustCompile(`^([^/:]+@)?([^/:]{2,}):([^/].*)$`).FindStringSubmatch(remote); parts != nil { // as scp writes it
		remote = "ssh://" + parts[2] + "/" + parts[3]
	}
	address, err := url.Parse(remote)
	if err != nil || address.Host == "" {
		return ""
	}
	web := url.URL{Scheme: address.Scheme, Host: address.Host, Path: strings.TrimSuffix(strings.TrimSuffix(address.Path, "/"), ".git")}
	if web.Scheme != "http" && web.Scheme != "https" {
		web.Scheme, web.Host = "https", address.Hostname()
	}
	return web.String()
}
