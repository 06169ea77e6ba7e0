package pdf

import (
	"slices"

	"github.com/johnfercher/go-tree/node"
	"github.com/johnfercher/maroto/v2/pkg/core"
	"github.com/johnfercher/maroto/v2/pkg/core/entity"
	"github.com/johnfercher/maroto/v2/pkg/props"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// provider draws what maroto lays out. Maroto's own has no paths, bookmarks or links within the file.
type provider struct {
	core.Provider // nil: its other methods serve components that no report has, such as bar codes

	file       *pdffile.File
	fonts      fonts.Set
	paper      paper
	numberDrop vector.Unit // from the foot of the text to the baseline of the page number

	page        *pdffile.Page
	left        vector.Unit
	cursor      vector.Point // where the next column starts
	backgrounds []vector.Path
}

// onNewPage adds a page and has render draw it.
func (p *provider) onNewPage(render func()) {
	p.page, p.backgrounds = p.file.AddPage(), nil
	render()
	for _, background := range p.backgrounds {
		p.page.Back.Path(background, pdffile.Pen{})
	}
}

// moveTo has the next rows start at the top of an area.
func (p *provider) moveTo(area pdffile.Rect) {
	p.left, p.cursor = area.X, vector.Point{X: area.X, Y: area.Y}
}

// CreateRow ends a row.
func (p *provider) CreateRow(height float64) {
	p.cursor = vector.Point{X: p.left, Y: p.cursor.Y + units(height)}
}

// CreateCol paints the background and the rules of a row's next column.
func (p *provider) CreateCol(width, height float64, _ *entity.Config, style *props.Cell) {
	area := pdffile.Rect{X: p.cursor.X, Y: p.cursor.Y, Width: units(width), Height: units(height)}
	p.cursor.X += area.Width
	if style == nil {
		return
	}
	area = p.paper.placed(area)
	if style.BackgroundColor != nil {
		p.addBackground(area, style.BackgroundColor)
	}
	thickness := units(style.BorderThickness)
	if style.BorderType.HasTop() {
		p.rule(area.X, area.Y+thickness/2, area.Width, thickness, style.BorderColor)
	}
	if style.BorderType.HasBottom() {
		p.rule(area.X, area.Y+area.Height-thickness/2, area.Width, thickness, style.BorderColor)
	}
}

// addBackground gathers the areas of one colour in one path. Painted one by one, they would show seams.
func (p *provider) addBackground(area pdffile.Rect, background *props.Color) {
	fill := colorOf(background)
	i := slices.IndexFunc(p.backgrounds, func(path vector.Path) bool { return path.Fill == fill })
	if i < 0 {
		i, p.backgrounds = len(p.backgrounds), append(p.backgrounds, vector.Path{Fill: fill})
	}
	p.backgrounds[i].Segments = append(p.backgrounds[i].Segments, area.Segments()...)
}

func (p *provider) rule(x, y, width, thickness vector.Unit, c *props.Color) {
	path := stroke(thickness, colorOf(c), vector.Point{X: x, Y: y}, vector.Point{X: x + width, Y: y})
	p.page.Mark(nil, func() { p.page.Front.Path(path, pdffile.Pen{}) })
}

// AddLine draws a level rule, centred in its cell.
func (p *provider) AddLine(cell *entity.Cell, line *props.Line) {
	area := p.areaOf(cell)
	width := area.Width * vector.Unit(line.SizePercent) / 100
	p.rule(area.X+(area.Width-width)/2, area.Y+area.Height*vector.Unit(line.OffsetPercent)/100, width, units(line.Thickness), line.Color)
}

// AddText draws the page number, which is the only text that maroto sets itself.
func (p *provider) AddText(text string, cell *entity.Cell, style *props.Text) {
	area, size := p.areaOf(cell), vector.Points(style.Size)
	glyphs, _ := p.fonts.Shape(text, fonts.Style{}) // the built-in fonts have every figure
	at := vector.Point{X: area.X + centred.offset(area.Width-fonts.Width(glyphs, size)), Y: area.Y + units(style.Top) + p.numberDrop}
	p.page.Mark(nil, func() { p.page.Front.Text(glyphs, at, size, colorOf(style.Color)) })
}

// SetMetadata describes the file.
func (p *provider) SetMetadata(metadata *entity.Metadata) {
	text := func(field *entity.Utf8Text) string {
		if field == nil {
			return ""
		}
		return field.Text
	}
	p.file.Title, p.file.Author = text(metadata.Title), text(metadata.Author)
	p.file.Subject, p.file.Creator = text(metadata.Subject), text(metadata.Creator)
}

func (p *provider) areaOf(cell *entity.Cell) pdffile.Rect {
	return p.paper.placed(pdffile.Rect{X: units(cell.X), Y: units(cell.Y), Width: units(cell.Width), Height: units(cell.Height)})
}

// painter is a maroto component that draws in the area of its cell.
type painter func(page *pdffile.Page, area pdffile.Rect)

func (paint painter) Render(p core.Provider, cell *entity.Cell) {
	out := p.(*provider)
	paint(out.page, out.areaOf(cell))
}

// GetHeight asks for no room, as every row is given its height.
func (painter) GetHeight(core.Provider, *entity.Cell) float64 { return 0 }

func (painter) SetConfig(*entity.Config) {}

func (painter) GetStructure() *node.Node[core.Structure] {
	return node.New(core.Structure{Type: "painter"})
}
