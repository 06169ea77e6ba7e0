package project

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
)

const (
	mostLinks = 255                   // in one path; the system refuses sooner
	annexDir  = ".git/annex/objects/" // where git-annex and DataLad keep the files that their links stand for
)

var privateName = regexp.MustCompile(`(?i)(^|/)(\.git/|\.reprint/|\.env(\.[^/]*)?$)`)

// isPrivate reports whether a name is among those that hold credentials or sealed data.
func isPrivate(name string) bool { return privateName.MatchString(name) }

var secretName = regexp.MustCompile(`(?i)^(.*\.env|\.env[.-][^/]*|\.envrc|\.renviron(\.[^/]*)?|\.netrc|\.pgpass)$`)

// Secret reports whether a file is of a kind that holds credentials, so that no manifest may have its name or hash.
func Secret(name string) bool {
	base := path.Base(name)
	return (base[0] == '.' || strings.EqualFold(path.Ext(base), ".env")) && secretName.MatchString(base)
}

// Hidden reports whether a name, or a folder of it, starts with a dot.
func Hidden(name string) bool { return strings.Contains("/"+name, "/.") }

// hiddenTarget returns the hidden file, such as .env or .git/config, to which symbolic links lead name, or "".
// Reading it would let a stranger's change copy it into the site. Other failures are left for the read to report.
func hiddenTarget(fsys fs.FS, name string) string {
	resolved, links := ".", 0
	for rest := name; rest != "" && links <= mostLinks; {
		var part string
		part, rest, _ = strings.Cut(rest, "/")
		next := path.Join(resolved, part)
		if target, err := fs.ReadLink(fsys, next); err == nil {
			rest, links = strings.ReplaceAll(target, `\`, "/")+"/"+rest, links+1
		} else {
			resolved = next
		}
	}
	if links == 0 || !fs.ValidPath(resolved) || !Hidden(resolved) || strings.HasPrefix(resolved, annexDir) {
		return ""
	}
	return resolved
}
