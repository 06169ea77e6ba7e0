package execute

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// localPath is a piece of a path that a step was handed, and that no committed result may hold.
type localPath struct{ piece, of string }

type localPaths []localPath

// localPathsOf knows the scratch and checkpoint folders by their last names, which are
// unlike any other text, and read the same through links and however a path is escaped.
func localPathsOf(scratch, checkpoint string) localPaths {
	return localPaths{{filepath.Base(scratch), "scratch"}, {filepath.Base(checkpoint), "checkpoint"}}
}

// addEnvironment adds the folder of an interpreter. The project's own path will
// not do: one such as /data/study/ or /home/me/ may well stand in the data.
func (paths *localPaths) addEnvironment(dir string) {
	quoted, _ := json.Marshal(dir) // a string
	for _, spelling := range []string{dir, filepath.ToSlash(dir), strings.Trim(string(quoted), `"`)} {
		if path := (localPath{spelling, "interpreter's"}); !slices.Contains(*paths, path) {
			*paths = append(*paths, path)
		}
	}
}

// check looks through an output's name and contents.
func (paths localPaths) check(name string, data []byte) error {
	for _, path := range paths {
		if strings.Contains(name, path.piece) || bytes.Contains(data, []byte(path.piece)) {
			return fmt.Errorf("%s holds the path of the %s folder, which is this machine's; write relative names", name, path.of)
		}
	}
	return nil
}
