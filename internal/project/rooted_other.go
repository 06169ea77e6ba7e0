//go:build !linux

package project

import "io/fs"

func (*Rooted) statUnlinked(string) (info fs.FileInfo, isKnown bool, err error) {
	return nil, false, nil
}

// ReadUnlinked leaves every file to the long way.
func (*Rooted) ReadUnlinked(string, []byte) (data []byte, ok bool) { return nil, false }
