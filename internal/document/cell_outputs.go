package document

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// Output is text that a cell printed.
type Output struct {
	Pos diag.Pos
	Origin
	Kind    OutputKind
	Lines   Verbatim
	Changes Changes
}

func (o *Output) accept(v BlockVisitor) { v.Output(o) }

func (o *Output) contents() ([]Wording, []Block) { return []Wording{o.Lines}, nil }

// OutputKind says how an Output came about.
type OutputKind uint8

// The kinds of Output.
const (
	Printed OutputKind = iota
	Warned
	Failed
)

func (k OutputKind) String() string {
	return map[OutputKind]string{Printed: "printed", Warned: "warning", Failed: "error"}[k]
}

// cellOutput is what a markup.Shown stands for.
type cellOutput struct {
	cell    *markup.Cell
	options cells.Options
	shown.Output
	place int // among the cell's pictures, from 0
}

// name tells a picture from the others of its page, whatever is added around its cell.
func (o cellOutput) name() string { return fmt.Sprintf("%s-%d", o.cell.Name, o.place+1) }

// size returns what the cell's options ask for, or else the width at which the picture was drawn.
func (o cellOutput) size() (width, height Length) {
	asked := func(option string) Length {
		sizes := o.options.Texts(option)
		length, _ := ParseLength(cmp.Or(nth(sizes, o.place), nth(sizes, 0))) // what is no size asks for none
		return length
	}
	width, height = asked("out-width"), asked("out-height")
	if width == (Length{}) && height.Pixels == 0 {
		width.Pixels = int(math.Round(o.Width * pixelsPerUnit["in"]))
	}
	return width, height
}

func (r *pageResolver) originOf(cell *markup.Cell) Origin {
	declared, _, _ := strings.Cut(r.step, "/") // a branch has the provenance of its sweep
	if cell.Inline {
		return Origin{Expr: cell.Code, Sources: []string{declared}}
	}
	return Origin{Expr: "cell " + cell.Name, Sources: []string{declared}}
}

// originAt returns that of a byte which a cell wrote, and else none.
func (r *pageResolver) originAt(offset int) Origin {
	for _, span := range r.file.Spans(offset, offset+1) {
		if !span.Cell.Inline {
			return r.originOf(span.Cell)
		}
	}
	return Origin{}
}

func (r *pageResolver) shownBlocks(node *markup.Shown) []Block {
	output := r.outputs[node.Index]
	pos, origin := output.cell.Pos, r.originOf(output.cell)
	printed := func(kind OutputKind) []Block {
		return []Block{&Output{Pos: pos, Origin: origin, Kind: kind, Lines: Highlight("", output.Text())}}
	}
	switch output.Kind {
	case shown.Code:
		return []Block{r.cellCode(output)}
	case shown.Text:
		return printed(Printed)
	case shown.Message:
		return printed(Warned)
	case shown.Error:
		return printed(Failed)
	case shown.HTML:
		return r.htmlBlocks(pos, origin, output.Text())
	case shown.Picture:
		return r.cellFigure(output)
	case shown.Interactive:
		return r.cellEmbed(output)
	case shown.Markdown, shown.End: // it is woven into the text
	}
	r.faults.Addf(pos, "this cell has a result of the kind %q, which only a later reprint can show", output.Kind)
	return nil
}

func (r *pageResolver) cellCode(output cellOutput) Block {
	language := cmp.Or(output.Language, output.cell.Language)
	listing := &Listing{Pos: output.cell.CodePos(), Language: language, Lines: Highlight(language, output.Text())}
	if output.options.Bool("collapse", false) {
		listing.Printed = &Output{Pos: output.cell.Pos, Origin: r.originOf(output.cell), Kind: Printed, Lines: listing.Lines}
	}
	return r.folded(listing, output.options.Text)
}

// folded puts code under the title that its options give it, or in a fold.
func (r *pageResolver) folded(listing *Listing, option func(name string) string) Block {
	fold, filename := option("code-fold"), option("filename")
	if fold != "true" && fold != "show" && filename == "" {
		return listing
	}
	title := plainText(listing.Pos, cmp.Or(filename, r.page.Terms.Say(terms.Code)))
	if summary := option("code-summary"); summary != "" {
		title = r.phrase(project.Written{Text: summary, Pos: listing.Pos})
	}
	return &Details{Title: title, Blocks: []Block{listing}, Open: fold != "true"}
}

// linkedPictures are the endings of those that no browser shows within a page.
var linkedPictures = []string{".pdf", ".eps", ".tif", ".tiff", ".bmp"}

func (r *pageResolver) cellFigure(output cellOutput) []Block {
	pos, origin := output.cell.Pos, r.originOf(output.cell)
	if output.File == nil || ImageType(output.File.Name) == "" && !slices.Contains(linkedPictures, path.Ext(output.File.Name)) {
		r.faults.Addf(pos, "this cell's picture is no PNG, JPEG, GIF, WebP or SVG image")
		return nil
	}
	file := r.cellFile(pos, r.step, path.Join(shown.Dir, output.File.Name))
	if file == nil {
		return nil
	}
	alts := output.options.Texts("fig-alt")
	image := &Image{Pos: pos, Origin: origin, File: file, Alt: r.description(pos, cmp.Or(nth(alts, output.place), nth(alts, 0)))}
	image.Width, image.Height = output.size()
	figure := &Figure{Float: Float{Pos: pos, Origin: origin}, Image: image}
	if err := pictureFault(file); err != nil {
		r.faults.Notef(pos, "this cell's picture is shown as a link, as %v", err)
		image.File, image.instead = nil, &Link{Pos: pos, File: file, Content: plainText(pos, path.Base(file.Path))}
		return []Block{r.unshown(figure)}
	}
	r.addFloat(&figure.Float, FigureLabel, words("figure", output.name()))
	return []Block{figure}
}

func (r *pageResolver) cellEmbed(output cellOutput) []Block {
	embed := r.embed(output.cell.Pos, r.originOf(output.cell), output.name(), output.Output, r.weaver.frozen.Read)
	alts := output.options.Texts("fig-alt")
	embed.Alt = cmp.Or(r.description(output.cell.Pos, cmp.Or(nth(alts, output.place), nth(alts, 0))), output.Title)
	return []Block{embed}
}

// appendWoven appends the text between two bytes, with a Value for each inline expression that lies in it.
func (r *pageResolver) appendWoven(content []Inline, start, end int) (_ []Inline, rest int) {
	for _, span := range r.file.Spans(start, end) {
		if !span.Cell.Inline {
			continue
		}
		from, to := max(span.Start, start), min(span.End, end)
		content = append(content, plainText(r.file.Pos(start), unescape(r.punctuate(start, from)))...)
		content = append(content, &Value{span.Cell.Pos, r.originOf(span.Cell), unescape(r.file.Text[from:to])})
		start = to
	}
	return content, start
}
