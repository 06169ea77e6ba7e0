package pdf

import (
	"cmp"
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

// paper is maroto's description of the pages, with its lengths as whole Units. Text is always laid out at bodySize,
// and the whole page is then zoomed to the size that was asked for, so that all keeps its proportions.
type paper struct {
	config        *entity.Config
	zoom          pdffile.Zoom
	width, height vector.Unit  // as printed
	room          pdffile.Rect // within the margins
	columns       int
	mirrored      bool        // for a language that runs from the right: what is laid out at the left is drawn at the right
	footer        vector.Unit // the bottom margin
}

var paperSizes = map[project.Paper]pagesize.Type{"": pagesize.A4, "a4": pagesize.A4, "a5": pagesize.A5, "letter": pagesize.Letter, "legal": pagesize.Legal}

const columnGutter = 20 * pt

func newPaper(p *project.Project, layout project.Layout, first *document.Page) paper {
	size := paperSizes[layout.Paper]
	width, height := pagesize.GetDimensions(size)
	sheet := paper{
		width: units(width), height: units(height), columns: max(int(layout.Columns), 1),
		zoom: pdffile.Zoom{From: bodySize, To: cmp.Or(vector.Unit(layout.FontSize)*pt/1000, bodySize)},
	}
	sheet.mirrored = runsFromRight(cmp.Or(first.Language, p.Language))
	sheet.setMargins(layout)
	room := sheet.room
	sheet.config = config.NewBuilder().
		WithPageSize(size).
		WithLeftMargin(millimetres(room.X)).WithTopMargin(millimetres(room.Y)).WithBottomMargin(millimetres(sheet.footer)).
		WithMaxGridSize(int(room.Width)). // so a column's size is its width in Units
		WithPageNumber(props.PageNumber{Place: props.Bottom, Size: footnoteSize.Points(), Color: marotoColor(muted)}).
		WithTitle(document.Plain(first.Title), true).
		WithAuthor(strings.Join(authors(p, first), ", "), true).
		WithSubject(first.Description, true).
		WithCreator("reprint", true).
		Build()
	return sheet
}

func (p *paper) setMargins(layout project.Layout) {
	const measure, leastSide, top, bottom = 444 * pt, 50 * pt, 68 * pt, 76 * pt
	margin := func(asked *project.Margin, usual vector.Unit) vector.Unit {
		if asked != nil {
			usual = vector.Unit(*asked) * pt / 1000
		}
		return p.zoom.Undo(usual)
	}
	side := max((p.width-measure*vector.Unit(p.columns))/2, leastSide)
	p.room.X, p.room.Y, p.footer = margin(layout.Left, side), margin(layout.Top, top), margin(layout.Bottom, bottom)
	p.room.Width = p.zoom.Undo(p.width) - p.room.X - margin(layout.Right, side)
	p.room.Height = p.zoom.Undo(p.height) - p.room.Y - p.footer
}

// column returns the area of a column of text, counting from 0.
func (p paper) column(i int) pdffile.Rect {
	area := p.room
	area.Width = (area.Width+columnGutter)/vector.Unit(p.columns) - columnGutter
	area.X += vector.Unit(i) * (area.Width + columnGutter)
	return area
}

// placed returns where an area is drawn.
func (p paper) placed(area pdffile.Rect) pdffile.Rect {
	if p.mirrored {
		area.X = 2*p.room.X + p.room.Width - area.X - area.Width
	}
	return area
}

// isCramped reports whether a column is too small for headings, lists and figures.
func (p paper) isCramped() bool {
	return p.column(0).Width < 12*bodySize || p.room.Height < 18*bodySize
}

// trueToSize returns an image's picture, in a block of some width, such that it prints at the size that was asked for.
func (p paper) trueToSize(picture graphic, image *document.Image, width vector.Unit) graphic {
	if picture = picture.sized(image, width); image.Width.Percent > 0 || p.zoom.To == p.zoom.From {
		return picture
	}
	return picture.scaled(p.zoom.From, p.zoom.To)
}

// draw has maroto lay out and number the sheets. To maroto each frame is a page, and one more holds the number.
func (p paper) draw(sheets []sheet, file *pdffile.File, fonts fonts.Set) {
	const numberDrop = 34 * pt
	out := &provider{file: file, fonts: fonts, numberDrop: min(numberDrop, p.footer*2/3), paper: p}
	out.SetMetadata(p.config.Metadata)
	render := func(part core.Page, at pdffile.Rect) {
		part.SetConfig(p.config)
		out.moveTo(at)
		part.Render(out, entity.Cell{X: millimetres(at.X), Y: millimetres(at.Y), Width: millimetres(p.room.Width), Height: millimetres(at.Height)})
	}
	for i, frames := range sheets {
		out.onNewPage(func() {
			for _, frame := range frames {
				rows := page.New()
				for _, strip := range frame.strips {
					rows.Add(strip.row())
				}
				render(rows, frame.area)
			}
			number := page.New(*p.config.PageNumber)
			number.SetNumber(i+1, len(sheets))
			render(number, p.room)
		})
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
