package software

import (
	"maps"
	"path/filepath"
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

// Versions returns those in which the libraries hold a package, in their order.
func (s *Shelves) Versions(language string, libraries []string, name string) (versions []string) {
	for _, library := range libraries {
		if version := s.version(language, library, name); version != "" && !slices.Contains(versions, version) {
			versions = append(versions, version)
		}
	}
	return versions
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

// Survey is the software that one run used.
type Survey struct {
	Languages map[string]frozen.Language
	Libraries map[string][]string // by language
	// Files stand for what has no version, or may change within one: programs, lone modules, and installers' records.
	Files []string
}

// Take surveys the programs that a run started, and the files of installed software that it read.
func Take(programs, read []string) Survey {
	s := Survey{Languages: map[string]frozen.Language{}, Libraries: map[string][]string{}}
	for _, program := range programs {
		if IsInterpreter(program) {
			language := LanguageOf(program)
			s.Languages[language] = frozen.Language{Version: max(s.Languages[language].Version, Version(program)), Packages: map[string]string{}}
		}
		if IsInterpreter(program) || !isSystems(program) {
			s.Files = append(s.Files, program)
		}
	}
	byLibrary := map[string][]string{}
	for _, file := range read {
		if folder := rPackageLoadedBy(file); folder != "" {
			s.add(inputs.R, filepath.Dir(folder), filepath.Base(folder), rVersion(folder))
			s.Files = append(s.Files, filepath.Join(folder, "R", filepath.Base(folder)+".rdx"))
		} else if HoldsCommands(filepath.Dir(file)) && !isSystems(file) {
			s.Files = append(s.Files, file)
		} else if library := pythonLibraryOf(file); library != "" && isPythonCode(file) {
			byLibrary[library] = append(byLibrary[library], file)
		}
	}
	for _, library := range slices.Sorted(maps.Keys(byLibrary)) {
		s.addPython(library, byLibrary[library])
	}
	slices.Sort(s.Files)
	s.Files = slices.Compact(s.Files)
	return s
}

func (s *Survey) add(language, library, name, version string) {
	if s.Languages[language].Packages == nil {
		s.Languages[language] = frozen.Language{Packages: map[string]string{}}
	}
	s.Languages[language].Packages[name] = version
	if !slices.Contains(s.Libraries[language], library) {
		s.Libraries[language] = append(s.Libraries[language], library)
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
			s.add(inputs.Python, library, installed.name, installed.version)
			s.Files = append(s.Files, filepath.Join(installed.records, "RECORD"))
		}
	}
}

// pythonLibraryOf returns the folder of installed packages in which a file lies, or "".
func pythonLibraryOf(file string) string {
	for dir := filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if base := filepath.Base(dir); base == "site-packages" || base == "dist-packages" {
			return dir
		}
	}
	return ""
}
