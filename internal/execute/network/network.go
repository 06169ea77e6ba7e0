// Package network knows which of a step's contacts can bring it data, and the signs of such a contact where none can be observed.
package network

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

var (
	// ambientPort finds those of name services, and those to which libraries connect only to learn a route.
	ambientPort = lazy.Pattern(`^[^/@].*:(0|9|53|5353|5355|65535)$`)
	// ambientSocket finds the services of the system, the desktop, the graphics card and the cluster.
	ambientSocket = lazy.Pattern(`^/dev/log$|^(/var)?/run/(nscd|nslcd|systemd|dbus|avahi-daemon|samba|cups|munge|uuidd|udev|user/\d+/(bus|systemd|pulse|keyring|gnupg|gcr|at-spi|wayland-\d+|pipewire-\d+))(/|$)` +
		`|^/var/lib/(sss|samba|gssproxy)/|/\.(X11|ICE)-unix/|^@/tmp/dbus-|/nvidia-(mps|persistenced|fabricmanager)/|^@(cuda|nvidia)|/S\.gpg-agent|/ssh-\w+/agent\.|/\.heim_org\.`)
)

// IsAmbient reports whether an address is one that programs turn to by themselves, as to look up a host or a user.
func IsAmbient(address string) bool {
	return ambientPort().MatchString(address) || ambientSocket().MatchString(address)
}

// IsInstaller reports whether a program fetches software, which lock files and the machine's memory follow.
func IsInstaller(program string) bool {
	return slices.Contains([]string{"uv", "pixi", "mamba", "micromamba"}, program)
}
