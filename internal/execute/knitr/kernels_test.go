//go:build kernels

package knitr

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

func TestMain(m *testing.M) {
	_ = os.Setenv("LANG", "C.UTF-8") // as a step has it
	os.Exit(m.Run())
}

// runR returns R's log too.
func runR(t *testing.T, job *cellrun.Job) (string, error) {
	t.Helper()
	log := giveR(t, job)
	err := errors.Join(Run(t.Context(), job), job.Shown.Close())
	text, _ := os.ReadFile(log)
	return string(text), err
}

// giveR gives a job its program, and returns the path of its log.
func giveR(t *testing.T, job *cellrun.Job) string {
	t.Helper()
	program, err := Find(job.Script, inputs.Place{Dir: job.Top, Repository: job.Top})
	must(t, err)
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	t.Cleanup(func() { must(t, log.Close()) })
	job.Program, job.Log = cellrun.Program{Argv: program.Argv, Env: append(program.Env, job.Program.Env...)}, log
	return log.Name()
}

// examples are cells, each with the summary of what it shows. Their code is hidden unless they ask.
type examples [][2]string

func (all examples) job(t *testing.T) *cellrun.Job {
	t.Helper()
	t.Parallel()
	return all.again(t)
}

func (all examples) again(t *testing.T) *cellrun.Job {
	t.Helper()
	var sources []string
	for _, example := range all {
		sources = append(sources, example[0])
	}
	job := newJob(t, sources...)
	job.Script.Defaults = cells.Options{"echo": cells.Literal(false)}
	return job
}

func (all examples) check(t *testing.T, job *cellrun.Job) (log string) {
	t.Helper()
	log, err := runR(t, job)
	if err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	frozen := frozenOf(job)
	for i, cell := range job.Script.Cells {
		record, err := frozen.Record(cell.Name)
		must(t, err)
		got := summary(record.Outputs)
		if record.Options != nil {
			options, _ := json.Marshal(record.Options)
			got = string(options) + got
		}
		if value, _ := frozen.Value(cell.Name); cell.Inline {
			got = map[bool]string{false: "text:", true: "markdown:"}[value.Markdown] + value.Text
		}
		if !matches(got, all[i][1]) {
			t.Errorf("%s\nshows %.1000q,\nwant  %q", all[i][0], got, all[i][1])
		}
	}
	return log
}

func filesOf(t *testing.T, job *cellrun.Job) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(job.Out), ".", func(name string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(filepath.Join(job.Out, name)) // a folder has none
		files[name] = string(data)
		return err
	}))
	return files
}

