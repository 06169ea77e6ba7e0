package knitr

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// cellMark is a line that stands before each cell in the document, and so before its outputs in what is knitted.
const cellMark = "\n<!-- reprint: the next cell -->\n"

// document returns the text that knitr runs: the cells, with calls of the driver in place of prose.
func document(script *cells.Script) string {
	var text strings.Builder
	for i, cell := range script.Cells {
		text.WriteString(cellMark)
		if cell.Inline {
			escape := strings.ToUpper(fmt.Sprint(cell.Options.Bool("escape", false)))
			fmt.Fprintf(&text, "`r base::getOption('reprint.driver')$inline(%dL, %s, %s)`", i, rString(cell.Language), escape)
			continue
		}
		header := append([]string{cell.Language}, rOptions(cell.Options, evaluated)...)
		fence := fenceFor(cell.Code)
		fmt.Fprintf(&text, "`r base::getOption('reprint.driver')$start(%dL)`\n%s{%s}\n", i, fence, strings.Join(header, ", "))
		if optionComment().MatchString(cell.Code) {
			text.WriteString("\n") // as in the page, where a blank line made it a mere comment
		}
		if cell.Code != "" {
			text.WriteString(strings.TrimSuffix(cell.Code, "\n") + "\n")
		}
		text.WriteString(fence)
	}
	return text.String() + cellMark
}

var optionComment = lazy.Pattern(`^(#|//|--|%%?)\|`)

func fenceFor(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}

// jobCode returns R that describes a job to the driver.
func jobCode(job *cellrun.Job, pipes string) string {
	code := make([]string, len(job.Script.Cells))
	for i, cell := range job.Script.Cells {
		code[i] = "\n" + rStrings(strings.Split(strings.TrimSuffix(cell.Code, "\n"), "\n"))
	}
	path := func(parts ...string) string { return rString(filepath.ToSlash(filepath.Join(parts...))) }
	return "job <- " + rCall("list", []string{
		"top=" + path(job.Top), "dir=" + path(job.Dir), "page=" + path(job.Top, job.Script.Page),
		"out=" + path(job.Out), "scratch=" + path(job.Scratch),
		"pipes=" + path(pipes), "mark=" + rString(strings.TrimSpace(cellMark)),
		fmt.Sprintf("seed=%d", job.Seed%math.MaxInt32),
		"params=" + rValue(job.Params),
		"defaults=" + rCall("list", rOptions(job.Script.Defaults, rValue)),
		"code=" + rCall("list", code),
	}) + "\n"
}
