package publish

import (
	"bytes"
	"io"
	"os"
	"slices"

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
		if wanted := files[names[i]]; len(wanted) > largeFile && holds(root, names[i], wanted) {
			found[i] = same
			return
		}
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

// largeFile is the size from which memory for a second copy costs more than a second reading, should it differ.
const largeFile = 1 << 20

// holds reports whether a plain file has just the wanted bytes. It reads a piece at a time.
func holds(root *os.Root, name string, wanted []byte) bool {
	if info, err := root.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(wanted)) {
		return false
	}
	file, err := root.Open(name)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // only read
	buffer := make([]byte, 64<<10)
	for piece := range slices.Chunk(wanted, len(buffer)) {
		if n, _ := io.ReadFull(file, buffer); !bytes.Equal(buffer[:n], piece) {
			return false
		}
	}
	return true
}

func isFile(root *os.Root, name string) bool {
	info, err := root.Lstat(name)
	return err == nil && !info.IsDir()
}
