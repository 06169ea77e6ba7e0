package software

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

var importing = regexp.MustCompile(`(?m)(?:^|[\s;:'"])(?:import|from)\s+(\w+)|\b(?:library|require|requireNamespace|find_spec|import_module)\(\s*["']?([\w.]+)`)

// Imported returns the modules and packages that some Python or R code asks for.
func Imported(code []string) (names []string) {
	for _, text := range code {
		for _, match := range importing.FindAllStringSubmatch(text, -1) {
			names = append(names, match[1]+match[2])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Modules returns what can be imported from a library.
func Modules(library string) map[string]bool {
	modules := map[string]bool{}
	entries, _ := os.ReadDir(library) // it may not exist
	for _, entry := range entries {
		if entry.Type().IsRegular() {
			modules[ModuleName(entry.Name(), false)] = true
		} else if !strings.Contains(entry.Name(), "-") {
			modules[entry.Name()] = true
		}
	}
	return modules
}

// Likely returns the settings and packages that the interpreters among some files read without telling.
func Likely(dir string, files []string) (paths []string) {
	for _, file := range files {
		switch LanguageOf(file) {
		case inputs.R:
			paths = append(paths, inputs.Locate(dir, "~/.Rprofile"), inputs.Locate(dir, "~/.Renviron"))
		case inputs.Python:
			paths = append(paths, inputs.Locate(dir, "~/.config/matplotlib/matplotlibrc"), inputs.Locate(dir, "~/.matplotlib/matplotlibrc"))
		case inputs.Node:
			paths = slices.Concat(paths, glob(dir, "node_modules", "*", nodePackage), glob(dir, "node_modules", "@*", "*", nodePackage))
		}
	}
	return paths
}

const nodePackage = "package.json"

// rCode returns the files that hold the code of an R package.
func rCode(folder string) []string {
	return append(glob(folder, "libs", "*.so"), filepath.Join(folder, "R", filepath.Base(folder)+".rdb"))
}

// PackageFolders returns those of the Python packages that were loaded from some files.
func PackageFolders(read []string) (folders []string) {
	for _, file := range read {
		if source := sourceOf(file); filepath.Base(source) == "__init__.py" {
			folders = append(folders, filepath.Dir(source))
		}
	}
	return folders
}
