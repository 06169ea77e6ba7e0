package markup

import "slices"

// Embedded returns f with only its cells that have a label or a tag, or all for "". It is nil if there is none.
func (f *File) Embedded(name string, echo bool) *File {
	if f.Code == nil {
		return nil
	}
	code := &Code{Engine: f.Code.Engine, Step: f.Code.Step}
	for _, whole := range f.Code.parts {
		cell := whole.cell
		if cell == nil || name != "" && cell.Options.Text("label") != name && !slices.Contains(cell.Options.Texts("tags"), name) {
			continue
		}
		taken := *cell
		taken.indent, taken.HidesCode = "", !echo
		code.parts = append(code.parts, part{cell: &taken})
	}
	if code.parts == nil {
		return nil
	}
	embedded := *f
	embedded.Code = code
	return &embedded
}
