package build_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/review"
)

// knitted returns a page whose inline expressions and cells all gave the same Markdown. A ´ stands for a backtick.
func knitted(t *testing.T, page, result string) review.Side {
	t.Helper()
	files := documenttest.Files{"reprint.yaml": "", "content/index.Rmd": strings.ReplaceAll(page, "´", "`")}
	p, err := project.Load(documenttest.Folder(t, files))
	must(t, err)
	sources, err := markup.Parse(p)
	must(t, err)
	values := map[string]shown.Value{}
	for _, cell := range sources.Pages[0].Code.Step.Page.Script.Cells {
		if cell.Inline {
			values[cell.Name] = shown.Value{Text: result, Markdown: true}
		} else {
			files["compute/frozen/index/"+shown.RecordFile(cell.Name)] = `{"outputs": [{"kind": "markdown", "lines": ["` + result + `"]}]}`
		}
	}
	data, err := json.Marshal(values)
	must(t, err)
	files["compute/frozen/index/"+shown.InlineFile] = string(data)
	resolved := documenttest.Resolve(t, files)
	return review.Side{Project: resolved.Project, Results: resolved.Results, Report: resolved.Report}
}

func TestANewResultIsNoEditOfTheProse(t *testing.T) {
	for _, c := range []struct{ page, old, now, want string }{
		{"It is ´r x´ wide.", "3", "4", "It is [-3-] {+4+} wide."},
		{"It is ´r x´ wide.", "3", "**4**", "It is [-3-] {+**4**+} wide."},
		{"It is ´r x´ wide.", "not", "", "It is [-not-] wide."},
		{"It is ´r x´ wide.", "$10^{5}$", "$10^{6}$", "[-$10^{5}$-] {+$10^{6}$+}"},
		{"It is\nso: $b = ´r x´$ here.", "3", "4", "[-$b = 3$-] {+$b = 4$+}"},
		{"$$\ny =\n´r x´ z\n$$", "3", "4", "{+$y = 4 z$+}"},
		{"See [this](https://example.org/´r x´).", "a", "b", "{+[this](https://example.org/b).+}"},
		{"´´´\nn = ´r x´\n´´´", "3", "4", "n = [-3-] {+4+}"},
		{"| a | b |\n|---|---|\n| c | $´r x´$ |", "3", "4", "[-$3$-] {+$4$+}"},
		{"---\ntitle: \"Of ´r x´ flats\"\n---\n\nText.", "3", "4", "Of [-3-] {+4+} flats"},
		{"---\nabstract: |\n  First.\n\n  Of ´r x´ flats.\n---\n\nText.", "3", "4", "Of [-3-] {+4+} flats"},
		{"Before.\n\n´r x´\n\nAfter.", "", "A warning.", "{+A warning.+}"},
		{"´´´{r, results='asis'}\ncat(x)\n´´´", "It is 3.", "It is 4.", "It is [-3.-] {+4.+}"},
	} {
		changes := review.Compare(knitted(t, c.page, c.old), knitted(t, c.page, c.now))
		if got := asText(t, changes); len(changes.Prose) > 0 || len(changes.Sentences) != 1 || !strings.Contains(got, c.want) {
			t.Errorf("%q, from %q to %q, should have new values, with %s:\n%s", c.page, c.old, c.now, c.want, got)
		}
	}
}

func TestAnEditBesideANewResultIsProse(t *testing.T) {
	const page = "Flats are dear.\n\nIt is $b = ´r x´$.\n\nIt was $c = ´r x´$.\n"
	edited := strings.NewReplacer("dear", "cheap", "was", "stays").Replace(page)
	changes := review.Compare(knitted(t, page, "3"), knitted(t, edited, "4"))
	got := asText(t, changes)
	values, prose, _ := strings.Cut(got, "Prose")
	if !strings.Contains(values, "{+$b = 4$.+}") || strings.Contains(prose, "$b") || !strings.Contains(prose, "cheap") || !strings.Contains(prose, "stays") {
		t.Error(got)
	}
}
