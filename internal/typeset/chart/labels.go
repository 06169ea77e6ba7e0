package chart

import (
	"math"
	"strings"
	"unicode"

	"gonum.org/v1/plot/font"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// oneLine turns line breaks and other control characters, which XML forbids, into spaces.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
}

// shortened returns text on one line, cut with an ellipsis if it is wider than room.
func shortened(text string, f font.Font, room vector.Unit) string {
	text = oneLine(text)
	if textWidth(text, f) <= room {
		return text
	}
	kept := ""
	for i := range text {
		if textWidth(text[:i]+"…", f) > room {
			break
		}
		kept = text[:i]
	}
	return strings.TrimSpace(kept) + "…"
}

// wrapped breaks text between words, and reports whether it then fits in room and in the given number of lines.
func wrapped(text string, f font.Font, room vector.Unit, most int) (string, bool) {
	var lines []string
	for word := range strings.SplitSeq(oneLine(text), " ") {
		if last := len(lines) - 1; last >= 0 && textWidth(lines[last]+" "+word, f) <= room {
			lines[last] += " " + word
		} else if lines = append(lines, word); textWidth(word, f) > room || len(lines) > most {
			return "", false
		}
	}
	return strings.Join(lines, "\n"), true
}

// everyNth returns ticks for the categories, leaving out enough of them that each has the length it needs.
func (s *scale) everyNth(length, need vector.Unit, label func(string) string) (ticks []tick) {
	count := vector.Unit(len(s.categories))
	stride := max(int((need*count+length-1)/max(length, 1)), 1)
	for i := 0; i < len(s.categories); i += stride {
		ticks = append(ticks, tick{Value: float64(i), Label: label(s.categories[i].label)})
	}
	return ticks
}

const labelGap = 6 * vector.PerPoint

// ticksAcross labels a horizontal axis of about the given length. Names that do not fit are wrapped, or else slanted.
func (s *scale) ticksAcross(f font.Font, length vector.Unit) (ticks []tick, rotation float64) {
	if s.kind != categorical {
		for count := max(int(length/(50*vector.PerPoint)), 3); ; count-- {
			ticks = s.ticks(count)
			if count == 1 || (widest(ticks, f)+labelGap)*vector.Unit(len(ticks)) <= length {
				return ticks, 0
			}
		}
	}
	ticks = s.everyNth(length, 0, oneLine)
	if s.ordered {
		return s.everyNth(length, widest(ticks, f)+2*labelGap, oneLine), 0
	}
	for i := range ticks {
		var fits bool
		if ticks[i].Label, fits = wrapped(ticks[i].Label, f, length/vector.Unit(len(ticks))-labelGap/2, 3); !fits {
			return s.everyNth(length, units(1.5*f.Size), func(name string) string { return shortened(name, f, 80*vector.PerPoint) }), math.Pi / 4
		}
	}
	return ticks, 0
}

// ticksDown labels a vertical axis of about the given length, with labels no wider than room.
func (s *scale) ticksDown(f font.Font, length, room vector.Unit) []tick {
	if s.kind != categorical {
		return s.ticks(max(int(length/(22*vector.PerPoint)), 4))
	}
	if s.ordered {
		return s.everyNth(length, units(1.5*f.Size), oneLine)
	}
	lines := int(length / vector.Unit(max(len(s.categories), 1)) / units(leading*f.Size))
	return s.everyNth(length, units(f.Size), func(name string) string {
		if text, fits := wrapped(name, f, room, lines); fits {
			return text
		}
		return shortened(name, f, room)
	})
}

func widest(ticks []tick, f font.Font) (width vector.Unit) {
	for _, t := range ticks {
		for line := range strings.SplitSeq(t.Label, "\n") {
			width = max(width, textWidth(line, f))
		}
	}
	return width
}
