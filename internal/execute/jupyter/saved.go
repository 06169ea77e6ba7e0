package jupyter

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// TakeSaved freezes the outputs that a notebook holds, and runs nothing.
func TakeSaved(job *cellrun.Job) error {
	page := newPage()
	page.live.InstalledPlotly = plotlyOf(job)
	for _, cell := range job.Script.Cells {
		if err := page.takeSaved(cell, job.Script.OptionsOf(cell)); err != nil {
			return failureOf(cell, err)
		}
	}
	return page.write(job.Shown)
}

func (p *page) takeSaved(cell cells.Cell, options cells.Options) error {
	if cell.Inline || len(options.Texts("keep")) > 0 {
		return errors.New("this needs a value that only running the cells can give, and the page says not to execute them")
	}
	var saved []content
	if err := json.Unmarshal([]byte(cmp.Or(cell.Saved, "[]")), &saved); err != nil {
		return fmt.Errorf("the cell's saved outputs cannot be read: %w", err)
	}
	outputs := p.begin(cell, options)
	for _, c := range saved {
		if err := outputs.take(c.OutputType, c); err != nil {
			return err
		}
	}
	return nil
}
