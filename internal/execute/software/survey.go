package software

import (
	"cmp"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// Shelves reads libraries, each once. It is safe for concurrent use.
type Shelves struct {
	mutex    sync.Mutex
	versions map[string]map[string]string // by library and package
}

// Version returns that of a package in the first library that has it, or "".
func (s *Shelves) Version(language string, libraries []string, name string) string {
	for _, library := range libraries {
		if version := s.version(language, library, name); version != "" {
			return version
		}
	}
	return ""
}

func (s *Shelves) version(language, library, name string) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.versions == nil {
		s.versions = map[string]map[string]string{}
	}
	shelf := s.versions[language+library]
	if shelf == nil {
		shelf = map[string]string{}
		s.versions[language+library] = shelf
		if language == inputs.Python {
			for _, installed := range pythonPackages(library) {
				shelf[installed.name] = installed.version
			}
		}
	}
	if _, known := shelf[name]; !known && language == inputs.R {
		shelf[name] = rVersion(filepath.Join(library, name))
	}
	return shelf[name]
}

// Package is one that a run loaded.
type Package struct{ Language, Name, Version, Library string }

// Survey is the software that one run used.
type Survey struct {
	Languages map[string]frozen.Language
	Packages  []Package
	// Files stand for what has no version, or may change within one: programs, lone modules, and installers' records.
	Files []string
}

// Take surveys the programs that a run started, and the files of installed software that it read.
// named are the interpreters of its command, which tell its own software from that of poetry or conda.
func Take(programs, read, named []string) Survey {
	s := Survey{Languages: map[string]frozen.Language{}}
	ran := slices.DeleteFunc(slices.Clone(named), func(program string) bool { return !slices.Contains(programs, inputs.WithoutLinks(program)) })
	for _, program := range slices.Concat(programs, ran) {
		if IsInterpreter(program) {
			language := LanguageOf(program)
			version := cmp.Or(Version(program), s.Languages[language].Version)
			s.Languages[language] = frozen.Language{Version: version, Packages: map[string]string{}}
		}
		if IsInterpreter(program) || !systemFolder.MatchString(program) {
			s.Files = append(s.Files, inputs.WithoutLinks(program))
		}
	}
	byLibrary, libraries := map[string][]string{}, pythonLibraryFinder{}
	for _, file := range read {
		if folder := rPackageLoadedBy(file); folder != "" {
			s.add(Package{inputs.R, filepath.Base(folder), rVersion(folder), filepath.Dir(folder)})
			s.Files = append(s.Files, rCode(folder)...)
		} else if HoldsCommands(filepath.Dir(file)) && !systemFolder.MatchString(file) || filepath.Base(file) == nodePackage {
			s.Files = append(s.Files, file)
		} else if isPythonCode(file) && !startupHelper.MatchString(file) {
			library := libraries.above(file)
			byLibrary[library] = append(byLibrary[library], file)
		}
	}
	delete(byLibrary, "")
	for _, library := range slices.Sorted(maps.Keys(byLibrary)) {
		if !servesManager(library, byLibrary[library], ran) {
			s.addPython(library, byLibrary[library])
		}
	}
	slices.Sort(s.Files)
	s.Files = slices.Compact(s.Files)
	return s
}

// servesManager reports whether a library gave a manager its code, and is out of reach of the interpreters that the manager started.
func servesManager(library string, loaded, interpreters []string) bool {
	isManagers := slices.ContainsFunc(loaded, func(file string) bool {
		name, _ := inputs.Under(library, file)
		return isManager(moduleOf(name))
	})
	reaches := func(program string) bool {
		return slices.ContainsFunc(Libraries(program, ""), func(other string) bool { return inputs.WithoutLinks(other) == library })
	}
	return isManagers && len(interpreters) > 0 && !slices.ContainsFunc(interpreters, reaches)
}

// IsPackageCode reports whether reading a file is a sign that an installed package was loaded.
func IsPackageCode(file string) bool {
	return isPythonCode(file) && strings.Contains(file, "/site-packages/") || strings.HasSuffix(file, rLoadingSign)
}

// startupHelper is loaded by every Python of an environment, whatever the step imports.
var startupHelper = regexp.MustCompile(`-packages[/\\](__pycache__[/\\])?(_distutils_hack|_virtualenv|__editable__)`)

func (s *Survey) add(p Package) {
	if s.Languages[p.Language].Packages == nil {
		s.Languages[p.Language] = frozen.Language{Packages: map[string]string{}}
	}
	s.Languages[p.Language].Packages[p.Name] = p.Version
	if !slices.Contains(s.Packages, p) {
		s.Packages = append(s.Packages, p)
	}
}

func (s *Survey) addPython(library string, files []string) {
	owners := pythonOwners(library)
	for _, file := range files {
		name, _ := inputs.Under(library, file)
		module := moduleOf(name)
		top, _, _ := strings.Cut(module, "/")
		packages := owners[module]
		if len(packages) == 0 {
			packages = owners[top]
		}
		if len(packages) == 0 {
			s.Files = append(s.Files, sourceOf(file))
		}
		for _, installed := range packages {
			s.add(Package{inputs.Python, installed.name, installed.version, library})
			s.Files = append(s.Files, filepath.Join(installed.records, "RECORD"))
		}
	}
}

// pythonLibraryFinder remembers the library of each folder.
type pythonLibraryFinder map[string]string

// above returns the folder of installed packages in which a path lies, or "".
func (f pythonLibraryFinder) above(path string) string {
	dir := filepath.Dir(path)
	if base := filepath.Base(dir); base == "site-packages" || base == "dist-packages" {
		return dir
	}
	library, known := f[dir]
	if !known && dir != path {
		library = f.above(dir)
		if library == "" && holdsDistributions(dir) {
			library = dir
		}
		f[dir] = library
	}
	return library
}
