package knitr

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// cellMark is a line that stands before each cell in the document, and so before its outputs in what is knitted.
const cellMark = "\n<!-- reprint: the next cell -->\n"

// engineNames are those of knitr's engines that are not in lower case.
var engineNames = map[string]string{"rcpp": "Rcpp", "rscript": "Rscript"}

// document returns the text that knitr runs: the cells, with calls of the driver in place of prose.
func document(script *cells.Script) string {
	var text strings.Builder
	for i, cell := range script.Cells {
		text.WriteString(cellMark)
		if cell.Inline {
			escape := strings.ToUpper(fmt.Sprint(cell.Options.Bool("escape", false)))
			fmt.Fprintf(&text, "`r base::getOption('reprint.driver')$inline(%dL, %s)`", i, escape)
			continue
		}
		header := append([]string{cmp.Or(engineNames[cell.Language], cell.Language)}, rOptions(cell.Options, evaluated)...)
		if script.OptionsOf(cell).Text("echo") == "fenced" {
			header = append(header, "echo.options="+rStrings(optionLines(cell.Options)))
		}
		fence := fenceFor(cell.Code)
		fmt.Fprintf(&text, "`r base::getOption('reprint.driver')$start(%dL)`\n%s{%s}\n", i, fence, strings.Join(header, ", "))
		if cell.Code != "" {
			text.WriteString(strings.TrimSuffix(cell.Code, "\n") + "\n")
		}
		text.WriteString(fence)
	}
	return text.String() + cellMark
}

// optionLines writes options out again, for a cell that shows its own fences.
func optionLines(options cells.Options) (lines []string) {
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if code := cells.CodeOf(options[name]); code != "" {
			lines = append(lines, "#| "+name+": !expr "+code)
		} else if name != "echo" {
			lines = append(lines, "#| "+name+": "+cmp.Or(options.Text(name), string(options[name])))
		}
	}
	return lines
}

func fenceFor(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}

// jobCode returns R that describes a job to the driver.
func jobCode(job *cellrun.Job) string {
	code := make([]string, len(job.Script.Cells))
	for i, cell := range job.Script.Cells {
		code[i] = "\n" + rStrings(strings.Split(strings.TrimSuffix(cell.Code, "\n"), "\n"))
	}
	path := func(parts ...string) string { return rString(filepath.ToSlash(filepath.Join(parts...))) }
	return "job <- " + rCall("list", []string{
		"top=" + path(job.Top), "dir=" + path(job.Dir), "page=" + path(job.Top, job.Script.Page),
		"out=" + path(job.Out), "scratch=" + path(job.Scratch),
		fmt.Sprintf("seed=%d", job.Seed%math.MaxInt32),
		"params=" + rValue(job.Params),
		"defaults=" + rCall("list", rOptions(job.Script.Defaults, rValue)),
		"code=" + rCall("list", code),
	}) + "\n"
}