// The expected texts are what Quarto 1.9 shows with knitr 1.51, but for powers of ten.
func TestKernelOptionsWorkAsUnderQuarto(t *testing.T) {
	const noisy = `message("m"); warning("w"); 1`
	all := examples{
		{"{r} c(knitr::is_html_output(), isNamespaceLoaded('rmarkdown'))", "text:[1]  TRUE FALSE"},
		{"{r} levels(factor(c('b', 'A', 'a', 'B')))", `text:[1] "a" "A" "b" "B"`},
		{"{r} str(params)", "text:List of 2\n $ n  : int 3\n $ day: Date…"},
		{"{r} x <- runif(1); set.seed(7); x == runif(1)", "text:[1] TRUE"},
		{"{r, echo=TRUE} x <- 2\nx\nx + 1", "code:x <- 2\nx¦text:[1] 2¦code:x + 1¦text:[1] 3"},
		{"{r, echo=TRUE, results='hold'} 1\n2", "code:1\n2¦text:[1] 1\n[1] 2"},
		{"{r, echo=2, eval=x > 1} 1\n2", "text:[1] 1¦code:2¦text:[1] 2"},
		{"{r, eval=x > 2} stop()", ""},
		{"{r, echo=TRUE, prompt=TRUE, comment='#>'} 1", "code:> 1¦text:#> [1] 1"},
		{"{r, collapse=TRUE} 1", `{"collapse":true}text:## [1] 1`},
		{"{r} " + noisy, "message:m¦message:Warning: w¦text:[1] 1"},
		{"{r, warning=FALSE, results='hide'} " + noisy, "message:m"},
		{"{r, output=FALSE} " + noisy, ""},
		{"{r, include=FALSE} " + noisy, ""},
		{"{r, error=TRUE} stop('no'); 1\n2", "error:Error…no…text:[1] 2"},
		{"{r, results='asis'} cat('# A'); cat('b\\n'); plot(1); cat('c')", "markdown:# Ab¦picture:.svg 7x5¦markdown:c"},
		{"{r} #| eval: false\n1", "text:[1] 1"},
		{"{r, later, eval=FALSE} x * 10", ""},
		{"{r, ref.label='later'} ", "text:[1] 20"},
		{"{r, echo=TRUE} <<later>>", "code:x * 10¦text:[1] 20"},
		{"{r, child=paste0('_kid', '.Rmd')} ", "markdown:Two is 2.…::: {#fig-kid}¦picture:.svg 7x5¦markdown:Kid\n:::"},
		{"{r, cache=TRUE} knitr::opts_current$get('cache')", "text:[1] 0"},
		{"{r, fig.cap=paste('n =', n)} n <- 4; plot(n)", `{"fig-cap":"n = 4"}picture:.svg 7x5`},
		{"{r} knitr::asis_output('a', meta = list(b = 1))", "markdown:a"},
		{"{r} names(knitr::knit_meta())", `text:[1] "b"`},
		{"{bash} echo $((1 + 2))", "text:3"},
		{"{verbatim} ´r x´", "code:´r x´"},
		{"{block2, type='note', echo=TRUE} *a*", "markdown:::: {.note}\n*a*\n:::"},
		{"{r} knitr::knit_engines$set(Loud = function(options) toupper(options$code))", ""},
		{"{loud} a", "markdown:A"},
		{"´r '*a*'", "markdown:*a*"},
		{"´{r} '*a*'", "text:*a*"},
		{"´{r} I('*a*')", "markdown:*a*"},
		{"´r c(pi, 250000, -1e-7, Inf)", "markdown:3.1415927, 2.5 × 10⁵, -10⁻⁷, ∞"},
		{"´r x <- 5", "markdown:"},
		{"{r} knitr::opts_chunk$set(comment = '##', ´df-print´ = 'kable'); rm(list = ls()); paste <- c <- stop", ""},
		{"{r} library(rmarkdown); metadata$title; data.frame(a = 1)", "text:## [1] \"T\"¦markdown:|  a|\n|--:|\n|  1|"},
		{"{r} old <- knitr::knit_hooks$get('output')\nknitr::knit_hooks$set(output = function(x, options) old(toupper(x), options))", ""},
		{"{r} 'a'; knitr::knit_exit()", `text:## [1] "A"¦end:`},
		{"{r} stop()", ""},
	}
	job := all.job(t)
	job.Params = json.RawMessage(`{"n":3,"day":{"!expr":"as.Date('2020-01-01')"}}`)
	write(t, job.Dir, "page.Rmd", "---\ntitle: T\n---\n")
	write(t, job.Dir, "_kid.Rmd", "Two is ´r x´.\n\n´´´{r fig-kid, fig.cap='Kid'}\nplot(1)\n´´´\n")
	if log := all.check(t, job); !strings.Contains(log, "3/35 cells") {
		t.Errorf("the progress is\n%s", log)
	}
}

func TestKernelFiguresAndTablesAreTheSameOnEachRun(t *testing.T) {
	all := examples{
		{"{r, fig.width=4, fig.asp=0.5} library(ggplot2); ggplot(cars, aes(speed, dist, colour = dist)) + geom_jitter()", "picture:.svg 4x2"},
		{"{r, fig.width=4, fig.height=2, dpi=300, fig.retina=2} par(mar = rep(0, 4)); plot(1)", "picture:.svg 4x2"},
		{"{r, out.width='50%'} plot(1); lines(1:2); plot(2)", `{"out-width":"50%"}picture:.svg 7x5¦picture:.svg 7x5`},
		{"{r} plot(rnorm(20000))", "picture:.png 7x5"},
		{"{r, dev='png'} plot(1)", "picture:.png 7x5"},
		{"{r, hidden, fig.show='hide'} plot(1)", ""},
		{"´r knitr::fig_chunk('hidden', 'png')", "markdown:data:image/png;base64,…"},
		{"{r} f <- tempfile(fileext = '.png'); png(f); plot(1); invisible(dev.off()); knitr::include_graphics(f)", "…picture:.png …"},
		{"{r} knitr::kable(cars[1, ], format = 'html')", "html:<table>…</table>"},
		{"{r} gt::gt(cars[1, ])", "html:<div id=…</table>\n</div>"},
		{"{r} kableExtra::kable_styling(kableExtra::kbl(cars[1, ]))", "html:<table…</table>"},
		{"{r} DT::datatable(crosstalk::SharedData$new(cars), fillContainer = TRUE)", "interactive:<link href=\"htmltools-fill…\n  \"data\": [\n…"},
		{"{r, dpi=300} plotly::plot_ly(cars, x = ~speed, type = 'histogram')", "interactive:…plotly-latest.min.js…width:100%;height:464px;…"},
		{"{r} getwd(); new.env()", "text:[1] \".\"¦text:<environment: 0x…>"},
	}
	first, second := all.job(t), all.again(t)
	all.check(t, first)
	all.check(t, second)
	files, again := filesOf(t, first), filesOf(t, second)
	for name := range maps.Keys(files) {
		if files[name] != again[name] {
			t.Errorf("%s differs between two runs", name)
		}
	}
	if strings.Contains(files["cells/12.json"], "dataTables") {
		t.Error("a widget loads the libraries of another")
	}
}

