package publish

import (
	"bytes"
	"os"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// likeness is how a file of the folder stands to the one that the site has.
type likeness uint8

const (
	unreadable likeness = iota
	different
	converted // in its line ends alone
	same
)

// compareFiles returns the likeness for each name.
func compareFiles(root *os.Root, names []string, files map[string][]byte) []likeness {
	rooted := project.NewRooted(root)
	defer rooted.Close()
	found, buffers := make([]likeness, len(names)), make([][]byte, parallel.Workers())
	parallel.For(len(names), func(worker, i int) {
		old, err := rooted.ReadInto(names[i], &buffers[worker])
		switch wanted := files[names[i]]; {
		case err != nil:
			found[i] = unreadable
		case bytes.Equal(old, wanted):
			found[i] = same
		case frozen.SameLines(old, wanted):
			found[i] = converted
		default:
			found[i] = different
		}
	})
	return found
}

func isFile(root *os.Root, name string) bool {
	info, err := root.Lstat(name)
	return err == nil && !info.IsDir()
}
