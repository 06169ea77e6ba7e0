package chart

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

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
		if textWidth(text[:i]+ellipsis, f) > room {
			break
		}
		kept = text[:i]
	}
	return strings.TrimSpace(kept) + ellipsis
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

// fitted returns the fullest abridgement of some names in which each has room on one line, or else the shortest.
func fitted(names []string, f font.Font, room vector.Unit) []string {
	return wrappedAlike(abridgements(names), f, room, 1)
}

// wrappedAlike returns the first list whose names can all be wrapped into a box, or else the last.
func wrappedAlike(lists [][]string, f font.Font, room vector.Unit, lines int) []string {
	for _, names := range lists {
		if labels, fit := allWrapped(names, f, room, lines); fit {
			return labels
		}
	}
	return lists[len(lists)-1]
}

func allWrapped(names []string, f font.Font, room vector.Unit, lines int) (labels []string, fit bool) {
	labels = make([]string, len(names))
	for i, name := range names {
		if labels[i], fit = wrapped(name, f, room, lines); !fit {
			return nil, false
		}
	}
	return labels, true
}

// mostNames is the number of names past which an axis leaves some out, however long it is.
const mostNames = 150

// hasNames reports whether a reader needs every label, as none follows from its neighbours.
func (s *scale) hasNames() bool { return s.kind == categorical && (!s.ordered || s.renamed) }

// strideFor returns the least n for which the labels of every nth category are at most so many.
func (s *scale) strideFor(most int) int {
	most = max(most, 1)
	return max((len(s.categories)+most-1)/most, 1)
}

func (s *scale) everyNth(stride int) (labels []string) {
	for i := 0; i < len(s.categories); i += stride {
		labels = append(labels, oneLine(s.categories[i].label))
	}
	return labels
}

// heading returns the title of an axis that labels every nth category, which owns up to names that are left out.
func (s *scale) heading(title string, stride int) string {
	if stride > 1 && s.hasNames() {
		return s.remarked(title, fmt.Sprintf("1 name in %d shown", stride))
	}
	return s.remarked(title)
}

// labelling is the ticks of an axis on paper, and how their labels are set.
type labelling struct {
	ticks    []tick
	stride   int // every nth category has a label
	size     vg.Length
	rotation float64
}

func (l labelling) of(labels []string) labelling {
	for i, label := range labels {
		l.ticks = append(l.ticks, tick{Value: float64(i * l.stride), Label: label})
	}
	return l
}

// stacked returns the labelling of names that stand line on line. They shrink before any is left out.
func (s *scale) stacked(f font.Font, length vector.Unit) (l labelling, each vector.Unit) {
	const smallest = 4.5 // points
	l.stride = s.strideFor(min(int(length/units(smallest)), mostNames))
	if l.stride > 1 { // tiny type would not save them all
		l.stride = s.strideFor(min(int(length/units(f.Size)), mostNames))
	}
	each = length * vector.Unit(l.stride) / vector.Unit(max(len(s.categories), 1))
	l.size = min(f.Size, max(vg.Length(each.Points()), smallest))
	return l, each
}

const labelGap = 6 * vector.PerPoint

// labelsAcross labels a horizontal axis of about the given length.
// Names that do not fit are wrapped, or else slanted or upright and no longer than room.
func (s *scale) labelsAcross(f font.Font, length, room vector.Unit) labelling {
	if s.kind != categorical {
		for count := max(int(length/(50*vector.PerPoint)), 3); ; count-- {
			ticks := s.ticks(count)
			if count == 1 || (widest(ticks, f)+labelGap)*vector.Unit(len(ticks)) <= length {
				return labelling{ticks: ticks, size: f.Size}
			}
		}
	}
	level, names := labelling{stride: 1, size: f.Size}, s.everyNth(1)
	if !s.hasNames() {
		level.stride = s.strideFor(int(length / (widest(level.of(names).ticks, f) + labelGap)))
		return level.of(s.everyNth(level.stride))
	}
	count := vector.Unit(max(len(names), 1))
	if labels, fit := allWrapped(names, f, length/count-labelGap/2, min(int(room/units(leading*f.Size)), mostLines)); fit {
		return level.of(labels)
	}
	l, _ := s.stacked(f, length)
	l.rotation = math.Pi / 2
	if (length-room)/count >= units(1.6*f.Size) {
		l.rotation, room = math.Pi/4, room*4/3
	}
	f.Size = l.size
	return l.of(fitted(s.everyNth(l.stride), f, room))
}

// mostLines is how often a name under an axis may be wrapped.
const mostLines = 5

// labelsDown labels a vertical axis of about the given length, with labels no wider than room.
func (s *scale) labelsDown(f font.Font, length, room vector.Unit) labelling {
	if s.kind != categorical {
		return labelling{ticks: s.ticks(max(int(length/(22*vector.PerPoint)), 4)), size: f.Size}
	}
	if !s.hasNames() {
		l := labelling{stride: s.strideFor(int(length / units(leading*f.Size))), size: f.Size}
		return l.of(s.everyNth(l.stride))
	}
	l, each := s.stacked(f, length)
	f.Size = l.size
	return l.of(wrappedAlike(abridgements(s.everyNth(l.stride)), f, room, max(int(each/units(leading*f.Size)), 1)))
}

func widest(ticks []tick, f font.Font) (width vector.Unit) {
	for _, t := range ticks {
		for line := range strings.SplitSeq(t.Label, "\n") {
			width = max(width, textWidth(line, f))
		}
	}
	return width
}
