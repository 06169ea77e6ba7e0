package knitr

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// results turns what knitr wrote into what the cells showed.
type results struct {
	job      *cellrun.Job
	told     *events
	failures []error
}

func newResults(job *cellrun.Job, told *events) *results { return &results{job: job, told: told} }

// show hands every cell's part of the knitted text to the Writer. After knit_exit() there are fewer parts than cells.
func (r *results) show(knitted string, started int) error {
	parts := strings.Split(strings.ReplaceAll(knitted, "\r\n", "\n"), strings.TrimSpace(cellMark))[1:]
	if len(parts) < started {
		return errors.New("a document hook of knitr has removed the cells' results")
	}
	for i, cell := range r.job.Script.Cells[:started] {
		part := strings.TrimSuffix(strings.TrimPrefix(parts[i], "\n"), "\n")
		if cell.Inline {
			r.job.Shown.Inline(cell.Name, r.inline(part, r.told.plain[i]))
			continue
		}
		outputs := r.outputs(cell, part)
		if i == len(parts)-1 {
			outputs = append(outputs, shown.Output{Kind: shown.End})
		}
		r.failures = append(r.failures, r.job.Shown.Cell(cell.Name, shown.Record{Options: r.told.options[i], Outputs: outputs}))
	}
	return errors.Join(r.failures...)
}

// block is a fenced block that the driver's hooks wrote, or else the Markdown between two of them.
type block struct {
	Kind          shown.Kind
	Language      string
	File          string
	Width, Height float64
	Needs         []string // names of dependencies
	text          string
}

// display is the Kind of a value that prints itself as Markdown or as HTML.
const display shown.Kind = "display"

// blockOpening is where the fence of a block meets its JSON.
const blockOpening = "```reprint{\""

// blocksOf cuts knitted text into blocks.
func blocksOf(text string) (blocks []block) {
	var between strings.Builder
	flush := func() {
		if strings.TrimSpace(between.String()) != "" {
			blocks = append(blocks, block{Kind: shown.Markdown, text: between.String()})
		}
		between.Reset()
	}
	for text != "" {
		line, rest, _ := strings.Cut(text, "\n")
		fence, about, _ := strings.Cut(strings.TrimSpace(line), "reprint")
		var b block
		if !strings.HasPrefix(line, "```") || !strings.Contains(line, blockOpening) || json.Unmarshal([]byte(about), &b) != nil {
			between.WriteString(line + "\n")
			text = rest
			continue
		}
		flush()
		b.text, text, _ = strings.Cut(rest, "\n"+fence)
		blocks = append(blocks, b)
	}
	flush()
	return blocks
}

func (r *results) outputs(cell cells.Cell, text string) (outputs []shown.Output) {
	for _, b := range blocksOf(text) {
		switch b.Kind {
		case shown.Code:
			code := shown.Of(shown.Code, strings.Trim(b.text, "\n"))
			if b.Language != cell.Language {
				code.Language = b.Language
			}
			outputs = append(outputs, code)
		case shown.Picture:
			picture := r.picture(filepath.Join(r.job.Scratch, b.File))
			picture.Width, picture.Height = b.Width, b.Height
			outputs = append(outputs, picture)
		case display:
			if strings.Contains(b.text, blockOpening) { // a child document
				outputs = append(outputs, r.outputs(cell, b.text)...)
			} else {
				outputs = append(outputs, r.rich(b)...)
			}
		case shown.Markdown, shown.HTML, shown.Interactive:
			outputs = append(outputs, r.rich(b)...)
		case shown.Text, shown.Message, shown.Error, shown.End:
			outputs = append(outputs, shown.Of(b.Kind, b.text))
		}
	}
	return outputs
}

func (r *results) read(path string) []byte {
	data, err := os.ReadFile(path)
	r.failures = append(r.failures, err)
	return data
}

// inline returns an expression's value. One that knits a child document has blocks, which become Markdown.
func (r *results) inline(text string, plain bool) shown.Value {
	if plain {
		return shown.Value{Text: text}
	}
	if strings.HasPrefix(text, r.job.Scratch) && r.job.ImageAt(text) != "" { // as fig_chunk() gives
		return shown.Value{Text: cellrun.DataURL(r.picture(r.job.ImageAt(text)).File), Markdown: true}
	}
	if !strings.Contains(text, blockOpening) {
		return shown.Value{Text: r.withWrittenImages(withSteadyNames(preserveMarks.Replace(text))), Markdown: true}
	}
	var parts []string
	for _, b := range blocksOf(text) {
		switch fence := fenceFor(b.text); b.Kind {
		case shown.Picture:
			parts = append(parts, "![]("+cellrun.DataURL(r.picture(filepath.Join(r.job.Scratch, b.File)).File)+")")
		case shown.Markdown, display, shown.HTML, shown.Interactive:
			parts = append(parts, r.inline(b.text, false).Text)
		case shown.Code, shown.Text, shown.Message, shown.Error, shown.End:
			parts = append(parts, fence+b.Language+"\n"+b.text+"\n"+fence)
		}
	}
	return shown.Value{Text: strings.Join(parts, "\n\n"), Markdown: true}
}
