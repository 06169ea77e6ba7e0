package project

import (
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// readCredits takes the authors of the project file, or else those of a shared one.
func (p *Project) readCredits(own *meta.Node, faults *diag.List) {
	p.Credits = meta.ReadCredits(own)
	CheckCredits(p.Credits, faults)
	if p.Credits.Authors == nil {
		p.Credits = meta.ReadCredits(p.Shared.Only("affiliations"), p.About())
	}
	p.Author = p.Credits.Names()
}

// CheckCredits reports what a title block would have to leave out.
func CheckCredits(credits meta.Credits, faults *diag.List) {
	for _, author := range credits.Nameless {
		faults.Addf(author.Pos, "this author has no name; write it under name:")
	}
	for _, author := range credits.Authors {
		for _, setting := range author.Unknown {
			faults.Addf(setting.KeyPos, "unknown key %q of an author%s", setting.Key, diag.Suggest(setting.Key, meta.AuthorKeys))
		}
		for _, ref := range author.Dangling {
			faults.Addf(ref.Pos, "no entry of affiliations: has the id %s", ref.Text())
		}
	}
}
