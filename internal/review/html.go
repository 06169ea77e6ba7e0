package review

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"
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
	}
	htmlPicture struct {
		Label  string
		Source template.URL // as an image, even an SVG can run no script
	}
)

func (it item) html() htmlItem {
	shown := htmlItem{Line: it.line, Details: it.details, Folded: it.whole}
	if it.pictures != nil {
		for _, picture := range it.pictures() {
			source := "data:" + picture.mediaType + ";base64," + base64.StdEncoding.EncodeToString(picture.data)
			shown.Pictures = append(shown.Pictures, htmlPicture{picture.label, template.URL(source)})
		}
	}
	return shown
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
