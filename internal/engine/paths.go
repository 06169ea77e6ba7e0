package engine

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
func localPathsOf(projectDir, scratch, checkpoint string) localPaths {
	paths := localPaths{{filepath.Base(scratch), "scratch"}, {filepath.Base(checkpoint), "checkpoint"}}
	if parent := filepath.Dir(projectDir); parent == filepath.Dir(parent) {
		return paths // a path such as /data/ tells nothing of a machine, and may be any text
	}
	dir := projectDir + string(filepath.Separator)
	quoted, _ := json.Marshal(dir) // a string
	for _, spelling := range []string{dir, filepath.ToSlash(dir), strings.Trim(string(quoted), `"`)} {
		if path := (localPath{spelling, "project's"}); !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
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
