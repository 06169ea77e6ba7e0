package build_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// author edits a small project at random, and keeps it free of faults but for the slips that it mends again.
type author struct {
	*rand.Rand
	t       *testing.T
	dir     string
	isBook  bool // of Quarto's, in place of a project of ours
	written map[string]string

	pages       []*draft
	open        *draft // that was last worked on
	made        int
	title       string
	edition     []*draft
	passage     string // that pages include
	score       int
	hasSlip     bool
	firstBib    string
	cellOptions string // of one that another page embeds
}

// draft is a page whose table has the id tbl-ID, and whose section has sec-ID.
type draft struct {
	id, name, title, prose, heading string
	order, tablesAbove              int
	refersTo                        *draft
	cites                           string
	hasPassage, definesMacro        bool
}

func newAuthor(t *testing.T, seed uint64, isBook bool) *author {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, dir: t.TempDir(), isBook: isBook, title: "Rents", passage: "Shared.", firstBib: "One"}
	for range 5 {
		a.addPage()
	}
	a.edition = slices.Clone(a.pages[:3])
	for _, page := range a.pages {
		page.refersTo, page.cites, page.hasPassage = a.anyPage(), a.oneOf("", "one", "two"), a.IntN(3) > 0
		page.heading += ` $\rent$`
	}
	a.save()
	return a
}

func (a *author) word() string { return fmt.Sprint("w", a.IntN(1000)) }

func (a *author) oneOf(choices ...string) string { return choices[a.IntN(len(choices))] }

func (a *author) anyPage() *draft { return a.pages[a.IntN(len(a.pages))] }

func (a *author) newName() string {
	a.made++
	return fmt.Sprintf("%s%s-%d.md", a.oneOf("", "notes/", "notes/", "more/", "more/deep/"), a.word(), a.made)
}

func (a *author) addPage() {
	name := a.newName()
	a.pages = append(a.pages, &draft{id: fmt.Sprint("p", a.made), name: name, title: a.word(), prose: a.word(), heading: a.word()})
}

func (a *author) removePage() {
	gone := a.anyPage()
	if len(a.pages) < 4 || slices.Contains(a.edition, gone) {
		return
	}
	a.pages = slices.DeleteFunc(a.pages, func(page *draft) bool { return page == gone })
	for _, page := range a.pages {
		if page.refersTo == gone {
			page.refersTo = page
		}
	}
}

// edit makes one change, saves it, and says what it was.
func (a *author) edit() string {
	page := a.anyPage()
	a.open = page
	edits := map[string]func(){
		"prose": func() { page.prose = a.word() },
		"title": func() {
			page.title = a.word() + a.oneOf("", "", " {{ facts.score }}", " @tbl-"+a.edition[0].id, " [@two]")
		},
		"order":       func() { page.order = a.IntN(4) },
		"heading":     func() { page.heading = a.word() + a.oneOf("", " by @tbl-"+a.edition[1].id, ` $\rent$`) },
		"numbers":     func() { page.tablesAbove = a.IntN(3) },
		"reference":   func() { page.refersTo = a.anyPage() },
		"citation":    func() { page.cites = a.oneOf("", "one", "two") },
		"macro":       func() { page.definesMacro = !page.definesMacro },
		"passage":     func() { a.passage = strings.Repeat("## Shared\n\n", a.IntN(4)) + a.word() },
		"embedded":    func() { a.cellOptions = a.oneOf("", "#| lst-label: lst-shown\n#| lst-cap: Shown\n") },
		"include":     func() { page.hasPassage = !page.hasPassage },
		"data":        func() { a.score = a.IntN(100) },
		"works":       func() { a.firstBib = a.oneOf("One", "Zero") },
		"added":       a.addPage,
		"removed":     a.removePage,
		"renamed":     func() { page.name = a.newName() },
		"project":     func() { a.title, a.edition[0], a.edition[2] = a.word(), a.edition[2], a.edition[0] },
		"a new fault": func() { a.hasSlip = true },
	}
	often := []string{"prose", "title", "heading", "numbers", "numbers", "reference", "citation", "embedded", "embedded", "macro", "macro"}
	kind := a.oneOf(slices.Concat(slices.Sorted(maps.Keys(edits)), often)...)
	a.hasSlip = false
	edits[kind]()
	if a.IntN(3) == 0 {
		page.prose = a.word()
	}
	a.save()
	return kind
}

