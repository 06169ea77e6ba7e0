package markup

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// paperSettings are those that can be read only once all layers are known.
type paperSettings struct {
	credits                  []*meta.Node
	sharedTerms, nearerTerms []*meta.Node
}

// takePaper applies the keys that say who wrote the page, about what, and in which words.
func (r *frontReader) takePaper(key string, setting *meta.Node) bool {
	switch {
	case slices.Contains(meta.CreditKeys, key):
		r.paper.credits = append(r.paper.credits, setting.Under(key))
	case key == "keywords":
		r.Keywords = keywords(setting)
	case key == "macros":
		r.Macros = append(r.Macros, project.ReadMacros(r.file.home.FS, setting, r.faults)...)
	case key == "thanks":
		r.Thanks = r.markdown(setting, r.Thanks)
	case key == "lang", key == "language" && setting.Text() != "" && !project.NamesTermsFile(setting):
		r.Language = setting.Text()
	case !slices.Contains(project.TermKeys, key):
		return false
	case r.layer == r.file.home.Shared:
		r.paper.sharedTerms = append(r.paper.sharedTerms, setting)
	default:
		r.paper.nearerTerms = append(r.paper.nearerTerms, setting)
	}
	if chapters := setting.Get("chapters"); key == "crossref" && chapters != nil {
		r.ByChapter = chapters.IsTrue()
	}
	return true
}

// keywords reads a list, or one text with commas or semicolons.
func keywords(setting *meta.Node) (all []string) {
	if setting.IsList() {
		return setting.Texts()
	}
	separator := ","
	if strings.Contains(setting.Text(), ";") {
		separator = ";"
	}
	for keyword := range strings.SplitSeq(setting.Text(), separator) {
		if keyword = strings.TrimSpace(keyword); keyword != "" {
			all = append(all, keyword)
		}
	}
	return all
}

func (r *frontReader) settlePaper() {
	for _, name := range r.Author {
		r.Credits.Authors = append(r.Credits.Authors, meta.Author{Pos: diag.Pos{File: r.file.Path, Line: 1}, Name: name})
	}
	if r.paper.credits != nil {
		r.Credits = meta.ReadCredits(r.paper.credits...)
	}
	if r.file.IsPandoc() {
		for _, author := range r.Credits.Authors {
			for _, setting := range slices.Concat(author.Unknown, author.Dangling) {
				r.passOver(setting)
			}
		}
	} else {
		project.CheckCredits(r.Credits, r.faults)
	}
	var unknown []*meta.Node
	r.Terms, unknown = r.file.home.TermsIn(r.Language, r.paper.sharedTerms, r.paper.nearerTerms, r.faults)
	for _, setting := range unknown {
		r.passOver(setting)
	}
}

// noteLanguage tells, once for the whole project, of a language that has no terms and is given none.
func (s *Sources) noteLanguage(faults *diag.List) {
	known := terms.Languages()
	for _, page := range s.Pages {
		pos, language := diag.Pos{File: page.Path, Line: 1}, page.Front.Language
		if language == "" {
			language = s.project.Language
		}
		if page.Front.Terms == nil && language != "" && !slices.Contains(known, terms.Base(language)) {
			faults.Notef(pos, "words such as \"Figure\" stay English, as there are none for the language %s; give your own under terms: in %s", language, project.FileName)
			return
		}
	}
}
