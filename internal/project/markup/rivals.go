package markup

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// withoutRivals keeps one page for each address.
func withoutRivals(p *project.Project, names []string, faults *diag.List) []string {
	byAddress := map[string]string{}
	for _, name := range names {
		if rival, taken := byAddress[project.Address(name)]; taken {
			name = chooseSource(p, rival, name, faults)
		}
		byAddress[project.Address(name)] = name
	}
	return slices.DeleteFunc(names, func(name string) bool { return byAddress[project.Address(name)] != name })
}

func chooseSource(p *project.Project, source, other string, faults *diag.List) string {
	rank := func(name string) int { return slices.Index(project.PageEndings, strings.ToLower(path.Ext(name))) }
	if rank(source) > rank(other) {
		source, other = other, source
	}
	sourceText, _ := project.ReadText(p.FS, source) // the page's own reading reports a failure
	otherText, _ := project.ReadText(p.FS, other)
	switch {
	case !p.IsShared() && path.Ext(source) == ".ipynb" && strings.Contains(otherText, path.Base(source)):
		return other // which offers the notebook as a file
	case sharesMostWords(sourceText, otherText):
		faults.Notef(diag.Pos{File: other}, "this is taken for a rendering of %s, and is no page", path.Base(source))
	default:
		faults.Addf(diag.Pos{File: other}, "this and %s would be one page of the site; rename one, or leave it out with pages: [\"!%s\"] in %s",
			path.Base(source), strings.TrimPrefix(other, p.ContentDir()+"/"), project.FileName)
	}
	return source
}

// sharesMostWords reports whether two thirds of the words of one text are in the other.
func sharesMostWords(a, b string) bool {
	first, second, shared := wordsOf(a), wordsOf(b), 0
	for word := range first {
		if second[word] {
			shared++
		}
	}
	return shared > 0 && 3*shared >= 2*min(len(first), len(second))
}

func wordsOf(text string) map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		words[word] = true
	}
	return words
}
