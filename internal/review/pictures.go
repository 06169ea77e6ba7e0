package review

import (
	"bytes"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/chart"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// picture is one side of a chart or an image.
type picture struct {
	label, mediaType string
	data             []byte
}

// mostViews is how many of a chart's changed views are drawn.
const mostViews = 4

// pictures draws the views that look different.
func (c ChartChange) pictures() (pictures []picture) {
	views := func(side *chart.Chart) []*chart.Chart {
		if side == nil {
			return nil
		}
		if c.old == nil || c.now == nil {
			return []*chart.Chart{side}
		}
		return side.Views()
	}
	drawn := 0
	paired(views(c.old), views(c.now), (*chart.Chart).DefaultView, func(old, now *chart.Chart) {
		if drawn == mostViews {
			return
		}
		before, after := drawingOf("Before", old), drawingOf("After", now)
		if len(before) != len(after) || !bytes.Equal(before[0].data, after[0].data) {
			pictures, drawn = append(append(pictures, before...), after...), drawn+1
		}
	})
	return pictures
}

func drawingOf(label string, view *chart.Chart) []picture {
	if view == nil {
		return nil
	}
	if name := view.DefaultView(); name != "" {
		label += " (" + name + ")"
	}
	return []picture{{label, "image/svg+xml", vector.SVG(view.Drawing(chart.PageWidth))}}
}

func (f FileChange) pictures() []picture { return f.images }

// readImages keeps the changed images, as a commit can be read only while the sides are compared.
func (f *FileChange) readImages() {
	add := func(label string, side value.Any) {
		if file, ok := side.(value.File); ok && document.ImageType(file.Name) != "" {
			f.images = append(f.images, picture{label, document.ImageType(file.Name), contents(side)})
		}
	}
	add("Before", f.old)
	add("After", f.now)
}
