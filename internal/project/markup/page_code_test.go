package markup

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// scanned returns a page with its code found. A ´ stands for a backtick, and others are pairs of a name and a text.
func scanned(name, text string, others ...string) (*File, error) {
	fsys := fstest.MapFS{}
	for i := 0; i < len(others); i += 2 {
		fsys[others[i]] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(others[i+1], "´", "`"))}
	}
	var faults diag.List
	file := &File{Path: name, home: &project.Project{FS: fsys}}
	file.read(strings.ReplaceAll(text, "´", "`"), &faults)
	file.findCode(fsys, &faults)
	return file, faults.Err()
}

// whatRuns lists the engine, then each cell's place and code.
func whatRuns(file *File) string {
	if file.Code == nil || file.Code.Step == nil {
		return ""
	}
	code := file.Code.Step.Page
	runs := []string{string(code.Script.Engine)}
	for _, cell := range code.Script.Cells {
		runs = append(runs, fmt.Sprintf("%s %s", code.Place(cell.Name, 1), cell.Code))
	}
	return strings.Join(runs, "; ")
}

func TestWhatRuns(t *testing.T) {
	others := []string{"_a.qmd", "---\ntitle: x\n---\n´´´{r}\nchild\n´´´\n", "_b.md", "´´´{python}\nprint(%n%)\n´´´\n"}
	for _, c := range [][3]string{
		{"p.qmd", "´´´{python}\n#| echo: false\n\na\n´´´\nso ´{python} b´, ´r c´", "jupyter; p.qmd:4 a; p.qmd:6 b"},
		{"p.qmd", "´´´{python}\na\n´´´\n´´´{r}\nb\n´´´\n´r c +\n1´ ´{r} d´", "knitr; p.qmd:2 a; p.qmd:5 b; p.qmd:7 c +\n1; p.qmd:8 d"},
		{"p.Rmd", "---\ntitle: '´r a´'\n---\n´´´\n´r b´\n´´´", "knitr; p.Rmd:1 a; p.Rmd:5 b"},
		{"p.qmd", "---\ntitle: '´{python} a´'\n---\n´´´{python}\nb\n´´´", "jupyter; p.qmd:5 b; p.qmd:1 a"},
		{"p.qmd", "1. a\n\n   > ´´´{python}\n   > if a:\n   >\n   >   b\n   > ´´´", "jupyter; p.qmd:4 if a:\n\n  b"},
		{"p.Rmd", "´´´{r}\na\n´´´{r}\nb\n´´´", "knitr; p.Rmd:2 a; p.Rmd:4 b"},
		{"p.qmd", "´´´´{python}\n'''\n´´´\n'''\n´´´´", "jupyter; p.qmd:2 '''\n```\n'''"},
		{"p.qmd", "´´´{r}\na\n´´´\n´{python} b´ ´{julia} c´", "knitr; p.qmd:2 a"},
		{"p.Rmd", "´´´{python}\na\n´´´\n´{python} b´", "knitr; p.Rmd:2 a; p.Rmd:4 b"},
		{"p.qmd", "{{< include _a.qmd >}}", "knitr; _a.qmd:5 child"},
		{"p.Rmd", "´´´{r child='_a.qmd'}\n´´´", "knitr; _a.qmd:5 child"},
		{"p.md", "::: include _b.md {n=3}", "jupyter; _b.md:2 print(3)"},
		{"p.md", "- a\n\n    ´´´{python}\n    b\n    ´´´", "jupyter; p.md:4 b"},

		{"p.Rmd", "´´´{r child='_a.qmd', eval=FALSE}\n´´´", ""},
		{"p.qmd", "´´´{python}\n#| eval: false\na\n´´´", ""},
		{"p.qmd", "´´´´markdown\n´´´{python}\na\n´´´\n´{python} b´\n´´´´", ""},
		{"p.qmd", "´´´{{python}}\na\n´´´\n´´´{mermaid}\nb\n´´´\n´´´{.python}\nc\n´´´\n´r d´ ´{a} b´", ""},
		{"p.md", "<!--\n´´´{python}\na\n´´´\n-->\n\n    ´´´{r}\n    b\n    ´´´\n\n´´ ´{python} c´ ´´ ´r d´", ""},
	} {
		if file, err := scanned(c[0], c[1], others...); err != nil || whatRuns(file) != c[2] {
			t.Errorf("%s\n%s\nruns %q, %v\nwant %q", c[0], c[1], whatRuns(file), err, c[2])
		}
	}
}

func TestOptionsThatKnitrPassesOn(t *testing.T) {
	for text, want := range map[string]string{
		"´´´{r}\n#| warning: false\na\n´´´":                `{"message":false,"warning":false}`,
		"´´´{r message=TRUE}\n#| warning: false\na\n´´´":   `{"message":true,"warning":false}`,
		"´´´{r warning=FALSE}\na\n´´´":                     `{"warning":false}`,
		"´´´{r a, child='_a.Rmd', echo=FALSE, dpi=9}\n´´´": `{"dpi":72,"echo":false}`,
	} {
		file, err := scanned("p.Rmd", text, "_a.Rmd", "´´´{r dpi=72}\na\n´´´")
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := json.Marshal(file.Code.Step.Page.Script.Cells[0].Options); string(got) != want {
			t.Errorf("%s\nhas %s, want %s", text, got, want)
		}
	}
}

