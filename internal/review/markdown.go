package review

import (
	"fmt"
	"io"
	"regexp"
	"strings"
)

const (
	// mostComment leaves room under the 65,536 characters of a comment on GitHub.
	mostComment = 60_000
	// mostUnfolded is how many items of the leading sections show before a click.
	mostUnfolded = 5
)

// Markdown writes the review as a pull request's comment.
func (r *Review) Markdown(w io.Writer) error {
	var out strings.Builder
	for _, text := range r.opening() {
		out.WriteString(text.markdown() + "\n\n")
	}
	sections := r.sections()
	for i, section := range sections {
		// Each section may use its share of the room, and leaves the rest to those after it.
		room := (mostComment - out.Len()) / min(len(sections)-i, 3)
		unfolded := 0
		if i < 2 && section.title != "Causes" && section.title != "Code" {
			unfolded = mostUnfolded
		}
		out.WriteString(section.markdown(unfolded, room))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (s section) markdown(unfolded, room int) string {
	var shown, folded strings.Builder
	for i, item := range s.items {
		text := "- " + item.markdown() + markdownLinks(item.links) + "\n"
		for _, detail := range item.details {
			text += "  - " + detail.markdown() + "\n"
		}
		if room -= len(text); room < 0 {
			fmt.Fprintf(&folded, "- and %d more; `reprint diff --format html` shows all\n", len(s.items)-i)
			break
		}
		if i < unfolded {
			shown.WriteString(text)
		} else {
			folded.WriteString(text)
		}
	}
	fold := func(label string) string {
		return fmt.Sprintf("<details><summary>%s</summary>\n\n%s\n</details>\n\n", label, &folded)
	}
	switch {
	case shown.Len() == 0:
		return fold(fmt.Sprintf("%s (%d)", s.title, len(s.items)))
	case folded.Len() == 0:
		return fmt.Sprintf("#### %s\n\n%s\n", s.title, &shown)
	}
	return fmt.Sprintf("#### %s\n\n%s\n", s.title, &shown) + fold(fmt.Sprintf("All %d", len(s.items)))
}

// inDestination keeps the name of a file from ending its link.
var inDestination = strings.NewReplacer("(", "%28", ")", "%29", "&", "%26")

func markdownLinks(links []link) (text string) {
	for _, link := range links {
		text += fmt.Sprintf(" · [%s](%s)", say("%s", link.text).markdown(), inDestination.Replace(link.address))
	}
	return text
}

var (
	markup = regexp.MustCompile("[\\\\`*_~\\[\\]<>&|$#]")
	// A host links mentions, references, addresses and emoji after reading the Markdown,
	// so no escape stops it. An invisible joiner does.
	linked = regexp.MustCompile(`(?i)@|#\d|gh-\d|:[/\w+-]|www\.`)
	// A line must not start with what would open a list or a rule.
	opener = regexp.MustCompile(`^(\d*)([-+.)])`)
)

const joiner = "\u2060"

func escapeMarkdown(text string) string {
	text = linked.ReplaceAllStringFunc(text, func(match string) string { return match[:1] + joiner + match[1:] })
	return markup.ReplaceAllString(text, `\$0`)
}

func (l line) markdown() string {
	var out strings.Builder
	for _, span := range l {
		text := span.clean()
		trimmed := strings.TrimSpace(text)
		if trimmed == "" {
			span.style = plain
		}
		switch span.style {
		case plain:
			out.WriteString(escapeMarkdown(text))
		case name:
			out.WriteString("`" + strings.ReplaceAll(trimmed, "`", "'") + "`")
		case removed:
			out.WriteString("~~" + escapeMarkdown(trimmed) + "~~")
		case strong, added:
			out.WriteString("**" + escapeMarkdown(trimmed) + "**")
		}
	}
	return opener.ReplaceAllString(strings.TrimSpace(out.String()), `$1\$2`)
}
