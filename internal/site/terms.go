package site

import (
	"encoding/json"
	"fmt"
	"html/template"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
)

// speaker gives a template the words that we add.
type speaker struct{ terms *terms.Set }

// Term returns the text of a key such as "search-label", in the page's language.
func (s speaker) Term(key string) (string, error) {
	term, found := terms.Named(key)
	if !found {
		return "", fmt.Errorf("unknown term %q%s", key, diag.Suggest(key, terms.Keys()))
	}
	return s.terms.Say(term), nil
}

// scriptTerms returns the data from which reprint.say translates, or "" where scripts say what they do in English.
func scriptTerms(set *terms.Set) template.HTML {
	texts := set.ForScripts()
	if len(texts) == 0 {
		return ""
	}
	data, _ := json.MarshalIndent(texts, "", "") // texts have no fault, and it escapes "<"
	return template.HTML(`<script type="application/json" id="page:terms">` + string(data) + "</script>\n")
}
