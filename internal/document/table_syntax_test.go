package document_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

// drawTable writes a table's caption, alignments, header, rows and notes. A place that another cell covers is a ".".
func drawTable(t *document.Table) string {
	lines, head := []string{strings.TrimSpace(t.Name() + " " + spell(t.Caption)), ""}, t.Head()
	for _, column := range t.Columns {
		lines[1] += string("lcr"[column.Align])
	}
	for i := -len(head); i < len(t.Rows); i++ {
		var cells []string
		for j := range t.Columns {
			if at := (document.Place{Row: i, Column: j}); t.Shape(at).Start == at {
				cells = append(cells, spell(t.Text(at)))
			} else {
				cells = append(cells, ".")
			}
		}
		if lines = append(lines, strings.Join(cells, "|")); i == -1 {
			lines = append(lines, "=")
		}
	}
	for _, note := range append([][]document.Inline{t.Title}, t.Footer...) {
		lines = append(lines, spell(note))
	}
	lines = append(lines[:2], slices.DeleteFunc(append(lines[2:], t.Note), func(line string) bool { return line == "" })...)
	return strings.Join(lines, ";")
}

func wantTables(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		var got []string
		page := documenttest.Resolve(t, withFit(files{"content/p.qmd": strings.ReplaceAll(text, "´", "`")})).Report.Pages[0]
		for block := range document.Walk(page.Blocks) {
			if table, ok := block.(*document.Table); ok {
				got = append(got, drawTable(table))
			} else {
				got = append(got, strings.TrimPrefix(fmt.Sprintf("%T", block), "*document."))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, strings.Join(got, " "), want)
		}
	}
}

// The cells and alignments are those that Pandoc 3 reads.
func TestPandocsTables(t *testing.T) {
	wantTables(t, map[string]string{
		"a|b\n-|-:\n´x|y´|$|z|$\n\n: *Cap* {#tbl-x}":                                                       "Table 1 style0(Cap);lr;a|b;=;code(x|y)|math(|z|)",
		"Table: (\\#tab:k) Cap\n\n|a|\n|:-:|\n|{{ fit.n }}|":                                               "Table 1 Cap;c;a;=;value(1200)",
		"- item\n\n  | | |\n  |-|-|\n  |a|b|\n\nafter":                                                     "List Paragraph ;ll;a|b Paragraph",
		"      R  L      C\n-------  ----  ---\n      1  a      x\n\nTable: S":                             "S;rlc;R|L|C;=;1|a|x",
		"----  ---\n  12  a\n   3  b\n----  ---":                                                           ";rl;12|a;3|b",
		"----------\nA     B\n----  ----\na     b\n      c\n\nd     e\n----------\n\n: M":                  "M;ll;A|B;=;a|b c;d|e",
		"+---+-----+\n| A | B   |\n+==:+=====+\n| 1 | - x |\n|   | - y |\n+---+-----+":                     ";rl;A|B;=;1|• xbreak• y",
		"+-------+\n| A     |\n+---+---+\n| B | 字|\n+===+===+\n| 1 | 2 |\n|   +---+\n|   | 3 |\n+---+---+": ";ll;A|.;B|字;=;1|2;.|3",
		"  A\n  ---\n  b": ";l;A;=;b",
		"<table><td>\n\n|a|\n|-|\n|1|\n\n<td>b</table>": ";ll;abreak1|b Row ;l;a;=;1 Paragraph",
		"Title\n-----\ntext\n\n---\n\nmore\n\n---":      "Heading Paragraph Rule Paragraph Rule",
		"    a  b\n    -- --\n    1  2":                 "Listing",
	})
}

func TestMarkdownInAnAttribute(t *testing.T) {
	wantTables(t, map[string]string{
		`<table><td><span data-qmd="*a*"></span><td><div data-qmd-base64="KmIq">c</div></table>`: ";ll;style0(a)|style0(b)",
	})
}

func TestLaTeXsTables(t *testing.T) {
	wantTables(t, map[string]string{
		`\begin{table}[h]
\caption{A \emph{b}}\label{tab:x}
\begin{tabular}{l|p{2cm}r} \toprule
 & \multicolumn{2}{c}{Both} \\ \cmidrule(lr){2-3}
R\&D & $x$ & 5\% \\ \midrule % a remark
a & \textbf{b} & 1 \\[2pt] \bottomrule
\end{tabular}
\end{table}`: "Table 1 A style0(b);llr;|Both|.;R&D|math(x)|5%;=;a|style1(b)|1",
	})
}

func TestTablesAsLibrariesWriteThem(t *testing.T) {
	raw := func(html string) string { return "´´´{=html}\n" + html + "\n´´´" }
	wantTables(t, map[string]string{
		raw(`<table><thead><tr><th><th><th colspan=2>x<tr><th><th><th>min<th>max<tr><th>a<th>b<th><th></thead>
			<tr><th rowspan=2>p<th>q<td>1<td>2<tr><th>r<td>3<td>4</table><p>9 rows × 2 columns</p>`): ";llrr;||x|.;a|b|min|max;=;p|q|1|2;.|r|3|4;9 rows × 2 columns",
		raw(`<small>shape: (1, 1)</small><table><thead><tr><th>a<tr><td>i64</thead><tr><td>1</table>`):                    "Paragraph ;r;a;i64;=;1",
		raw(`<table><tr><td><th>coef<tr><td colspan=2><tr><th>x<td>0.5</table>`):                                          ";lr;|coef;=;x|0.5",
		raw(`<table><caption>OLS</caption><tr><th>Model:<td>OLS<tr><th>N:<td>5</table>`):                                  "OLS;ll;Model:|OLS;N:|5",
		raw(`<style>#c, #e { font-weight: bold }</style><table><tr><td id=c>$5 or $6<td>\(x\)<td hidden>h</table>`):       ";lll;style1($5 or $6)|math(x)|",
		raw(`<table><thead><tr class=gt_heading><td>T<tr><th>a</thead><tr><td class=gt_center>1<tfoot><tr><td>N</table>`): ";c;a;=;1;T;N",
	})
}

// Each of these would take minutes if its time grew with the square of its size.
func TestHostileTablesAndHTMLEnd(t *testing.T) {
	for _, unit := range []string{
		"<", "<a ", "<!--", "<div x=\"", "<div>\n\n", "<b>", "<sup>", "<script>", "<svg>", "`<td>", "<td>*a*", "<table>", "<i>a</i>\n\n",
		"+-+\n", "+-", "|\n", "-- --\na\n", ": a\n", "\\begin{table}\n", "<td colspan=999 rowspan=999>", "<td>$", "<tr>*a*",
	} {
		text := "<div><table>\n" + strings.Repeat(unit, 5000)
		for _, page := range []string{text, strings.TrimPrefix(text, "<div><table>\n")} {
			if faults := faultsOf(t, files{"content/p.qmd": page}); len(faults) > 100 {
				t.Errorf("%q gives %d faults", unit, len(faults))
			}
		}
	}
}
