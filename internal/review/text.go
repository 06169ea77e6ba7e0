package review

import (
	"fmt"
	"io"
	"strings"
)

// mostInText is how many items of a section a terminal gets.
const mostInText = 100

var (
	plainMarks  = map[style][2]string{plain: {}, name: {}, strong: {}, removed: {"[-", "-]"}, added: {"{+", "+}"}}
	colourMarks = map[style][2]string{
		plain: {}, name: {"\x1b[36m", "\x1b[m"}, strong: {"\x1b[1m", "\x1b[m"}, removed: {"\x1b[9;31m", "\x1b[m"}, added: {"\x1b[32m", "\x1b[m"},
	}
)

// Text writes the review for a terminal.
func (r *Review) Text(w io.Writer, colour bool) error {
	marks := plainMarks
	if colour {
		marks = colourMarks
	}
	var out strings.Builder
	write := func(indent string, text line) {
		out.WriteString(indent)
		for _, span := range text {
			out.WriteString(marks[span.style][0] + span.clean() + marks[span.style][1])
		}
		out.WriteByte('\n')
	}
	for _, text := range r.opening() {
		write("", text)
	}
	for _, section := range r.sections() {
		write("\n", line{{strong, section.title}})
		for _, item := range section.items[:min(len(section.items), mostInText)] {
			write("  ", item.line)
			for _, detail := range item.details {
				write("      ", detail)
			}
		}
		if more := len(section.items) - mostInText; more > 0 {
			fmt.Fprintf(&out, "  and %d more; --format json lists all\n", more)
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}
