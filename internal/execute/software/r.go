package software

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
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
	user, _ := os.UserHomeDir() // without one, there is no such library
	version, home := Version(program), rHome(inputs.WithoutLinks(program))
	minor := version[:max(strings.LastIndex(version, "."), 0)]
	libraries := slices.Concat(glob(dir, "renv", "library", "R-"+minor, "*"), glob(dir, "renv", "library", "*", "R-"+minor, "*"))
	startup := []string{filepath.Join(dir, ".Renviron"), filepath.Join(user, ".Renviron")}
	named := func(variable string) []string {
		line := regexp.MustCompile(`(?m)^\s*` + variable + `\s*=\s*["']?([^"'\r\n]+)`)
		list := cmp.Or(os.ExpandEnv(firstMatch(line, startup...)), os.Getenv(variable))
		return foldersIn(strings.NewReplacer("%v", minor, "%V", version).Replace(list), dir)
	}
	libraries = slices.Concat(libraries, named("R_LIBS"), named("R_LIBS_USER"),
		glob(user, "R", "*-library", minor), glob(user, "Library", "R", "*", minor, "library"), glob(user, "AppData", "Local", "R", "win-library", minor),
		named("R_LIBS_SITE"))
	if home == "/usr/lib/R" {
		libraries = append(libraries, "/usr/local/lib/R/site-library")
	}
	return append(libraries, filepath.Join(home, "site-library"), filepath.Join(home, "library"))
}

const rLoadingSign = "/Meta/nsInfo.rds"

// rPackageLoadedBy returns the folder of the package whose loading reads a file, or "".
func rPackageLoadedBy(file string) string {
	folder, isLoading := strings.CutSuffix(file, filepath.FromSlash(rLoadingSign))
	if !isLoading || partOfR.MatchString(readText(filepath.Join(folder, "DESCRIPTION"))) {
		return ""
	}
	return folder
}

func isRPackage(dir string) bool { return exists(filepath.Join(dir, "Meta", "package.rds")) }

// userLibrary is where R looks for the user's packages, also before there are any.
var userLibrary = regexp.MustCompile(`/R/[^/]+-library$`)

// isRLibrary reports whether a folder holds packages and nothing else.
func isRLibrary(dir string) bool {
	members := glob(dir, "[^.0]*") // 00LOCK is left by an installation
	return userLibrary.MatchString(dir) || len(members) > 0 && !slices.ContainsFunc(members, func(member string) bool { return !isRPackage(member) })
}
