package docx

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	declaration = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"

	schemas       = "http://schemas.openxmlformats.org/"
	wordSpace     = schemas + "wordprocessingml/2006/main"
	relationSpace = schemas + "officeDocument/2006/relationships"
	namespaces    = ` xmlns:w="` + wordSpace + `" xmlns:r="` + relationSpace + `" xmlns:m="` + schemas + `officeDocument/2006/math"` +
		` xmlns:wp="` + schemas + `drawingml/2006/wordprocessingDrawing" xmlns:a="` + schemas + `drawingml/2006/main"` +
		` xmlns:pic="` + schemas + `drawingml/2006/picture"`
)

// markup gathers XML.
type markup struct{ bytes.Buffer }

func (m *markup) write(parts ...string) {
	for _, part := range parts {
		m.WriteString(part)
	}
}

func (m *markup) writef(format string, args ...any) { fmt.Fprintf(m, format, args...) }

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// escape makes text fit an element or an attribute. A character that XML forbids becomes a visible stand-in.
func escape(text string) string {
	return escaper.Replace(strings.Map(func(char rune) rune {
		if char < ' ' && char != '\t' && char != '\n' && char != '\r' || char == 0xfffe || char == 0xffff {
			return utf8.RuneError
		}
		return char
	}, text))
}

// value returns an element of Word's that has nothing but a value.
func value(name, text string) string { return "<w:" + name + ` w:val="` + escape(text) + `"/>` }

func number(name string, n int) string { return value(name, strconv.Itoa(n)) }

// within returns properties in their element, or "" if there are none.
func within(name, properties string) string {
	if properties == "" {
		return ""
	}
	return "<w:" + name + ">" + properties + "</w:" + name + ">"
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func shading(fill string) string {
	return `<w:shd w:val="clear" w:color="auto" w:fill="` + fill + `"/>`
}

// border returns a line along a side. Its width is in eighths of a point, and its distance from the text in points.
func border(side string, width, distance int, color string) string {
	return fmt.Sprintf(`<w:%s w:val="single" w:sz="%d" w:space="%d" w:color="%s"/>`, side, width, distance, color)
}
