package pdf

import (
	"image/color"
	"math"
	"strings"

	"github.com/johnfercher/maroto/v2/pkg/components/col"
	"github.com/johnfercher/maroto/v2/pkg/components/page"
	"github.com/johnfercher/maroto/v2/pkg/components/row"
	"github.com/johnfercher/maroto/v2/pkg/config"
	"github.com/johnfercher/maroto/v2/pkg/consts/pagesize"
	"github.com/johnfercher/maroto/v2/pkg/core"
	"github.com/johnfercher/maroto/v2/pkg/core/entity"
	"github.com/johnfercher/maroto/v2/pkg/props"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// paper is maroto's description of the pages, with its lengths as whole Units.
type paper struct {
	config        *entity.Config
	width, height vector.Unit
	room          pdffile.Rect // within the margins
}

func newPaper(p *project.Project, first *document.Page) paper {
	const measure, top, bottom = 444 * pt, 68 * pt, 76 * pt
	size := pagesize.A4
	if p.Paper == "letter" {
		size = pagesize.Letter
	}
	width, height := pagesize.GetDimensions(size)
	room := pdffile.Rect{X: (units(width) - measure) / 2, Y: top, Width: measure, Height: units(height) - top - bottom}
	return paper{width: units(width), height: units(height), room: room, config: config.NewBuilder().
		WithPageSize(size).
		WithLeftMargin(millimetres(room.X)).WithRightMargin(millimetres(room.X)).
		WithTopMargin(millimetres(top)).WithBottomMargin(millimetres(bottom)).
		WithMaxGridSize(int(measure)). // so a column's size is its width in Units
		WithPageNumber(props.PageNumber{Place: props.Bottom, Size: footnoteSize.Points(), Color: marotoColor(muted)}).
		WithTitle(document.Plain(first.Title), true).
		WithAuthor(strings.Join(authors(p, first), ", "), true).
		WithSubject(first.Description, true).
		WithCreator("reprint", true).
		Build()}
}

// draw has maroto lay out and number the sheets.
func (p paper) draw(sheets [][]strip, file *pdffile.File, fonts fonts.Set) {
	out := &provider{file: file, fonts: fonts}
	out.SetMetadata(p.config.Metadata)
	margins := p.config.Margins
	area := entity.Cell{X: margins.Left, Y: margins.Top, Width: millimetres(p.room.Width), Height: millimetres(p.room.Height)}
	for i, strips := range sheets {
		sheet := page.New(*p.config.PageNumber)
		for _, strip := range strips {
			sheet.Add(strip.row())
		}
		sheet.SetConfig(p.config)
		sheet.SetNumber(i+1, len(sheets))
		out.onNewPage(p.room, func() { sheet.Render(out, area) })
	}
}

func (s strip) row() core.Row {
	cols := make([]core.Col, len(s.cells))
	for i, cell := range s.cells {
		cols[i] = col.New(int(cell.width)).WithStyle(cell.style)
		if cell.content != nil {
			cols[i].Add(cell.content)
		}
	}
	return row.New(millimetres(s.height)).Add(cols...)
}

// Maroto adds up millimetres in floating point. Each sum is within a rounding error of a whole Unit,
// so units recovers the same one on every processor.
const unitsPerMillimetre = 72 * vector.PerPoint / 25.4

func millimetres(u vector.Unit) float64 { return float64(u) / unitsPerMillimetre }
func units(mm float64) vector.Unit      { return vector.Unit(math.Round(mm * unitsPerMillimetre)) }

func marotoColor(c color.NRGBA) *props.Color {
	return &props.Color{Red: int(c.R), Green: int(c.G), Blue: int(c.B)}
}

// colorOf follows maroto, where no colour is black.
func colorOf(c *props.Color) color.NRGBA {
	if c == nil {
		return ink
	}
	return color.NRGBA{R: uint8(c.Red), G: uint8(c.Green), B: uint8(c.Blue), A: 255}
}
