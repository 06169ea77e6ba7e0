//go:build !linux

package project

import "io/fs"

func (*Rooted) statUnlinked(string) (info fs.FileInfo, isKnown bool, err error) {
	return nil, false, nil
}

func (*Rooted) listUnlinked(string) (entries []fs.DirEntry, ok bool) { return nil, false }

// ReadUnlinked leaves every file to the long way.
func (*Rooted) ReadUnlinked(string, []byte) (data []byte, ok bool) { return nil, false }
