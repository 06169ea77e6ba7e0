package project

import (
	"bytes"
	"regexp"
	"strconv"
)

// MostPointer is the size in bytes below which the pointers of git LFS stay.
const MostPointer = 1024

var lfsObject = regexp.MustCompile(`(?m)^oid sha256:([0-9a-f]{64})\r?$`)

// LFSPointer returns the SHA-256 of the file for which git LFS left these bytes, if it did.
func LFSPointer(data []byte) (hash string, ok bool) {
	if len(data) >= MostPointer || !bytes.HasPrefix(data, []byte("version https://git-lfs.github.com/spec/")) {
		return "", false
	}
	match := lfsObject.FindSubmatch(data)
	if match == nil {
		return "", false
	}
	return string(match[1]), true
}

var lfsSize = regexp.MustCompile(`(?m)^size (\d+)\r?$`)

// LFSSize returns the size of that file.
func LFSSize(data []byte) (size int64, ok bool) {
	_, isPointer := LFSPointer(data)
	match := lfsSize.FindSubmatch(data)
	if !isPointer || match == nil {
		return 0, false
	}
	size, err := strconv.ParseInt(string(match[1]), 10, 64)
	return size, err == nil
}

// PointerError is the error for a file, by its name, that is only a pointer of git LFS.
type PointerError string

func (p PointerError) Error() string {
	return string(p) + " is only a git LFS pointer; git lfs pull fetches the file"
}
