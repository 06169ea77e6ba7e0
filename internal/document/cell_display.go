package document

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project/cells"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// display is one cell as it is being written.
type display struct {
	*weaver
	cell     *markup.Cell
	options  cells.Options
	loom     *markup.Loom
	pictures int // that are written
}

// Show implements markup.Results.
func (w *weaver) Show(cell *markup.Cell, loom *markup.Loom) {
	var record shown.Record
	if cell.Runs && w.frozen != nil {
		var err error
		record, err = w.frozen.Record(cell.Name)
		w.faults.Add(cell.Pos, err)
	}
	d := &display{w, cell, cell.Options.Plain().Over(record.Options.Over(w.page.Front.Cells.Defaults)), loom, 0}
	outputs := record.Outputs
	if last := len(outputs) - 1; last >= 0 && outputs[last].Kind == shown.End {
		outputs = outputs[:last]
		loom.End()
	}
	if !cell.Runs || w.page.Code.Engine != cells.Knitr {
		outputs = append(d.echo(), outputs...)
	}
	if cell.HidesCode {
		outputs = only(outputs, false)
	} else if d.options.Text("echo") == "fenced" {
		outputs = slices.DeleteFunc(outputs, func(output shown.Output) bool { return output.Kind == shown.Code })
		outputs = slices.Insert(outputs, 0, d.fenced())
	} else if d.options.Bool("collapse", false) && w.page.Code.Engine == cells.Knitr {
		outputs = shown.Collapsed(outputs)
	}
	if label := d.options.Text("lst-label"); label != "" {
		d.within("#"+label, d.options.Text("lst-cap"), func() { d.write(only(outputs, true)...) })
		outputs = only(outputs, false)
	}
	if d.options.Text("column") != "margin" {
		d.arrange(outputs)
		return
	}
	d.write(only(outputs, true)...)
	d.within(".column-margin", "", func() { d.arrange(only(outputs, false)) })
}

// only returns the outputs that are code, or those that are not.
func only(outputs []shown.Output, code bool) []shown.Output {
	return slices.DeleteFunc(slices.Clone(outputs), func(output shown.Output) bool { return (output.Kind == shown.Code) != code })
}

// echo returns the cell's code, if that is to be shown.
func (d *display) echo() []shown.Output {
	if d.cell.Code == "" || !d.options.Bool("echo", true) || !d.options.Bool("include", true) {
		return nil
	}
	return []shown.Output{shown.Of(shown.Code, d.cell.Code)}
}

func (d *display) fenced() shown.Output {
	lines := strings.Split(d.cell.Written, "\n")
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasSuffix(strings.TrimSpace(line), "| echo: fenced") })
	return shown.Of(shown.Code, strings.Join(lines, "\n"))
}

// arrange writes outputs, with the cell's label, captions and layout around its figures or tables.
func (d *display) arrange(outputs []shown.Output) {
	kind := d.floatKind(outputs)
	label, table := d.options.Text("label"), slices.IndexFunc(outputs, hasOwnCaption)
	if table >= 0 && d.isRMarkdown() && isID(label) && d.id(kind) == "" && d.layout() == "" && d.options.Get("fig-cap") == nil {
		d.write(outputs[:table]...)
		d.float(tableKind, tableKind.prefix+label, "", "", func() { d.write(outputs[table]) })
		d.write(outputs[table+1:]...)
		return
	}
	var floats []int
	for i, output := range outputs {
		if kind.takes(output) {
			floats = append(floats, i)
		}
	}
	id, layout := d.id(kind), d.layout()
	captions, subcaptions := d.options.Texts(kind.prefix+"cap"), d.options.Texts(kind.prefix+"subcap")
	switch {
	case id == "" && captions == nil && layout == "":
		d.write(outputs...)
	case floats == nil:
		d.write(only(outputs, true)...)
		if results := only(outputs, false); len(results) > 0 && id != "" {
			d.float(kind, id, "", nth(captions, 0), func() { d.write(results...) })
		} else {
			d.write(results...)
		}
	case len(floats) == 1 && layout == "":
		d.write(outputs[:floats[0]]...)
		d.float(kind, id, "", nth(captions, 0), func() { d.write(outputs[floats[0]]) })
		d.write(outputs[floats[0]+1:]...)
	default:
		d.write(slices.DeleteFunc(slices.Clone(outputs), kind.takes)...)
		d.group(kind, slices.DeleteFunc(slices.Clone(outputs), func(output shown.Output) bool { return !kind.takes(output) }), captions, subcaptions)
	}
}

