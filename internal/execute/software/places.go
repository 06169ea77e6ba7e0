package software

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// Kind says what a path outside the project is to a step.
type Kind int

// The kinds.
const (
	Data      Kind = iota // must be declared
	Installed             // the system, an interpreter, a library or a cache
	Setting               // a tool's configuration, or a module of the user's: followed on this machine
)

var (
	systemFolder = regexp.MustCompile(`^/(proc|sys|etc|s?bin|lib\w*|nix|gnu|snap|System|Library|var/(cache|lib/(dpkg|rpm|sss|texmf|ghostscript))|` +
		`usr/(local/)?(s?bin|lib\w*|share|include|etc)|dev/(pts|dri|fd))(/|$)`)
	// serviceFolder holds mostly software, but people put data there too.
	serviceFolder = regexp.MustCompile(`^/(usr|var/lib|run|dev)(/|$)`)
	sharedLibrary = regexp.MustCompile(`\.(so(\.[\d.]+)?|dylib|dll|jar|ttf|otf|ttc)$`)
	dataName      = regexp.MustCompile(`(?i)\.([ct]sv|parquet|xlsx?|ods|feather|arrow|dta|sav|sas7bdat|rds|rda|rdata|h5|hdf5|nc|np[yz]|sqlite3?|duckdb|jsonl)(\.\w{2,3})?$`)
	toolFolder    = regexp.MustCompile(`^((site|dist)-packages|node_modules|__pycache__|\.git|` +
		`\.(cache|julia|cargo|rustup|npm|conda|m2|gradle|aws|azure|ssh|gnupg|nv|matplotlib|ipython|jupyter|fonts|fontconfig|duckdb|keras|TinyTeX|texlive\d+)|` +
		`(scikit_learn|nltk|statsmodels)_data|seaborn-data|node-compile-cache|(hsperfdata|torchinductor)_.*)$`)
	// settingName is read by tools from the folders above a project, and from the user's home.
	settingName = regexp.MustCompile(`^(\..*|matplotlibrc|(pyproject|uv|pixi|Project|Cargo|rust-toolchain)\.toml|setup\.cfg|(package|tsconfig)\.json|go\.(mod|work)|DESCRIPTION|.*\.Rproj)$`)
)

// toolVariables name the folders of tools that the user has put elsewhere.
var toolVariables = []string{
	"XDG_CACHE_HOME", "XDG_RUNTIME_DIR", "MPLCONFIGDIR", "UV_CACHE_DIR", "PIP_CACHE_DIR", "PYTHONPYCACHEPREFIX", "NUMBA_CACHE_DIR", "HF_HOME", "TORCH_HOME",
	"GOCACHE", "GOMODCACHE", "CARGO_HOME", "RUSTUP_HOME", "JULIA_DEPOT_PATH", "RENV_PATHS_CACHE", "RENV_PATHS_ROOT", "MAMBA_ROOT_PREFIX", "SLURM_CONF", "SSL_CERT_FILE",
}

// installedParts are the folders that an installation has beside its programs.
var installedParts = []string{"bin", "sbin", "lib", "lib64", "libexec", "share", "include", "etc", "ssl", "pkg"}

func isSystems(path string) bool {
	return systemFolder.MatchString(path) && !strings.HasPrefix(path, "/usr/local/")
}

// HoldsPrograms reports whether a folder outside the project is used where it is, and never copied.
func HoldsPrograms(dir, project string) bool {
	_, isAbove := inputs.Under(dir, project)
	return !isAbove && (systemFolder.MatchString(dir) || toolFolder.MatchString(filepath.Base(dir)) || isEnvironment(dir))
}

func isEnvironment(dir string) bool {
	return inputs.IsEnvironment(os.DirFS(filepath.Dir(dir)), filepath.Base(dir))
}

// Sorter tells data from software among the paths that one run used.
type Sorter struct {
	project   string
	installed map[string]bool // by folder; filled as they are met
}

// NewSorter returns a Sorter for a run that started these programs and read these files.
func NewSorter(project string, programs, read []string) *Sorter {
	s := &Sorter{project: project, installed: map[string]bool{}}
	for _, variable := range toolVariables {
		for _, dir := range filepath.SplitList(os.Getenv(variable)) {
			s.install(inputs.WithoutLinks(dir))
		}
	}
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		s.install(inputs.WithoutLinks(dir))
	}
	home, _ := os.UserHomeDir() // without one, these name nothing
	for _, dir := range []string{".local/share", ".local/lib", "go/pkg", "Library"} {
		s.install(filepath.Join(home, dir))
	}
	for _, program := range programs {
		s.installed[program] = true
		s.installBeside(program)
	}
	for _, file := range read {
		if sharedLibrary.MatchString(file) || HoldsCommands(filepath.Dir(file)) {
			s.installBeside(file)
		}
	}
	return s
}

// install marks a folder as software, unless the project lies in it.
func (s *Sorter) install(dir string) {
	if _, isAbove := inputs.Under(dir, s.project); !isAbove {
		s.installed[dir] = true
	}
}

// installBeside marks the installation that a program or a library belongs to.
func (s *Sorter) installBeside(file string) {
	dir := filepath.Dir(file)
	if slices.Contains(installedParts, filepath.Base(dir)) {
		dir = filepath.Dir(dir)
		for _, part := range installedParts {
			s.install(filepath.Join(dir, part))
		}
	}
	if strings.HasPrefix(dir, "/opt/") || strings.HasPrefix(dir, "/usr/local/") {
		s.install(dir)
	}
}

func (s *Sorter) isInstalled(path string) bool {
	if _, isAbove := inputs.Under(path, s.project); isAbove || path == filepath.Dir(path) {
		return false
	}
	installed, known := s.installed[path]
	if !known {
		installed = s.isInstalled(filepath.Dir(path)) || HoldsPrograms(path, s.project) ||
			exists(filepath.Join(path, "Meta", "package.rds")) || len(glob(path, "*", "Meta", "package.rds")) > 0 && isRLibrary(path)
		s.installed[path] = installed
	}
	return installed
}

// isRLibrary reports whether a folder holds packages and nothing else.
func isRLibrary(dir string) bool {
	return len(glob(dir, "*", "DESCRIPTION")) == len(glob(dir, "[^.0]*")) // 00LOCK is left by an installation
}

// Sort returns the kind of a path outside the project.
func (s *Sorter) Sort(path string) Kind {
	base := filepath.Base(path)
	switch {
	case s.isInstalled(path) || sharedLibrary.MatchString(base):
		return Installed
	case dataName.MatchString(base):
		return Data
	case isPythonCode(base) || settingName.MatchString(base) || inputs.IsLock(base) || strings.Contains(s.ownPart(path), "/."):
		return Setting
	case serviceFolder.MatchString(s.ownPart(path)):
		return Installed
	}
	return Data
}

// ownPart returns a path without the folders that it shares with the project.
func (s *Sorter) ownPart(path string) string {
	shared := s.project
	for !inputs.Within(shared, path) && shared != filepath.Dir(shared) {
		shared = filepath.Dir(shared)
	}
	name, _ := inputs.Under(shared, path)
	return "/" + name
}
