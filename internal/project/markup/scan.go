package markup

import (
	"bytes"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// part is a stretch of a page: some lines of prose, or a cell.
type part struct {
	prose    []line
	verbatim bool         // the prose is a fenced block, or a comment of a .md file
	inlines  []inlineCode // within the prose
	cell     *Cell
}

// scanner cuts a page into parts by its lines, before it is parsed, as what a cell prints may open or close any block.
type scanner struct {
	page   *File
	fsys   fs.FS
	faults *diag.List

	parts     []part
	onlyProse bool // in a notebook's Markdown, where no fence runs
	including []string
	unclosed  map[unclosedFence]int // the length of the shortest
	includes  int
	bytes     int
}

var (
	cellOpening  = regexp.MustCompile("^([ \t>]*)(```+)\\s*\\{([A-Za-z][A-Za-z0-9_]*)((?:[ ,].*)?)\\}\\s*$")
	fenceOpening = regexp.MustCompile("^[ \t>]*(?:[-+*] +|\\d+[.)] +)?(?:(```+)[^`]*|(~~~+).*)$")
	includeLine  = regexp.MustCompile(`^([ \t>]*)\{\{<\s*include\s+(.*?)\s*>\}\}\s*$`)
	ownInclude   = regexp.MustCompile(`^([ \t>]*):::+\s*include\s+(.*?)\s*$`)
	listMark     = regexp.MustCompile(`^[ \t>]*(?:[-+*]|\d+[.)]) `)
)

// notCells stand in braces after a fence, and are nothing that an engine runs.
var notCells = []string{"mermaid", "dot", "ojs", "hide", "fold"}

// mayHoldCode is a quick look that spares most pages a scan.
func (f *File) mayHoldCode() bool {
	return f.IsPandoc() || slices.ContainsFunc([]string{"`{", "` {", "{{<", " include "}, func(sign string) bool { return bytes.Contains(f.Text, []byte(sign)) })
}

func (s *scanner) scan(lines []line) {
	for len(lines) > 0 {
		lines = lines[s.take(lines):]
	}
}

// take reads the part that starts lines, and returns its length.
func (s *scanner) take(lines []line) int {
	first := lines[0]
	switch sign := strings.TrimLeft(first.text, " \t>"); {
	case strings.HasPrefix(sign, "{{<") && s.include(first), strings.HasPrefix(sign, ":::") && s.includeOwn(first):
		return 1
	case strings.HasPrefix(sign, "<!--") && !s.page.IsPandoc():
		end := slices.IndexFunc(lines, func(l line) bool { return strings.Contains(l.text, "-->") })
		return s.addProse(lines[:max(end, 0)+1], true)
	case !strings.Contains(sign, "```") && !strings.Contains(sign, "~~~"):
		return s.addProse(lines[:1], false)
	}
	opening := cellOpening.FindStringSubmatch(first.text)
	if opening != nil && !s.onlyProse && !slices.Contains(notCells, opening[3]) && !s.isIndentedCode(first) {
		return s.addCell(lines, opening)
	}
	if fence := fenceOpening.FindStringSubmatch(first.text); fence != nil {
		if end := s.fenceEnd(lines, fence[1]+fence[2]); end >= 0 {
			if strings.Contains(first.text, "shortcodes=") {
				return s.addProse(lines[:end+2], true)
			}
			s.addProse(s.withIncludedCode(lines[:end+2]), true)
			return end + 2
		}
	}
	return s.addProse(lines[:1], false)
}

// unclosedFence names the fences of one sign in the lines that end with last.
type unclosedFence struct {
	sign byte
	last *line
}

// fenceEnd returns how many lines a fence holds, or -1. Once one is never closed, no later one that is as long can be.
func (s *scanner) fenceEnd(lines []line, fence string) int {
	key := unclosedFence{fence[0], &lines[len(lines)-1]}
	if shortest, known := s.unclosed[key]; known && len(fence) >= shortest {
		return -1
	}
	end := slices.IndexFunc(lines[1:], func(l line) bool { return closes(l, fence) })
	if end < 0 {
		if s.unclosed == nil {
			s.unclosed = map[unclosedFence]int{}
		}
		s.unclosed[key] = len(fence)
	}
	return end
}

func closes(l line, fence string) bool {
	text := strings.Trim(l.text, " \t>")
	return strings.HasPrefix(text, fence) && strings.Trim(text, fence[:1]) == ""
}

// isIndentedCode reports whether a line of a .md file is set in as code, and not as part of a list.
func (s *scanner) isIndentedCode(l line) bool {
	if s.page.IsPandoc() || !strings.HasPrefix(l.text, "    ") && !strings.HasPrefix(l.text, "\t") {
		return false
	}
	for _, part := range slices.Backward(s.parts) {
		for _, earlier := range slices.Backward(part.prose) {
			if listMark.MatchString(earlier.text) {
				return false
			}
			if earlier.text != "" && earlier.text[0] != ' ' && earlier.text[0] != '\t' {
				return true
			}
		}
	}
	return true
}

func (s *scanner) addProse(lines []line, verbatim bool) int {
	if last := len(s.parts) - 1; last >= 0 && s.parts[last].cell == nil && s.parts[last].verbatim == verbatim {
		s.parts[last].prose = append(s.parts[last].prose, lines...)
	} else {
		s.parts = append(s.parts, part{prose: slices.Clone(lines), verbatim: verbatim})
	}
	return len(lines)
}

func (s *scanner) addCell(lines []line, opening []string) int {
	indent, fence := opening[1], opening[2]
	var body []line
	for _, l := range lines[1:] {
		// knitr lets the next cell end one that was left open.
		if next := strings.HasPrefix(l.text, indent+fence+"{") && cellOpening.MatchString(l.text); next || closes(l, fence) {
			cell := newCell(lines[0].pos, opening[3], opening[4], s.withIncludedCode(body), s.faults)
			cell.indent = indent
			s.add(cell)
			if next {
				return len(body) + 1
			}
			return len(body) + 2
		}
		l.text = withoutIndent(l.text, indent)
		body = append(body, l)
	}
	s.faults.Addf(lines[0].pos, "this cell is never closed; end it with a line of %s", fence)
	return len(lines)
}

// withoutIndent takes from a line as much of an indent as it has.
func withoutIndent(text, indent string) string {
	for indent != "" && text != "" && text[0] == indent[0] {
		text, indent = text[1:], indent[1:]
	}
	return text
}

// add appends a cell, or the documents that it names as its children.
func (s *scanner) add(cell *Cell) {
	children := cell.Options.Texts("child")
	if children == nil || len(cell.Options.Plain()) < len(cell.Options) {
		s.parts = append(s.parts, part{cell: cell})
		return
	}
	if !cell.Options.Bool("eval", true) {
		return
	}
	first := len(s.parts)
	for _, child := range children {
		s.splice(cell.Pos, cell.indent, s.locate(cell.Pos, child), nil)
	}
	defaults := maps.Clone(cell.Options)
	delete(defaults, "child")
	delete(defaults, "label")
	for _, part := range s.parts[first:] {
		if part.cell != nil {
			part.cell.Options = part.cell.Options.Over(defaults)
		}
	}
}

// locate finds a file as Quarto does, from the page, or else from the file that names it.
func (s *scanner) locate(pos diag.Pos, written string) string {
	name := s.page.Locate(written)
	if _, err := fs.Stat(s.fsys, name); err != nil {
		return s.page.LocateFrom(pos.File, written)
	}
	return name
}
