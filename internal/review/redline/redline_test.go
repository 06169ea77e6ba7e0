package redline_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/review/redline"
)

func version(t *testing.T, pages ...string) redline.Version {
	t.Helper()
	files := documenttest.Files{
		"reprint.yaml": "title: Paper\n", "content/a.svg": "<svg>a</svg>", "content/b.svg": "<svg>b</svg>",
	}
	for _, page := range pages {
		name, text, _ := strings.Cut(page, "=")
		files["content/"+name+".md"] = text
	}
	report := documenttest.Resolve(t, files).Report
	return redline.Version{Report: report, Pages: report.Pages}
}

var brackets = map[document.Change]string{document.Unchanged: "%s", document.Inserted: "{+%s+}", document.Deleted: "[-%s-]"}

func words(content []document.Inline) (text string) {
	for _, inline := range content {
		switch node := any(inline).(type) {
		case *document.Styled:
			text += fmt.Sprintf(brackets[node.Style.Change()], words(node.Content))
		case *document.Footnote:
			text += "^(" + spelled(node.Note.Blocks) + ")"
		default:
			text += document.Plain([]document.Inline{inline})
		}
	}
	return strings.ReplaceAll(text, "\u00a0", " ")
}

func spelled(blocks []document.Block) string {
	var parts []string
	for _, block := range blocks {
		if float := document.FloatOf(block); float != nil && float.Number != "" {
			parts = append(parts, float.OldNumber+">"+float.Number+" "+words(float.Caption))
		}
		switch node := any(block).(type) {
		case *document.Division:
			parts = append(parts, fmt.Sprintf(brackets[node.Change], spelled(node.Blocks)))
		case *document.Group:
			parts = append(parts, spelled(node.Blocks))
		case *document.Paragraph:
			parts = append(parts, words(node.Content))
		case *document.Figure:
			parts = append(parts, node.Image.File.Path)
		case *document.List:
			for i, item := range node.Items {
				parts = append(parts, node.Numeral(i)+". "+spelled(item.Blocks))
			}
		case *document.Table:
			for i, row := range node.Rows {
				parts = append(parts, fmt.Sprintf(brackets[node.Changes[i]], "row")+" "+words(row[0])+"|"+words(row[len(row)-1]))
			}
		}
	}
	return strings.Join(parts, " / ")
}

func TestOnlyWhatChangedIsMarked(t *testing.T) {
	const head = "|a|b|\n|-|-|\n"
	for _, c := range []struct{ old, now, want string }{
		{"It is *very* far.", "It\nis *very* far.", "It is very far."},
		{"It is very far.", "It is not far.", "It is [-very-]{+not+} far."},
		{"It is far.", "It is very, very far.", "It is {+very, very +}far."},
		{"It is far.", "It is **far**.", "It is [-far-]{+far+}."},
		{"It rose 1,200.5 (-0.31, 12%).", "It rose 1,200.7 (0.31, 13%).", "It rose [-1,200.5-]{+1,200.7+} ([--0.31-]{+0.31+}, [-12%-]{+13%+})."},
		{"It took 3-5 days, p < .05", "It took 3-6 days, p < .01", "It took 3-[-5-]{+6+} days, p < [-.05-]{+.01+}"},
		{"So $x$ is $y$.", "So ${x}$ is $z$.", "So x is [-y-]{+z+}."},
		{"今日は 晴れ です", "今日は 雨 です", "今日は [-晴れ-]{+雨+} です"},
		{"One cat.\n\nTwo dogs ran.", "Quite new.\n\nTwo dogs sat.", "[-One cat.-] / {+Quite new.+} / Two dogs [-ran-]{+sat+}."},
		{"A^[Old note] b c.", "A^[New note] b c.^[And more]", "A^([-Old-]{+New+} note) b c.{+^({+And more+})+}"},
		{"1. cat\n2. dog\n3. eel", "1. ant\n2. cat\n3. eel", "1. {+ant+} / 2. cat / 2. [-dog-] / 3. eel"},
		{head + "|x|1.5|\n|y|2|\n|z|3|", head + "|w|0|\n|x|1.6|\n|z|3|", "{+row+} {+w+}|{+0+} / row x|[-1.5-]{+1.6+} / [-row-] [-y-]|[-2-] / row z|3"},
		{head + "|x|1|", "|a|b|c|\n|-|-|-|\n|x|1|2|", "[-row x|1-] / {+row x|2+}"},
		{"![A map](a.svg){#fig-m}", "![A new map](b.svg){#fig-m}", ">1 A {+new +}map / [-(old)/a.svg-] / {+b.svg+}"},
		{
			"![Map](a.svg){#fig-m}\n\nSee @fig-m.", "![Plan](b.svg)\n\n![Map](a.svg){#fig-m}\n\nSee @fig-m.",
			"{+>1 Plan / b.svg+} / 1>2 Map / a.svg / See [-Figure 1-]{+Figure 2+}.",
		},
	} {
		report, changed := redline.Merge(version(t, "index="+c.old), version(t, "index="+c.now))
		if got := spelled(report.Pages[0].Blocks); got != c.want || changed != strings.ContainsAny(c.want, "[{") {
			t.Errorf("%q to %q gives\n%s (%v), not\n%s", c.old, c.now, got, changed, c.want)
		}
	}
}

func TestPagesComeGoAndAreRenamed(t *testing.T) {
	old := version(t, "a=Start.", "b=Gone.", "c=One. Two. Three.")
	report, _ := redline.Merge(old, version(t, "a=Start.", "d=One. Two. Four.", "e=Fresh."))
	var got []string
	for _, page := range report.Pages {
		got = append(got, words(page.Title)+": "+spelled(page.Blocks))
	}
	const want = "a: Start.; [-b-]: [-Gone.-]; [-c-]{+d+}: One. Two. [-Three-]{+Four+}.; {+e+}: {+Fresh.+}"
	if strings.Join(got, "; ") != want {
		t.Errorf("got %q", got)
	}
}

func TestALongRunOfEditedParagraphsIsStillPaired(t *testing.T) {
	page := func(verb string) (text string) {
		for i := range 1000 {
			text += fmt.Sprintf("Site %d %s.\n\n", i, verb)
		}
		return "index=" + text
	}
	report, _ := redline.Merge(version(t, page("rose")), version(t, page("fell")))
	if blocks := report.Pages[0].Blocks; len(blocks) != 1000 || spelled(blocks[777:778]) != "Site 777 [-rose-]{+fell+}." {
		t.Errorf("got %d blocks", len(blocks))
	}
}
