// Package filename knows which names of files work on Linux, macOS and Windows alike.
package filename

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// longest is how many bytes ext4 allows for one part of a path. macOS and Windows count characters, so they allow no less.
const longest = 255

// Check says why a slash-separated path cannot be checked out everywhere, or returns nil.
// The error names the part at fault, which may be a folder.
func Check(name string) error {
	for part := range strings.SplitSeq(name, "/") {
		if err := CheckPart(part); err != nil {
			return err
		}
	}
	return nil
}

// CheckPart is Check for the name of one file or folder, in which a slash is a fault too.
func CheckPart(part string) error {
	if part == "" {
		return errors.New("a file or folder cannot have an empty name")
	}
	if why := flaw(part); why != "" {
		return fmt.Errorf("the name %q %s", part, why)
	}
	return nil
}

func flaw(part string) string {
	forbidden := strings.IndexFunc(part, isForbidden)
	switch {
	case !utf8.ValidString(part):
		return "is not UTF-8, which macOS requires"
	case forbidden >= 0:
		return fmt.Sprintf("holds %q, which Windows forbids", part[forbidden])
	case strings.HasSuffix(part, "."):
		return "ends in a dot, which Windows drops"
	case strings.HasSuffix(part, " "):
		return "ends in a space, which Windows drops"
	case isDevice(part):
		return "means a device on Windows, with any ending"
	case strings.EqualFold(part, ".git") || strings.EqualFold(part, "git~1"):
		return "is kept for git's own folder"
	case len(part) > longest:
		return fmt.Sprintf("is longer than %d bytes", longest)
	}
	return ""
}

func isForbidden(c rune) bool { return c < ' ' || strings.ContainsRune(`<>:"/\|?*`, c) }

var devices = []string{"con", "prn", "aux", "nul", "conin$", "conout$"}

// isDevice follows Windows, which looks only at what stands before the first dot, without its last spaces.
func isDevice(part string) bool {
	stem, _, _ := strings.Cut(part, ".")
	stem = strings.ToLower(strings.TrimRight(stem, " "))
	if !strings.HasPrefix(stem, "com") && !strings.HasPrefix(stem, "lpt") {
		return slices.Contains(devices, stem)
	}
	port := stem[len("com"):]
	return utf8.RuneCountInString(port) == 1 && strings.Contains("123456789¹²³", port) || stem == "lpt0" // git refuses that one too
}
