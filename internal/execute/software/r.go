package software

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// rHome returns the folder of R's own files, from any of its programs.
func rHome(program string) string {
	for dir := filepath.Dir(program); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		for _, home := range []string{dir, filepath.Join(dir, "lib", "R"), filepath.Join(dir, "lib64", "R")} {
			if exists(filepath.Join(home, "library", "base", "DESCRIPTION")) {
				return home
			}
		}
	}
	return ""
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

var (
	descriptionVersion = regexp.MustCompile(`(?m)^Version:\s*([\w.-]+)`)
	partOfR            = regexp.MustCompile(`(?m)^Priority:\s*base`)
)

func rVersion(packageDir string) string {
	return firstMatch(descriptionVersion, filepath.Join(packageDir, "DESCRIPTION"))
}

func rLibraries(program, dir string) []string {
	var libraries []string
	for _, variable := range []string{"R_LIBS", "R_LIBS_USER", "R_LIBS_SITE"} {
		libraries = append(libraries, filepath.SplitList(os.Getenv(variable))...)
	}
	user, _ := os.UserHomeDir() // without one, there is no such library
	version, home := Version(program), rHome(program)
	minor := version[:max(strings.LastIndex(version, "."), 0)]
	libraries = slices.Concat(libraries,
		glob(dir, "renv", "library", "R-"+minor, "*"), glob(dir, "renv", "library", "*", "R-"+minor, "*"),
		glob(user, "R", "*-library", minor), glob(user, "Library", "R", "*", minor, "library"), glob(user, "AppData", "Local", "R", "win-library", minor))
	if home == "/usr/lib/R" {
		libraries = append(libraries, "/usr/local/lib/R/site-library")
	}
	return append(libraries, filepath.Join(home, "site-library"), filepath.Join(home, "library"))
}

// rPackageLoadedBy returns the folder of the package whose loading reads a file, or "".
func rPackageLoadedBy(file string) string {
	folder, isLoading := strings.CutSuffix(file, filepath.FromSlash("/Meta/nsInfo.rds"))
	if !isLoading || partOfR.MatchString(readText(filepath.Join(folder, "DESCRIPTION"))) {
		return ""
	}
	return folder
}
