package csl

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// leastPassed is how many cases of CSL's test suite pass. Run with -v to see the others.
const leastPassed = 812

func TestSuite(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(fixture.Shared(t, "data/csl-tests"), "*.json"))
	passed := 0
	for _, file := range files {
		got, want, err := runCase(file)
		if err == nil && got == want {
			passed++
		} else {
			t.Logf("%s: %v\n got: %s\nwant: %s", filepath.Base(file), err, got, want)
		}
	}
	if t.Logf("%d of %d pass", passed, len(files)); passed < leastPassed {
		t.Errorf("only %d pass, not %d", passed, leastPassed)
	}
}

func runCase(file string) (got, want string, err error) {
	test, err := readCase(file)
	if err != nil {
		return "", "", err
	}
	style, err := Parse("style", test.Get("csl").Text(), nil)
	if err != nil {
		return "", "", err
	}
	var all []*Item
	items := map[string]*Item{}
	for i, node := range test.Get("input").Items() {
		item, _ := ReadItem(node)
		if item.ID = cmp.Or(item.ID, fmt.Sprint(i)); items[item.ID] == nil {
			all, items[item.ID] = append(all, item), item
		}
	}
	citations := citationsOf(test, items)
	if test.Get("citations").IsList() {
		all = nil
	} else if citations == nil && test.Get("mode").Text() == "citation" {
		citations = []Citation{{}}
		for _, w := range style.In("").Format(nil, all).processor.works {
			citations[0].Cites = append(citations[0].Cites, Cite{Item: w.Item})
		}
	}
	outcome := style.In("").Format(citations, all)
	var lines []string
	if test.Get("mode").Text() == "citation" {
		for _, citation := range outcome.Citations {
			lines = append(lines, asHTML(citation.Text))
		}
	} else {
		for _, entry := range outcome.Entries(true) {
			lines = append(lines, `<div class="csl-entry">`+asHTML(entry.Text)+"</div>")
		}
		lines = slices.Concat([]string{`<div class="csl-bib-body">`}, lines, []string{"</div>"})
	}
	return withoutLayout(strings.Join(lines, "\n")), withoutLayout(test.Get("result").Text()), nil
}

func readCase(file string) (*meta.Node, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return meta.Parse(diag.Pos{File: file, Line: 1}, string(data))
}

// citationsOf returns a case's citations. Of a series of edits, as a word processor makes them, it takes the last state.
func citationsOf(test *meta.Node, items map[string]*Item) (citations []Citation) {
	cites := func(list *meta.Node) (cites []Cite) {
		for _, node := range list.Items() {
			cites = append(cites, Cite{
				Item: items[node.Get("id").Text()], Prefix: Markup(node.Get("prefix").Text()), Suffix: Markup(node.Get("suffix").Text()),
				Label: node.Get("label").Text(), Locator: node.Get("locator").Text(), OmitsAuthor: node.Get("suppress-author").IsTrue(),
			})
		}
		return cites
	}
	if lists := test.Get("citation_items"); lists.IsList() {
		for i, list := range lists.Items() {
			citations = append(citations, Citation{Cites: cites(list), Note: i + 1})
		}
	}
	if edits := test.Get("citations"); edits.IsList() {
		citations = nil
		known := map[string][]Cite{}
		for _, edit := range edits.Items() {
			known[edit.Find("1.citationID").Text()] = cites(edit.Find("1.citationItems"))
		}
		last := edits.Items()[len(edits.Items())-1]
		add := func(id, note *meta.Node) {
			citations = append(citations, Citation{Cites: known[id.Text()], Note: wholeNumber(note.Text())})
		}
		for _, before := range last.Find("2").Items() {
			add(before.Find("1"), before.Find("2"))
		}
		add(last.Find("1.citationID"), last.Find("1.properties.noteIndex"))
		for _, after := range last.Find("3").Items() {
			add(after.Find("1"), after.Find("2"))
		}
	}
	return citations
}

// withoutLayout drops the line ends around a list's tags, and the marks that say which citations an edit redrew.
func withoutLayout(html string) string {
	var text strings.Builder
	for line := range strings.Lines(strings.TrimSpace(html)) {
		if strings.HasPrefix(line, "..[") || strings.HasPrefix(line, ">>[") {
			_, line, _ = strings.Cut(line, "] ")
		}
		if strings.HasPrefix(html, "<div") {
			line = strings.TrimSpace(line)
		}
		text.WriteString(line)
	}
	return text.String()
}

func asHTML(s *Span) string {
	if s == nil {
		return ""
	}
	html := strings.NewReplacer("&", "&#38;", "<", "&#60;", ">", "&#62;").Replace(s.Text)
	for _, part := range s.Parts {
		html += asHTML(part)
	}
	if tag := htmlTags[s.Mark]; tag != "" && html != "" {
		return "<" + tag + ">" + html + "</" + strings.Fields(tag)[0] + ">"
	}
	return html
}

var htmlTags = [...]string{
	Italic: "i", Bold: "b", Raised: "sup", Lowered: "sub", Baseline: `span style="baseline"`,
	Upright: `span style="font-style:normal;"`, Regular: `span style="font-weight:normal;"`, Underlined: `span style="text-decoration:underline;"`,
	SmallCaps: `span style="font-variant:small-caps;"`, FullSize: `span style="font-variant:normal;"`,
	Block: `div class="csl-block"`, Margin: `div class="csl-left-margin"`, Beside: `div class="csl-right-inline"`, Indented: `div class="csl-indent"`,
	Foreign: "",
}
