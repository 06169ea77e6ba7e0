//go:build !linux

package project

import "io/fs"

func (*Rooted) statUnlinked(string) (info fs.FileInfo, isKnown bool, err error) {
	return nil, false, nil
}

func (*Rooted) readUnlinked(string) (data []byte, ok bool) { return nil, false }