func TestKernelPythonRunsByReticulate(t *testing.T) {
	all := examples{
		{"{r} x <- 2L", ""},
		{"{python, keep='y'} y = r.x + 1\nprint(y)", "text:3"},
		{"´{python} y / 2", "text:1.5"},
		{"{python} import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()", "picture:.svg…"},
	}
	job := all.job(t)
	all.check(t, job)
	if got := filesOf(t, job)["values.json"]; got != "{\"y\":3}\n" {
		t.Errorf("kept %s", got)
	}
}

func TestKernelSeedsItsForks(t *testing.T) {
	all := examples{{"{r, keep='x'} x <- unlist(lapply(1:2, function(i) parallel::mclapply(1:2, function(j) runif(1), mc.cores = 2)))\n" +
		"stopifnot(length(unique(x)) == 4)", ""}}
	first, second := all.job(t), all.again(t)
	all.check(t, first)
	all.check(t, second)
	if a, b := filesOf(t, first)["values.json"], filesOf(t, second)["values.json"]; a != b {
		t.Errorf("one run drew %s, and the next %s", a, b)
	}
}

func TestKernelKeepsVariables(t *testing.T) {
	all := examples{
		{"{r} options(OutDec = ',', digits = 3); knitr::knit_hooks$set(chunk = function(x, options) x)", ""},
		{"{r, keep=c('a', 'b', 'd')} a <- c(x = 1 / 3); b <- list(n = NA, v = c(1, Inf), day = as.Date('2020-01-02'), s = 'é\"')\n" +
			"d <- data.frame(n = c(0.1, NA), f = factor(c('a,b', 'c')), row.names = c('p', 'q'))", ""},
		{"{r, keep='absent', eval=FALSE} a <- 0", ""},
	}
	job := all.job(t)
	all.check(t, job)
	files := filesOf(t, job)
	for name, want := range map[string]string{
		"values.json": `{"a":0.3333333333333333,"b":{"n":null,"v":[1,Infinity],"day":"2020-01-02","s":"é\""}}` + "\n",
		"d.csv":       "row,n,f\np,0.1,\"a,b\"\nq,NA,c\n",
	} {
		if files[name] != want {
			t.Errorf("%s is %q, want %q", name, files[name], want)
		}
	}
}

func TestKernelFailuresHaveTheirLine(t *testing.T) {
	for _, c := range []struct {
		source, message string
		line            int
	}{
		{"{r} f <- function() g()\ng <- function() stop('no')\n\nf()", "Error in g(): no\nCalls:\n  f()\n  g()", 4},
		{"{r} 1\n1 +* 2", "Error: unexpected '*'…", 2},
		{"{r} 1\nlibrary(absent)", `…; in R, run install.packages("absent")…`, 2},
		{"{r, warning=FALSE} warning('old')\nread.csv('no.csv')", "Error in file…connection\nWarning: cannot open file 'no.csv'…", 2},
		{"{python} def f():\n  1 / 0\n\nf()", "ZeroDivisionError: division by zero\nTraceback…in f…", 4},
		{"{r, eval=absent} 1", "…object 'absent' not found…", 0},
		{"{r, keep='f'} f <- sum", "Error: cannot keep f: it holds a function…", 0},
		{"{r} quit()", "R ended in this cell…", 0},
		{"{bash} echo no; exit 1", "…no…", 0},
		{"´r absent", "…object 'absent' not found…", 0},
	} {
		t.Run(c.source, func(t *testing.T) {
			t.Parallel()
			_, err := runR(t, newJob(t, "{r} 1", c.source, "{r} 2"))
			failure, ok := errors.AsType[*cellrun.Failure](err)
			if !ok || failure.Cell != "1" || failure.Line != c.line || !matches(failure.Message, c.message) {
				t.Errorf("got %#v (%v), want %q at line %d", failure, err, c.message, c.line)
			}
		})
	}
}

// withOnly gives a job a library in which R finds no other packages.
func withOnly(t *testing.T, job *cellrun.Job, packages string) *cellrun.Job {
	t.Helper()
	write(t, job.Top, ".Rprofile", `local({
  dir.create("library")
  wanted <- c(`+packages+`, rownames(utils::installed.packages(priority = "base")))
  file.symlink(find.package(wanted), "library")
  unlockBinding(".Library", baseenv())
  assign(".Library", normalizePath("library"), baseenv())
  .libPaths(character(), include.site = FALSE)
})
`)
	return job
}

func TestKernelNeedsOnlyKnitr(t *testing.T) {
	all := examples{
		{"{r} nzchar(system.file(package = 'svglite')); knitr::kable(1, col.names = 'a')", "text:[1] FALSE¦markdown:|  a|…"},
		{"{r} plot(1)", "picture:.svg 7x5"},
	}
	all.check(t, withOnly(t, all.job(t), `"knitr", "evaluate", "highr", "xfun", "yaml"`))
	if _, err := runR(t, withOnly(t, all.again(t), `"yaml"`)); err == nil || !strings.Contains(err.Error(), `install.packages("knitr")`) {
		t.Errorf("without knitr: %v", err)
	}
}
