package pdf

import (
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// leastCodeSize is how far text shrinks to keep its columns. A page then has room for 130.
const leastCodeSize = 5*pt + pt/2

// aligning matches what shows that a line is laid out in columns: padding, a rule or a piece of a box.
var aligning = regexp.MustCompile(`\S  +\S|\|.*\|.*\||====|----|[─-▟]`)

// textOf returns a line with its tabs expanded, and without the spaces at its end.
func textOf(line []document.Token) string {
	var text strings.Builder
	for _, token := range line {
		text.WriteString(token.Text)
	}
	return strings.TrimRight(expandTabs(text.String(), 0), " ")
}

// keepingColumns shrinks the type until the lines that are laid out in columns fit.
// Lines of up to so many characters count as such. If the least size is too large, it reports false.
func (t *typesetter) keepingColumns(lines document.Verbatim, short int, s setting) (setting, bool) {
	widest := vector.Unit(1)
	for _, line := range lines {
		text := textOf(line)
		if len(text) <= short || aligning.MatchString(text) {
			widest = max(widest, t.fonts.Width(text, s.Style, fonts.Em))
		}
	}
	const rounding = pt // each word's width is rounded
	size := (s.width - rounding) * fonts.Em / widest
	return s.sized(min(s.size, max(size, leastCodeSize))), size >= min(s.size, leastCodeSize)
}

// printout sets what a cell printed, beside a bar.
func (t *typesetter) printout(output *document.Output, s setting) []strip {
	const inset, terminalWidth = boxPadding - barWidth, 100
	s, fits := t.keepingColumns(output.Lines, terminalWidth, s.narrowed(boxPadding).typewritten().taggedAsText().tagged(codeTag))
	var strips []strip
	for lines := output.Lines; len(lines) > 0; {
		rows, s := 1, s.changed(output.Changes[len(output.Lines)-len(lines)])
		if !fits && len(output.Changes) == 0 {
			rows = t.wideRows(lines, s)
		}
		if rows > 1 {
			strips = append(strips, t.banded(output.Pos, lines[:rows], s)...)
		} else {
			strips = append(strips, t.codeLines(output.Pos, []document.Token{{Text: textOf(lines[0])}}, s)...)
		}
		lines = lines[rows:]
	}
	if heightOf(strips) < t.room/4 {
		keepTogether(strips)
	}
	return surround(keepEnds(strips, 3), []cell{bar(outputColors[output.Kind]), {width: inset}}, nil)
}

// wideRows returns how many lines belong to a table that starts at the first of them and is too wide, or else 1.
func (t *typesetter) wideRows(lines document.Verbatim, s setting) int {
	rows := 1
	for i, line := range lines {
		text := textOf(line)
		isWide := t.fonts.Width(text, s.Style, s.size) > s.width
		if text == "" || isWide && !aligning.MatchString(text) || !isWide && i == 0 {
			break
		}
		if isWide {
			rows = i + 1
		}
	}
	return rows
}

// banded cuts rows that are too wide into bands of columns, one below another. Each repeats the first column.
func (t *typesetter) banded(pos diag.Pos, lines document.Verbatim, s setting) (strips []strip) {
	grid := make(characterGrid, len(lines))
	for i, line := range lines {
		for _, glyph := range t.shape(pos, textOf(line), s.Style) {
			grid[i] = grid[i].with(glyph)
		}
	}
	room := int((s.width - pt) * fonts.Em / (fonts.Column * s.size))
	naming := grid.firstColumn(room / 3)
	for start, width := naming, grid.width(); start < width; {
		end := grid.cut(start, start+room-naming)
		if start > naming {
			label := s.colored(muted).sized(codeSize - pt)
			label.Style = fonts.Style{Italic: true}
			strips = append(strips, keepWithNext(t.paragraph(plain(pos, t.page.Terms.Say(terms.FurtherColumns)), label))...)
		}
		for _, row := range grid {
			if start > naming && len(row) <= start {
				continue
			}
			glyphs := slices.Concat(row.between(0, naming), row.between(start, end))
			strips = append(strips, t.codeLine(codeAtoms(glyphs, s.look), s))
		}
		start = end
	}
	return strips
}

// characterGrid is rows of text, by the columns of a terminal.
type characterGrid []characterRow

// characterRow has the glyphs that start in each column: none after a wide one, and several with accents.
type characterRow [][]fonts.Glyph

func (r characterRow) with(glyph fonts.Glyph) characterRow {
	if glyph.Advance == 0 && len(r) > 0 {
		r[len(r)-1] = append(r[len(r)-1], glyph)
		return r
	}
	if r = append(r, []fonts.Glyph{glyph}); glyph.Advance > fonts.Column {
		return append(r, nil)
	}
	return r
}

func (r characterRow) between(start, end int) []fonts.Glyph {
	return slices.Concat(r[min(start, len(r)):min(end, len(r))]...)
}

func (g characterGrid) width() (width int) {
	for _, row := range g {
		width = max(width, len(row))
	}
	return width
}

// isGutter reports whether a column holds nothing but spaces and rules.
func (g characterGrid) isGutter(column int) bool {
	return !slices.ContainsFunc(g, func(row characterRow) bool {
		if column >= len(row) {
			return false
		}
		return row[column] == nil || !strings.ContainsRune(" -=|+", row[column][0].Rune) && !fonts.IsBoxDrawing(row[column][0].Rune)
	})
}

// firstColumn returns where the first column of the table ends, or 0 if it is wider than most.
func (g characterGrid) firstColumn(most int) int {
	for column := 1; column < min(most, g.width()); column++ {
		if g.isGutter(column) && !g.isGutter(column-1) {
			return column
		}
	}
	return 0
}

// cut returns where a band ends: after the last column of the table that fits, if one does.
func (g characterGrid) cut(start, limit int) int {
	for column := limit; column > start+1; column-- {
		if g.isGutter(column) && (!g.isGutter(column-1) || column >= g.width()) {
			return column
		}
	}
	return limit
}
