package document

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/project/markup"
)

// mostPanes is how many passages can stand side by side and still be read.
const mostPanes = 12

func hasLayout(options markup.Options) bool {
	return options["layout"]+options["layout-ncol"]+options["layout-nrow"] != ""
}

// arrange sets blocks side by side if a div asks for that.
func (r *pageResolver) arrange(d div, blocks []Block) (rows []Block) {
	if !hasLayout(d.options) {
		return blocks
	}
	cells := r.layoutCells(blocks)
	weights := r.layoutWeights(d, len(cells))
	for i := 0; len(cells) > 0; i++ {
		row, line := &Row{}, weights[min(i, len(weights)-1)]
		for j, share := range shares(line) {
			pane := Pane{Share: share}
			if line[j] > 0 && len(cells) > 0 {
				pane.Blocks, cells = cells[0], cells[1:]
			}
			row.Panes = append(row.Panes, pane)
		}
		if len(row.Panes) == 1 {
			rows = append(rows, row.Panes[0].Blocks...)
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}

// layoutCells returns what goes in each pane. A heading stays with what follows it, and images on adjacent lines part.
func (r *pageResolver) layoutCells(blocks []Block) (cells [][]Block) {
	var headings []Block
	add := func(block Block) { cells, headings = append(cells, append(headings, block)), nil }
	for _, block := range blocks {
		if _, ok := block.(*Heading); ok {
			headings = append(headings, block)
		} else if paragraph, ok := block.(*Paragraph); ok && imagesAlone(paragraph.Content) != nil {
			for _, image := range imagesAlone(paragraph.Content) {
				add(&Paragraph{paragraph.Pos, []Inline{image}})
			}
		} else {
			add(block)
		}
	}
	if headings != nil {
		cells = append(cells, headings)
	}
	return cells
}

// imagesAlone returns the images of content, or nil if it holds anything else.
func imagesAlone(content []Inline) (images []Inline) {
	for _, inline := range content {
		if _, ok := inline.(*Image); ok {
			images = append(images, inline)
		} else if strings.TrimSpace(Plain([]Inline{inline})) != "" {
			return nil
		}
	}
	return images
}

// layoutWeights returns the relative widths in each row, of which the last repeats. A negative one is a gap.
func (r *pageResolver) layoutWeights(d div, cells int) [][]float64 {
	var weights [][]float64
	if written := d.options["layout"]; written != "" {
		written = strings.NewReplacer("%", "", `"`, "", "'", "").Replace(written)
		if json.Unmarshal([]byte(written), &weights) != nil && json.Unmarshal([]byte("["+written+"]"), &weights) != nil {
			weights = nil
		}
	} else {
		across, _ := strconv.Atoi(d.options["layout-ncol"])
		if down, _ := strconv.Atoi(d.options["layout-nrow"]); across == 0 && down > 0 {
			across = max(cells-1, 0)/down + 1
		}
		weights = [][]float64{slices.Repeat([]float64{1}, min(max(across, 0), mostPanes))}
	}
	unusable := func(row []float64) bool { return len(row) == 0 || len(row) > 2*mostPanes || slices.Max(row) <= 0 }
	if len(weights) == 0 || slices.ContainsFunc(weights, unusable) {
		r.faults.Addf(d.pos, `cannot read this layout; write it as in layout-ncol=2, layout-nrow=2 or layout="[[1, 1], [1]]"`)
		return [][]float64{{1}}
	}
	return weights
}

// shares turns weights into percentages.
func shares(weights []float64) (percents []int) {
	var total float64
	for _, weight := range weights {
		total += math.Abs(weight)
	}
	for _, weight := range weights {
		percents = append(percents, max(int(math.Abs(weight)/total*100), 1))
	}
	return percents
}

func isColumn(options markup.Options) bool { return options.Has("column") || gridSpan(options) > 0 }

// gridSpan returns how many twelfths a class such as .g-col-4 or .g-col-md-4 takes on the widest screen.
func gridSpan(options markup.Options) (span int) {
	for _, screen := range []string{"", "sm-", "md-", "lg-", "xl-", "xxl-"} {
		for _, class := range options.Classes() {
			if digits, ok := strings.CutPrefix(class, "g-col-"+screen); ok {
				if n, err := strconv.Atoi(digits); err == nil {
					span = min(n, mostPanes)
				}
			}
		}
	}
	return span
}

// pane returns a column as a row of its own, until the div around it joins it to the others. A Share of 0 is open.
func (r *pageResolver) pane(options markup.Options, blocks []Block) *Row {
	width, _ := ParseLength(options["width"])
	return &Row{[]Pane{{Share: max(width.Percent, gridSpan(options)*100/mostPanes), Blocks: blocks}}}
}

// columns joins the columns that follow one another, as far as they fit.
func (r *pageResolver) columns(blocks []Block) (joined []Block) {
	const full = 110 // authors round up
	var row *Row
	taken := 0
	for _, block := range blocks {
		column, ok := block.(*Row)
		switch {
		case !ok || len(column.Panes) > 1:
			joined, row = append(joined, block), nil
		case row == nil || taken+column.Panes[0].Share > full || len(row.Panes) == mostPanes:
			joined, row, taken = append(joined, column), column, column.Panes[0].Share
		default:
			row.Panes, taken = append(row.Panes, column.Panes[0]), taken+column.Panes[0].Share
		}
	}
	return joined
}

// Shares returns the panes' percentages of the width. Those that have none share what the others leave.
func (r *Row) Shares() []int {
	const least = 10
	open, left := 0, 100
	for _, pane := range r.Panes {
		if left -= pane.Share; pane.Share == 0 {
			open++
		}
	}
	weights := make([]float64, len(r.Panes))
	for i, pane := range r.Panes {
		if weights[i] = float64(pane.Share); pane.Share == 0 {
			weights[i] = float64(max(left/open, least))
		}
	}
	return shares(weights)
}
