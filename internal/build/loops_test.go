package build_test

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/docx/docxtest"
	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
)

func TestEveryOutputRepeatsEveryBlock(t *testing.T) {
	_, body, _ := strings.Cut(everything, "---\n\n")
	body = strings.ReplaceAll(body, "zznote", "zznote {{ r }}")
	files, err := read(t, `::: for r in ["one", "two"]`+"\n"+body+"\n:::\n").Render()
	if err != nil {
		t.Fatal(err)
	}
	for name, shown := range map[string]func() string{
		"index.html":      func() string { return string(files["index.html"]) },
		"index.md":        func() string { return string(files["index.md"]) },
		"search-index.js": func() string { return string(files["search-index.js"]) },
		"all.pdf":         func() string { return string(pdftest.Run(t, files["all.pdf"], "pdftotext", "FILE", "-")) },
		"all.docx":        func() string { return docxtest.Open(t, files["all.docx"]).Text() },
	} {
		text := shown()
		for _, word := range plantedWords {
			if strings.Contains(body, word) && !strings.HasPrefix(word, "zzraw") && strings.Count(text, word) < 2 {
				t.Errorf("%s has %s %d times", name, word, strings.Count(text, word))
			}
		}
	}
}
