package markup

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// Filled is a passage of a woven page into which its code put Markdown: lines with inline expressions, or a cell.
// Parsing mixes that with the author's words, so only this tells an edit from a new result.
type Filled struct {
	Written string
	Results []string
	Lines   []diag.Pos
}

// Filled returns those of a woven page, in order.
func (f *File) Filled() []Filled { return f.filled }

// fillFront puts values into the front matter.
func (f *File) fillFront(results Results) {
	m := &f.Front
	for _, text := range []project.Written{m.Title, m.Subtitle, m.Abstract} {
		if strings.HasSuffix(text.Text, "\n") {
			text.Pos.Line++ // it stands below a "|" or a ">"
		}
		f.noteFilled(linesOf(text.Text, text.Pos), f.Code.front[text.Text], results)
	}
	for _, text := range m.texts() {
		for _, inline := range slices.Backward(f.Code.front[*text]) {
			*text = (*text)[:inline.start] + results.Value(inline.cell) + (*text)[inline.end:]
		}
	}
}

// noteFilled notes each stretch between blank lines that holds some of the expressions.
func (f *File) noteFilled(lines []line, inlines []inlineCode, results Results) {
	first, end := 0, 0
	for i := 0; i < len(lines) && len(inlines) > 0; i++ {
		end += len(lines[i].text) + 1
		if i < len(lines)-1 && strings.TrimSpace(lines[i].text) != "" {
			continue
		}
		if inlines[0].start < end {
			passage := Filled{Written: strings.Join(strings.Fields(textOf(lines[first:i+1])), " ")}
			for ; len(inlines) > 0 && inlines[0].start < end; inlines = inlines[1:] {
				passage.Results = append(passage.Results, results.Value(inlines[0].cell))
			}
			for _, line := range lines[first : i+1] {
				passage.Lines = append(passage.Lines, line.pos)
			}
			f.filled = append(f.filled, passage)
		}
		first = i + 1
	}
}
