package site

import (
	"html/template"
	"strings"
)

// setting is a place in HTML, for which html/template escapes whatever is not plain.
type setting struct {
	before, after string
	template      *template.Template
	isPlain       func(string) bool
}

var (
	inText    = newSetting("", "", func(text string) bool { return !strings.ContainsAny(text, "\x00\"&'+<>") })
	inAddress = newSetting(`<a href="`, `">`, isPlainPath)
)

func newSetting(before, after string, isPlain func(string) bool) setting {
	return setting{before, after, template.Must(template.New("").Parse(before + "{{.}}" + after)), isPlain}
}

func (s setting) escape(text string) string {
	if s.isPlain(text) {
		return text
	}
	var out strings.Builder
	_ = s.template.Execute(&out, text) // any string can be printed
	return out.String()[len(s.before) : out.Len()-len(s.after)]
}
