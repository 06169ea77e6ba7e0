package execute

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
)

// mostSuggested is how many externals one message proposes.
const mostSuggested = 5

// outsideFault gives the lines that declare what a step read outside the project.
func outsideFault(place inputs.Place, paths []string) error {
	slices.Sort(paths)
	paths = slices.Compact(paths)
	inFolder := map[string]int{}
	for _, path := range paths {
		inFolder[filepath.Dir(path)]++
	}
	var tops []string
	for _, path := range paths {
		folder := filepath.Dir(path)
		if inFolder[folder] > 1 && !inputs.Within(folder, place.Dir) {
			path = folder
		}
		if !slices.ContainsFunc(tops, func(top string) bool { return inputs.Within(top, path) }) && len(tops) < mostSuggested {
			tops = append(tops, path)
		}
	}
	var taken []string
	for _, outpost := range place.Outposts {
		taken = append(taken, outpost.Name)
	}
	message := fmt.Sprintf("read %s, which lies outside the project; add this to %s:\nexternal:", spell(place, paths[0]), project.FileName)
	for _, top := range tops {
		name := nameFor(top, taken)
		taken = append(taken, name)
		message += fmt.Sprintf("\n  %s: %s", name, asYAML(spell(place, top)))
	}
	return errors.New(message)
}

// spell writes a path so that it has the best chance on another machine.
func spell(place inputs.Place, path string) string {
	relative := place.Relative(path)
	if !strings.HasPrefix(relative, "../../") || place.InRepository(path) {
		return relative
	}
	home, _ := os.UserHomeDir() // nothing lies under ""
	if name, inHome := inputs.Under(home, path); inHome && home != "" {
		return "~/" + name
	}
	return filepath.ToSlash(path)
}

var (
	notInName = regexp.MustCompile(`^[^A-Za-z]+|\..*|\W`)
	plainYAML = regexp.MustCompile(`^[\w./~-]+$`)
)

func nameFor(path string, taken []string) string {
	name := notInName.ReplaceAllString(filepath.Base(path), "")
	if name == "" {
		name = "data"
	}
	for slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(name, other) }) {
		name += "_"
	}
	return name
}

func asYAML(text string) string {
	if plainYAML.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
