package site

import (
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
)

func (w *htmlWriter) Group(group *document.Group) {
	w.openFloat(&group.Float, "group")
	if group.CaptionLeads() {
		w.caption(&group.Float)
	}
	w.blocks(group.Blocks)
	if !group.CaptionLeads() {
		w.caption(&group.Float)
	}
	w.raw("</figure>\n")
}

func (w *htmlWriter) Row(row *document.Row) {
	w.raw(`<div class="row">`, "\n")
	for i, share := range row.Shares() {
		w.wrap(`<div style="flex-grow: `+strconv.Itoa(share)+`">`, row.Panes[i].Blocks, "</div>")
	}
	w.raw("</div>\n")
}

func (w *htmlWriter) Division(division *document.Division) {
	var attributes string
	if division.ID != "" {
		attributes = attribute("id", division.ID)
	}
	if division.Margin {
		attributes += ` class="margin" role="note"`
	} else if division.Example {
		attributes += ` class="example"`
	}
	w.wrap("<div"+attributes+">", division.Blocks, "</div>")
}

func (w *htmlWriter) Definitions(definitions *document.Definitions) {
	w.raw("<dl>\n")
	for _, term := range definitions.Terms {
		w.raw("<dt>")
		w.inlines(term.Title)
		w.wrap("</dt>\n<dd>", term.Blocks, "</dd>")
	}
	w.raw("</dl>\n")
}

func (w *htmlWriter) PageBreak(*document.PageBreak) { w.raw(`<div class="page-break"></div>`, "\n") }

func (w *htmlWriter) Anchor(anchor *document.Anchor) {
	w.raw("<span", attribute("id", anchor.ID), "></span>")
}

// sizeStyle returns the attribute that gives an image the size that was asked for, and keeps its shape.
func sizeStyle(image *document.Image, more ...string) string {
	switch {
	case image.Width.Percent > 0:
		more = append(more, "width: "+strconv.Itoa(image.Width.Percent)+"%")
	case image.Width.Pixels > 0:
		more = append(more, "width: "+strconv.Itoa(image.Width.Pixels)+"px")
	case image.Height.Pixels > 0:
		more = append(more, "height: "+strconv.Itoa(image.Height.Pixels)+"px", "object-fit: contain")
	case more == nil:
		return ""
	}
	return attribute("style", strings.Join(more, "; "))
}
