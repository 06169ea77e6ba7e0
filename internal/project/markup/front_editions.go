package markup

import (
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/cells"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// Under a format, these keys hold for that format alone. Others hold for all, as a page has one text and its cells run once.
var (
	sectionKeys = strings.Fields("toc table-of-contents number-sections")
	foldKeys    = strings.Fields("code-fold code-folding code-summary")
	includeKeys = strings.Fields("includes include-before include-before-body include-after include-after-body")
)

func hasKeyOf(setting *meta.Node, keys ...[]string) bool {
	key := strings.ReplaceAll(setting.Key, "_", "-")
	return slices.ContainsFunc(keys, func(keys []string) bool { return slices.Contains(keys, key) })
}

// DependsOnFormat reports whether a PDF or a Word file may arrange the page otherwise than the site.
func (m *FrontMatter) DependsOnFormat() bool {
	for _, layer := range m.layers {
		for _, format := range formatsIn(layer) {
			if slices.ContainsFunc(format.Members(), func(option *meta.Node) bool { return hasKeyOf(option, sectionKeys, foldKeys, includeKeys) }) {
				return true
			}
		}
	}
	return false
}

// InPDF returns the page as a PDF arranges it.
func (f *File) InPDF() *File { return f.in(isPDFFormat) }

// InWord returns the page as a Word file arranges it.
func (f *File) InWord() *File { return f.in(isWordFormat) }

func (f *File) in(isFormat func(*meta.Node) bool) *File {
	own := FrontMatter{layers: f.Front.layers, Contents: f.Front.typed.contents, Numbered: f.Front.typed.numbered}
	reader := frontReader{FrontMatter: &own, file: f, faults: new(diag.List)} // the site's reading has told of them
	reader.read(func(layer *meta.Node) []*meta.Node { return editionOptions(layer, isFormat) })

	edition := *f
	m := &edition.Front
	m.Contents, m.Numbered, m.ByChapter, m.Before, m.After = own.Contents, own.Numbered, own.ByChapter, own.Before, own.After
	m.Cells.Defaults = cells.Options{}
	maps.Copy(m.Cells.Defaults, f.Front.Cells.Defaults)
	for _, key := range foldKeys {
		delete(m.Cells.Defaults, key)
		if option := own.Cells.Defaults[key]; option != nil {
			m.Cells.Defaults[key] = option
		}
	}
	return &edition
}

// editionOptions returns the site's options without those for the web alone, and then what the edition's format says of sections.
func editionOptions(layer *meta.Node, isFormat func(*meta.Node) bool) (options []*meta.Node) {
	site := formatOptions(layer)
	for _, option := range site.Members() {
		if !isWebFormat(site) || !hasKeyOf(option, sectionKeys, foldKeys, includeKeys) {
			options = append(options, option)
		}
	}
	formats := formatsIn(layer)
	if i := slices.IndexFunc(formats, isFormat); i >= 0 {
		for _, option := range formats[i].Members() {
			if hasKeyOf(option, sectionKeys) {
				options = append(options, option)
			}
		}
	}
	return options
}
