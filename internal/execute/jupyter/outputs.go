package jupyter

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/execute/shown/live"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// What one cell may show. Bytes are counted even where it is hidden.
const (
	mostBytes   = 256 << 20
	mostText    = 16 << 20
	mostLines   = 100_000
	mostOutputs = 10_000
)

var errEndless = fmt.Errorf("the cell shows more than a page can hold, which is %d lines or %d MB of text, %d outputs, and %d MB in all; make it show less",
	mostLines, mostText>>20, mostOutputs, mostBytes>>20)

// page holds the outputs of all cells to the end, as a later cell may update an earlier one's.
type page struct {
	cells    []*outputs
	displays map[string][]*output // by their ids
	widgets  widgets
	live     live.Reader
}

func newPage() *page {
	return &page{displays: map[string][]*output{}, widgets: widgets{byID: map[string]*widget{}}}
}

// output is a stream's text, a display or an error, as a notebook would hold it.
type output struct {
	kind string // the type of its message
	content
	printed []byte
}

// outputs are those of one cell.
type outputs struct {
	page    *page
	cell    cells.Cell
	showing showing
	list    []*output

	clearsNext        bool
	failure           *exception // the last, even if it is hidden
	lastPrinted       string
	size, text, lines int
}

func (p *page) begin(cell cells.Cell, options cells.Options) *outputs {
	o := &outputs{page: p, cell: cell, showing: showingOf(options)}
	p.cells, p.widgets.capturing = append(p.cells, o), nil
	return o
}

func (p *page) write(writer *shown.Writer) error {
	for _, o := range p.cells {
		record, err := o.record()
		if err != nil {
			return failureOf(o.cell, err)
		}
		if err := writer.Cell(o.cell.Name, record); err != nil {
			return err
		}
	}
	return nil
}

// take does with a message what a notebook would.
func (o *outputs) take(kind string, c content) error {
	if target := o.page.widgets.target(o); target != o {
		return target.take(kind, c)
	}
	switch kind {
	case "comm_open", "comm_msg", "comm_close":
		o.page.takeComm(kind, c)
	case "clear_output":
		if o.clearsNext = true; !c.Wait {
			o.clearIfDue()
		}
	case "update_display_data":
		o.page.update(c)
	case "stream":
		o.lastPrinted = string(c.Text)
		o.add(kind, c)
	case "error":
		o.failure = exceptionOf(c)
		o.add(kind, c)
	case "display_data", "execute_result":
		o.page.update(c)
		o.add(kind, c)
	}
	if o.size > mostBytes || o.text > mostText || o.lines > mostLines || len(o.list) > mostOutputs {
		return errEndless
	}
	return nil
}

func (p *page) update(c content) {
	for _, display := range p.displays[c.Transient.DisplayID] {
		display.Data, display.Metadata = c.Data, c.Metadata
	}
}

func (o *outputs) clearIfDue() {
	if o.clearsNext {
		o.list, o.clearsNext, o.size, o.text, o.lines = nil, false, 0, 0, 0
	}
}

func (o *outputs) add(kind string, c content) {
	o.clearIfDue()
	o.size += c.size
	if !o.showing.admits(c.Stream) {
		_, _ = o.page.convert(c) // a hidden cell may load what later figures need
		return
	}
	o.text += len(c.Text)
	o.lines += strings.Count(string(c.Text), "\n")
	if last := len(o.list) - 1; kind == "stream" && last >= 0 && o.list[last].Stream == c.Stream {
		o.list[last].printed = append(o.list[last].printed, c.Text...)
		return
	}
	added := &output{kind, c, []byte(c.Text)}
	o.list = append(o.list, added)
	if id := c.Transient.DisplayID; id != "" {
		o.page.displays[id] = append(o.page.displays[id], added)
	}
}

