package markup

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// longestFilling stops includes that each pass a blank on twice.
const longestFilling = 1000

var blankPattern = regexp.MustCompile(`%[\w.-]+%`)

// hasBlanks reports whether an include could fill anything in.
func (f *File) hasBlanks() bool { return blankPattern.Match(f.Text) }

// CutBlanks splits the argument of an include, such as "_city.md {city=Avon}", into the file and what fills its blanks.
func CutBlanks(argument string) (name string, blanks Options) {
	if name, rest, found := strings.Cut(argument, " {"); found {
		if blanks, ok := parseOptions("{" + rest); ok {
			return strings.TrimSpace(name), blanks
		}
	}
	return argument, nil
}

// Fill returns f parsed, with each blank, written %name%, replaced by its text. pos is where f is included.
func (f *File) Fill(blanks Options, pos diag.Pos, faults *diag.List) *File {
	if len(blanks) == 0 {
		return f.Parsed(faults)
	}
	filled := &File{Path: f.Path, home: f.home, firstLine: f.firstLine}
	filled.setText(fillBlanks(f.Path, string(f.Text), blanks, pos, faults))
	return filled.Parsed(faults)
}

func fillBlanks(file, text string, blanks Options, pos diag.Pos, faults *diag.List) string {
	var pairs []string
	size := len(text)
	for _, name := range slices.Sorted(maps.Keys(blanks)) {
		blank := "%" + name + "%"
		if !strings.Contains(text, blank) {
			faults.Addf(pos, "%s has no blank %s", file, blank)
		}
		if len(blanks[name]) > longestFilling {
			faults.Addf(pos, "the text for %s is over %d bytes", blank, longestFilling)
			continue
		}
		pairs = append(pairs, blank, blanks[name])
		size += strings.Count(text, blank) * len(blanks[name])
	}
	if size > LargestFile {
		faults.Addf(pos, "with its blanks filled, %s is over %d MB", file, LargestFile>>20)
		text = ""
	}
	return strings.NewReplacer(pairs...).Replace(text)
}
