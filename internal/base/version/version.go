// Package version says which release of reprint this binary is.
package version

import (
	"runtime/debug"

	"golang.org/x/mod/semver"
)

// Unknown is the version of a binary whose build recorded none, as under go run.
const Unknown = "(devel)"

// release is set by the linker for the archives of a release.
var release string

// String returns the binary's version.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && semver.IsValid(info.Main.Version) {
		return info.Main.Version
	}
	return Unknown
}
