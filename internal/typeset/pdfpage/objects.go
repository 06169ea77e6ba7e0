package pdfpage

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// Object is one of the format's. If it has a Stream, its text is the entries of that stream's dictionary, but for the length.
type Object struct {
	Pieces []Piece
	Stream []byte // as its entries say that it is encoded
}

// Piece is some text, followed by a reference to one of the page's Objects unless Refers is 0.
type Piece struct {
	Text   string
	Refers int
}

// leftOut are the keys that lead to the rest of a file, or that tell who made it and where.
var leftOut = strings.Fields("Parent StructParent StructParents Metadata PieceInfo LastModified AF OPI PTEX.FileName PTEX.InfoDict")

// copier gathers objects in the order in which they are first referred to.
type copier struct {
	page    *Page
	file    *model.XRefTable
	waiting []types.IndirectRef
	places  map[types.IndirectRef]int
	pieces  []Piece
	text    strings.Builder
}

func (p *Page) copy(file *model.XRefTable, form types.Dict, content []byte) error {
	c := copier{page: p, file: file, places: map[types.IndirectRef]int{}}
	c.entries(form)
	c.finish(append(untagged(content), '\n'))
	for i := 0; i < len(c.waiting); i++ { //nolint:intrange // the list grows meanwhile
		object, err := file.Dereference(c.waiting[i])
		if err != nil {
			return err
		}
		if stream, ok := object.(types.StreamDict); ok {
			entries := maps.Clone(stream.Dict)
			delete(entries, "Length")
			c.entries(entries)
			c.finish(append([]byte{}, stream.Raw...))
		} else {
			c.value(object)
			c.finish(nil)
		}
	}
	return nil
}

func (c *copier) endPiece(refers int) {
	c.pieces = append(c.pieces, Piece{c.text.String(), refers})
	c.text.Reset()
}

func (c *copier) finish(stream []byte) {
	c.endPiece(0)
	c.page.Objects, c.pieces = append(c.page.Objects, Object{c.pieces, stream}), nil
}

func (c *copier) entries(dict types.Dict) {
	c.noteFont(dict)
	for _, key := range slices.Sorted(maps.Keys(dict)) {
		if dict[key] != nil && !slices.Contains(leftOut, key) {
			c.value(types.Name(key))
			c.value(dict[key])
		}
	}
}

func (c *copier) value(object types.Object) {
	switch object := object.(type) {
	case nil:
		c.text.WriteString("null")
	case types.IndirectRef:
		if c.places[object] == 0 {
			c.waiting = append(c.waiting, object)
			c.places[object] = len(c.waiting)
		}
		c.endPiece(c.places[object])
	case types.Dict:
		c.text.WriteString("<<")
		c.entries(object)
		c.text.WriteString(">>")
	case types.Array:
		c.text.WriteByte('[')
		for _, item := range object {
			c.value(item)
		}
		c.text.WriteByte(']')
	case types.Float:
		c.text.WriteString(strconv.FormatFloat(object.Value(), 'f', -1, 64))
	default:
		c.text.WriteString(object.PDFString())
	}
	c.text.WriteByte(' ')
}

// noteFont remembers a font that has no outlines in the file.
func (c *copier) noteFont(font types.Dict) {
	kind, name := font.Subtype(), font.NameEntry("BaseFont")
	if kind == nil || name == nil || *kind == "Type0" || *kind == "Type3" {
		return
	}
	descriptor, _ := c.file.DereferenceDict(font["FontDescriptor"]) // a broken one holds no font
	if descriptor["FontFile"] == nil && descriptor["FontFile2"] == nil && descriptor["FontFile3"] == nil {
		c.page.AbsentFont = *name
	}
}

var (
	artifact = lazy.Pattern(`/Artifact(\s*(?:BMC|<<|/\w+\s+BDC))`)
	markID   = lazy.Pattern(`/MCID\s+\d+`)
)

// untagged takes a page's own structure out of its content, as all of that becomes one figure.
func untagged(content []byte) []byte {
	return markID().ReplaceAll(artifact().ReplaceAll(content, []byte("/Span$1")), nil)
}
