package build_test

import (
	"bytes"
	"fmt"
	"html"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/review"
)

// reviewed is a project with every block, and with much that is no words. A ´ stands for a backtick.
func reviewed() documenttest.Files {
	return documenttest.Files{
		"reprint.yaml": "title: zzsite\ndescription: zzabout\nlanguage: en\nnav:\n  - index.md\n  - more.md\n" +
			"data:\n  d: d.json\n  rows: rows.csv\nbibliography: works.bib\nmarks:\n  some:\n    about: zzmark\n    test: d.n > 0\n",
		"d.json":            "{\n\"n\": 1,\n\"m\": 25,\n\"k\": 7,\n\"list\": [1, 2]\n}\n",
		"rows.csv":          "x,y,z,g\n1,2,0.25,zzone\n2,3,0.5,zztwo\n3,5,0.75,zztwo\n",
		"works.bib":         "@book{key,\nauthor = {zzwriter},\ntitle = {zzbook},\nyear = 2001,\n}\n",
		"assets/w.js":       "draw(1)\n",
		"assets/custom.css": "p { margin: 1em }\n",
		"content/a.svg":     `<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"/>`,
		"content/b.svg":     `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"/>`,
		"content/notes.txt": "zzlinked 1\n",
		"content/index.md":  everything,
		"content/more.md":   more,

		"compute/frozen/index/cells/both.json": `{"outputs": [
{"kind": "text", "lines": ["zzprinted  1"]},
{"kind": "html", "lines": ["<table><tr><th>zzhead</th><th>b</th></tr><tr><td>zzrow</td><td>3.5</td></tr></table>"]},
{"kind": "message", "lines": ["zzwarned"]},
{"kind": "interactive", "lines": ["<p>zzframed</p>"]}
]}`,
	}
}

const more = `---
title: zzmore
author: zzauthor
date: 2020-01-02
label: zzlabel
wide: true
---

## zzfirst {#one}

It is **not** so at 10<sup>2</sup> metres. It is {{ d.m }} wide[^a] and [far](index.md#here) from [the notes](notes.txt "zzhover").
So says @key, and so does @fig-views.[^b] And this.[^a]

[^a]: zzaside
[^b]: zzremark

- [x] zzdone
- [ ] zzopen
  1. zzinner
  2. zzsecond

### zzdeeper

![](b.svg){width=50%}

$$\newcommand{\size}{n + 1}$$

It is $\size$.

| zzname | zzamount |
|:--|--:|
| zza | 12 |
| zzb | *34* |

´´´python
if x:
    y = 1
´´´

´´´table
id: tbl-rows
data: rows
format: {z: fixed(2)}
labels: {g: zzgroup}
´´´

´´´marks
´´´

´´´chart
id: fig-views
type: line
data: rows
x: x
height: 300
alt: zzalt
switches:
  - label: zzshow
    options:
      - {label: zzy, y: y}
      - {label: zzz, y: z}
lines:
  - {y: d.k}
´´´

´´´widget
id: fig-widget
script: w.js
data: {n: d.m + 1}
fallback: zzinstead
´´´
`

// version is a project as a reader and the diff get it.
type version struct {
	review.Side
	site build.Files
}

func built(t *testing.T, files documenttest.Files) (version, error) {
	t.Helper()
	source := sourceOf(t, files)
	site, err := source.Render()
	if source.ProjectFaults != nil {
		return version{}, source.ProjectFaults
	}
	// These say where results came from, or repeat the pages.
	maps.DeleteFunc(site, func(name string, _ []byte) bool {
		return strings.HasPrefix(name, "provenance") || strings.HasSuffix(name, ".md")
	})
	set, report, _ := source.Resolve()
	return version{review.Side{Project: source.Project, Results: set, Report: report}, site}, err
}

