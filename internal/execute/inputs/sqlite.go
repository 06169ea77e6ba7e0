package inputs

import (
	"io/fs"
	"os"
	"path"
	"strings"
)

// SQLite in WAL mode keeps new rows in NAME-wal, which so belongs to NAME wherever that is chosen.
// NAME-shm is only an index of it, which every reader writes, and which SQLite makes again.
const (
	logEnding   = "-wal"
	indexEnding = "-shm"
)

// IsSQLiteIndex reports whether a file's name is that of such an index.
func IsSQLiteIndex(name string) bool {
	return strings.HasSuffix(name, indexEnding) && path.Ext(name) != ""
}

// IsSQLiteLog reports whether a file's name is that of such a log.
func IsSQLiteLog(name string) bool { return strings.HasSuffix(name, logEnding) }

// IsEmptyLog reports whether a path is that of a log without rows, as any reader of the database makes.
func IsEmptyLog(path string) bool {
	if !IsSQLiteLog(path) {
		return false
	}
	info, err := os.Stat(path)
	_, noDatabase := os.Stat(databaseOf(path))
	return noDatabase == nil && (err != nil || info.Size() == 0)
}

// databaseOf returns any other name as it is.
func databaseOf(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(name, logEnding), indexEnding)
}

// withLogs adds the logs of those files that have one.
func withLogs(fsys fs.FS, names []string) []string {
	for _, name := range names {
		if isFile(fsys, name+logEnding) {
			names = append(names, name+logEnding)
		}
	}
	return names
}
