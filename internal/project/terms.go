package project

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// TermKeys are Quarto's keys that override the words that we add.
var TermKeys = []string{"language", "crossref", "toc-title", "abstract-title", "reference-section-title"}

// languageFile is where a Quarto project keeps its terms without naming the file.
const languageFile = "_language"

// readTerms gathers the overrides that hold for every page, and settles the terms of the project's own language.
func (p *Project) readTerms(own *meta.Node, faults *diag.List) {
	if p.Shared != nil {
		name := path.Join(p.ContentDir(), languageFile)
		file, err := ReadSettings(p.FS, name)
		faults.Add(diag.Pos{File: name + ".yml"}, err)
		p.sharedTerms = file.Under("language").Members()
	}
	for _, setting := range own.Get("terms").Members() {
		if _, found := terms.Named(setting.Key); !found {
			faults.Addf(setting.KeyPos, "unknown term %q%s", setting.Key, diag.Suggest(setting.Key, terms.Keys()))
		}
	}
	shared := slices.Concat(p.Shared.Only(TermKeys...).Members(), p.Shared.Get("format", "html").Only(TermKeys...).Members())
	p.Terms, _ = p.TermsIn("", shared, nil, faults) // each page tells of the keys that are passed over
}

// TermsIn returns the terms for a page in a language, or in the project's if that is "", and the keys that name no term.
// The settings are under TermKeys: those of the shared project file, which ours overrides, and those nearer to the page.
func (p *Project) TermsIn(language string, shared, nearer []*meta.Node, faults *diag.List) (*terms.Set, []*meta.Node) {
	r := termReader{project: p, language: cmp.Or(language, p.Language), own: make(map[terms.Term]string), faults: faults}
	for _, setting := range slices.Concat(p.sharedTerms, shared) {
		r.take(setting)
	}
	if terms.Base(r.language) == terms.Base(p.Language) {
		for _, key := range slices.Sorted(maps.Keys(p.OwnTerms)) {
			term, _ := terms.Named(key) // readTerms reports one that is unknown
			r.own[term] = p.OwnTerms[key]
		}
	}
	for _, setting := range nearer {
		r.take(setting)
	}
	return terms.In(r.language, r.own), r.unknown
}

// NamesTermsFile reports whether the value of language: is a file of terms, and not the tag of a language.
func NamesTermsFile(setting *meta.Node) bool {
	return strings.HasSuffix(setting.Text(), ".yml") || strings.HasSuffix(setting.Text(), ".yaml")
}

type termReader struct {
	project  *Project
	language string
	own      map[terms.Term]string
	unknown  []*meta.Node
	faults   *diag.List
}

func (r *termReader) take(setting *meta.Node) {
	switch {
	case setting.Key == "crossref":
		for _, member := range setting.Members() {
			if member.Key != "chapters" {
				r.override("crossref-"+member.Key, member)
			}
		}
	case setting.Key != "language":
		r.override(strings.ReplaceAll(setting.Key, "_", "-"), setting)
	case NamesTermsFile(setting):
		name := path.Join(path.Dir(setting.Pos.File), setting.Text())
		text, err := ReadText(r.project.FS, name)
		r.faults.Add(setting.Pos, err)
		file, err := meta.Parse(diag.Pos{File: name, Line: 1}, text)
		r.faults.Add(setting.Pos, err)
		r.takeAll(file)
	default:
		r.takeAll(setting)
	}
}

// takeAll reads terms by key, and then those that stand under the page's language and under its region.
func (r *termReader) takeAll(mapping *meta.Node) {
	byLanguage := []*meta.Node{mapping, mapping.Get(terms.Base(r.language)), mapping.Get(r.language)}
	for _, section := range slices.Compact(byLanguage) {
		for _, member := range section.Members() {
			if !member.IsMapping() {
				r.override(member.Key, member)
			}
		}
	}
}

func (r *termReader) override(key string, setting *meta.Node) {
	if term, found := terms.Named(key); found && !setting.IsMapping() && !setting.IsList() {
		r.own[term] = setting.Text()
	} else {
		r.unknown = append(r.unknown, setting)
	}
}
