package markup

import (
	"slices"
	"strconv"
	"strings"

	extast "github.com/yuin/goldmark/extension/ast"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// Tabular is what a TeXTable holds. Its texts are Pandoc's Markdown, which knows LaTeX's formulas, escapes and styles.
type Tabular struct {
	Label, Caption string
	Alignments     []extast.Alignment
	Rows           [][]TabularCell
	Headers        int    // the rows above the first rule within it
	Rest           string // any other words
}

// TabularCell spans only columns, as the rows that \multirow covers have empty cells of their own.
type TabularCell struct {
	Text    string
	Columns int
}

// texGroup matches an argument with up to three levels of braces within it.
const texGroup = `\{((?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*)\}`

var (
	texComment = lazy.Pattern(`(?m)(^|[^\\])%.*$`)
	texCaption = lazy.Pattern(`\\caption\*?(?:\[[^\]]*\])?` + texGroup)
	texLabel   = lazy.Pattern(`\\label\{([^{}]*)\}`)
	texTabular = lazy.Pattern(`(?s)\\begin\{(?:tabular|longtable|(?:tabular\*|tabularx)\}\{[^{}]*)\}(?:\[\w+\])?` + texGroup + `(.*?)\\end\{(?:tabular[*x]?|longtable)\}`)
	texRepeat  = lazy.Pattern(`(?s)\\endfirsthead.*\\end(?:head|foot|lastfoot)\b`)
	texRowEnd  = lazy.Pattern(`\\\\\*?(?:\[[-\d.]+ *\w+\])?|\\tabularnewline`)
	texRule    = lazy.Pattern(`\\(?:hline|toprule|midrule|bottomrule|endhead)\b(?:\[[^\]]*\])?`)
	texTrim    = lazy.Pattern(`\\(?:cline|cmidrule|addlinespace|rowcolor|cellcolor|noalign)\b(?:\[[^\]]*\]|\([^)]*\)|\{[^{}]*\})*`)
	texSpan    = lazy.Pattern(`^\\multi(column|row)(?:\[\w\])?\{(\d+)\}` + texGroup + texGroup + `$`)
	texArgs    = lazy.Pattern(texGroup)
	texFrame   = lazy.Pattern(`\\(?:begin|end)\{[^{}]*\}(?:\[[^\]]*\])?|\\[A-Za-z]+|\{[\d.]*\w{0,2}\}`)
)

var (
	texToMarkdown = strings.NewReplacer("~", "\u00a0", "\n", " ", "``", "“", "''", "”", `\textbackslash`, `\\`, "$-$", "−")
	texAlignments = map[rune]extast.Alignment{
		'l': extast.AlignLeft, 'p': extast.AlignLeft, 'm': extast.AlignLeft, 'b': extast.AlignLeft, 'X': extast.AlignLeft,
		'c': extast.AlignCenter, 'r': extast.AlignRight, 'S': extast.AlignRight, 'D': extast.AlignRight,
	}
)

// Read returns nil unless t holds just one tabular.
func (t *TeXTable) Read() *Tabular {
	table := &Tabular{}
	source := texRepeat().ReplaceAllString(texComment().ReplaceAllString(t.Source, "$1"), "")
	if label := texLabel().FindStringSubmatch(source); label != nil {
		table.Label = label[1]
	}
	source = texLabel().ReplaceAllString(source, "")
	if caption := texCaption().FindStringSubmatch(source); caption != nil {
		table.Caption = texToMarkdown.Replace(caption[1])
	}
	source = texCaption().ReplaceAllString(source, "")
	tabular := texTabular().FindStringSubmatch(source)
	if tabular == nil || strings.Count(source, `\begin{tabular`) > 1 {
		return nil
	}
	table.Rest = texFrame().ReplaceAllString(strings.Replace(source, tabular[0], "", 1), "")
	for _, letter := range texArgs().ReplaceAllString(tabular[1], "") {
		if alignment, found := texAlignments[letter]; found {
			table.Alignments = append(table.Alignments, alignment)
		}
	}
	table.addRows(tabular[2])
	return table
}

func (t *Tabular) addRows(body string) {
	isRuled := false
	for _, line := range texRowEnd().Split(body, -1) {
		isRuled = isRuled || texRule().MatchString(line) && t.Rows != nil
		line = texTrim().ReplaceAllString(texRule().ReplaceAllString(line, ""), "")
		var row []TabularCell
		for written := range strings.SplitSeq(strings.ReplaceAll(line, `\&`, "\x00"), "&") {
			row = append(row, tabularCell(strings.ReplaceAll(written, "\x00", `\&`)))
		}
		if !slices.ContainsFunc(row, func(cell TabularCell) bool { return cell.Text != "" }) {
			continue
		}
		if isRuled && t.Headers == 0 {
			t.Headers = len(t.Rows)
		}
		t.Rows = append(t.Rows, row)
	}
}

func tabularCell(written string) TabularCell {
	cell := TabularCell{Text: strings.TrimPrefix(strings.TrimSpace(written), "{}"), Columns: 1}
	for span := texSpan().FindStringSubmatch(cell.Text); span != nil; span = texSpan().FindStringSubmatch(cell.Text) {
		if cell.Text = strings.TrimSpace(span[4]); span[1] == "column" {
			cell.Columns, _ = strconv.Atoi(span[2])
		}
	}
	cell.Text = texToMarkdown.Replace(cell.Text)
	return cell
}
