//go:build kernels && linux

package knitr

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
)

func TestKernelSnapshotServesManyEdits(t *testing.T) {
	d := newDrafting(t)
	const first, second = "{r, keep='x'} x <- runif(2); f <- tempfile(); writeLines('a', f); plot(x)", "´r x[1]"
	d.checkFrom(0, first, second, "{r} x <- x + 1; x; hist(rnorm(9))")
	d.checkFrom(2, first, second, "{r} x <- x + 2; x; plot(rnorm(9)); readLines(f)")
	d.checkFrom(2, first, second, "{r} 1\nstop('no')")
	d.checkFrom(2, first, second, "{r} quit()")
	d.checkFrom(2, first, second, "{r, keep='y'} y <- readLines(f)")
	d.checkFrom(3, first, second, "{r, keep='y'} y <- readLines(f)", "{r} sort(loadedNamespaces()); showConnections(all = TRUE)")
	d.checkFrom(2, first, second)
	d.checkFrom(1, first, "´r x[2]", "{r} compiler::enableJIT(-1); knitr::knit_exit()", "{r} stop()")
	d.checkFrom(0)
	if got := d.processes(); len(got) != 1 {
		t.Errorf("one snapshot is left, and these processes: %v", got)
	}
}

// randomCells each depend on what ran before them, or change what runs after. N stands for a number.
var randomCells = []string{
	"{r} x <- x * 2 + N; x",
	"{r} rnorm(N)",
	"{r} set.seed(N)",
	"{r} RNGkind(normal.kind = 'Box-Muller'); rnorm(1)",
	"{r} plot(runif(N), main = x)",
	"{r, dev='png', fig.cap=paste(x)} hist(rnorm(N))",
	"{r} options(digits = N + 2); palette(rainbow(N + 1)); pi",
	"{r} knitr::opts_chunk$set(comment = '#N', fig.width = N + 3)",
	"{r} knitr::opts_knit$set(global.par = TRUE, unnamed.chunk.label = 'other'); par(col = N)",
	"{r} knitr::knit_hooks$set(inline = function(x) paste(x, N))",
	"{r} knitr::opts_current$get('label')",
	"{r, same} N",
	"{r, keep='kN'} kN <- data.frame(x)",
	"{r, keep='vN'} vN <- x",
	"{r} unlist(parallel::mclapply(1:2, function(i) runif(1), mc.cores = 2))",
	"{r} f <- file.path(tempdir(), 'f'); cat(N, '\\n', file = f, append = TRUE); readLines(f)",
	"{r} knitr::kable(data.frame(x, N))",
	"{r} message(x); warning(N)",
	"{r} if (x > N * 9) stop('too large')",
	"{bash} echo N",
	"´r x + runif(N)",
	"´{r} (x <- x + N)",
}

func TestKernelResumedRunsEqualCleanOnes(t *testing.T) {
	for seed := range uint64(2) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			d, random := newDrafting(t), rand.New(rand.NewPCG(seed, 20))
			draw := func() string {
				return strings.NewReplacer("RNG", "RNG", "N", fmt.Sprint(1+random.IntN(5))).Replace(randomCells[random.IntN(len(randomCells))])
			}
			page := []string{"{r} x <- 1"}
			for range 7 {
				page = append(page, draw())
			}
			const last = "{r} x * pi; rnorm(1)"
			d.check(append(page, last)...)
			for range 8 {
				at := 1 + random.IntN(len(page)-1)
				switch kind := random.IntN(4); {
				case d.hasFailed:
					page[d.paused[len(d.paused)-1]] = draw()
				case kind == 0:
					page = slices.Delete(page, at, at+1)
				case kind == 1:
					page = slices.Insert(page, at+1, draw())
				default:
					page[at] = draw()
				}
				d.check(append(page, last)...)
				must(t, errors.Join(slices.Collect(maps.Values(d.refusals))...))
			}
		})
	}
}

func TestKernelResumesWithFiguresAndWidgets(t *testing.T) {
	d := newDrafting(t)
	page := []string{
		"{r} library(ggplot2); ggplot(cars, aes(speed, dist)) + geom_jitter()",
		"{r} DT::datatable(cars)",
		"{r} dplyr::count(cars, speed > 9); m <- matrix(runif(250000), 500); round(sum(m %*% m))",
		"{r} 1",
	}
	d.mustRun(page...)
	page[3] = "{r} last_plot() + theme_bw(21, 'serif'); DT::datatable(iris); plotly::plot_ly(x = 1:3, type = 'box'); round(sum(m %*% m))"
	d.checkFrom(3, page...)
}

