package document_test

import (
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

func TestQuotesFollowTheLanguage(t *testing.T) {
	wantPages(t, "p.qmd", map[string]string{
		"---\nlang: de\n---\n\"So\" geht's, “so”": "„So“ geht’s, “so”",
		"---\nlang: fr\n---\n\"*l'été*\"":         "«\u00a0style0(l’été)\u00a0»",
		"---\nlang: en-GB\n---\n\"So\"":           "“So”",
	})
}

func TestDatesFollowTheLanguage(t *testing.T) {
	for front, want := range map[string]string{
		"lang: de\ndate-format: long":               "5. März 2026",
		"lang: es\ndate-format: full":               "5 de marzo de 2026",
		"lang: fr\ndate-format: dddd D MMMM YYYY":   "5 mars 2026",
		"lang: ja\ndate-format: long":               "2026年3月5日",
		"lang: de\ndate-format: DD.MM.YYYY":         "05.03.2026",
		"lang: de\ndate-format: iso":                "2026-03-05",
		"lang: en\ndate-format: dddd, Do MMMM YYYY": "Thursday, 5th March 2026",
	} {
		page := documenttest.Resolve(t, files{"content/p.qmd": "---\ndate: 2026-03-05\n" + front + "\n---\na"}).Report.Pages[0]
		if page.Date != want {
			t.Errorf("%q gives %q", front, page.Date)
		}
	}
}
