// Package pdfpage reads the first page of a PDF file, so that it can be shown as a picture.
package pdfpage

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Page is the first page of a file, with all that it needs to be drawn in another.
type Page struct {
	Width, Height vector.Unit // as a viewer shows it
	Count         int         // of the file's pages
	AbsentFont    string      // one that the page uses and the file does not hold

	// Objects starts with the page as a form, whose origin is its top left corner and whose y runs downwards.
	Objects []Object
}

// Read fails if the file is damaged or needs a password.
func Read(data []byte) (page *Page, err error) {
	defer func() {
		if cause := recover(); cause != nil { // the library trusts the shapes of some objects
			page, err = nil, fmt.Errorf("it is damaged (%v)", cause)
		}
	}()
	file, err := pdfcpu.Read(context.Background(), bytes.NewReader(data), model.NewStatelessConfiguration())
	if err != nil {
		return nil, err
	}
	if err := file.EnsurePageCount(); err != nil {
		return nil, err
	}
	if hidesLayers(file) {
		return nil, errors.New("it has hidden layers; save it without them")
	}
	first, _, inherited, err := file.PageDict(context.Background(), 1, false)
	if err != nil {
		return nil, err
	}
	content, err := file.PageContent(first, 1)
	if err != nil && !errors.Is(err, model.ErrNoContent) {
		return nil, err
	}
	page = &Page{Count: file.PageCount}
	form, err := page.frame(inherited)
	if err != nil {
		return nil, err
	}
	form["Resources"], form["Group"] = inherited.Resources, first["Group"]
	return page, page.copy(file.XRefTable, form, content)
}

func hidesLayers(file *model.Context) bool {
	catalog, _ := file.Catalog() // what cannot be read hides nothing
	layers, _ := file.DereferenceDict(catalog["OCProperties"])
	usual, _ := file.DereferenceDict(layers["D"])
	hidden, _ := file.DereferenceArray(usual["OFF"])
	return len(hidden) > 0
}

// frame sets the page's size, and returns the dictionary of a form that shows it the right way up.
func (p *Page) frame(inherited *model.InheritedPageAttrs) (types.Dict, error) {
	const longest = 200 * 72 * vector.PerPoint // as the format has it
	box := inherited.CropBox
	if box == nil {
		box = inherited.MediaBox
	}
	if box == nil {
		return nil, errors.New("its page has no size")
	}
	left, right := min(box.LL.X, box.UR.X), max(box.LL.X, box.UR.X)
	bottom, top := min(box.LL.Y, box.UR.Y), max(box.LL.Y, box.UR.Y)
	p.Width, p.Height = vector.Points(right-left), vector.Points(top-bottom)
	if min(p.Width, p.Height) < vector.PerPoint || max(p.Width, p.Height) > longest {
		return nil, errors.New("the sides of its page must be from 1 point to 200 inches")
	}
	turns := (inherited.Rotate/90%4 + 4) % 4
	if turns%2 == 1 {
		p.Width, p.Height = p.Height, p.Width
	}
	matrices := [4][]float64{
		{1, 0, 0, -1, -left, top}, {0, 1, 1, 0, -bottom, -left}, {-1, 0, 0, 1, right, -bottom}, {0, -1, -1, 0, top, right},
	}
	return types.Dict{
		"Type": types.Name("XObject"), "Subtype": types.Name("Form"),
		"BBox": types.NewNumberArray(left, bottom, right, top), "Matrix": types.NewNumberArray(matrices[turns]...),
	}, nil
}
