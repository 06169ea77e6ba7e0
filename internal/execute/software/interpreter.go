// Package software knows interpreters and their packages by their files. It runs none of them,
// so that status is safe on a stranger's project.
package software

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

var pythonName = regexp.MustCompile(`^(?i:python|pypy)(\d(?:\.\d+)?)?[tw]?$`)

var languages = map[string]string{
	"R": inputs.R, "Rscript": inputs.R, "Rterm": inputs.R,
	"uv": inputs.Python, "poetry": inputs.Python, "pipenv": inputs.Python, "pdm": inputs.Python, "hatch": inputs.Python,
	"julia": inputs.Julia, "node": inputs.Node, "nodejs": inputs.Node, "npm": inputs.Node, "npx": inputs.Node,
	"cargo": inputs.Rust, "go": inputs.Go,
}

func programName(path string) string { return strings.TrimSuffix(filepath.Base(path), ".exe") }

// LanguageOf returns the language that a program runs, or "".
func LanguageOf(program string) string {
	if pythonName.MatchString(programName(program)) {
		return inputs.Python
	}
	return languages[programName(program)]
}

// IsInterpreter reports whether a program is itself that of a language.
func IsInterpreter(program string) bool {
	return LanguageOf(program) != "" && !isManager(program) && !slices.Contains([]string{"npm", "npx"}, programName(program))
}

// Delegates reports whether a program hands its work to processes that are not its children.
func Delegates(program string) bool {
	return slices.Contains([]string{"docker", "docker-compose", "podman", "apptainer", "singularity", "srun", "sbatch", "qsub"}, programName(program))
}

// Chooses reports whether a command itself says which interpreter of a language it starts.
func Chooses(words []string, language string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return IsInterpreter(word) && LanguageOf(word) == language || isManager(word) })
}

// Interpreters returns those that a command would start in the project's folder, by the words that start them.
func Interpreters(words []string, place inputs.Place) map[string]string {
	programs := map[string]string{}
	manager := "" // the last that has not had its interpreter yet
	activated := ""
	for _, word := range words {
		switch {
		case isManager(word):
			manager = word
			programs[word] = within(managedEnvironment(word, words, place), "python")
		case strings.HasSuffix(word, "/activate"):
			activated = PrefixOf(inputs.Locate(place.Dir, word))
		case !IsInterpreter(word):
		case manager != "" && filepath.Base(word) == word:
			programs[word] = within(managedEnvironment(manager, words, place), word)
			if programs[word] == "" && LanguageOf(word) != inputs.Python {
				programs[word] = find(word, place.Dir)
			}
			delete(programs, manager)
			manager = ""
		case activated != "" && filepath.Base(word) == word && LanguageOf(word) == inputs.Python:
			programs[word] = within(activated, word)
		default:
			programs[word] = find(word, place.Dir)
		}
	}
	maps.DeleteFunc(programs, func(_, program string) bool { return program == "" })
	return programs
}

// within returns a program of an environment, or "".
func within(environment, name string) string {
	for _, folder := range []string{"bin", "Scripts", "."} {
		if program, err := lookPath(filepath.Join(environment, folder, name)); err == nil && environment != "" {
			return program
		}
	}
	return ""
}

func find(word, dir string) string {
	if filepath.Base(word) != word && !filepath.IsAbs(word) {
		word = filepath.Join(dir, word)
	}
	program, err := lookPath(word)
	if err != nil {
		return ""
	}
	return behindShim(program, dir)
}

// behindShim returns the program that one of pyenv's stand-ins would start.
func behindShim(program, dir string) string {
	root, isShim := strings.CutSuffix(filepath.Dir(program), string(filepath.Separator)+"shims")
	if !isShim {
		return program
	}
	chosen := os.Getenv("PYENV_VERSION")
	for ; chosen == "" && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		chosen = readText(filepath.Join(dir, ".python-version"))
	}
	chosen, _, _ = strings.Cut(strings.TrimSpace(cmp.Or(chosen, readText(filepath.Join(root, "version")))), "\n")
	for _, version := range []string{strings.TrimSpace(chosen), strings.TrimSpace(chosen) + ".*"} {
		if found := glob(filepath.Join(root, "versions"), version, "bin", filepath.Base(program)); len(found) > 0 {
			return found[len(found)-1]
		}
	}
	return program
}

