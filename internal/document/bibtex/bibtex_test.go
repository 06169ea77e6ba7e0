package bibtex

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/csl"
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
		"The \\emph{real}\n  {GAF}---pp.~1--2 \\& ``more''":                    "The <i>real</i> GAF—pp.\u00a01–2 & “more”",
		`\url{a.org/~b--c\_d} O\textquotesingle{}Neil, p {\textless} 1`:        "a.org/~b--c_d O'Neil, p < 1",
		`CO$_2$ in $L^2$`:                 "CO₂ in L²",
		`$k$-means at \$5, \url{x} \bf y`: "k-means at $5, x <b>y</b>",
		`\alpha-helices, {\textbeta} sheets and \Omega{} in \METAFONT`: "α-helices, β sheets and Ω in METAFONT",
	} {
		if got := Text(source); got != want {
			t.Errorf("%s gives %q, not %q", source, got, want)
		}
	}
}

func TestNames(t *testing.T) {
	got := names(`Laurens van der Maaten and Hinton, Geoffrey E. AND {Barnes and Noble, Inc.} and R.~T.~Name and Mu\~noz, Jr., Ana and
		family=Beek, given=Jan, prefix=van, useprefix=true and others`, false)
	want := []csl.Name{
		{Given: "Laurens", Particle: "van der", Family: "Maaten"}, {Given: "Geoffrey E.", Family: "Hinton"}, {Literal: "Barnes and Noble, Inc."},
		{Given: "R. T.", Family: "Name"}, {Given: "Ana", Family: "Muñoz", Suffix: "Jr."}, {Given: "Jan", FamilyParticle: "van", Family: "Beek"}, csl.Others,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnEntryInheritsFromItsParents(t *testing.T) {
	entries, _ := Parse("a.bib", `@inproceedings{k, title = {On {Dutch} Dikes}, subtitle = {A Survey}, crossref = {p}, xdata = {gone}}
		@proceedings{p, title = {Tides}, year = 2017, editor = {Ed Eel}, edition = 2, crossref = {k}}`)
	whole, missing := entries[0].Inherit(func(key string) (Entry, bool) { return entries[strings.Count(key, "p")], key != "gone" })
	item := whole.Item(false)
	if got := csl.Markup(item.Texts["title"]).String(); got != "On Dutch dikes: A survey" {
		t.Errorf("the title is %s", got)
	}
	if item.Texts["container-title"] != "Tides" || item.Dates["issued"].From.Year != 2017 || item.Names["editor"][0].Family != "Eel" || missing[0] != "gone" {
		t.Errorf("got %+v, lacking %v", item, missing)
	}
}

func TestAnyFieldCanBeSetInEveryStyle(t *testing.T) {
	pieces := strings.Split(`{|}|\|$|~| and |,|=|-|.| |'|"|\emph|\it|\"|\url|é|A|van|<i>|</i>|1|:|others|family=`, "|")
	random := rand.New(rand.NewPCG(1, 2))
	var items []*csl.Item
	for range 200 {
		entry := Entry{Key: "k", Type: []string{"article", "book", "incollection"}[random.IntN(3)], Fields: map[string]string{}}
		for _, field := range strings.Fields("author editor title booktitle year date pages edition volume url") {
			for range random.IntN(9) {
				entry.Fields[field] += pieces[random.IntN(len(pieces))]
			}
		}
		entry.Fields["title"] = "Zed " + entry.Fields["title"]
		items = append(items, entry.Item(random.IntN(2) == 0))
	}
	for _, name := range csl.Names {
		style, err := csl.Named(name)
		if err != nil {
			t.Fatal(err)
		}
		entries := style.In("en").Format(nil, items).Entries(true)
		for _, entry := range entries {
			if !strings.Contains(entry.Text.String(), "Zed") {
				t.Errorf("%s loses the title: %s", name, entry.Text)
			}
		}
		if len(entries) != len(items) {
			t.Errorf("%s lists %d works", name, len(entries))
		}
	}
}