// group writes several figures or tables: each with its own caption, or together under one.
func (d *display) group(kind floatKind, floats []shown.Output, captions, subcaptions []string) {
	id := d.id(kind)
	each := func(captions []string) func() {
		return func() {
			for i, output := range floats {
				if captions == nil {
					d.write(output)
					continue
				}
				part := ""
				if id != "" {
					part = fmt.Sprintf("%s-%d", id, i+1)
				}
				d.float(kind, part, "", nth(captions, i), func() { d.write(output) })
			}
		}
	}
	switch {
	case slices.Equal(subcaptions, []string{"true"}):
		d.float(kind, id, d.layout(), nth(captions, 0), each([]string{}))
	case len(captions) > 1 && subcaptions == nil:
		d.within(d.layout(), "", each(captions))
	default:
		d.float(kind, id, d.layout(), nth(captions, 0), each(subcaptions))
	}
}

func nth(texts []string, i int) string {
	if i < len(texts) {
		return texts[i]
	}
	return ""
}

// floatKind is figures or tables, as a cell's options name them.
type floatKind struct {
	prefix, class string
	takes         func(shown.Output) bool
}

var (
	figureKind = floatKind{"fig-", ".figure-float", func(output shown.Output) bool {
		return output.Kind == shown.Picture || output.Kind == shown.Interactive ||
			output.Kind == shown.Markdown && strings.HasPrefix(strings.TrimSpace(output.Text()), "![")
	}}
	tableKind = floatKind{"tbl-", ".table-float", func(output shown.Output) bool {
		return output.Kind == shown.HTML || output.Kind == shown.Interactive ||
			output.Kind == shown.Markdown && (strings.Contains(output.Text(), "--") || strings.Contains(output.Text(), "<table"))
	}}
)

func (d *display) floatKind(outputs []shown.Output) floatKind {
	label := d.options.Text("label")
	isTable := strings.HasPrefix(label, tableKind.prefix) || d.options.Get("tbl-cap") != nil && !strings.HasPrefix(label, figureKind.prefix)
	hasOnlyTables := !slices.ContainsFunc(outputs, figureKind.takes) && slices.ContainsFunc(outputs, tableKind.takes)
	if isTable || d.layout() != "" && hasOnlyTables && !strings.HasPrefix(label, figureKind.prefix) {
		return tableKind
	}
	return figureKind
}

// id returns that of the cell's figure or table. In R Markdown any label gives one, for bookdown's references.
func (d *display) id(kind floatKind) string {
	label := d.options.Text("label")
	if strings.HasPrefix(label, kind.prefix) {
		return label
	}
	if d.isRMarkdown() && isID(label) && d.options.Text(kind.prefix+"cap") != "" {
		return kind.prefix + label
	}
	return ""
}

func (d *display) isRMarkdown() bool { return strings.EqualFold(path.Ext(d.page.Path), ".rmd") }

// hasOwnCaption reports whether an output is a table with a caption, as kable() writes one.
func hasOwnCaption(output shown.Output) bool {
	text := output.Text()
	return tableKind.takes(output) && !strings.Contains(text, "#tab:") && (strings.HasPrefix(text, "Table: ") || strings.Contains(text, "<caption"))
}

// layout returns the attributes that set the cell's results side by side.
func (d *display) layout() string {
	var attributes []string
	for _, name := range []string{"layout", "layout-ncol", "layout-nrow"} {
		if option := d.options.Get(name); option != nil {
			written := cmp.Or(d.options.Text(name), string(option))
			attributes = append(attributes, name+`="`+strings.Join(strings.Fields(strings.ReplaceAll(written, `"`, "")), "")+`"`)
		}
	}
	return strings.Join(attributes, " ")
}

func (d *display) float(kind floatKind, id, layout, caption string, write func()) {
	attributes := layout
	if id != "" {
		attributes += " #" + id
	} else if caption != "" {
		attributes += " " + kind.class
	}
	d.within(attributes, caption, write)
}

// within writes a div, unless that would have no attributes.
func (d *display) within(attributes, caption string, write func()) {
	if attributes == "" {
		write()
		return
	}
	d.loom.Write("::: {" + strings.TrimSpace(attributes) + "}\n\n")
	write()
	if caption != "" {
		d.loom.Write("\n" + strings.Join(strings.Fields(caption), " "))
	}
	d.loom.Write("\n:::\n\n")
}

func (d *display) write(outputs ...shown.Output) {
	for _, output := range outputs {
		if output.Kind == shown.Markdown {
			d.loom.WriteResult(output.Text())
			d.loom.Write("")
			continue
		}
		d.loom.WriteShown(len(d.outputs))
		d.outputs = append(d.outputs, cellOutput{d.cell, d.options, output, d.pictures})
		if output.Kind == shown.Picture || output.Kind == shown.Interactive {
			d.pictures++
		}
	}
}
