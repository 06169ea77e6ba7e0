package markup

import (
	"cmp"
	"html"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// formatsOf lists the formats under format: or output:. Each is a name alone, or options under a name.
func formatsOf(setting *meta.Node) (formats []*meta.Node) {
	for _, item := range setting.Items() {
		if formats = append(formats, item.Members()...); !item.IsMapping() {
			formats = append(formats, item)
		}
	}
	return formats
}

func formatsIn(layer *meta.Node) []*meta.Node {
	return formatsOf(cmp.Or(layer.Get("format"), layer.Get("output")))
}

func formatName(format *meta.Node) string {
	if format.Key == "format" || format.Key == "output" {
		return format.Text()
	}
	return cmp.Or(format.Key, format.Text())
}

func isWebFormat(format *meta.Node) bool {
	name := formatName(format)
	return strings.Contains(name, "html") || strings.HasSuffix(name, "gitbook") || strings.HasSuffix(name, "bs4_book")
}

func isPDFFormat(format *meta.Node) bool {
	name := formatName(format)
	return strings.Contains(name, "pdf") || strings.Contains(name, "typst")
}

// formatOptions returns those of a layer's format for the web, or else of its first.
func formatOptions(layer *meta.Node) *meta.Node {
	formats := formatsIn(layer)
	if len(formats) == 0 {
		return nil
	}
	return formats[max(slices.IndexFunc(formats, isWebFormat), 0)]
}

func siteOptions(layer *meta.Node) []*meta.Node { return formatOptions(layer).Members() }

func (r *frontReader) takeFormats(setting *meta.Node) bool {
	if _, isSwitch := setting.Bool(); isSwitch || setting.Text() == "asis" {
		return false // it is the cells' option
	}
	formats := formatsOf(setting)
	r.AsPDF, r.AsWord = slices.ContainsFunc(formats, isPDFFormat), slices.ContainsFunc(formats, isWordFormat)
	for _, format := range formats {
		r.takeWordFormat(format)
		name := formatName(format)
		if strings.HasPrefix(name, "bookdown::") {
			r.Numbered, r.isBookdown = cmp.Or(r.Numbered, new(true)), true
		}
		if isExtension := strings.Contains(name, "-"); isExtension || !isWebFormat(format) && !isPDFFormat(format) && !isWordFormat(format) {
			r.passedOver = append(r.passedOver, project.Written{Text: setting.Key + "." + name, Pos: format.Pos})
		}
	}
	return true
}

// projectKeys are those of a shared project file that the project itself reads.
var projectKeys = strings.Fields(`title description name navbar sidebar site-url chapters appendices references author authors subtitle
	type render output-dir rmd-files profile drafts draft-mode page-navigation search
	resources page-footer abstract output-file`)

// takeProjectKey applies the parts of a shared project file that are no defaults for pages.
func (r *frontReader) takeProjectKey(key string, setting *meta.Node) bool {
	switch key {
	case "project", "website", "book":
		for _, member := range setting.Members() {
			if isForCover := slices.Contains([]string{"date", "date-format", "cover-image"}, member.Key); isForCover && key == "book" {
				r.takeForCover(member)
			} else if member.Key == "execute-dir" || member.Key == "pre-render" {
				r.take(member)
			} else if !slices.Contains(projectKeys, member.Key) {
				r.passOver(member)
			} else {
				r.passOverInMenu(member)
			}
		}
		return true
	case "navbar":
		r.passOverInMenu(setting)
		return true
	case "title", "description":
		return r.layer.Get("navbar") != nil || r.layer.Get("name") != nil || r.file.home.IsBookdown() // R Markdown's site, not its pages
	case "author":
		return r.file.home.IsBookdown()
	}
	return slices.Contains([]string{"name", "output-dir", "rmd-files", "rmd-subdir", "book-filename", "profile"}, key)
}

// takeForCover applies a key of a book to its first page alone.
func (r *frontReader) takeForCover(setting *meta.Node) {
	if p := r.file.home; p.IsBook() && project.Address(p.Chapters[0].Text) == r.file.Address() {
		r.take(setting)
	}
}

// stylingExtensions are filters that only highlight, fold, enlarge or place what a page says.
var stylingExtensions = []string{
	"lightbox", "line-highlight", "collapse-output", "toggle", "code-fullscreen", "code-filename", "section-bibliographies",
}

// takeWords applies the keys that would change what the text says, or refuses them.
func (r *frontReader) takeWords(key string, setting *meta.Node) bool {
	switch key {
	case "filters", "ipynb-filters", "shortcodes":
		for _, filter := range setting.Items() {
			switch name := cmp.Or(filter.Get("path"), filter).Text(); {
			case name == "quarto" || name == "citeproc": // they only say when the others run
			case slices.Contains(stylingExtensions, path.Base(name)):
				r.passOver(setting)
			default:
				r.refuse(setting, "reprint cannot run "+name+", which may change what the text says")
			}
		}
	case "pandoc-args":
		if !slices.ContainsFunc(setting.Texts(), func(word string) bool { return strings.Contains(word, "-filter") || word == "-F" || word == "-L" }) {
			return false
		}
		r.refuse(setting, "reprint cannot run a filter, which may change what the text says")
	case "pre-render", "before-chapter-script":
		r.refuse(setting, "a script that runs before the pages may change what they say; make it a step or a cell")
	case "server", "runtime":
		if !strings.HasPrefix(cmp.Or(setting.Get("type"), setting).Text(), "shiny") {
			return false
		}
		r.refuse(setting, "a Shiny page needs a server, and a report is static")
	case "includes":
		for _, member := range setting.Members() {
			if !r.takeWords("include-"+strings.ReplaceAll(member.Key, "_", "-"), member) {
				r.passOver(member)
			}
		}
	case "include-before-body", "include-before":
		r.Before = append(r.Before, r.included(setting, key == "include-before")...)
	case "include-after-body", "include-after":
		r.After = append(r.After, r.included(setting, key == "include-after")...)
	default:
		return false
	}
	return true
}

func (r *frontReader) refuse(setting *meta.Node, why string) {
	r.faults.Addf(setting.KeyPos, "%s: %s\nto build without it, write \"ignore: [%[1]s]\" in %[3]s", setting.Key, why, project.FileName)
}

var wordless = lazy.Pattern(`(?is)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>|<noscript\b.*?</noscript>|<[^>]*>`)

// included returns, as Markdown, those of a key's texts and files that hold words.
func (r *frontReader) included(setting *meta.Node, isMarkdown bool) (passages []project.Written) {
	for _, item := range setting.Items() {
		passage := project.WrittenAt(cmp.Or(item.Get("text"), item))
		if !isMarkdown && item.Get("text") == nil {
			file := r.located(cmp.Or(item.Get("file"), item))
			text, err := project.ReadText(r.file.home.FS, file.Text)
			r.faults.Add(item.Pos, err)
			passage.Text = text
		}
		switch {
		case strings.TrimSpace(html.UnescapeString(wordless().ReplaceAllString(passage.Text, ""))) == "":
			r.passOver(setting)
		case isMarkdown:
			passages = append(passages, passage)
		default:
			passage.Text = "``````````{=html}\n" + passage.Text + "\n``````````"
			passages = append(passages, passage)
		}
	}
	return passages
}
