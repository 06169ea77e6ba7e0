package software

import (
	"maps"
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
	Doubtful              // lies among software, and may be data: followed on this machine once it is read
)

var (
	systemFolder = regexp.MustCompile(`^/(proc|sys|etc|s?bin|lib(32|64|x32)?|nix|gnu|snap|System|Library|var/(cache|lib/(dpkg|rpm|sss|texmf|ghostscript))|` +
		`usr/(s?bin|lib\w*|share|include|etc)|dev/(pts|dri|fd))(/|$)`)
	// serviceFolder holds mostly software, but people put data there too.
	serviceFolder = regexp.MustCompile(`^/(usr|var/lib|run|dev)(/|$)`)
	diskFolder    = regexp.MustCompile(`^/(run/(media|shm|user/\d+/gvfs)|dev/shm)(/|$)`)
	sharedLibrary = regexp.MustCompile(`\.(so(\.[\d.]+)?|dylib|dll|jar|whl|ttf|otf|ttc)$`)
	dataName      = regexp.MustCompile(`(?i)\.([ct]sv|parquet|xlsx?|ods|feather|arrow|dta|sav|sas7bdat|rds|rda|rdata|h5|hdf5|nc|np[yz]|sqlite3?|duckdb|jsonl)(\.\w{2,3})?$`)
	// guardName is that of a file by which processes take turns.
	guardName = regexp.MustCompile(`\.(lock|lck|pid)$`)
	// recordName is that of data, and also of what tools keep for themselves.
	recordName = regexp.MustCompile(`(?i)\.(rds|sqlite3?|jsonl)$`)
	toolFolder = regexp.MustCompile(`^((site|dist)-packages|(python|pypy)\d\.\d+t?|node_modules|__pycache__|\.git|` +
		`\.(cache|julia|cargo|rustup|npm|conda|mamba|m2|gradle|aws|azure|ssh|gnupg|nv|matplotlib|ipython|jupyter|fonts|fontconfig|duckdb|keras|TinyTeX|texlive\d+)|` +
		`texmf-(dist|var)|(scikit_learn|nltk|statsmodels)_data|seaborn-data|node-compile-cache|(hsperfdata|torchinductor)_.*)$`)
	// settingName is read by tools from the folders above a project, and from the user's home.
	settingName = regexp.MustCompile(`^(\..*|matplotlibrc|(pyproject|uv|poetry|pixi|Project|Cargo|rust-toolchain)\.toml|setup\.cfg|(package|tsconfig)\.json|go\.(mod|work)|` +
		`DESCRIPTION|.*\.Rproj|MANIFEST\.in|(README|LICEN[CS]E)(\.(md|rst|txt))?)$`)
)

// toolVariables name the folders of tools that the user has put elsewhere.
var toolVariables = []string{
	"XDG_CACHE_HOME", "MPLCONFIGDIR", "UV_CACHE_DIR", "PIP_CACHE_DIR", "POETRY_CACHE_DIR", "PYTHONPYCACHEPREFIX", "NUMBA_CACHE_DIR", "HF_HOME", "TORCH_HOME",
	"GOCACHE", "GOMODCACHE", "CARGO_HOME", "RUSTUP_HOME", "JULIA_DEPOT_PATH", "RENV_PATHS_CACHE", "RENV_PATHS_ROOT", "MAMBA_ROOT_PREFIX", "SLURM_CONF", "SSL_CERT_FILE",
}

// homeTools are such folders in the user's home.
var homeTools = []string{"go/pkg", ".config/go/telemetry", ".local/state", "Library/Caches"}

// installedParts are the folders that an installation has beside its programs.
var installedParts = []string{"bin", "sbin", "lib", "lib64", "libexec", "share", "include", "etc", "ssl"}

// HoldsPrograms reports whether a folder outside the project is used where it is, and never copied.
func HoldsPrograms(dir, project string) bool {
	_, isAbove := inputs.Under(dir, project)
	return !isAbove && (systemFolder.MatchString(dir) || toolFolder.MatchString(filepath.Base(dir)) || isEnvironment(dir))
}

func isEnvironment(dir string) bool {
	return inputs.IsEnvironment(os.DirFS(filepath.Dir(dir)), filepath.Base(dir))
}

// certainty says how sure it is that what lies in a folder is software.
type certainty int

const (
	unlikely certainty = iota
	possible           // programs lie there
	likely             // it is part of an installation
	certain
)

// Sorter tells data from software among the paths that one run used.
type Sorter struct {
	place    inputs.Place
	marked   map[string]certainty
	judged   map[string]certainty // filled as they are met
	searched map[string]bool
}

// Surroundings are the folders of software that the environment names, which are the same for every run of a build.
type Surroundings struct {
	place  inputs.Place
	marked map[string]certainty
}

// SurroundingsOf finds those of a project.
func SurroundingsOf(place inputs.Place) Surroundings {
	s := &Sorter{place: place, marked: map[string]certainty{}}
	for _, variable := range toolVariables {
		s.markAll(filepath.SplitList(os.Getenv(variable)), certain)
	}
	s.markAll(filepath.SplitList(os.Getenv("PATH")), possible)
	home, _ := os.UserHomeDir() // without one, these name nothing
	for _, dir := range homeTools {
		s.markAll([]string{filepath.Join(home, dir)}, certain)
	}
	s.markAll([]string{filepath.Join(home, ".local", "share"), filepath.Join(home, "Library"), os.Getenv("XDG_RUNTIME_DIR")}, possible)
	s.markParts("/usr/local")
	return Surroundings{place, s.marked}
}

