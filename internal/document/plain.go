package document

import "strings"

// Plain returns the text of content without its styles, links and footnotes.
func Plain(content []Inline) string {
	if len(content) == 1 {
		if only, isText := content[0].(*Text); isText {
			return only.Text
		}
	}
	var text strings.Builder
	writePlain(&text, content, true)
	return text.String()
}

// Fixed is Plain with "…" for each value, so that no result can change it.
func Fixed(content []Inline) string {
	var text strings.Builder
	writePlain(&text, content, false)
	return text.String()
}

func writePlain(text *strings.Builder, content []Inline, values bool) {
	for _, inline := range content {
		switch inline := inline.(type) {
		case *Text:
			text.WriteString(inline.Text)
		case *Value:
			if values {
				text.WriteString(inline.Text)
			} else {
				text.WriteString("…")
			}
		case *Code:
			text.WriteString(inline.Text)
		case *Math:
			if values || inline.Values == nil {
				text.WriteString(inline.Formula.Text())
			} else {
				text.WriteString("…")
			}
		case *Styled:
			if inline.Style != Deletion || len(content) == 1 { // a redline's bookmarks and title are the new ones
				writePlain(text, inline.Content, values)
			}
		case *Link:
			writePlain(text, inline.Content, values)
		case *Image:
			text.WriteString(inline.Alt)
		case *Footnote, *Anchor:
		case *Break:
			text.WriteByte(' ')
		}
	}
}
