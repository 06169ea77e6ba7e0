package knitr

import (
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// The marks by which htmltools keeps HTML from a reader of Markdown, where it writes no raw block.
const (
	preserveStart = "<!--html_preserve-->"
	preserveEnd   = "<!--/html_preserve-->"
)

var preserveMarks = strings.NewReplacer(preserveStart, "", preserveEnd, "")

var (
	fenceLine     = lazy.Pattern("^ {0,3}(`{3,}|~{3,})([^`]*)$")
	inlineHTML    = lazy.Pattern("(?s)^`([^`]*)`\\{=html\\}$")
	wholeHTML     = lazy.Pattern(`(?s)^<(!--|!DOCTYPE|\w+[\s>]).*(</\w+>|/>|-->)$`)
	markdownBlock = lazy.Pattern("\n```|\n\n\\|")
	wrapper       = lazy.Pattern(`(?s)<table class="kable_wrapper">\s*(?:<caption>(.*?)</caption>)?(\s*<tbody>\s*<tr>\s*<td>\s*\|.*?)</table>`)
	wrapperTag    = lazy.Pattern(`(?m)^ *</?(?:tbody|tr|td)> *$`)
	scriptTag     = lazy.Pattern(`(?i)<script[\s>]`)
	unseen        = lazy.Pattern(`(?is)<script[\s>].*?</script>|<style[\s>].*?</style>`)
)

// rich returns the outputs in text that is Markdown, HTML or both.
func (r *results) rich(b block) (outputs []shown.Output) {
	text := strings.NewReplacer(preserveStart, "\n``````{=html}\n", preserveEnd, "\n``````\n").Replace(unwrapTables(b.text))
	whole := strings.TrimSpace(text)
	if match := inlineHTML().FindStringSubmatch(whole); match != nil {
		return []shown.Output{r.html(match[1], b.Needs)}
	}
	// What a chunk prints may be Markdown between tags.
	if wholeHTML().MatchString(whole) && (b.Kind == display || isLive(whole)) && !markdownBlock().MatchString(whole) {
		return []shown.Output{r.html(whole, b.Needs)}
	}
	var markdown strings.Builder
	flush := func() {
		if text := strings.Trim(markdown.String(), "\n"); strings.TrimSpace(text) != "" {
			outputs = append(outputs, shown.Of(shown.Markdown, withSteadyNames(text)))
		}
		markdown.Reset()
	}
	for _, piece := range withPrintedWidgets(piecesOf(text)) {
		if piece.info == "{=html}" && (strings.TrimSpace(piece.text) == whole || isLive(piece.body) || strings.Contains(piece.body, "</table>")) {
			flush()
			outputs = append(outputs, r.html(piece.body, b.Needs))
		} else if figure := r.figure(piece); figure != nil {
			flush()
			outputs = append(outputs, figure...)
		} else if piece.isFenced && piece.info != "{=html}" {
			markdown.WriteString(piece.text)
		} else {
			markdown.WriteString(r.withWrittenImages(piece.text))
		}
	}
	flush()
	return outputs
}

// unwrapTables takes tables of Markdown out of the one of HTML in which kable() sets a list of them.
func unwrapTables(text string) string {
	return wrapper().ReplaceAllStringFunc(text, func(found string) string {
		match := wrapper().FindStringSubmatch(found)
		tables := wrapperTag().ReplaceAllString(match[2], "")
		if match[1] == "" {
			return tables
		}
		return "::: {.table-float}\n" + tables + "\n\n" + match[1] + "\n:::\n"
	})
}

// piece is a fenced block of Markdown, or a line outside any.
type piece struct {
	text       string
	isFenced   bool
	info, body string
}

func piecesOf(markdown string) (pieces []piece) {
	fence, start, bodyStart, at, info := "", 0, 0, 0, ""
	for line := range strings.Lines(markdown) {
		var match []string
		if strings.Contains(line, "```") || strings.Contains(line, "~~~") {
			match = fenceLine().FindStringSubmatch(strings.TrimRight(line, " \n"))
		}
		switch end := at + len(line); {
		case fence == "" && match == nil:
			pieces = append(pieces, piece{text: line})
		case fence == "":
			fence, info, start, bodyStart = match[1], strings.TrimSpace(match[2]), at, end
		case match != nil && match[2] == "" && strings.HasPrefix(match[1], fence):
			pieces = append(pieces, piece{markdown[start:end], true, info, markdown[bodyStart:at]})
			fence = ""
		}
		at += len(line)
	}
	if fence != "" {
		pieces = append(pieces, piece{text: markdown[start:], isFenced: true})
	}
	return pieces
}

var (
	widgetLine = lazy.Pattern(`^\s*<div [^>]*\bhtml-widget\b`)
	widgetData = lazy.Pattern(`^\s*<script type="application/[\w-]+" data-for=`)
)

// withPrintedWidgets makes a raw block of the lines of each widget that was printed among Markdown, as in a loop.
func withPrintedWidgets(pieces []piece) (joined []piece) {
	for len(pieces) > 0 {
		next := pieces[0]
		pieces = pieces[1:]
		if !next.isFenced && widgetLine().MatchString(next.text) {
			for ; len(pieces) > 0 && widgetData().MatchString(pieces[0].text); pieces = pieces[1:] {
				html := next.text + pieces[0].text
				next = piece{html, true, "{=html}", html}
			}
		}
		joined = append(joined, next)
	}
	return joined
}

// isLive reports whether HTML has scripts, and something for them to work on. A script alone is meant for the page around it.
func isLive(html string) bool {
	return scriptTag().MatchString(html) && strings.TrimSpace(unseen().ReplaceAllString(html, "")) != ""
}

func (r *results) html(text string, needs []string) shown.Output {
	text = r.withWrittenImages(withSteadyNames(strings.TrimSpace(text)))
	switch {
	case strings.Contains(text, `id="tinytable_`): // its scripts only style it
		text = unseen().ReplaceAllString(text, "")
	case isLive(text):
		return r.interactive(text, needs)
	}
	return shown.Of(shown.HTML, text)
}