// raised returns the error of a cell that the kernel says has failed, or nil.
func (o *outputs) raised(reply content) *exception {
	if reply.Status == "ok" {
		return nil
	}
	raised := *cmp.Or(o.failure, exceptionOf(reply))
	if raised.name == "" && raised.traceback == "" { // a shell has printed the cause
		raised.traceback = tail(o.lastPrinted)
	}
	return &raised
}

// record returns what is frozen of them.
func (o *outputs) record() (record shown.Record, err error) {
	list := o.joined()
	hasPicture := slices.ContainsFunc(list, func(out *output) bool { return out.Data.hasPicture() })
	for _, out := range list {
		var converted shown.Output
		switch {
		case out.kind == "error":
			converted = shown.Of(shown.Error, exceptionOf(out.content).text())
		case out.Stream == "stderr":
			converted = shown.Of(shown.Message, withoutCellIDs(string(out.printed)))
		case out.kind == "stream":
			converted = shown.Of(shown.Text, string(out.printed))
		case len(out.Data) == 0 || out.kind == "execute_result" && out.Data.isPlotHandle(hasPicture):
			continue
		default:
			if converted, err = o.page.convert(out.content); err != nil {
				return record, err
			} else if converted.Kind == "" {
				continue
			}
		}
		if converted.Kind == shown.Text && o.showing.asIs {
			converted = shown.Of(shown.Markdown, cmp.Or(string(out.printed), unquoted(strings.Join(converted.Lines, "\n"))))
		}
		if o.showing.results || converted.Kind != shown.Text && converted.Kind != shown.Markdown && converted.Kind != shown.HTML {
			record.Outputs = append(record.Outputs, converted)
		}
	}
	return record, nil
}

// convert returns a display's form on the page, which has no Kind if it only loads something for later ones.
func (p *page) convert(c content) (shown.Output, error) {
	if output, hasScripts, err := p.live.Read(live.Bundle(c.Data)); hasScripts {
		return output, err
	}
	return c.Data.best(c.Metadata)
}

// joined returns the list without the messages that are hidden, and with the text around each made one.
func (o *outputs) joined() (list []*output) {
	// A script's two streams are read side by side, so their order would be left to chance.
	isScript := slices.ContainsFunc([]string{"%%bash", "%%sh", "%%script"}, func(magic string) bool {
		return strings.HasPrefix(strings.TrimSpace(o.cell.Code), magic)
	})
	var all []*output
	for _, out := range o.list {
		all = append(all, o.page.widgets.stills(out, nil)...)
	}
	if isScript {
		slices.SortStableFunc(all, func(a, b *output) int { return cmp.Compare(b.Stream, a.Stream) })
	}
	for _, out := range all {
		switch last := len(list) - 1; {
		case out.kind == "stream" && len(out.printed) == 0, !o.showing.admits(out.Stream):
		case out.Stream == "stderr" && !o.showing.messages && !bytes.Contains(out.printed, []byte("Warning")):
		case out.kind == "stream" && last >= 0 && list[last].Stream == out.Stream:
			list[last].printed = append(list[last].printed, out.printed...)
		default:
			list = append(list, out)
		}
	}
	return list
}

// showing is what a cell's options let it show.
type showing struct{ anything, results, warnings, messages, asIs bool }

func showingOf(options cells.Options) showing {
	isRemoved := hasTag(options, "remove-output") || hasTag(options, "remove-cell")
	return showing{
		anything: options.Bool("include", true) && options.Bool("output", true) && !isRemoved,
		results:  options.Bool("results", true) && options.Text("results") != "hide",
		warnings: options.Bool("warning", true),
		messages: options.Bool("message", true),
		asIs:     options.Text("output") == "asis" || options.Text("results") == "asis",
	}
}

// admits reports whether the text of a stream, or an output of none, may be shown. As in Quarto, all of stderr counts as warnings.
func (s showing) admits(stream string) bool {
	return s.anything && (stream != "stderr" || s.warnings) && (stream != "stdout" || s.results)
}
