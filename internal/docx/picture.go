package docx

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/pdf/raster"
	"github.com/reprint-reports/reprint/internal/pdf/svg"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

const (
	twipsPerPixel = 15
	unitsPerTwip  = vector.PerPoint / 20
	emusPerTwip   = 635
)

// picture is an image or a chart, which the file holds once however often it shows.
type picture struct {
	size   size // its own
	pos    diag.Pos
	name   string // within word/, without an ending
	ending string // of the bitmap
	bitmap []byte
	vector []byte                // SVG, for which the bitmap is the fallback
	paint  func(pdffile.Surface) // draws the bitmap, if that is yet to be made
	widest int                   // that it is shown
}

type size struct{ width, height int }

func sizeOf(width, height vector.Unit) size {
	return size{max(int(width/unitsPerTwip), 1), max(int(height/unitsPerTwip), 1)}
}

// scaled returns the size enlarged in the ratio to/from.
func (s size) scaled(to, from int) size {
	return size{max(s.width*to/from, 1), max(s.height*to/from, 1)}
}

// sized returns the size that an author asks for, in text of a width.
func (p *picture) sized(image *document.Image, width int) size {
	twips := func(l document.Length) int { return l.Pixels*twipsPerPixel + width*l.Percent/100 }
	if asked := twips(image.Width); asked > 0 {
		return p.size.scaled(asked, p.size.width)
	}
	if asked := twips(image.Height); asked > 0 {
		return p.size.scaled(asked, p.size.height)
	}
	return p.size
}

func (w *writer) addPicture(p *picture) *picture {
	w.media = append(w.media, p)
	p.name, p.ending = fmt.Sprintf("media/figure-%d", len(w.media)), cmp.Or(p.ending, ".png")
	return p
}

// themed matches what lets a chart follow a page's colours, which Word does not read.
var themed = lazy.Pattern(`<style>.*</style>\n`)

func (w *writer) chart(chart *document.Chart, width int) *picture {
	drawing := chart.Chart.Drawing(vector.Unit(width) * unitsPerTwip)
	source := bytes.ReplaceAll(themed().ReplaceAll(vector.SVG(drawing), nil), []byte(`="currentColor"`), []byte(`="#000000"`))
	paint := func(surface pdffile.Surface) { raster.Draw(surface, drawing, w.fonts) }
	return w.addPicture(&picture{size: sizeOf(drawing.Width, drawing.Height), pos: chart.Pos, vector: source, paint: paint})
}

// image returns the picture of a file. One that cannot be read is reported, and a link is to take its place.
func (w *writer) image(image *document.Image) *picture {
	name := image.File.Path
	if known := w.pictures[name]; known != nil {
		return known
	}
	read := readBitmap
	if document.ImageType(name) == "image/svg+xml" {
		read = w.readSVG
	}
	p, err := read(image)
	if err != nil {
		err = fmt.Errorf("the Word file cannot show %s: %w", path.Base(name), err)
		if w.page.Forgiving {
			w.faults.Notef(image.Pos, "%v (it has a link in its place)", err)
		} else {
			w.faults.Add(image.Pos, err)
		}
		return nil
	}
	p.pos, w.pictures[name] = image.Pos, p
	return w.addPicture(p)
}

func (w *writer) readSVG(image *document.Image) (*picture, error) {
	parsed, err := svg.Parse(image.File.Data, w.fonts)
	if err != nil {
		return nil, err
	}
	paint := func(surface pdffile.Surface) { parsed.Paint(surface, vector.Point{}) }
	return &picture{size: sizeOf(parsed.Width, parsed.Height), vector: image.File.Data, paint: paint}, nil
}

func readBitmap(image *document.Image) (*picture, error) {
	if document.IsPDF(image.File.Path) {
		return nil, errors.New("Word takes no PDF as a picture; save it beside that as SVG or PNG too") //nolint:staticcheck // Word is a name
	}
	data, ending, pixels, err := raster.Portable(image.File.Data)
	return &picture{size: size{pixels.X * twipsPerPixel, pixels.Y * twipsPerPixel}, bitmap: data, ending: ending}, err
}

// drawPictures makes the bitmaps that stand for vectors in programs that cannot draw those.
func (w *writer) drawPictures() {
	const twipsPerInch, dotsPerInch = 1440, 192
	parallel.For(len(w.media), func(_, i int) {
		if p := w.media[i]; p.paint != nil {
			pixels := max(p.widest*dotsPerInch/twipsPerInch, 1)
			var err error
			p.bitmap, err = raster.PNG(vector.Unit(p.size.width)*unitsPerTwip, vector.Unit(p.size.height)*unitsPerTwip, pixels, p.paint)
			w.faults.Add(p.pos, err)
		}
	})
}

// drawing writes a run that shows a picture, shrunk until it fits the text and leaves a page room for a caption.
func (w *writer) drawing(p *picture, s size, width int, alt string) {
	if s.width > width {
		s = s.scaled(width, s.width)
	}
	if height := w.template.height * 5 / 6; s.height > height {
		s = s.scaled(height, s.height)
	}
	p.widest = max(p.widest, s.width)
	var asVector string
	if p.vector != nil {
		asVector = fmt.Sprintf(vectorExtension, w.out.relations.to("image", p.name+".svg"))
	}
	w.drawings++
	bitmap := w.out.relations.to("image", p.name+p.ending)
	w.run(look{}, fmt.Sprintf(inlineDrawing, s.width*emusPerTwip, s.height*emusPerTwip, w.drawings, escape(alt), bitmap, asVector))
}

const vectorExtension = `<a:extLst><a:ext uri="{96DAC541-7B7A-43D3-8B79-37D633B846F1}">` +
	`<asvg:svgBlip xmlns:asvg="http://schemas.microsoft.com/office/drawing/2016/SVG/main" r:embed="%s"/></a:ext></a:extLst>`

const inlineDrawing = `<w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent cx="%[1]d" cy="%[2]d"/>` +
	`<wp:docPr id="%[3]d" name="Picture %[3]d" descr="%[4]s"/><wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>` +
	`<a:graphic><a:graphicData uri="` + schemas + `drawingml/2006/picture"><pic:pic>` +
	`<pic:nvPicPr><pic:cNvPr id="0" name="Picture %[3]d"/><pic:cNvPicPr/></pic:nvPicPr>` +
	`<pic:blipFill><a:blip r:embed="%[5]s">%[6]s</a:blip><a:stretch><a:fillRect/></a:stretch></pic:blipFill>` +
	`<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="%[1]d" cy="%[2]d"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>` +
	`</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing>`
