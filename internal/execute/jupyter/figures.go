package jupyter

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/project/cells"
)

// figures is what the page, and the cell that runs next, ask of them.
type figures struct {
	Page   figureOptions `json:"page"`
	Cell   figureOptions `json:"cell"`
	isTold bool
}

type figureOptions struct {
	Width  float64 `json:"width,omitempty"`
	Height float64 `json:"height,omitempty"`
	DPI    float64 `json:"dpi,omitempty"`
	Format string  `json:"format,omitempty"`
}

var figureFormats = []string{"", "svg", "pdf", "png", "retina", "jpeg", "jpg"}

// The size of a figure for which none is asked, in inches. python/reprint_figures.py has it too.
const usualWidth, usualHeight = 7, 5

func figureOptionsOf(options cells.Options, page figureOptions) (f figureOptions, err error) {
	positive := func(name string) float64 {
		x, unreadable := strconv.ParseFloat(strings.TrimSuffix(options.Text(name), "in"), 64)
		if options.Text(name) != "" && (unreadable != nil || !(x > 0 && x <= 10_000)) {
			err = fmt.Errorf("%s is %s, and must be a number above 0", name, options.Text(name))
		}
		return x
	}
	f = figureOptions{positive("fig-width"), positive("fig-height"), positive("fig-dpi"), options.Text("fig-format")}
	if aspect := positive("fig-asp"); aspect > 0 {
		f.Height = aspect * cmp.Or(f.Width, page.Width, usualWidth)
	}
	if !slices.Contains(figureFormats, f.Format) {
		err = fmt.Errorf("fig-format is %s, and must be one of %s", f.Format, strings.Join(figureFormats[1:], ", "))
	}
	return f, err
}

func (r *run) setFigures(cell cells.Cell) error {
	page, pageFault := figureOptionsOf(r.Script.Defaults, figureOptions{})
	own, ownFault := figureOptionsOf(cell.Options, page)
	asked := figures{page, own, true}
	if err := cmp.Or(pageFault, ownFault); err != nil || r.dialect.figures == nil || asked == r.figures {
		return err
	}
	r.figures = asked
	return r.quietly(r.dialect.figures(asked))
}
