package review

import (
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"strings"

	"github.com/reprint-reports/reprint/internal/document/results"
)

//go:embed review.html
var page string

var tags = map[style]string{plain: "", name: "code", strong: "strong", removed: "del", added: "ins"}

func (l line) html() template.HTML {
	var out strings.Builder
	for _, span := range l {
		text := template.HTMLEscapeString(span.inert())
		tag := tags[span.style]
		if tag != "" {
			text = "<" + tag + ">" + text + "</" + tag + ">"
		}
		out.WriteString(text)
	}
	return template.HTML(out.String())
}

type (
	htmlSection struct {
		Title string
		Items []htmlItem
	}
	htmlItem struct {
		Line     line
		Details  []line
		Folded   []line
		Pictures []htmlPicture

		Anchor, Target string
		Links          []htmlLink
		Listings       []htmlListing
	}
	htmlLink    struct{ Text, Address string }
	htmlListing struct{ File, Text string }
	htmlPicture struct {
		Label  string
		Source template.URL // as an image, even an SVG can run no script
	}
)

func (it item) html() htmlItem {
	shown := htmlItem{Line: it.line, Details: it.details, Folded: it.whole, Anchor: it.anchor, Target: it.target, Listings: listings(it.listing)}
	for _, link := range it.links {
		shown.Links = append(shown.Links, htmlLink{link.text, link.address})
	}
	if it.pictures != nil {
		for _, picture := range it.pictures() {
			source := "data:" + picture.mediaType + ";base64," + base64.StdEncoding.EncodeToString(picture.data)
			shown.Pictures = append(shown.Pictures, htmlPicture{picture.label, template.URL(source)})
		}
	}
	return shown
}

// listings numbers the lines of each file.
func listings(lines []results.CodeLine) (files []htmlListing) {
	var text strings.Builder
	for i, line := range lines {
		fmt.Fprintf(&text, "%4d  %s\n", line.Pos.Line, span{plain, strings.ReplaceAll(line.Text, "\t", "    ")}.inert())
		if i == len(lines)-1 || lines[i+1].Pos.File != line.Pos.File {
			files = append(files, htmlListing{line.Pos.File, text.String()})
			text.Reset()
		}
	}
	return files
}

// HTML writes the review as one file, with every passage whole, and old and new charts side by side.
func (r *Review) HTML(w io.Writer) error {
	var sections []htmlSection
	for _, section := range r.sections() {
		items := make([]htmlItem, len(section.items))
		for i, item := range section.items {
			items[i] = item.html()
		}
		sections = append(sections, htmlSection{section.title, items})
	}
	layout := template.Must(template.New("").Funcs(template.FuncMap{"marked": line.html}).Parse(page))
	return layout.Execute(w, struct {
		Opening  []line
		Sections []htmlSection
	}{r.opening(), sections})
}
