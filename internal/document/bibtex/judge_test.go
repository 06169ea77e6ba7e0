//go:build judges

package bibtex

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/document/csl"
)

var judgedStyles = []string{"apa", "chicago-author-date", "ieee", "nature", "vancouver"}

// Run with -v to see the references that differ.
func TestJudgeReferencesAreThoseOfPandoc(t *testing.T) {
	for _, style := range judgedStyles {
		var references []reference
		for _, file := range []string{"biblatex-examples.bib", "d2l.bib", "jabref-complex.bib", "quant-econ.bib"} {
			references = append(references, besidePandoc(t, style, sharedBibliography(t, file))...)
		}
		mustAgree(t, style, references, 95)
	}
}

// Pandoc refuses this file as Mendeley saved it, so it is judged apart.
func TestJudgeMendeleyReadsAsInPandocOnceRespelled(t *testing.T) {
	for _, style := range judgedStyles {
		references := besidePandoc(t, style, readableByPandoc(sharedBibliography(t, "mendeley.bib")))
		for i, r := range references {
			// Pandoc drops a group of terms within a group, which CSL 1.0.2 keeps.
			if !strings.Contains(r.pandocs, "[Online]") {
				references[i].ours = strings.Replace(r.ours, "[Online]. ", "", 1)
			}
		}
		mustAgree(t, style, references, 90)
	}
}

type reference struct{ key, ours, pandocs string }

func sharedBibliography(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join(fixture.Shared(t, "data/bib"), name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func besidePandoc(t *testing.T, name, source string) (references []reference) {
	style, err := csl.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	items := itemsOf(source)
	ours := map[string]string{}
	for _, entry := range style.In("en-US").Format(nil, items).Entries(true) {
		ours[entry.Item.ID] = words(spelled(entry.Text))
	}
	pandocs := referencesOfPandoc(t, fixture.Program(t, "pandoc"), name, source, items)
	for _, key := range slices.Sorted(maps.Keys(pandocs)) {
		references = append(references, reference{key, ours[key], pandocs[key]})
	}
	return references
}

func mustAgree(t *testing.T, style string, references []reference, percent int) {
	same := 0
	for _, r := range references {
		if r.ours == r.pandocs {
			same++
		} else {
			t.Logf("%s %s\n got: %s\nwant: %s", style, r.key, r.ours, r.pandocs)
		}
	}
	t.Logf("%s: %d of %d are the same", style, same, len(references))
	if same == 0 || same*100 < len(references)*percent {
		t.Errorf("%s: fewer than %d%% are the same", style, percent)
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
