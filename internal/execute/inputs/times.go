package inputs

import (
	"fmt"
	"io/fs"
	"os"
	"time"
)

// Stamp spells what changes whenever a regular file is written.
func Stamp(info fs.FileInfo) string {
	_, changed := times(info)
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano(), changed)
}

// WasRead reports whether a file or folder has been read since Unread, as far as the file system keeps such times.
func WasRead(path string) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return false
	}
	read, _ := times(info)
	return read > longAgo.Add(48*time.Hour).UnixNano() // some keep only the day
}

var longAgo = time.Date(1990, 1, 1, 0, 0, 0, 0, time.UTC)

// Unread sets the time at which a file or folder was last read so far back that the next read moves it.
// Of a link, it sets the link's own.
func Unread(path string) error {
	info, err := os.Lstat(path)
	if err != nil {
		return err
	}
	return setRead(path, info, longAgo)
}

// ShowsReads tries on a file whether its file system keeps such times.
func ShowsReads(path string) bool {
	if Unread(path) != nil {
		return false
	}
	_, err := os.ReadFile(path)
	return err == nil && WasRead(path)
}
