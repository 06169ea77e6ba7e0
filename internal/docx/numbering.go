package docx

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
)

// levels is how many a list has in Word.
const levels = 9

// marker is what gives a paragraph its bullet or number. The zero marker leaves that to the style.
type marker struct{ list, level int }

// unmarked overrides a style's numbers.
var unmarked = marker{list: -1}

func (m marker) indent() int { return (m.level + 1) * indentStep }

func (m marker) properties() string {
	if m.list == 0 {
		return ""
	}
	return within("numPr", number("ilvl", m.level)+number("numId", max(m.list, 0)))
}

// numbering gathers the definitions of lists. Their ids follow the template's own.
type numbering struct {
	formats, lists markup
	lastID         int
	formatIDs      map[string]int
	bullets        map[string]int
	outline        outline
}

func (n *numbering) after(t *template) {
	n.lastID, n.formatIDs, n.bullets = t.lastListID, map[string]int{}, map[string]int{}
}

// format returns the id of a way to mark each level, which it defines on first use.
func (n *numbering) format(key string, level func(depth int) string) int {
	if n.formatIDs[key] == 0 {
		n.lastID++
		n.formatIDs[key] = n.lastID
		n.formats.writef(`<w:abstractNum w:abstractNumId="%d">%s`, n.lastID, value("multiLevelType", "multilevel"))
		for depth := range levels {
			n.formats.writef(`<w:lvl w:ilvl="%d">%s</w:lvl>`, depth, level(depth))
		}
		n.formats.write("</w:abstractNum>\n")
	}
	return n.formatIDs[key]
}

func (n *numbering) list(format int, overrides string) int {
	n.lastID++
	n.lists.writef(`<w:num w:numId="%d">%s%s</w:num>`+"\n", n.lastID, number("abstractNumId", format), overrides)
	return n.lastID
}

func itemLevel(depth int, format, text string) string {
	return number("start", 1) + value("numFmt", format) + value("lvlText", text) + value("lvlJc", "left") +
		fmt.Sprintf(`<w:pPr><w:ind w:left="%d" w:hanging="%d"/></w:pPr>`, marker{level: depth}.indent(), indentStep*3/4)
}

// bulleted returns the list whose levels have the signs in turn.
func (n *numbering) bulleted(signs ...string) int {
	if n.bullets[signs[0]] == 0 {
		format := n.format(signs[0], func(depth int) string { return itemLevel(depth, "bullet", signs[depth%len(signs)]) })
		n.bullets[signs[0]] = n.list(format, "")
	}
	return n.bullets[signs[0]]
}

var numberFormats = map[string]string{"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}

func (n *numbering) ordered(list *document.List, level int) int {
	kind := cmp.Or(numberFormats[list.Numbering], "decimal")
	format := n.format(kind, func(depth int) string { return itemLevel(depth, kind, fmt.Sprintf("%%%d.", depth+1)) })
	return n.list(format, fmt.Sprintf(`<w:lvlOverride w:ilvl="%d">%s</w:lvlOverride>`, level, number("startOverride", list.Start)))
}

func (f flow) List(list *document.List) {
	f.w.settle(f.s)
	n, inside := &f.w.numbering, f.indented()
	inside.s.listDepth++
	if list.Tight && f.s.prose == bodyText {
		inside.s.prose = compact
	}
	common := marker{level: min(f.s.listDepth, levels-1)}
	if list.Ordered {
		common.list = n.ordered(list, common.level)
	} else {
		common.list = n.bulleted("•", "–")
	}
	for _, item := range list.Items {
		f.w.out.item = common
		if box := map[bool]string{false: "☐", true: "☒"}[item.Done]; item.Task && list.Ordered {
			f.w.out.opening = func() { f.w.text(f.s.look, box+" ") }
		} else if item.Task {
			f.w.out.item.list = n.bulleted(box)
		}
		f.w.tracking(document.ChangeOf(item.Blocks), func() {
			inside.write(item.Blocks)
			f.w.settle(inside.s)
		})
	}
	f.w.out.last = wroteParagraph
}

// outline follows Word's count of the headings.
type outline struct {
	list   int
	counts []count
}

// count is one part of a number such as B.2.
type count struct {
	value    int
	isLetter bool
}

func countsOf(number string) (counts []count) {
	for part := range strings.SplitSeq(number, ".") {
		if n, err := strconv.Atoi(part); err == nil {
			counts = append(counts, count{value: n})
		} else if len(part) == 1 && 'A' <= part[0] && part[0] <= 'Z' {
			counts = append(counts, count{int(part[0]-'A') + 1, true})
		} else {
			return nil
		}
	}
	return counts
}

// reaches reports whether Word's next number at that depth is the one given.
func (o outline) reaches(counts []count) bool {
	last := len(counts) - 1
	if last > len(o.counts) || o.counts == nil || !slices.Equal(counts[:last], o.counts[:last]) {
		return false
	}
	var before count
	if last < len(o.counts) {
		before = o.counts[last]
	}
	return counts[last] == count{before.value + 1, before.isLetter}
}

// heading returns the marker by which Word shows a heading's number, or false if Word cannot count so.
// Where the count jumps, as it does to an appendix, a new list starts.
func (n *numbering) heading(text string) (marker, bool) {
	counts := countsOf(text)
	if counts == nil || len(counts) > levels {
		return unmarked, false
	}
	if !n.outline.reaches(counts) {
		last := len(counts) - 1
		format := n.format(fmt.Sprint("headings ", n.lastID), func(depth int) string {
			start := count{value: 1}
			if depth <= last {
				start = counts[depth]
			}
			return headingLevel(depth, start)
		})
		n.outline.list = n.list(format, "")
		// A level goes back to its start whenever one above it counts on, so a list that starts within a section ends with it.
		if slices.ContainsFunc(counts[1:], func(c count) bool { return c != count{value: 1} }) {
			n.outline.counts = nil
			return marker{n.outline.list, last}, true
		}
	}
	n.outline.counts = counts
	return marker{n.outline.list, len(counts) - 1}, true
}

func headingLevel(depth int, start count) string {
	format, pattern := "decimal", "%1.%2.%3.%4.%5.%6.%7.%8.%9"[:3*depth+2]
	if start.isLetter {
		format = "upperLetter"
	}
	return number("start", start.value) + value("numFmt", format) + value("suff", "space") + value("lvlText", pattern) + value("lvlJc", "left")
}
