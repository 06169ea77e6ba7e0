package jupyter

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// trial is a Job whose cells are named c0, c1 and so on.
type trial struct {
	*cellrun.Job
	t   *testing.T
	log strings.Builder
}

// newTrial takes cells with their lines of options. One that starts with a backtick is inline.
func newTrial(t *testing.T, language string, sources ...string) *trial {
	t.Helper()
	script := &cells.Script{Engine: cells.Jupyter, Language: language, Page: "page.qmd", Dir: "."}
	for i, source := range sources {
		cell := cells.Cell{Name: fmt.Sprint("c", i), Language: language}
		source, cell.Inline = strings.CutPrefix(source, "`")
		var options string
		for line := range strings.Lines(source) {
			if option, ok := strings.CutPrefix(line, "#| "); ok {
				options += option
			} else {
				cell.Code += line
			}
		}
		cell.Options = optionsOf(t, options)
		script.Cells = append(script.Cells, cell)
	}
	top, out := t.TempDir(), t.TempDir()
	scratch := filepath.Join(t.TempDir(), strings.Repeat("long", 30))
	must(t, os.Mkdir(scratch, 0o777))
	tr := &trial{t: t}
	tr.Job = &cellrun.Job{Script: script, Seed: 7, Top: top, Dir: top, Out: out, Scratch: scratch, Shown: shown.NewWriter(out), Log: &tr.log}
	return tr
}

func optionsOf(t *testing.T, text string) (options cells.Options) {
	t.Helper()
	if text != "" {
		data, err := yaml.YAMLToJSON([]byte(text))
		must(t, errors.Join(err, json.Unmarshal(data, &options)))
	}
	return options
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (tr *trial) run() *trial {
	tr.t.Helper()
	must(tr.t, errors.Join(Run(tr.t.Context(), tr.Job), tr.Shown.Close()))
	return tr
}

// fails expects the Failure of a cell, whose message starts so.
func (tr *trial) fails(cell string, line int, start string) (message string) {
	tr.t.Helper()
	err := Run(tr.t.Context(), tr.Job)
	failure, ok := errors.AsType[*cellrun.Failure](err)
	if !ok || failure.Cell != cell || failure.Line != line || !strings.HasPrefix(failure.Message, start) {
		tr.t.Fatalf("got %#v, want %q at line %d of %s", err, start, line, cell)
	}
	return failure.Message
}

// file returns one of the results, or "".
func (tr *trial) file(name string) string {
	tr.t.Helper()
	data, err := os.ReadFile(filepath.Join(tr.Out, name))
	if !errors.Is(err, fs.ErrNotExist) {
		must(tr.t, err)
	}
	return string(data)
}

func (tr *trial) outputs(cell int) []shown.Output {
	tr.t.Helper()
	var record shown.Record
	if text := tr.file(shown.RecordFile(fmt.Sprint("c", cell))); text != "" {
		must(tr.t, json.Unmarshal([]byte(text), &record))
	}
	return record.Outputs
}

// shows expects of each cell its outputs as "kind:text", with | between them. An ellipsis ends what is compared.
func (tr *trial) shows(want ...string) {
	tr.t.Helper()
	values := map[string]shown.Value{}
	if text := tr.file(shown.InlineFile); text != "" {
		must(tr.t, json.Unmarshal([]byte(text), &values))
	}
	for i, cell := range tr.Script.Cells {
		var parts []string
		for _, output := range tr.outputs(i) {
			text := strings.Join(output.Lines, "\n")
			if output.Kind == shown.Picture {
				text = fmt.Sprintf("%s %gx%g", filepath.Ext(output.File.Name), output.Width, output.Height)
			}
			parts = append(parts, string(output.Kind)+":"+text)
		}
		if value, ok := values[cell.Name]; ok {
			parts = []string{map[bool]string{false: "text:", true: "markdown:"}[value.Markdown] + value.Text}
		}
		got := strings.Join(parts, "|")
		if start, isOpen := strings.CutSuffix(want[i], "…"); got != want[i] && (!isOpen || !strings.HasPrefix(got, start)) {
			tr.t.Errorf("cell %d, %q, shows\n%q, want\n%q", i, cell.Code+cell.Saved, got, want[i])
		}
	}
}

// example is a cell, and what it shows.
type example struct{ source, shows string }

func split(examples []example) (sources, shows []string) {
	for _, e := range examples {
		sources, shows = append(sources, e.source), append(shows, e.shows)
	}
	return sources, shows
}
