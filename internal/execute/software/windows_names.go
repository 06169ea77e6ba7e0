package software

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// lookPath is exec.LookPath, which on Windows also knows what the names of other systems mean.
func lookPath(word string) (string, error) {
	if runtime.GOOS != "windows" {
		return exec.LookPath(word)
	}
	if program := OnWindows(word, os.Getenv("PATH")); program != "" {
		return program, nil
	}
	return "", exec.ErrNotFound
}

// OnWindows returns the program that stands on Windows for a name, or an absolute path, written for any system.
// It returns "" if there is none.
func OnWindows(word, searchPath string) string {
	name := filepath.Base(word)
	if name != word {
		return firstProgram(twinFolders(filepath.Dir(word)), name)
	}
	folders := slices.DeleteFunc(filepath.SplitList(searchPath), func(folder string) bool {
		return !filepath.IsAbs(folder) || holdsImpostor(folder, name)
	})
	if program := cmp.Or(firstProgram(folders, name), registered(name)); program != "" {
		return program
	}
	if isAnyPython(name) {
		return firstProgram(folders, "py")
	}
	return firstProgram(toolsOfGit(firstProgram(folders, "git")), name)
}

func isAnyPython(name string) bool { return name == "python3" || name == "python" }

// firstProgram goes by folder before it goes by name, so that an active environment's python comes before a later python3.
func firstProgram(folders []string, name string) string {
	names := []string{name}
	if isAnyPython(name) {
		names = append(names, "python")
	}
	for _, folder := range folders {
		for _, name := range names {
			if program, err := exec.LookPath(filepath.Join(folder, name)); err == nil {
				return program
			}
		}
	}
	return ""
}

// twinFolders returns a folder, and for an environment's bin those that Windows has in its place.
func twinFolders(folder string) []string {
	if filepath.Base(folder) != "bin" {
		return []string{folder}
	}
	prefix := filepath.Dir(folder)
	return []string{folder, filepath.Join(prefix, "Scripts"), prefix}
}

// namesakes come with Windows, and do something else than the programs of these names elsewhere.
var namesakes = []string{"bash", "convert", "expand", "find", "sort", "timeout"}

// holdsImpostor reports whether a program of this name in a folder would be the wrong one.
func holdsImpostor(folder, name string) bool {
	if strings.EqualFold(filepath.Base(folder), "WindowsApps") && LanguageOf(name) == inputs.Python {
		return len(glob(folder, "PythonSoftwareFoundation.*")) == 0 // then python.exe only opens the Microsoft Store
	}
	return strings.EqualFold(filepath.Base(folder), "System32") && slices.Contains(namesakes, name)
}

// toolsOfGit returns where Git for Windows has sed, awk and their kin, which it keeps off the PATH.
func toolsOfGit(git string) []string {
	if !strings.EqualFold(filepath.Base(filepath.Dir(git)), "cmd") {
		return nil
	}
	return []string{filepath.Join(git, "..", "..", "usr", "bin")}
}