func smallTable(id string) string { return "| A |\n|---|\n| 1 |\n\n: Rents" + id + "\n\n" }

func (a *author) textOf(page *draft) string {
	text := fmt.Sprintf("---\ntitle: %q\norder: %d\n---\n\n%s scores {{ facts.score }}.\n\n", page.title, page.order, page.prose)
	if page.definesMacro {
		text += "$$\\renewcommand{\\rent}{" + page.id + "} x$$\n\n"
	}
	for i := range page.tablesAbove {
		text += smallTable(fmt.Sprintf(" {#tbl-%s-%d}", page.id, i)) + fmt.Sprintf("## Above %d\n\n", i)
	}
	if page.hasPassage {
		text += "::: include /_passage.md\n\n"
	}
	text += smallTable(" {#tbl-"+page.id+"}") + fmt.Sprintf("## %s {#sec-%s}\n\n### %[1]s {#sec-%[2]s-plain .unnumbered}\n\n", page.heading, page.id)
	if to := page.refersTo; to != nil {
		text += fmt.Sprintf("See @tbl-%s, @sec-%[1]s, @sec-%[1]s-plain and [this](/%s#tbl-%[1]s).\n\n", to.id, to.name)
	}
	if page.cites != "" {
		text += "As in [@" + page.cites + "].\n"
	}
	return text
}

func (a *author) files() map[string]string {
	var bound, all []string
	for _, page := range a.edition {
		bound = append(bound, page.name)
	}
	files := map[string]string{
		"facts.json":          fmt.Sprintf(`{"score": %d}`, a.score),
		"content/_passage.md": a.passage + "\n",
		"content/works.bib":   "@book{one, author={Office}, year=2020, title={" + a.firstBib + "}}\n@book{two, author={Office}, year=2020, title={Two}}\n",
		"content/source.md":   "```markdown {file=content/_passage.md}\n```\n",
		"content/cells.qmd":   "```{python}\n#| label: shown\n#| eval: false\n" + a.cellOptions + "1\n```\n",
		"content/embeds.qmd":  "{{< embed cells.qmd#shown echo=true >}}\n\n```{#lst-own .python lst-cap=Own}\n2\n```\n",
		"content/asks.qmd":    "See @lst-own.\n",
		"reprint.yaml":        "title: " + a.title + "\ndata: {facts: facts.json}\nbibliography: [content/works.bib]\nmacros: {rent: r}\n",
	}
	for _, page := range a.pages {
		files[path.Join("content", page.name)], all = a.textOf(page), append(all, page.name)
	}
	if a.isBook {
		files["content/index.md"] = "---\nlisting: {contents: notes}\n---\n\n# Preface\n"
		files["content/_quarto.yml"] = "project: {type: book}\nbook:\n  chapters: [index.md, source.md, " + strings.Join(all, ", ") + "]\n"
	} else {
		files["content/notes/index.md"] = "---\nsidebar: true\n---\n\n- [" + a.pages[0].prose + "](/" + all[0] + ")\n"
		files["content/more/index.md"] = "---\nsidebar: true\n---\n\n"
		for _, page := range a.pages {
			files["content/more/index.md"] += fmt.Sprintf("- [%s](/%s), @tbl-%s\n", page.prose, page.name, page.id)
		}
		files["reprint.yaml"] += "docx:\n  all.docx: [" + strings.Join(bound, ", ") + "]\n"
	}
	if a.hasSlip {
		files["content/"+all[0]] += "\n{{ facts.scroe }}\n"
	}
	return files
}

// save keeps each file's time as it was, so that only its contents tell of an edit.
func (a *author) save() {
	files := a.files()
	for name := range a.written {
		if files[name] == "" {
			must(a.t, os.Remove(filepath.Join(a.dir, name)))
		}
	}
	for name, text := range files {
		if file := filepath.Join(a.dir, name); a.written[name] != text {
			must(a.t, os.MkdirAll(filepath.Dir(file), 0o777))
			must(a.t, os.WriteFile(file, []byte(text), 0o666))
			must(a.t, os.Chtimes(file, longAgo, longAgo))
		}
	}
	a.written = files
}
