package document

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project/markup"
)

// webFormat is the site's. An edition's format is the ending of its name.
const webFormat, wordFormat = "html", "docx"

// formatNames are those by which a passage asks for each format.
var formatNames = map[string][]string{
	webFormat:  {"html", "html4", "html5", "html:js"},
	"pdf":      {"pdf", "latex", "typst"},
	wordFormat: {"docx"},
}

// formatUse is how a page's passages depend on the format.
type formatUse struct {
	format      string // for which the page is read
	asksFormat  bool   // some passage, picture or option depends on it
	isAddressed bool   // some passage names that format, or shows in it and not on the web
	leftOut     int    // the passages of raw source that could not be shown
}

// In returns the report as the editions of a format show it, which differs if some passages are meant for one format.
// The faults include those of the site's pages.
func (r *Report) In(format string) (*Report, error) {
	if r.resolveIn == nil {
		return r, nil
	}
	return r.resolveIn(format)
}

// resolveInFormat reads a page as the web has it, unless it has passages of its own for the format, and those can be shown.
func (whole *resolver) resolveInFormat(file *markup.File) *pageResolver {
	format := whole.target
	web := whole.resolvePage(file, webFormat)
	if format == webFormat || !web.asksFormat {
		return web
	}
	switch own := whole.resolvePage(file, format); {
	case !own.isAddressed:
	case own.leftOut > web.leftOut:
		web.faults.Notef(web.page.Pos, "the passages for %s hold raw source that cannot be shown, so that file has those of the web page", format)
	default:
		return own
	}
	return web
}

// arranged returns a page with the options of the format that is being made.
func (r *pageResolver) arranged(file *markup.File) *markup.File {
	if !file.Front.DependsOnFormat() {
		return file
	}
	r.asksFormat = true
	switch r.target {
	case webFormat:
		return file
	case wordFormat:
		return file.InWord()
	}
	return file.InPDF()
}

// shows reports whether a div, a span or some code is meant for the format that is being read.
func (r *pageResolver) shows(options markup.Options) bool {
	if !options.Has("content-visible", "content-hidden") {
		return !options.Hides() && !hides(options["style"])
	}
	isShown := r.showsIn(r.format, options)
	for _, key := range []string{"when-format", "unless-format"} {
		if name, isAsked := options[key]; isAsked {
			r.asksFormat = true
			r.isAddressed = r.isAddressed || slices.Contains(formatNames[r.format], name) || isShown && !r.showsIn(webFormat, options)
		}
	}
	return isShown
}

func (r *pageResolver) showsIn(format string, options markup.Options) bool {
	holds := true
	for key, value := range options {
		switch when, subject, _ := strings.Cut(key, "-"); when {
		case "when":
			holds = holds && r.isCase(format, subject, value)
		case "unless":
			holds = holds && !r.isCase(format, subject, value)
		}
	}
	return holds == options.Has("content-visible")
}

func (r *pageResolver) isCase(format, subject, value string) bool {
	switch subject {
	case "meta":
		return r.front.Setting(value).IsTrue()
	case "profile":
		return slices.Contains(r.project.Profiles(), value)
	}
	return subject == "format" && slices.Contains(formatNames[format], value)
}
