package pdf

import (
	"bytes"
	"fmt"
	"image/color"
	"path"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/pdf/svg"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/pdfpage"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// graphic is a picture of a known size: an image, a chart or a formula.
type graphic struct {
	width, height vector.Unit
	depth         vector.Unit // how much of its height hangs below the baseline, within a line
	paint         func(canvas *pdffile.Canvas, topLeft vector.Point)
	element       *pdffile.Element // nil if it is decoration
}

// scaled returns the graphic enlarged in the ratio to/from.
func (g graphic) scaled(to, from vector.Unit) graphic {
	return graphic{g.width * to / from, g.height * to / from, g.depth * to / from, func(canvas *pdffile.Canvas, at vector.Point) {
		canvas.Transformed(pdffile.Scaled(float64(to)/float64(from), at), func() { g.paint(canvas, vector.Point{}) })
	}, g.element}
}

// within shrinks the graphic if it is wider or taller than given.
func (g graphic) within(width, height vector.Unit) graphic {
	if g.width > width {
		g = g.scaled(width, g.width)
	}
	if g.height > height {
		g = g.scaled(height, g.height)
	}
	return g
}

// strip returns the graphic in the middle of a strip of its own.
func (g graphic) strip(s setting) strip {
	paint := func(page *pdffile.Page, area pdffile.Rect) {
		g.paintWithin(s.element, page, vector.Point{X: area.X + centred.offset(area.Width-g.width), Y: area.Y})
	}
	return strip{height: g.height, cells: []cell{{width: s.width, content: painter(paint)}}}
}

// stroke returns a line through points.
func stroke(width vector.Unit, c color.NRGBA, points ...vector.Point) vector.Path {
	segments := make([]vector.Segment, len(points))
	for i, point := range points {
		segments[i] = vector.Segment{Verb: vector.Line, To: point}
	}
	segments[0].Verb = vector.Move
	return vector.Path{Segments: segments, Stroke: c, Width: width}
}

// drawing returns a chart or a formula, with its black in the colour of the text around it.
func (t *typesetter) drawing(pos diag.Pos, d vector.Drawing, text color.NRGBA) graphic {
	page := t.page
	return graphic{width: d.Width, height: d.Height, paint: func(canvas *pdffile.Canvas, at vector.Point) {
		canvas.Transformed(pdffile.Scaled(1, at), func() {
			for _, shape := range d.Shapes {
				t.paintShape(page, pos, canvas, shape, text)
			}
		})
	}}
}

func (t *typesetter) paintShape(page *document.Page, pos diag.Pos, canvas *pdffile.Canvas, shape vector.Shape, text color.NRGBA) {
	switch shape := shape.(type) {
	case vector.Path:
		if shape.Fill == ink {
			shape.Fill = text
		}
		canvas.Path(shape, pdffile.Pen{Join: pdffile.RoundJoin})
	case vector.Dots:
		canvas.Dots(shape)
	case vector.Text:
		glyphs, err := t.fonts.Shape(withMinusSigns(' ', shape.Content), fonts.Style{Family: fonts.Sans, Bold: shape.Bold})
		t.lackCharacters(page, pos, err)
		start := vector.Point{X: -fonts.Width(glyphs, shape.Size) * vector.Unit(shape.Anchor) / vector.Unit(vector.End)}
		canvas.Transformed(pdffile.Turned(shape.Degrees, shape.At), func() { canvas.Text(glyphs, start, shape.Size, shape.Color) })
	}
}

// formula returns the pieces of a formula. Each carries its share of the formula's plain reading, unseen.
func (t *typesetter) formula(pos diag.Pos, formula *tex.Formula, pieces []tex.Picture, l look) []graphic {
	element := reading(formulaTag, formula.Text())
	hidden, _ := t.fonts.Shape(formula.Text(), fonts.Style{}) // text that is not seen needs no glyphs
	var remaining vector.Unit
	for _, piece := range pieces {
		remaining += piece.Width
	}
	graphics := make([]graphic, len(pieces))
	for i, piece := range pieces {
		share := hidden[:len(hidden)*int(piece.Width)/int(max(remaining, 1))]
		hidden, remaining = hidden[len(share):], remaining-piece.Width
		drawn := t.drawing(pos, piece.Drawing, l.color)
		graphics[i] = graphic{piece.Width, piece.Height, piece.Height - piece.Baseline, func(canvas *pdffile.Canvas, at vector.Point) {
			drawn.paint(canvas, at)
			canvas.HiddenText(share, vector.Point{X: at.X, Y: at.Y + piece.Baseline}, l.size, piece.Width)
		}, element}
	}
	return graphics
}

// gifLoop names the block by which a GIF asks to be played.
const gifLoop = "NETSCAPE2.0"

// image returns a picture at its own size. One that cannot be drawn is reported, and a link is to take its place.
func (t *typesetter) image(image *document.Image) (g graphic, drawn bool) {
	name := image.File.Path
	if known, ok := t.images[name]; ok {
		return known, true
	}
	read := readBitmap
	if document.ImageType(name) == "image/svg+xml" {
		read = t.readSVG
	} else if document.IsPDF(name) {
		read = func([]byte) (graphic, error) { return t.readPDF(image) }
	}
	g, err := read(image.File.Data)
	if err != nil {
		t.fallShort(t.page, image.Pos, fmt.Errorf("the PDF cannot draw %s: %w", path.Base(name), err), "a link in its place")
		return g, false
	}
	if document.ImageType(name) == "image/gif" && bytes.Contains(image.File.Data, []byte(gifLoop)) {
		t.faults.Notef(image.Pos, "the PDF has only the first frame of %s", path.Base(name))
	}
	t.images[name] = g
	return g, true
}

func readBitmap(data []byte) (graphic, error) {
	const pixel = pt * 3 / 4 // as in CSS
	bitmap, err := pdffile.DecodeImage(data)
	if err != nil {
		return graphic{}, err
	}
	width, height := pixel*vector.Unit(bitmap.Width), pixel*vector.Unit(bitmap.Height)
	return graphic{width: width, height: height, paint: func(canvas *pdffile.Canvas, at vector.Point) {
		canvas.Image(bitmap, pdffile.Rect{X: at.X, Y: at.Y, Width: width, Height: height}, 255)
	}}, nil
}

func (t *typesetter) readSVG(data []byte) (graphic, error) {
	picture, err := svg.Parse(data, t.fonts)
	if err != nil {
		return graphic{}, err
	}
	paint := func(canvas *pdffile.Canvas, at vector.Point) { picture.Paint(canvas, at) }
	return graphic{width: picture.Width, height: picture.Height, paint: paint}, nil
}

func (t *typesetter) readPDF(image *document.Image) (graphic, error) {
	page, err := pdfpage.Read(image.File.Data)
	if err != nil {
		return graphic{}, err
	}
	name := path.Base(image.File.Path)
	if page.Count > 1 {
		t.faults.Notef(image.Pos, "the PDF has only the first of the %d pages of %s", page.Count, name)
	}
	if page.AbsentFont != "" {
		t.faults.Notef(image.Pos, "%s does not embed the font %s, so the PDF is not PDF/UA; in R, save it with cairo_pdf", name, page.AbsentFont)
	}
	paint := func(canvas *pdffile.Canvas, at vector.Point) { canvas.Borrow(page, at) }
	return graphic{width: page.Width, height: page.Height, paint: paint}, nil
}
