package publish

import (
	"bytes"
	"os"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/review/gitfs"
)

// nearRevisions are the last commit, and the sides of a merge that is under way or was just committed.
// A merge can keep a file of one side together with the list of the other.
var nearRevisions = []string{"HEAD", "MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD", "HEAD^1", "HEAD^2"}

// committedByBuilds returns those of the names that git shows to be a build's: a near revision
// lists the file, which has the bytes that it had there, or a merge conflict.
func committedByBuilds(root *os.Root, names []string) (built []string) {
	for _, revision := range nearRevisions {
		if len(names) == 0 {
			break
		}
		tree, err := gitfs.Open(root.Name(), revision)
		if err != nil {
			continue // there is no such revision, or no repository
		}
		data, _ := tree.ReadFile(ListFile)
		listed := parseList(data)
		names = slices.DeleteFunc(names, func(name string) bool {
			if !listed[name] {
				return false
			}
			then, thenErr := tree.ReadFile(name)
			now, nowErr := root.ReadFile(name)
			isBuilt := thenErr == nil && nowErr == nil && (bytes.Equal(frozen.LF(then), frozen.LF(now)) || frozen.Conflicted(now))
			if isBuilt {
				built = append(built, name)
			}
			return isBuilt
		})
		_ = tree.Close() // only read
	}
	return built
}