func mustBuild(t *testing.T, files documenttest.Files) version {
	t.Helper()
	v, err := built(t, files)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func edited(t *testing.T, name string, edits ...string) documenttest.Files {
	t.Helper()
	files := reviewed()
	for pair := range slices.Chunk(edits, 2) {
		if !strings.Contains(files[name], pair[0]) {
			t.Fatalf("%s lacks %q", name, pair[0])
		}
		files[name] = strings.Replace(files[name], pair[0], pair[1], 1)
	}
	return files
}

func asText(t *testing.T, changes *review.Review) string {
	t.Helper()
	var text strings.Builder
	if err := changes.Text(&text, false); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func asHTML(t *testing.T, changes *review.Review) string {
	t.Helper()
	var page strings.Builder
	if err := changes.HTML(&page); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestTheDiffShowsOldAndNewOfWhatIsNoWords(t *testing.T) {
	old := mustBuild(t, reviewed())
	const page = "content/more.md"
	for _, c := range []struct{ file, old, now, want string }{
		{page, "zzauthor", "Bo", "more.md, authors: [-zzauthor-] {+Bo+}"},
		{page, "2020-01-02", "2021-01-02", "more.md, date: [-2020-01-02-] {+2021-01-02+}"},
		{"reprint.yaml", "zzsite", "Rents", "The site, title: [-zzsite-] {+Rents+}"},
		{page, "(index.md#here)", "(index.md)", "[-[far](index.md#here)-] {+[far](index.md)+}"},
		{page, "**not**", "~~not~~", "It is [-**not**-] {+~~not~~+} so"},
		{page, "**not**", `\*\*not\*\*`, `[-**not**-] {+\*\*not\*\*+}`},
		{page, "10<sup>2</sup>", "102", "[-10<sup>2</sup>-] {+102+}"},
		{page, "[ ] zzopen", "[x] zzopen", "at “zzopen”: [-item (task)-] {+item (task; done)+}"},
		{page, "fixed(2)", "percent(0)", "z: 0.25 → 25%"},
		{page, "d.m + 1", "d.m + 2", `its data n was changed at line 1: was "26", now "27"`},
		{"content/notes.txt", "1", "2", `notes.txt was changed at line 1: was "zzlinked 1", now "zzlinked 2"`},
		{"assets/custom.css", "1em", "2em", "assets/custom.css was changed"},
		{page, "![](b.svg)", "![](a.svg)", "[-![](b.svg){width=50%}-] {+![](a.svg){width=50%}+}"},
		{page, "It is {{ d.m }} wide", "It was {{ d.k }} wide", "It [-is 25-] {+was 7+} wide"},
		{page, "n + 1", "n - 1", "at “It is $\\size$.”: "},
		{page, "|:--|--:|", "|:--|:-:|", "[-right-] {+centred+}"},
		{page, "    y = 1", "  y = 1", "[-····y·=·1↵-] {+··y·=·1↵+}"},
		{page, "metres. It", "metres.\n\nIt", "[-runs on-] {+starts a new paragraph+}"},
		{"d.json", "[1, 2]", "[1, 3, 4]", "d.list[1]: 2 → 3"},
		{"d.json", "[1, 2]", "[1, 3, 4]", "d.list[2]: absent → 4"},
		{page, "labels: {g", "columns: [x, z, y, g]\nlabels: {g", "columns reordered from x, y, z, zzgroup to x, z, y, zzgroup"},
		{"rows.csv", "x,y,z,g", "# In millions\nx,y,z,g", "In millions"},
		{page, "height: 300", "height: 200", "height: [-300-] {+200+}"},
	} {
		changes := review.Compare(old.Side, mustBuild(t, edited(t, c.file, c.old, c.now)).Side)
		if got := asText(t, changes); !changes.Changed() || !strings.Contains(got, c.want) {
			t.Errorf("%q to %q lacks %s in:\n%s", c.old, c.now, c.want, got)
		}
	}
}

func TestWrappingLinesAnewChangesNothing(t *testing.T) {
	now := mustBuild(t, edited(t, "content/more.md", "so at", "so\nat", ").\nSo says", ").  So says", "- [x]", "* [x]", "- [ ]", "* [ ]"))
	if changes := review.Compare(mustBuild(t, reviewed()).Side, now.Side); changes.Changed() {
		t.Error(asText(t, changes))
	}
}

func TestTheDiffsPageIsWhole(t *testing.T) {
	old := mustBuild(t, reviewed())
	now := edited(t, "content/more.md", "zzdeeper", "zzdeeper\n\n"+strings.Repeat("Long. ", 300)+"zzlast", "zzremark", "zzreworded")
	now["content/moved.md"], now["reprint.yaml"] = now["content/more.md"], strings.Replace(now["reprint.yaml"], "more.md", "moved.md", 1)
	delete(now, "content/more.md")
	for row := range 20 {
		now["rows.csv"] += fmt.Sprintf("%d,1,1,zzadded%d\n", row+4, row)
	}
	page := asHTML(t, review.Compare(old.Side, mustBuild(t, now).Side))
	for _, want := range []string{"zzlast", "zzreworded", "zzadded19", "<code>more.md</code> is now <code>moved.md</code>"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestTheDiffDrawsTheViewThatChanged(t *testing.T) {
	page := asHTML(t, review.Compare(mustBuild(t, reviewed()).Side, mustBuild(t, edited(t, "rows.csv", "0.75", "4.5")).Side))
	pictures := regexp.MustCompile(`<img alt="([^"]*)" src="([^"]*)"`).FindAllStringSubmatch(page, -1)
	if len(pictures) != 2 || pictures[0][2] == pictures[1][2] || !strings.Contains(pictures[0][1], "zzshow: zzz") {
		t.Errorf("got %.60q", pictures)
	}
}

var (
	word  = regexp.MustCompile(`zz[a-z]+`)
	hash  = regexp.MustCompile(`\b[0-9a-f]{8,}\b`)
	digit = regexp.MustCompile(`\d`)
)

// mutated makes one slip or edit in a text.
func mutated(random *rand.Rand, text string) string {
	lines := strings.SplitAfter(text, "\n")
	at, other := random.IntN(len(lines)), random.IntN(len(lines))
	oneOf := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	replace := func(pattern *regexp.Regexp, by string) string {
		found := pattern.FindAllStringIndex(text, -1)
		if found == nil {
			return text
		}
		span := found[random.IntN(len(found))]
		return text[:span[0]] + strings.ReplaceAll(by, "…", text[span[0]:span[1]]) + text[span[1]:]
	}
	switch random.IntN(8) {
	case 0:
		lines = slices.Delete(lines, at, at+1)
	case 1:
		lines[at], lines[other] = lines[other], lines[at]
	case 2:
		lines = slices.Insert(lines, at, oneOf("\n", lines[other]))
	case 3:
		lines[at] = oneOf("> ", "- ", "1. ", "#", "  ", "## ") + lines[at]
	case 4:
		return replace(word, oneOf("*…*", "**…**", "´…´", "<sub>…</sub>", "[…](a.svg)", "$…$", "…<br>"))
	case 5:
		return replace(word, oneOf("zznew", "… zznew", ""))
	case 6:
		return replace(digit, oneOf("4", "9", "…8"))
	default:
		return replace(regexp.MustCompile(`[^a-z]`), "")
	}
	return strings.Join(lines, "")
}

func wordsIn(site build.Files) map[string]bool {
	words := map[string]bool{}
	for _, name := range []string{"index.html", "more.html"} {
		text := regexp.MustCompile(`<[^>]*>`).ReplaceAll(site[name], []byte(" "))
		for _, found := range word.FindAll(text, -1) {
			words[string(found)] = true
		}
	}
	return words
}

func TestWheneverAReadersPageDiffersTheDiffShowsHow(t *testing.T) {
	const tries = 300
	random, names := rand.New(rand.NewPCG(16, 2)), slices.Sorted(maps.Keys(reviewed()))
	names = append(names, slices.Repeat([]string{"content/index.md", "content/more.md"}, 10)...)
	old, differed := mustBuild(t, reviewed()), 0
	for range tries {
		files, name := reviewed(), names[random.IntN(len(names))]
		files[name] = mutated(random, files[name])
		now, err := built(t, files)
		if err != nil || maps.EqualFunc(old.site, now.site, readTheSame) {
			continue
		}
		differed++
		changes := review.Compare(old.Side, now.Side)
		if !changes.Changed() {
			t.Errorf("nothing is told of %s with %s", name, firstDifference(reviewed()[name], files[name]))
			continue
		}
		page, before, after := html.UnescapeString(asHTML(t, changes)), wordsIn(old.site), wordsIn(now.site)
		for _, planted := range slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after))) {
			if before[planted] != after[planted] && !strings.Contains(page, planted) {
				t.Errorf("%s is not shown for %s with %s:\n%s", planted, name, firstDifference(reviewed()[name], files[name]), asText(t, changes))
			}
		}
	}
	if differed < tries/4 {
		t.Errorf("only %d of the edits changed the site", differed)
	}
}

// readTheSame passes over spaces, and over the hash by which a page names a data file.
func readTheSame(a, b []byte) bool {
	words := func(file []byte) [][]byte { return bytes.Fields(hash.ReplaceAll(file, nil)) }
	return bytes.Equal(a, b) || slices.EqualFunc(words(a), words(b), bytes.Equal)
}

func firstDifference(old, now string) string {
	at := 0
	for at < min(len(old), len(now)) && old[at] == now[at] {
		at++
	}
	from := max(at-20, 0)
	return fmt.Sprintf("%.60q for %.60q", now[from:], old[from:])
}
