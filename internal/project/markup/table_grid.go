package markup

import (
	"bytes"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

var gridRule = lazy.Pattern(`\+(?::?[-=]+:?\+)+`)

func isGridRule(line row) bool {
	written := line.trimmed()
	return len(written) > 2 && written[0] == '+' && len(gridRule().Find(written)) == len(written)
}

// grid is a table that is drawn with +, - and |.
type grid struct {
	lines []row
	rules []int   // the lines that part rows, wholly or in part
	walls [][]int // by line, the byte at which each column starts, and then the last one's end
}

// readGrid reads a grid table, and returns the line after it.
func readGrid(lines *lookahead, start int) (*Table, int) {
	if !isGridRule(lines.line(start)) || lines.line(start).isIndented() {
		return nil, 0
	}
	end := lines.until(start, func(line row) bool { return bytes.IndexAny(line.trimmed(), "+|") != 0 })
	for !isGridRule(lines.rows[end-1]) {
		end--
	}
	if end-start < 3 {
		return nil, 0
	}
	g := &grid{lines: lines.rows[start:end]}
	corners := g.findRules()
	if !lines.fits(end-start, len(corners)) || len(g.rules) < 2 {
		return nil, end
	}
	g.findWalls(corners)
	table, aligning := &Table{HoldsBlocks: true, Rows: g.cells()}, 0
	for i, rule := range g.rules[:len(g.rules)-1] {
		if i > 0 && isGridRule(g.lines[rule]) && bytes.Contains(g.lines[rule].text, []byte("=")) {
			table.Headers, aligning = i, rule
			break
		}
	}
	for column := range len(g.walls[0]) - 1 {
		table.Alignments = append(table.Alignments, colonAlignment(g.between(aligning, column, column+1)))
	}
	return table, end
}

// findRules returns the columns at which the rules have corners.
func (g *grid) findRules() []int {
	corners := map[int]bool{}
	for i, line := range g.lines {
		offsets := line.offsets()
		for _, match := range gridRule().FindAllIndex(line.text, -1) {
			column, _ := slices.BinarySearch(offsets, match[0])
			if !corners[column] && i > 0 {
				continue // it is part of a cell's text
			}
			for k, c := range line.text[match[0]:match[1]] {
				if c == '+' {
					corners[column+k] = true
				}
			}
			g.rules = append(g.rules, i)
		}
	}
	g.rules = slices.Compact(g.rules)
	return slices.Sorted(maps.Keys(corners))
}

func (g *grid) findWalls(corners []int) {
	for i, line := range g.lines {
		g.walls = append(g.walls, line.at(corners))
		if last := len(corners) - 1; g.walls[i][last] != len(line.text)-1 {
			g.realign(i)
		}
	}
}

// realign finds the walls of a line that is longer or shorter than the rules, as when a value has been put into it.
func (g *grid) realign(index int) {
	written, walls := g.lines[index].text, g.walls[index]
	var bars []int
	for i, c := range written {
		if c == '|' {
			bars = append(bars, i)
		}
	}
	if len(bars) == len(walls) {
		copy(walls, bars)
		return
	}
	end := len(bytes.TrimSuffix(written, []byte("|")))
	for i := range walls {
		walls[i] = min(walls[i], end)
	}
	walls[len(walls)-1] = end
}

func (g *grid) inside(line, from, to int) (start, end int) {
	end = g.walls[line][to]
	return min(g.walls[line][from]+1, end), end
}

func (g *grid) between(line, from, to int) []byte {
	start, end := g.inside(line, from, to)
	return g.lines[line].text[start:end]
}

// hasWall reports whether a row is parted before a column.
func (g *grid) hasWall(row, column int) bool {
	for line := g.rules[row] + 1; line < g.rules[row+1]; line++ {
		if written, at := g.lines[line].text, g.walls[line][column]; at < len(written) && written[at] != '|' {
			return false
		}
	}
	return true
}

// hasFloor reports whether a rule parts some columns.
func (g *grid) hasFloor(rule, from, to int) bool {
	written := g.between(g.rules[rule], from, to)
	return isGridRule(g.lines[g.rules[rule]]) || len(written) > 0 && len(bytes.Trim(written, "+-=:")) == 0
}

func (g *grid) cells() [][]TableCell {
	rows, columns := make([][]TableCell, len(g.rules)-1), len(g.walls[0])-1
	coveredTo := make([]int, columns) // the first row that no cell above reaches into
	for top := range rows {
		for left := range columns {
			if coveredTo[left] > top {
				continue
			}
			right, bottom := left+1, top+1
			for right < columns && coveredTo[right] <= top && !g.hasWall(top, right) {
				right++
			}
			for bottom < len(rows) && !g.hasFloor(bottom, left, right) {
				bottom++
			}
			cell := TableCell{Rows: bottom - top, Columns: right - left}
			for line := g.rules[top] + 1; line < g.rules[bottom]; line++ {
				cell.Lines = append(cell.Lines, g.lines[line].cut(g.inside(line, left, right)))
			}
			for column := left; column < right; column++ {
				coveredTo[column] = bottom
			}
			rows[top] = append(rows[top], cell)
		}
	}
	return rows
}
