package software

import (
	"bytes"
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shellwords"
)

// Python's hook puts these into the paths of its calls.
const (
	// ModuleMark stands between a folder and a module that is sought there.
	ModuleMark = "/.reprint-module/"
	// SearchMark ends a folder that is listed only to find modules.
	SearchMark = "/././././."
)

var (
	//go:embed hooks/sitecustomize.py
	pythonHook []byte
	//go:embed hooks/loaded.R
	rHook []byte
)

// PythonHook is the file that Python runs at its start.
const PythonHook = "sitecustomize.py"

const loadedFile = "loaded.txt"

// Hook makes a folder with what Python and R run at their start, and returns the variables that have them do so.
// A step that is not observed writes there what it loaded.
func Hook(dir, repository, pythonPath string, observed bool) (variables []string, err error) {
	if err := writePythonHook(dir); err != nil {
		return nil, err
	}
	search := dir
	if pythonPath != "" {
		search += string(filepath.ListSeparator) + pythonPath
	}
	variables = []string{"PYTHONPATH=" + search, shellwords.HooksVariable + "=" + dir + string(filepath.ListSeparator), "REPRINT_SOURCES=" + repository}
	if observed {
		return append(variables, "REPRINT_LOADED="), nil
	}
	startup := filepath.Join(dir, "loaded.R") // R_TESTS names the one such file that hides none of the user's
	variables = append(variables, "R_TESTS="+startup, "REPRINT_LOADED="+filepath.Join(dir, loadedFile))
	return variables, os.WriteFile(startup, rHook, 0o666)
}

// writePythonHook leaves an earlier step's hook alone, if that is whole.
func writePythonHook(dir string) error {
	path := filepath.Join(dir, PythonHook)
	if earlier, _ := os.ReadFile(path); bytes.Equal(earlier, pythonHook) {
		return nil
	}
	return errors.Join(os.MkdirAll(dir, 0o777), os.RemoveAll(path), os.WriteFile(path, pythonHook, 0o666))
}

// Loaded returns the interpreters and the files of packages that the hooks in dir wrote down.
func Loaded(dir string) (paths []string) {
	data, _ := os.ReadFile(filepath.Join(dir, loadedFile)) // there is none unless Python or R ran
	for line := range strings.Lines(string(data)) {
		if path := strings.TrimRight(line, "\r\n"); filepath.IsAbs(path) {
			paths = append(paths, filepath.Clean(path))
		}
	}
	return paths
}
