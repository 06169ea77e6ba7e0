//go:build judges

package bibtex

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/document/csl"
)

// Run with -v to see the references that differ.
func TestJudgeReferencesAreThoseOfPandoc(t *testing.T) {
	pandoc := fixture.Program(t, "pandoc")
	files, _ := filepath.Glob(filepath.Join(fixture.Shared(t, "data/bib"), "*.bib"))
	for _, name := range []string{"apa", "chicago-author-date", "ieee", "nature", "vancouver"} {
		style, err := csl.Named(name)
		if err != nil {
			t.Fatal(err)
		}
		same, online, all := 0, 0, 0
		for _, file := range files {
			text, _ := os.ReadFile(file)
			source := readableByPandoc(string(text))
			items := itemsOf(source)
			want := referencesOfPandoc(t, pandoc, name, source, items)
			for _, entry := range style.In("en-US").Format(nil, items).Entries(true) {
				if got := words(spelled(entry.Text)); got == want[entry.Item.ID] {
					same++
				} else if strings.Replace(got, "[Online]. ", "", 1) == want[entry.Item.ID] {
					online++ // pandoc drops a group of terms within a group, which CSL 1.0.2 and its test suite keep
				} else {
					t.Logf("%s %s %s\n got: %s\nwant: %s", name, filepath.Base(file), entry.Item.ID, got, want[entry.Item.ID])
				}
			}
			all += len(want)
		}
		if t.Logf("%s: %d of %d are the same, and %d more but for [Online]", name, same, all, online); (same+online)*100 < all*95 {
			t.Errorf("%s: too few", name)
		}
	}
}

// readableByPandoc respells what makes pandoc refuse Mendeley's whole file: its own types, and entries without a key.
// It also calls Mendeley's issue a number, since pandoc drops that field where it stands alone.
func readableByPandoc(source string) string {
	source = strings.NewReplacer(
		"@book_section{", "@incollection{", "@web_page{", "@online{", "@film{", "@movie{", "@magazine_article{", "@article{", "@newspaper_article{", "@article{",
		"\n   issue = ", "\n   number = ",
	).Replace(source)
	count := 0
	return regexp.MustCompile(`(?m)^@\w+\{,`).ReplaceAllStringFunc(source, func(start string) string {
		count++
		return fmt.Sprintf("%sunnamed%d,", strings.TrimSuffix(start, ","), count)
	})
}

func itemsOf(source string) (items []*csl.Item) {
	entries, _ := Parse("a.bib", source)
	byKey := map[string]Entry{}
	for _, entry := range entries {
		byKey[entry.Key] = entry // as in pandoc, the last counts
	}
	for _, entry := range entries {
		if byKey[entry.Key].Pos == entry.Pos {
			whole, _ := entry.Inherit(func(key string) (Entry, bool) { return byKey[key], byKey[key].Key != "" })
			items = append(items, whole.Item(false))
		}
	}
	return items
}

func spelled(s *csl.Span) string {
	text := s.Text
	for _, part := range s.Parts {
		text += spelled(part)
	}
	if s.Mark == csl.Margin {
		text += " "
	}
	return text
}

func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func referencesOfPandoc(t *testing.T, pandoc, style, source string, items []*csl.Item) map[string]string {
	dir, page := t.TempDir(), ""
	for _, item := range items {
		page += "[@{" + item.ID + "}]\n\n"
	}
	styleText, err := csl.Published(style)
	if err := cmp.Or(err, os.WriteFile(dir+"/a.csl", []byte(styleText), 0o600), os.WriteFile(dir+"/a.bib", []byte(source), 0o600)); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), pandoc, "--citeproc", "--csl=a.csl", "--bibliography=a.bib", "--wrap=none", "--quiet")
	command.Dir, command.Stdin = dir, strings.NewReader(page)
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	root, _ := html.Parse(strings.NewReader(string(out)))
	references := map[string]string{}
	for node := range root.Descendants() {
		if len(node.Attr) > 0 && strings.HasPrefix(node.Attr[0].Val, "ref-") {
			var text strings.Builder
			for part := range node.Descendants() {
				if part.Type == html.TextNode {
					text.WriteString(part.Data)
				}
			}
			references[node.Attr[0].Val[len("ref-"):]] = words(text.String())
		}
	}
	return references
}