// Sorter returns one for a run that started these programs, read these files and sought modules in these folders.
func (around Surroundings) Sorter(programs, read, searched []string) *Sorter {
	place := around.place
	s := &Sorter{place: place, marked: maps.Clone(around.marked), judged: map[string]certainty{}, searched: map[string]bool{}}
	for _, dir := range slices.Concat(slices.Compact(slices.Sorted(slices.Values(searched))), foldersIn(os.Getenv("PYTHONPATH"), place.Dir)) {
		s.searched[inputs.WithoutLinks(dir)] = true
	}
	for _, program := range programs {
		s.mark(program, likely)
		s.markBeside(program)
		if LanguageOf(program) == inputs.Go && HoldsCommands(filepath.Dir(program)) {
			s.mark(filepath.Join(PrefixOf(program), "src"), certain)
			s.mark(filepath.Join(PrefixOf(program), "pkg"), certain)
		}
		if LanguageOf(program) == inputs.R {
			s.markAll(append(rLibraries(program, place.Dir), rHome(program)), likely)
		}
	}
	for _, file := range read {
		if sharedLibrary.MatchString(file) || HoldsCommands(filepath.Dir(file)) && !dataName.MatchString(file) {
			s.markBeside(file)
		}
	}
	return s
}

// mark passes over the repository, where a lib/ beside a bin/ is the author's own.
func (s *Sorter) mark(dir string, how certainty) {
	if how == certain || !s.place.InRepository(dir) {
		s.marked[dir] = max(s.marked[dir], how)
	}
}

func (s *Sorter) markAll(dirs []string, how certainty) {
	for _, dir := range dirs {
		if filepath.IsAbs(dir) {
			s.mark(inputs.WithoutLinks(dir), how)
		}
	}
}

func (s *Sorter) markParts(prefix string) {
	for _, part := range installedParts {
		s.mark(filepath.Join(prefix, part), likely)
	}
}

// markBeside marks the installation that a program or a library belongs to.
func (s *Sorter) markBeside(file string) {
	dir := filepath.Dir(file)
	if slices.Contains(installedParts, filepath.Base(dir)) {
		dir = filepath.Dir(dir)
		s.markParts(dir)
	}
	if strings.HasPrefix(dir, "/opt/") || filepath.Dir(file) != dir && exists(filepath.Join(dir, "lib")) && exists(filepath.Join(dir, "bin")) {
		s.mark(dir, possible)
	}
}

func (s *Sorter) judge(path string) certainty {
	if _, isAbove := inputs.Under(path, s.place.Dir); isAbove || path == filepath.Dir(path) {
		return unlikely
	}
	how, known := s.judged[path]
	if !known && systemFolder.MatchString(path) {
		return certain
	}
	if !known {
		how = max(s.judge(filepath.Dir(path)), s.marked[path])
		if how < certain && (HoldsPrograms(path, s.place.Dir) || isRPackage(path) || isRLibrary(path) || s.isPythonLibrary(path)) {
			how = certain
		}
		s.judged[path] = how
	}
	return how
}

// isPythonLibrary knows a folder of pip install --target.
func (s *Sorter) isPythonLibrary(dir string) bool {
	return s.searched[dir] && holdsDistributions(dir)
}

// Sort returns the kind of a path outside the project.
func (s *Sorter) Sort(path string) Kind { return s.sort(path, s.judge(path)) }

// IsPlainlySoftware reports whether a path is Installed or Doubtful by its place alone, with no look at the disk.
func (s *Sorter) IsPlainlySoftware(path string) bool {
	how := unlikely
	for dir := path; dir != filepath.Dir(dir) && !inputs.Within(dir, s.place.Dir); dir = filepath.Dir(dir) {
		how = max(how, s.marked[dir])
	}
	kind := s.sort(path, how)
	return kind == Installed || kind == Doubtful
}

func (s *Sorter) sort(path string, how certainty) Kind {
	base := filepath.Base(path)
	isData := dataName.MatchString(base)
	switch {
	case sharedLibrary.MatchString(base) || how == certain && (!isData || recordName.MatchString(base)):
		return Installed
	case guardName.MatchString(base) && !inputs.IsLock(base):
		return Installed
	case how >= likely:
		return Doubtful
	case isData:
		return Data
	case isPythonCode(base) || settingName.MatchString(base) || inputs.IsLock(base):
		return Setting
	case how == possible || serviceFolder.MatchString(s.ownPart(path)) && !diskFolder.MatchString(path):
		return Doubtful
	case strings.Contains(s.ownPart(path), "/."):
		return Setting
	}
	return Data
}

// HoldsCode reports whether a folder is one that is listed to find modules or packages.
func (s *Sorter) HoldsCode(dir string) bool {
	signs := slices.Concat(glob(dir, "*.py"), glob(dir, "*.whl"), glob(dir, "*.dist-info"), glob(dir, "*", "__init__.py"))
	return s.searched[dir] || len(signs) > 0 && !slices.ContainsFunc(glob(dir, "*"), dataName.MatchString)
}

// ownPart returns a path without the folders that it shares with the project.
func (s *Sorter) ownPart(path string) string {
	shared := s.place.Dir
	for !inputs.Within(shared, path) && shared != filepath.Dir(shared) {
		shared = filepath.Dir(shared)
	}
	name, _ := inputs.Under(shared, path)
	return "/" + name
}