func TestKernelResumesAfterOpenMP(t *testing.T) {
	d := newDrafting(t)
	const sorted = "{r} data.table::setDTthreads(2); d <- data.table::data.table(a = runif(1e6)); data.table::setorder(d, a); d$a[9]"
	d.mustRun(sorted, "{r} 1")
	d.checkFrom(1, sorted, sorted)
}

func TestKernelResumesAfterChunksThatShareCode(t *testing.T) {
	d := newDrafting(t)
	page := []string{
		"{r} knitr::read_chunk(lines = c('## ---- read', '2 + 2'))",
		"{r, results='asis'} cat(knitr::knit_child(text = c('´´´{r}', 'plot(1)', '´´´'), quiet = TRUE))",
		"{r, ref.label='later'} ",
		"{r, later} 3",
		"{r, last} 4",
	}
	d.mustRun(page...)
	page[4] = "{r, last} <<read>>\n<<later>>"
	d.checkFrom(4, page...)
	page[3] = "{r, later} 5"
	if err := d.run(t.Context(), page...); err == nil || !strings.Contains(err.Error(), "uses the code of one that has changed") {
		t.Errorf("after an edit of code that has run already: %v", err)
	}
}

func TestKernelDoesNotResumeAfterAListOfAllChunks(t *testing.T) {
	d := newDrafting(t)
	d.mustRun("{r} knitr::all_labels()", "{r, a} 1")
	if err := d.run(t.Context(), "{r} knitr::all_labels()", "{r, b} 1"); err == nil {
		t.Error("the old list is shown")
	}
}

func TestKernelTakesNoSnapshotThatIsNotSafe(t *testing.T) {
	for _, c := range []struct{ begin, end, why string }{
		{"{r} f <- file('log.txt', 'w')", "{r} close(f)", "log.txt is open"},
		{"{r} writeLines(letters, 'a.txt'); f <- file('a.txt', 'r')", "{r} readLines(f, 1); close(f)", "a.txt is open"},
		{"{r} job <- parallel::mcparallel(1)", "{r} unname(parallel::mccollect(job))", "still runs"},
		{"{r} later::later(function() 1, 60)", "", "threads"},
		{"{python} x = 1", "", "threads"},
	} {
		t.Run(c.begin, func(t *testing.T) {
			d := newDrafting(t)
			d.check(c.begin, cmp.Or(c.end, "{r} 1"))
			if why := fmt.Sprint(d.refusals[1]); !strings.Contains(why, c.why) {
				t.Errorf("refused for %q, want %q", why, c.why)
			}
			if c.end != "" && d.refusals[2] != nil {
				t.Errorf("still refused afterwards: %v", d.refusals[2])
			}
		})
	}
}

func TestKernelSnapshotsOutliveTheirRuns(t *testing.T) {
	const first = "{r} library(parallel); x <- runif(1)"
	const endless = "{r} system('sleep 600 & echo $! > started; wait')"
	d := newDrafting(t)
	for _, last := range []string{endless, endless + " # resumed"} {
		ctx, cancel := context.WithCancel(t.Context())
		var sleeper []byte
		go func() {
			for ; len(sleeper) == 0 && ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
				sleeper, _ = os.ReadFile(filepath.Join(d.job.Top, "started"))
			}
			cancel()
		}()
		if err := d.run(ctx, first, last); !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
		if command, _ := os.ReadFile("/proc/" + strings.TrimSpace(string(sleeper)) + "/cmdline"); len(command) > 0 {
			t.Errorf("%s still runs", command)
		}
		d.checkFrom(1, first, "{r} x")
	}
	if _, ok := errors.AsType[*cellrun.Failure](d.run(t.Context(), first, "{r} tools::pskill(Sys.getpid(), 9)")); !ok {
		t.Error("a crash is no failure of its cell")
	}
	d.taken[1].Close()
	if err := d.run(t.Context(), first, "{r} 1"); err == nil {
		t.Error("a snapshot that has gone was resumed")
	}
}
