package markup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// settleLayouts gives each PDF what its first page's settings say of its layout, where its own entry is silent.
func (s *Sources) settleLayouts() {
	for _, edition := range s.project.PDFs {
		var asked project.Layout
		for i, name := range edition.Pages {
			page := s.pageOrTemplate(name.Text)
			if page == nil {
				continue
			}
			if layout := page.Front.takePrintKeys(s.project.Ignore, isPDFFormat); i == 0 {
				asked = layout.Over(page.Front.layoutInHeaders())
			}
		}
		asked.Paper = cmp.Or(s.project.Paper, asked.Paper) // ours overrides the other tool's
		edition.Layout = edition.Over(asked)
	}
}

// takePrintKeys reads the keys that arrange an edition, at the top of each layer and under its format for print.
// One with a value that we cannot follow is passed over.
func (m *FrontMatter) takePrintKeys(ignored []string, isFormat func(*meta.Node) bool) (layout project.Layout) {
	for _, layer := range m.layers {
		formats := formatsIn(layer)
		settings := layer.Members()
		if i := slices.IndexFunc(formats, isFormat); i >= 0 {
			settings = slices.Concat(settings, formats[i].Members())
		}
		for _, setting := range settings {
			options := printOptions(setting)
			if options == nil || slices.Contains(ignored, setting.Key) {
				continue
			}
			written := project.Written{Text: setting.Key, Pos: setting.KeyPos}
			m.passedOver = slices.DeleteFunc(m.passedOver, func(other project.Written) bool { return other == written })
			if !applyOptions(&layout, options) {
				m.passedOver = append(m.passedOver, written)
			}
		}
	}
	return layout
}

var headerOptions = map[string]printOption{
	`\linenumbers`: {"line-numbers", "true"}, `\doublespacing`: {"linestretch", "2"}, `\onehalfspacing`: {"linestretch", "1.5"},
}

// headerCommand matches one that opens a line or follows a package, and so is no part of a definition.
var headerCommand = lazy.Pattern(`(?m)^\s*(?:\\usepackage(?:\[[^\]]*\])?\{[^{}]*\} *)*(\\[a-z]+) *(?:%.*)?$`)

// layoutInHeaders reads the commands by which a preamble asks for a manuscript's line numbers and spacing.
func (m *FrontMatter) layoutInHeaders() (layout project.Layout) {
	for _, match := range headerCommand().FindAllStringSubmatch(strings.Join(m.Headers, "\n"), -1) {
		if option, isKnown := headerOptions[match[1]]; isKnown {
			applyOptions(&layout, []printOption{option})
		}
	}
	return layout
}

// printOption is a key of project.Layout with its value.
type printOption struct{ key, text string }

// applyOptions reports whether it could follow them all.
func applyOptions(layout *project.Layout, options []printOption) bool {
	followed := true
	for _, option := range options {
		var one project.Layout
		text := option.text
		if _, err := strconv.ParseBool(text); err != nil {
			text = strconv.Quote(text)
		}
		if project.DecodeYAML(diag.Pos{}, strconv.Quote(option.key)+": "+text, &one) == nil {
			*layout = one.Over(*layout)
		} else {
			followed = false
		}
	}
	return followed
}

// printOptions puts a setting of Quarto, LaTeX or Typst in our words. It returns nil for one that is not about layout.
func printOptions(setting *meta.Node) (options []printOption) {
	switch key := strings.ReplaceAll(setting.Key, "_", "-"); key {
	case "fontsize", "linestretch", "columns", "margin-top", "margin-bottom", "margin-left", "margin-right",
		"line-numbers", "hyphenate", "running-head":
		return []printOption{{key, setting.Text()}}
	case "papersize":
		return []printOption{{"paper", setting.Text()}}
	case "linenumbers", "lineno":
		return []printOption{{"line-numbers", setting.Text()}}
	case "pagestyle":
		if setting.Text() == "headings" {
			return []printOption{{"running-head", "true"}}
		}
	case "margin":
		if !setting.IsMapping() {
			return []printOption{{key, setting.Text()}}
		}
		for _, side := range setting.Members() {
			options = append(options, marginOptions(side.Key, side.Text())...)
		}
	case "geometry", "classoption":
		for option := range strings.SplitSeq(strings.Join(setting.Texts(), ","), ",") {
			options = append(options, latexOptions(strings.TrimSpace(option))...)
		}
	}
	return options
}

// latexOptions reads one of a class or of the package geometry. One that we lack stays as it is, and is passed over.
func latexOptions(option string) []printOption {
	name, length, isMargin := strings.Cut(option, "=")
	switch {
	case isMargin:
		return marginOptions(strings.TrimSpace(name), strings.TrimSpace(length))
	case option == "onecolumn":
		return []printOption{{"columns", "1"}}
	case option == "twocolumn":
		return []printOption{{"columns", "2"}}
	case strings.HasSuffix(option, "paper"):
		return []printOption{{"paper", option}}
	case strings.HasSuffix(option, "pt"):
		return []printOption{{"fontsize", option}}
	}
	return []printOption{{key: option}}
}

func marginOptions(side, length string) []printOption {
	switch side {
	case "margin", "rest":
		return []printOption{{"margin", length}}
	case "x", "hmargin":
		return []printOption{{"margin-left", length}, {"margin-right", length}}
	case "y", "vmargin":
		return []printOption{{"margin-top", length}, {"margin-bottom", length}}
	}
	return []printOption{{"margin-" + side, length}}
}
