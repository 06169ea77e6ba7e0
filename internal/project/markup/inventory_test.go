package markup

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

func TestWhatIsLeftOutIsNoted(t *testing.T) {
	p, err := project.Load(fstest.MapFS{
		"reprint.yaml": {Data: []byte("content: .")},
		"_quarto.yml":  {Data: []byte("project: {render: [a.qmd, b.py, gone.qmd]}\nformat: journal-html")},
		"_environment": {}, "a.qmd": {}, "b.py": {},
	})
	sources, faults := Parse(p)
	if err != nil || faults != nil {
		t.Fatal(err, faults)
	}
	for _, want := range []string{"b.py is left out", "no page gone.qmd", "format.journal-html", "this file is not read"} {
		if !slices.ContainsFunc(sources.Notes, func(note diag.Note) bool { return strings.Contains(note.Message, want) }) {
			t.Errorf("no note says %q", want)
		}
	}
}
