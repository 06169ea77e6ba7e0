package project

import (
	"net/url"
	"path"
	"strings"
)

// CommitsSite reports whether the site's folder is kept in git, and so must be current there.
func (p *Project) CommitsSite() bool { return p.CommitSite == nil || *p.CommitSite }

// CodeFolder returns the address under which a host shows the project's files, or "".
func (p *Project) CodeFolder() string {
	address := strings.TrimSuffix(strings.TrimSuffix(p.Repository, "/"), ".git")
	parsed, err := url.Parse(address)
	if err != nil || !isWebAddress(address) {
		return ""
	}
	parts := strings.Split(parsed.Path, "/")
	for i := 3; i < len(parts)-1; i++ { // after an owner and a name, and before a branch
		switch parts[i] {
		case "tree", "blob":
			parts[i] = "blob"
			fallthrough
		case "src":
			parsed.Path = strings.Join(parts, "/")
			return parsed.String()
		}
	}
	if IsGitLab(address) {
		return address + "/-/blob/HEAD"
	}
	return address + "/blob/HEAD"
}

// IsGitLab goes by the name of an address's host.
func IsGitLab(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && strings.Contains(parsed.Host, "gitlab")
}

// CodeAddress returns the address of a file, by its name in the project, below that of a CodeFolder. It is "" if that is.
func CodeAddress(folder, name string) string {
	address, err := url.Parse(folder)
	if err != nil || !isWebAddress(folder) {
		return ""
	}
	address.Path, address.RawPath = path.Join(address.Path, name), ""
	return address.String()
}
