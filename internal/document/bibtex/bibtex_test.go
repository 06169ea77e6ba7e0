package bibtex

import (
	"reflect"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	entries, err := Parse("a.bib", `% by someone@example.org {
@string{jot = "Journal of " # {Things}}
@comment{ @article{no, title = {x}} }
@ARTICLE{a:1,
  Title = {The {GAF} of "x", 50\%},   % a remark
  journal = jot # ", B", year = 2001, month = jan,
}
@book(b, title = "A {"}b")
@misc{broken, title = {x} year = }`+"\n@misc{open, title = {x")
	if len(entries) < 2 || entries[0].Key != "a:1" || entries[0].Pos.Line != 4 || entries[1].Fields["title"] != `A {"}b` {
		t.Fatalf("got %v", entries)
	}
	want := map[string]string{"title": `The {GAF} of "x", 50\%`, "journal": "Journal of Things, B", "year": "2001", "month": "jan"}
	if !reflect.DeepEqual(entries[0].Fields, want) {
		t.Errorf("got %v", entries[0].Fields)
	}
	if err == nil || !strings.Contains(err.Error(), "a.bib:10: cannot read @misc{open") {
		t.Errorf("got %v", err)
	}
}

func TestMacrosCannotDoubleWithoutEnd(t *testing.T) {
	if _, err := Parse("a.bib", `@string{a = "x"}`+strings.Repeat(`@string{a = a # a}`, 60)); err == nil {
		t.Error("no fault")
	}
}

func TestText(t *testing.T) {
	for source, want := range map[string]string{
		`Erd\H{o}s, G{\"o}del, \'Emile, \v Sime, Gar\c{c}on, {\'\i}, \o{} \ss`: "Erdős, Gödel, Émile, Šime, Garçon, í, ø ß",
		"The \\emph{real}\n  {GAF}---pp.~1--2 \\& ``more''":                    "The real GAF—pp. 1–2 & “more”",
		`\url{a.org/~b--c\_d} O\textquotesingle{}Neil, p {\textless} 1`:        "a.org/~b--c_d O'Neil, p < 1",
		`CO$_2$ in $L^2$`:                 "CO₂ in L²",
		`$k$-means at \$5, \url{x} \bf y`: "k-means at $5, x y",
	} {
		if got := Text(source); got != want {
			t.Errorf("%s gives %q, not %q", source, got, want)
		}
	}
}

func TestNames(t *testing.T) {
	got := Names("Laurens van der Maaten and Hinton, Geoffrey E. AND {Barnes and Noble, Inc.} and others")
	want := []Name{{"Laurens", "van der Maaten"}, {"Geoffrey E.", "Hinton"}, {"", "Barnes and Noble, Inc."}, {"", "others"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}