func TestFaultsOfCells(t *testing.T) {
	for text, want := range map[string]string{
		"\n´´´{python}\na":                   "p.qmd:2: this cell is never closed",
		"´´´{python}\n#| a: 1\n#| b: [\n´´´": "p.qmd:3:",
		"´´´{r a, b}\n´´´":                   `p.qmd:1: cannot read the option "b"`,
		"´´´{python}\na\n´´´\n´{julia} b´":   "p.qmd:4: this expression is in julia",
		"{{< include none.qmd >}}":           "p.qmd:1: cannot include it: none.qmd does not exist",
		"{{< include ../a.qmd >}}":           "only the visible files",
		"{{< include .env >}}":               "only the visible files",
		"{{< include _loop.qmd >}}":          "_loop.qmd includes itself",
	} {
		if _, err := scanned("p.qmd", text, "_loop.qmd", "{{< include _loop.qmd >}}", ".env", "A=1"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, not %s", text, err, want)
		}
	}
}

func TestOptionsInEitherForm(t *testing.T) {
	for _, cell := range []string{
		"{r a, echo=FALSE, eval=n > 1}", "{r a}\n#| echo=F,\n#| eval=n > 1", "{r}\n#| label: a\n#| echo: no\n#| eval: !expr n > 1",
		"{r, label='a', echo=TRUE}\n#|echo: false\n#| eval: !expr 'n > 1'",
	} {
		file, err := scanned("p.Rmd", "´´´"+cell+"\nx\n´´´")
		if err != nil {
			t.Fatal(err)
		}
		got, _ := json.Marshal(file.Code.Step.Page.Script.Cells[0].Options)
		if string(got) != `{"echo":false,"eval":{"!expr":"n \u003e 1"},"label":"a"}` {
			t.Errorf("%s\ngives %s", cell, got)
		}
	}
}

func TestOnlyCodeIsInTheScript(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	prose := func() string {
		return pick("", "\n", "Some words.\n", "## A heading\n\n", "´´´python\nshown\n´´´\n", "::: note\nA\n:::\n", "<!-- a -->\n")
	}
	script := func(code string) string {
		file, err := scanned("p.qmd", "---\ntitle: "+pick("A", "B")+"\n---\n"+prose()+"´´´{python}\n"+
			pick("", "#| fig-cap: A\n", "#| echo: false\n#| layout-ncol: 2\n", "#| code-fold: true\n\n")+code+"\n´´´\n"+prose()+"´{python} b´\n"+prose())
		if err != nil {
			t.Fatal(err)
		}
		return string(file.Code.Step.Page.JSON())
	}
	first := script("a")
	for range 100 {
		if script("a") != first || script("a + 1") == first {
			t.Fatalf("the script does not follow the code alone: %s", first)
		}
	}
}

func TestANotebookKnowsItsLines(t *testing.T) {
	type cell struct {
		Type   string   `json:"cell_type"`
		Source []string `json:"source"`
	}
	data, _ := json.MarshalIndent(struct {
		Cells  []cell `json:"cells"`
		Format int    `json:"nbformat"`
	}{[]cell{
		{"raw", []string{"---\n", "title: Rents\n", "---"}},
		{"markdown", []string{"```{python}\n", "shown\n", "```\n", "`{python} inline`"}},
		{"code", []string{"#| echo: false\n", "first\r\n", "second"}},
	}, 4}, "", " ")
	lineOf := func(text string) int {
		return 1 + strings.Count(string(data[:strings.Index(string(data), text)]), "\n")
	}
	file, err := scanned("p.ipynb", string(data))
	want := fmt.Sprintf("jupyter; p.ipynb:%d inline; p.ipynb:%d first\nsecond", lineOf("inline"), lineOf("first"))
	if err != nil || whatRuns(file) != want || file.Front.Title.Text != "Rents" || file.Front.Title.Pos.Line != lineOf("Rents") {
		t.Errorf("got %q, %v, %v; want %q", whatRuns(file), file.Front.Title, err, want)
	}
	if _, err := scanned("p.ipynb", "{\n<<<<<<< HEAD\n}"); err == nil || !strings.HasPrefix(err.Error(), "p.ipynb:2: this is no notebook") {
		t.Errorf("got %v", err)
	}
}

func TestSlipsInOptionsAreToldOf(t *testing.T) {
	for options, want := range map[string]string{
		"#| inlcude: false":         "did you mean include?",
		"#| fig_cap: a":             "did you mean fig-cap?",
		"#|echo:false":              "write a space after the colon",
		"#| eval: flase":            `eval is true or false, not "flase"`,
		"#| fig-cap: Rent: by size": "put the text in quotes",
		"#| fig.cap: a":             "",
		"#| my-hook: 1":             "",
		"#| output: asis":           "",
	} {
		var faults diag.List
		newCell(diag.Pos{File: "p.qmd"}, "python", "", linesOf(options, diag.Pos{}), &faults)
		told := fmt.Sprint(faults.Err())
		for _, note := range faults.Notes() {
			told += note.Message
		}
		if !strings.Contains(told, want) || want == "" && told != "<nil>" {
			t.Errorf("%s gives %s", options, told)
		}
	}
}
