package software

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

func pythonLibraries(program, dir string) []string {
	prefix, real := PrefixOf(program), inputs.WithoutLinks(program)
	versioned := "python" + pythonMinor(real) + "*"
	libraries := slices.Concat(foldersIn(os.Getenv("PYTHONPATH"), dir), glob(prefix, "Lib", "site-packages"))
	if settings := readText(filepath.Join(prefix, "pyvenv.cfg")); settings != "" {
		libraries = append(libraries, glob(prefix, "lib", "*", "site-packages")...)
		if !strings.Contains(settings, "include-system-site-packages = true") {
			return libraries
		}
	}
	home, _ := os.UserHomeDir() // without one, there is no such library
	for _, base := range []string{filepath.Join(home, ".local"), filepath.Join(PrefixOf(real), "local"), PrefixOf(real)} {
		libraries = slices.Concat(libraries, glob(base, "lib*", versioned, "*-packages"), glob(base, "lib", "python3", "dist-packages"))
	}
	return libraries
}

var (
	distribution = regexp.MustCompile(`^([^-]+)-([^-]+?)(?:-py[\d.]+)?\.(?:dist|egg)-info$`)
	separators   = strings.NewReplacer("_", "-", ".", "-")
)

// pythonPackage is what an installer recorded of a distribution.
type pythonPackage struct{ name, version, records string }

func pythonPackages(library string) (packages []pythonPackage) {
	entries, _ := os.ReadDir(library) // it may be gone
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), "-info") {
			continue
		}
		match := distribution.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		found := pythonPackage{separators.Replace(strings.ToLower(match[1])), match[2], filepath.Join(library, entry.Name())}
		// pip install --target leaves the records of the version that it replaces.
		twin := slices.IndexFunc(packages, func(other pythonPackage) bool { return other.name == found.name })
		if twin < 0 {
			packages = append(packages, found)
		} else if byAge(found.records, packages[twin].records) > 0 {
			packages[twin] = found
		}
	}
	return packages
}

func holdsDistributions(dir string) bool { return len(glob(dir, "*.dist-info")) > 0 }

// IsRecord reports whether a file is an installer's list of a package's files.
func IsRecord(path string) bool {
	return strings.HasSuffix(filepath.ToSlash(path), ".dist-info/RECORD")
}

// RecordedCode returns the lines of such a list that do not depend on how the package was installed.
func RecordedCode(path string) string {
	lines := slices.DeleteFunc(strings.Fields(readText(path)), func(line string) bool {
		return strings.HasPrefix(line, "../") || strings.Contains(line, ".dist-info/") || strings.Contains(line, "__pycache__/")
	})
	for i, line := range lines {
		if name, isUnhashed := strings.CutSuffix(line, ".py,,"); isUnhashed { // a wheel need not give hashes
			lines[i] += readText(filepath.Join(path, "..", "..", name+".py"))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// moduleOf returns what a file of a library belongs to: a folder, or a module at the top, as in "google/protobuf" or "six".
func moduleOf(name string) string {
	name = strings.Replace(name, "__pycache__/", "", 1)
	if folder := path.Dir(name); folder != "." {
		return folder
	}
	module, _, _ := strings.Cut(name, ".")
	return module
}

// pythonOwners maps the modules of a library to the packages that installed them.
func pythonOwners(library string) map[string][]pythonPackage {
	owners := map[string][]pythonPackage{}
	for _, installed := range pythonPackages(library) {
		listing := readText(filepath.Join(installed.records, "RECORD"))
		if listing == "" { // systems' package managers leave it out
			listing = readText(filepath.Join(installed.records, "top_level.txt")) + "\n" + strings.ReplaceAll(installed.name, "-", "_")
		}
		last := ""
		for line := range strings.Lines(listing) {
			name, _, _ := strings.Cut(strings.TrimSpace(line), ",")
			if module := moduleOf(name); module != last && !slices.Contains(owners[module], installed) {
				owners[module], last = append(owners[module], installed), module
			}
		}
	}
	return owners
}

// isPythonCode reports whether a file is one that an import loads.
func isPythonCode(file string) bool {
	return slices.Contains([]string{".py", ".pyc", ".so", ".pyd"}, filepath.Ext(file))
}

// ModuleName returns the module that an entry of a folder would be to Python, or "".
func ModuleName(entry string, isFolder bool) string {
	if !isFolder && !isPythonCode(entry) {
		return ""
	}
	module, _, _ := strings.Cut(entry, ".")
	return module
}

// sourceOf returns the file that some bytecode was made from, and any other file as it is.
func sourceOf(file string) string {
	folder, base := filepath.Split(file)
	above, isBytecode := strings.CutSuffix(folder, "__pycache__"+string(filepath.Separator))
	if !isBytecode {
		return file
	}
	module, _, _ := strings.Cut(base, ".")
	return above + module + ".py"
}
