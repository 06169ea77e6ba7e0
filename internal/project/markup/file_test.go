package markup

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %.300v, want %s", err, want)
	}
}

func TestFrontMatter(t *testing.T) {
	page, faults := parsePage("---\nauthor: Ann\ntitle: '{{ a }}'\ndate: 2024-01-15\norder: 2\ntoc: false\n---\n")
	front := page.Front
	if faults != nil || front.Title.Text != "{{ a }}" || front.Title.Pos.Line != 3 || !slices.Equal(front.Author, []string{"Ann"}) ||
		front.Date != "2024-01-15" || front.Order != 2 || front.Contents == nil || *front.Contents || front.Numbered != nil {
		t.Errorf("got %+v, %v", front, faults)
	}
	_, faults = parsePage("---\nlang: de\nlanguages: de\n---\n")
	wantError(t, faults, `content/p.md:3: unknown key "languages"`)
}

func TestMarkdownInYAML(t *testing.T) {
	page, _ := parsePage("[^n]: A note.")
	at := func(text string) project.Written {
		return project.Written{Text: text, Pos: diag.Pos{File: page.Path, Line: 7}}
	}
	var faults diag.List
	phrase, passage := page.Phrase(at("1. $x$"), &faults), page.Passage(at("a\n\n1. $x$\n"), &faults)
	if got := outline(phrase, phrase.Root) + outline(passage, passage.Root); got != "[1. Math(x)][a]List(ListItem([Math(x)]))" || faults.Err() != nil {
		t.Errorf("got %s, %v", got, faults.Err())
	}
	if first, last := phrase.Pos(0), passage.Pos(passage.Root.LastChild().Pos()); first.Line != 7 || last.Line != 10 {
		t.Errorf("got %s and %s", first, last)
	}
	note, found := passage.Note("n")
	if !found || outline(note.File, note.Node) != "[A note.]" {
		t.Error("the passage lacks its page's footnote")
	}
	page.Passage(at("```sh {step=a}\n```\n"), &faults)
	wantError(t, faults.Err(), "content/p.md:8: step a stands inside YAML")
}

func TestBlanks(t *testing.T) {
	for argument, want := range map[string]string{"_a.md": "_a.md", "_a b.md  {c='d e' f=1}": "_a b.md[c:d e f:1]", "_a {b.md": "_a {b.md"} {
		if name, blanks := CutBlanks(argument); name+spellOptions(blanks) != want {
			t.Errorf("%s gives %s and %v", argument, name, blanks)
		}
	}
	sources, err := content{"_a.md": "---\n---\n::: %kind%\n5% of %a%%b%, %c%\n:::", "_big.md": strings.Repeat("%a%", 17_000)}.parse()
	if err != nil {
		t.Fatal(err)
	}
	fill := func(name string, blanks Options) (string, error) {
		var faults diag.List
		filled := sources.File("content/"+name).Fill(blanks, diag.Pos{File: "p", Line: 9}, &faults)
		return outline(filled, filled.Root), faults.Err()
	}
	if got, err := fill("_a.md", Options{"kind": "tip", "a": "%b%", "b": "$x$"}); got != "tip<>([5% of %b%Math(x), %c%])" || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
	_, err = fill("_a.md", nil)
	wantError(t, err, `content/_a.md:3: unknown block "::: %kind%"`)
	_, err = fill("_a.md", Options{"kind": "tip", "d": ""})
	wantError(t, err, "p:9: content/_a.md has no blank %d%")
	_, err = fill("_a.md", Options{"a": strings.Repeat("x", longestFilling+1)})
	wantError(t, err, "p:9: the text for %a% is over 1000 bytes")
	_, err = fill("_big.md", Options{"a": strings.Repeat("x", longestFilling)})
	wantError(t, err, "p:9: with its blanks filled, content/_big.md is over 16 MB")
}

func TestFilesOfContent(t *testing.T) {
	sources, err := content{"z.bib": "", "a/b.bib": "", "a.qmd": "", "_b.Rmd": "", ".git/c.md": ":::", "_d.md": "\n:::"}.parse()
	wantError(t, err, "content/_d.md:2: this ::: closes nothing")
	if strings.Count(err.Error(), "\n") != 0 || len(sources.Pages) != 1 || !slices.Equal(sources.Bibliographies, []string{"content/a/b.bib", "content/z.bib"}) {
		t.Errorf("got %+v, %v", sources, err)
	}
	_, err = parseFS(fstest.MapFS{})
	wantError(t, err, "content: there is no such folder")
}

func TestLimits(t *testing.T) {
	wantFaults(t, map[string]string{
		strings.Repeat("a", LargestFile+1):                      "0: the file is over 16 MB",
		"\n" + strings.Repeat("> ", Deepest) + "a":              "2: this is nested too deeply",
		strings.Repeat("::: note\n", 10*Deepest):                "62: this is nested too deeply",
		strings.Repeat("*a* ", longestParagraph/4+1):            "1: this paragraph is over 64 kB",
		"{{ " + strings.Repeat("a", longestSpan) + " }}":        "1: {{ is not closed",
		strings.Repeat("a\n", mostLines+1):                      "1: such a paragraph or table has at most 100000 lines",
		strings.Repeat("[a]: b\n", mostSlowLines+1):             "1: such a paragraph or table has at most 10000 lines",
		strings.Repeat("|", 2000) + strings.Repeat("\na", 1000): "1: such a paragraph or table",
	})
	for _, within := range []string{
		strings.Repeat("> ", 60) + "a", strings.Repeat("*a* ", longestParagraph/4), strings.Repeat("a ", longestParagraph), strings.Repeat("a\n", mostLines),
	} {
		if _, faults := parsePage(within); faults != nil {
			t.Errorf("%.20q: %v", within, faults)
		}
	}
}
