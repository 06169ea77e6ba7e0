package software

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/semver"
	"golang.org/x/sys/windows/registry"
)

// registered returns a Python or an R that is not on the PATH, where their installers do not put them unless asked.
func registered(name string) string {
	for _, root := range []registry.Key{registry.CURRENT_USER, registry.LOCAL_MACHINE} {
		var program string
		switch {
		case name == "R" || name == "Rscript":
			program = firstProgram(registeredFolder(root, `Software\R-core\R`, "InstallPath", "bin"), name)
		case strings.HasPrefix(name, "python") && pythonName.MatchString(name):
			program = firstProgram(pythonFolders(root, cmp.Or(pythonMinor(name), "3")), "python")
		}
		if program != "" {
			return program
		}
	}
	return ""
}

// pythonFolders returns those of a version, such as 3 or 3.12, from the newest on. The launcher py reads the same keys.
func pythonFolders(root registry.Key, version string) (folders []string) {
	const company = `Software\Python\PythonCore`
	key, err := registry.OpenKey(root, company, registry.ENUMERATE_SUB_KEYS)
	if err != nil {
		return nil
	}
	defer key.Close()                  //nolint:errcheck // only read
	tags, _ := key.ReadSubKeyNames(-1) // what cannot be read names no Python
	slices.SortFunc(tags, func(a, b string) int { return semver.Compare("v"+b, "v"+a) })
	for _, tag := range tags {
		number, _, _ := strings.Cut(tag, "-") // as in 3.12-arm64
		if strings.HasPrefix(number+".", version+".") {
			folders = append(folders, registeredFolder(root, company+`\`+tag+`\InstallPath`, "", ".")...)
		}
	}
	return folders
}

// registeredFolder returns a folder under the one that a value names, or none.
func registeredFolder(root registry.Key, path, value, under string) []string {
	key, err := registry.OpenKey(root, path, registry.QUERY_VALUE)
	if err != nil {
		return nil
	}
	defer key.Close() //nolint:errcheck // only read
	folder, _, err := key.GetStringValue(value)
	if err != nil || !filepath.IsAbs(folder) {
		return nil
	}
	return []string{filepath.Join(folder, under)}
}
