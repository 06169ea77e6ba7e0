package knitr

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// ticks lets a ´ stand for a backtick.
func ticks(text string) string { return strings.ReplaceAll(text, "´", "`") }

// cellOf reads "{r, echo=FALSE} code", or inline code as "´r code" or "´{r} code".
func cellOf(t *testing.T, source string) (cell cells.Cell) {
	t.Helper()
	source, cell.Inline = strings.CutPrefix(source, "´")
	header, code, isBraced := strings.Cut(strings.TrimPrefix(source, "{"), "} ")
	if !strings.HasPrefix(source, "{") || !isBraced {
		return cells.Cell{Language: "r", Inline: true, Code: strings.TrimPrefix(source, "r ")}
	}
	cell.Code = ticks(code)
	cell.Language, header, _ = strings.Cut(header, ",")
	if cell.Inline {
		header = "escape=TRUE"
	}
	var err error
	cell.Options, err = cells.ParseHeader(header)
	must(t, err)
	return cell
}

// newJob names its cells by their index.
func newJob(t *testing.T, sources ...string) *cellrun.Job {
	t.Helper()
	job := &cellrun.Job{Script: &cells.Script{Engine: cells.Knitr, Page: "page.Rmd", Dir: "."}, Seed: 7}
	for i, source := range sources {
		cell := cellOf(t, source)
		cell.Name = fmt.Sprint(i)
		job.Script.Cells = append(job.Script.Cells, cell)
	}
	job.Top, job.Out, job.Scratch = t.TempDir(), t.TempDir(), t.TempDir()
	job.Dir, job.Shown = job.Top, shown.NewWriter(job.Out, shown.Places(job.Top, job.Top, job.Scratch, nil)...)
	return job
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	file := filepath.Join(dir, name)
	must(t, errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(ticks(text)), 0o777)))
}

func frozenOf(job *cellrun.Job) *shown.Reader {
	return shown.NewReader(func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(job.Out, name)) })
}

// summary lists outputs as "kind:text", with ¦ between them.
func summary(outputs []shown.Output) string {
	parts := make([]string, len(outputs))
	for i, output := range outputs {
		parts[i] = string(output.Kind) + ":" + strings.Join(output.Lines, "\n")
		if output.Kind == shown.Picture {
			parts[i] += fmt.Sprintf("%s %gx%g", filepath.Ext(output.File.Name), output.Width, output.Height)
		}
	}
	return strings.Join(parts, "¦")
}

// matches reports whether text is what is wanted, in which … stands for anything.
func matches(text, want string) bool {
	pieces := strings.Split(ticks(want), "…")
	rest, ok := strings.CutPrefix(text, pieces[0])
	if len(pieces) == 1 {
		return ok && rest == ""
	}
	for _, piece := range pieces[1 : len(pieces)-1] {
		var found bool
		_, rest, found = strings.Cut(rest, piece)
		ok = ok && found
	}
	return ok && strings.HasSuffix(rest, pieces[len(pieces)-1])
}