// PyenvRoot returns the folder of the pyenv that installed an interpreter, or "".
func PyenvRoot(program string) string {
	root, isVersion := strings.CutSuffix(filepath.Dir(PrefixOf(program)), string(filepath.Separator)+"versions")
	if _, err := os.Stat(filepath.Join(root, "shims")); !isVersion || err != nil {
		return ""
	}
	return root
}

// mostText bounds the files of settings that are read, which a stranger's project may supply.
const mostText = 16 << 20

// readText returns "" for what is no regular file.
func readText(path string) string {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > mostText {
		return ""
	}
	data, _ := os.ReadFile(path) // what cannot be read says nothing
	return string(data)
}

// byAge orders paths from the oldest on.
func byAge(a, b string) int { return modified(a).Compare(modified(b)) }

func modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// foldersIn returns those of a list such as PYTHONPATH's, for a program that runs in dir.
func foldersIn(list, dir string) (folders []string) {
	for _, folder := range filepath.SplitList(list) {
		folders = append(folders, inputs.Locate(dir, folder))
	}
	return folders
}

// glob matches a pattern in a folder whose own name is none.
func glob(dir string, pattern ...string) []string {
	literal := strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(dir)
	matches, _ := filepath.Glob(filepath.Join(literal, filepath.Join(pattern...))) // a bad pattern matches nothing
	return matches
}

// PrefixOf returns the folder into which a program was installed.
func PrefixOf(program string) string {
	dir := filepath.Dir(program)
	if HoldsCommands(dir) {
		return filepath.Dir(dir)
	}
	return dir
}

// HoldsCommands reports whether a folder has the name of one for programs.
func HoldsCommands(dir string) bool {
	return slices.Contains([]string{"bin", "sbin", "Scripts", "libexec"}, filepath.Base(dir))
}

var (
	pythonVersion = regexp.MustCompile(`#define PY_VERSION\s+"([\w.+]+)"|(?m)^version(?:_info)? = (\d+\.\d+\.\d+)`)
	juliaVersion  = regexp.MustCompile(`#define JULIA_VERSION_STRING "([\w.+-]+)"`)
	nodeVersion   = regexp.MustCompile(`#define NODE_MAJOR_VERSION (\d+)\s+#define NODE_MINOR_VERSION (\d+)\s+#define NODE_PATCH_VERSION (\d+)`)
	goVersion     = regexp.MustCompile(`^go([\w.]+)`)
)

// Version returns an interpreter's version, or "" if its files do not say.
func Version(program string) string {
	real := inputs.WithoutLinks(program)
	prefix := PrefixOf(real)
	switch LanguageOf(program) {
	case inputs.Python:
		minor := pythonMinor(real)
		headers := slices.Concat(glob(prefix, "include", "python"+minor+"*", "patchlevel.h"), glob(prefix, "include", "patchlevel.h"), glob(prefix, "pyvenv.cfg"))
		return cmp.Or(firstMatch(pythonVersion, headers...), minor)
	case inputs.R:
		return rVersion(filepath.Join(rHome(real), "library", "base"))
	case inputs.Julia:
		return firstMatch(juliaVersion, filepath.Join(prefix, "include", "julia", "julia_version.h"))
	case inputs.Node:
		return firstMatch(nodeVersion, filepath.Join(prefix, "include", "node", "node_version.h"))
	case inputs.Go:
		return firstMatch(goVersion, filepath.Join(prefix, "VERSION"))
	}
	return ""
}

// pythonMinor returns "3.11" for python3.11, and "" where the name does not say.
func pythonMinor(program string) string {
	if match := pythonName.FindStringSubmatch(programName(program)); match != nil {
		return match[1]
	}
	return ""
}

// firstMatch joins the groups of a pattern with dots.
func firstMatch(pattern *regexp.Regexp, files ...string) string {
	for _, file := range files {
		if match := pattern.FindStringSubmatch(readText(file)); match != nil {
			return strings.Join(slices.DeleteFunc(match[1:], func(group string) bool { return group == "" }), ".")
		}
	}
	return ""
}

// Libraries returns the folders in which an interpreter would look for packages. Some may not exist.
func Libraries(program, dir string) []string {
	switch LanguageOf(program) {
	case inputs.Python:
		return pythonLibraries(program, dir)
	case inputs.R:
		return rLibraries(program, dir)
	}
	return nil
}
