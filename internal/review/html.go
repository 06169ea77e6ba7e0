package review

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/chart"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// picture is one side of a chart or an image. It is drawn only if the format shows it.
type picture struct {
	label, mediaType string
	draw             func() []byte
}

func chartPictures(change ChartChange) (pictures []picture) {
	add := func(label string, side *chart.Chart) {
		if side != nil {
			pictures = append(pictures, picture{label, "image/svg+xml", func() []byte { return vector.SVG(side.Drawing(chart.PageWidth)) }})
		}
	}
	add("Before", change.old)
	add("After", change.now)
	return pictures
}

func filePictures(change FileChange) (pictures []picture) {
	add := func(label string, side value.Any) {
		file, _ := side.(value.File)
		if mediaType := document.ImageType(file.Name); mediaType != "" {
			pictures = append(pictures, picture{label, mediaType, func() []byte { return contents(side) }})
		}
	}
	add("Before", change.old)
	add("After", change.now)
	return pictures
}

//go:embed review.html
var page string

var tags = map[style]string{plain: "", name: "code", strong: "strong", removed: "del", added: "ins"}

func (l line) html() template.HTML {
	var out strings.Builder
	for _, span := range l {
		text := template.HTMLEscapeString(span.clean())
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
		Pictures []htmlPicture
	}
	htmlPicture struct {
		Label  string
		Source template.URL // as an image, even an SVG can run no script
	}
)

// HTML writes the review as one file, with old and new charts side by side.
func (r *Review) HTML(w io.Writer) error {
	var sections []htmlSection
	for _, section := range r.sections() {
		items := make([]htmlItem, len(section.items))
		for i, item := range section.items {
			items[i] = htmlItem{Line: item.line, Details: item.details}
			for _, picture := range item.pictures {
				source := "data:" + picture.mediaType + ";base64," + base64.StdEncoding.EncodeToString(picture.draw())
				items[i].Pictures = append(items[i].Pictures, htmlPicture{picture.label, template.URL(source)})
			}
		}
		sections = append(sections, htmlSection{section.title, items})
	}
	layout := template.Must(template.New("").Funcs(template.FuncMap{"marked": line.html}).Parse(page))
	return layout.Execute(w, struct {
		Opening  []line
		Sections []htmlSection
	}{r.opening(), sections})
}
