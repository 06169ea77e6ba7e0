package site

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/chart"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

func (w *htmlWriter) openFloat(float *document.Float, class string) {
	w.raw(`<figure class="`, class, `"`, attribute("id", float.ID), ">\n")
}

func (w *htmlWriter) caption(float *document.Float) {
	if float.Caption == nil && float.Number == "" {
		return
	}
	w.raw("<figcaption>")
	if float.Number != "" {
		w.raw(`<span class="number">`)
		w.text(float.Lead())
		w.raw("</span>\n")
	}
	w.sentences(float.Caption)
	w.raw("</figcaption>\n")
}

// colophon says what made something, and offers its data.
func (w *htmlWriter) colophon(opening terms.Term, sources []string, download string) {
	if len(sources) == 0 && download == "" {
		return
	}
	w.sources = append(w.sources, sources...)
	w.raw(`<p class="colophon">`)
	lead := w.Terms.Say(opening)
	for _, source := range sources {
		w.text(lead)
		w.raw(" <a", attribute("href", w.url.to(document.ProvenanceFile)+fragment(document.SourceID(source))), ">")
		w.text(source)
		w.raw("</a>")
		lead = ","
	}
	if download != "" {
		w.raw(` <a class="download" download`, attribute("href", download), ">")
		w.text(w.Terms.Say(terms.Download))
		w.raw("</a>")
	}
	w.raw("</p>\n")
}

// closeFigure ends anything whose caption stands below it.
func (w *htmlWriter) closeFigure(float *document.Float, download string) {
	w.colophon(terms.From, float.Sources, download)
	w.caption(float)
	w.raw("</figure>\n")
}

func (w *htmlWriter) Figure(figure *document.Figure) {
	if name := figure.Image.File.Path; w.preview == "" && path.Ext(name) != ".svg" {
		w.preview = name
	}
	width := sizeStyle(figure.Image)
	if figure.Width > 0 {
		width = attribute("style", "width: "+strconv.Itoa(figure.Width)+"%")
	}
	w.openFloat(&figure.Float, strings.TrimSpace("picture "+figure.Side))
	w.image(figure.Image, width)
	w.raw("\n")
	w.closeFigure(&figure.Float, "")
}

func pixels(length vector.Unit) string { return strconv.Itoa(int(length * 4 / 3 / vector.PerPoint)) }

func (w *htmlWriter) Chart(node *document.Chart) {
	w.openFloat(&node.Float, "plot")
	w.need(node.Pos, chart.Stylesheet)
	w.raw(`<div class="chart"`)
	if !w.fallback {
		script, err := node.Chart.Script()
		w.faults.Add(node.Pos, err)
		w.need(node.Pos, node.Chart.Scripts()...)
		w.raw(attribute("data-chart", w.publish(node.Pos, w.beside(node.Label, ".js"), script)))
	}
	drawing := node.Chart.Drawing(chart.PageWidth)
	w.raw("><img", attribute("src", w.publish(node.Pos, w.beside(node.Label, ".svg"), vector.SVG(drawing))),
		attribute("width", pixels(drawing.Width)), attribute("height", pixels(drawing.Height)), ` loading="lazy"`, "\n",
		attribute("alt", node.Chart.Alt()), ">")
	if view := node.Chart.DefaultView(); view != "" {
		w.raw(`<p class="chart-view">`)
		w.text("Shown for " + view + ".")
		w.raw("</p>")
	}
	w.raw("</div>\n")
	w.closeFigure(&node.Float, w.publish(node.Pos, w.beside(node.Label, ".csv"), download(node.Chart.Table())))
}

func (w *htmlWriter) Widget(widget *document.Widget) {
	if widget.ECharts {
		w.need(widget.Pos, chart.Scripts...)
	}
	w.need(widget.Pos, chart.Stylesheet, chartKit, widgetStyles, widgetScript)
	for _, name := range append(slices.Clip(widget.Uses), widget.Script) {
		w.need(widget.Pos, path.Join(document.AssetsDir, name))
	}
	w.openFloat(&widget.Float, "interactive")
	w.raw(`<div class="widget"`, attribute("data-script", w.url.to(path.Join(document.AssetsDir, widget.Script))),
		attribute("data-results", w.publishResults(widget)), ">\n")
	outer := w.fallback
	w.fallback = true
	w.wrap(`<div class="fallback">`, widget.Fallback, "</div>\n</div>")
	w.fallback = outer
	w.closeFigure(&widget.Float, "")
}
