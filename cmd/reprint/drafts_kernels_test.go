//go:build kernels && linux

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

// worked ends a cell, so that a snapshot after it is worth taking.
const worked = "\n__import__('time').sleep(0.05)"

// stamping is a cell that shows another number whenever it runs.
const stamping = "import os, time\nprint(f'ran at {time.time_ns()}')" + worked

func stampIn(article string) string { return regexp.MustCompile(`ran at \d+`).FindString(article) }

func TestKernelDraftsEqualCleanRuns(t *testing.T) {
	for language, of := range map[string]struct {
		first string
		cells []string
	}{
		"python": {"import os, random, matplotlib.pyplot as plt\nfrom pathlib import Path\nxs = [1]" + worked, []string{
			"xs.append(N + random.random()); print(xs)" + worked,
			"xs = [x * N for x in xs]",
			"plt.plot(xs); plt.title('N'); plt.show()",
			"with open('notes.txt', 'a') as f: f.write('N ')\nprint(Path('notes.txt').read_text())" + worked,
			"Path('given.txt').write_text(Path('given.txt').read_text() + 'N' if os.path.exists('given.txt') else 'anew')" + worked,
			"print(Path('given.txt').read_text() if os.path.exists('given.txt') else 'gone', os.path.exists('notes.txt'))",
			"Path('given.txt').unlink(missing_ok=True)" + worked,
			"#| keep: [vN]\nvN = sum(xs)",
			" The sum is `{python} sum(xs) + N`.",
		}},
		"r": {"xs <- 1; Sys.sleep(0.05)", []string{
			"xs <- c(xs, N + runif(1)); print(xs); Sys.sleep(0.05)",
			"plot(xs, main = 'N')",
			"cat('N\\n', file = 'given.txt', append = TRUE); print(readLines('given.txt')); Sys.sleep(0.05)",
			"f <- file.path(tempdir(), 'f'); cat('N\\n', file = f, append = TRUE); print(readLines(f)); Sys.sleep(0.05)",
			" The sum is `r sum(xs) + N`.",
		}},
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			random, count := rand.New(rand.NewPCG(20, 1)), 0
			another := func() string {
				count++
				return strings.ReplaceAll(of.cells[random.IntN(len(of.cells))], "N", fmt.Sprint(count))
			}
			cells := []string{of.first}
			for range 6 {
				cells = append(cells, another())
			}
			a := newAuthor(t, language, map[string]string{"content/given.txt": "given\n"}, cells...).serve()
			for range 6 {
				var draft string
				frozen, err := readTree(filepath.Join(a.dir, "compute"))
				must(t, err)
				for range 3 {
					switch at := 1 + random.IntN(len(cells)-1); random.IntN(4) {
					case 0:
						cells = slices.Delete(cells, at, min(at+1, max(len(cells)-2, at)))
					case 1:
						cells = slices.Insert(cells, at+1, another())
					default:
						cells[at] = another()
					}
					draft = a.draft(cells...)
				}
				if now, err := readTree(filepath.Join(a.dir, "compute")); err != nil || differingFiles(frozen, now) != nil {
					t.Fatalf("drafts have changed %v (%v)", differingFiles(frozen, now), err)
				}
				if clean := a.awaitClean(); draft != clean {
					t.Fatalf("with %q, the draft is\n%.5000s\nand the clean run\n%.5000s", cells, draft, clean)
				}
			}
			if said := readFile(t, a.log); strings.Contains(said, "no draft") || strings.Contains(said, "no snapshot") {
				t.Error(said)
			}
			if given := readFile(t, a.dir, "content/given.txt"); given != "given\n" {
				t.Errorf("the project's file now holds %q", given)
			}
		})
	}
}

func TestKernelDraftsResumeUntilWhatWasReadChanges(t *testing.T) {
	t.Parallel()
	files := map[string]string{"content/data.txt": "one", "content/helper.py": "word = 'old'", ".env": "COLOUR=red"}
	first := stamping + "\nimport helper\ndata = open('data.txt').read() + helper.word + os.environ['COLOUR'] + str(os.path.exists('new.txt'))"
	a := newAuthor(t, "python", files, first).serve()
	stamp := stampIn(a.draft(first, "print(data)"))
	kept := a.draft(first, "#| keep: [n]\nn = 6 * 7", " It is {{ index.n }}, I say.")
	if mustHave(t, kept, "42"); stampIn(kept) != stamp || stampIn(a.awaitClean()) == stamp {
		t.Error("the first cell ran again for a draft, or did not for the clean run")
	}

	a.holdBuilds()
	a.save(first, "print(dta)")
	a.await("the cell's fault", func() bool {
		progress, faults := a.news()
		return strings.Contains(progress, "failed in a draft") && strings.Contains(faults, "content/index.qmd:10: NameError")
	})
	mustHave(t, a.draft(first, "print(data)"), stamp, "oneoldredFalse")

	for _, change := range [][3]string{
		{"content/data.txt", "two", "twooldredFalse"},
		{"content/helper.py", "word = 'new'", "twonewredFalse"},
		{".env", "COLOUR=blue", "twonewblueFalse"},
		{"content/new.txt", "", "twonewblueTrue"},
	} {
		writeFiles(t, a.dir, map[string]string{change[0]: change[1]})
		mustHave(t, a.draft(first, "print(data)"), change[2])
	}
}

func TestKernelDraftsOfTheOnlyPageShowOnTheFrontPage(t *testing.T) {
	t.Parallel()
	a := newAuthor(t, "python", nil, stamping)
	must(t, os.RemoveAll(filepath.Join(a.dir, "content")))
	writeFiles(t, a.dir, map[string]string{"reprint.yaml": "content: ."})
	a.page = "paper.qmd"
	a.save(stamping)
	mustHave(t, a.serve().draft(stamping, "print('six sevens', 6 * 7)"), "six sevens 42")
}

func TestKernelDraftsShowInABrowser(t *testing.T) {
	t.Parallel()
	figure := func(width int) string {
		return fmt.Sprintf("#| label: fig-a\n#| fig-cap: A line\nimport matplotlib.pyplot as plt\nplt.figure(figsize=(%d, 3)); plt.plot([1, 2]); plt.show()", width)
	}
	a := newAuthor(t, "python", nil, stamping, figure(5)).serve()
	page := browsertest.Site(a.address).Open(t, "index.html")
	a.draft(stamping, figure(2))
	page.WaitText("#reprint-progress", "This page shows a draft")
	page.Wait(`(({naturalWidth: w, naturalHeight: h}) => w > 0 && w < h)(document.querySelector("article img"))`)
	a.awaitClean()
	page.Wait(`!document.querySelector("#reprint-progress")`)
}

func TestKernelDraftsLeaveNothing(t *testing.T) {
	t.Parallel()
	a := newAuthor(t, "python", nil, stamping).serve()
	for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
		a.draft(stamping, "import subprocess; subprocess.Popen(['sleep', '600'], start_new_session=True);")
		a.await("a snapshot", func() bool { return len(a.drafters()) > 1 })
		must(t, a.server.Process.Signal(signal))
		_ = a.server.Wait() // that of a kill is an error
		a.await("an end to the snapshots", func() bool { return a.drafters() == nil })
		a.save(stamping)
		if must(t, a.lock.Unlock()); signal == os.Kill {
			runCommand(t, "build", "-C", a.dir)
		}
		if left, _ := os.ReadDir(filepath.Join(a.dir, ".reprint", "drafts")); len(left) > 0 {
			t.Errorf("%s leaves %v", signal, left)
		}
		a.serve()
	}
}

// inDraft is true in a draft alone.
const inDraft = "'drafts' in os.environ['REPRINT_OUT']"

func TestKernelDraftsNeverWaitAndNeverHoldUp(t *testing.T) {
	t.Parallel()
	a := newAuthor(t, "python", nil, stamping).serve()
	a.draft(stamping, "time.sleep(0 if "+inDraft+" else 3600)")
	must(t, a.lock.Unlock())
	a.awaitSaid("run   index")
	a.save(stamping, "time.sleep(3600 if "+inDraft+" else 0)")
	a.awaitSaid("stop  index")
	a.awaitClean()
	a.draft(stamping, "'mended'")
	if said := readFile(t, a.log); strings.Contains(said, "FAIL") {
		t.Error(said)
	}
}

func TestKernelDraftsKeepWithinTheirMemory(t *testing.T) {
	t.Parallel()
	large := "ballast = b'x' * 300_000_000\nprint(f'big at {time.time_ns()}')" + worked
	a := newAuthor(t, "python", nil, stamping, large).serve("--snapshot-memory", "120MB")
	first, second := a.draft(stamping, large), a.draft(stamping, large)
	big := regexp.MustCompile(`big at \d+`)
	if stampIn(first) != stampIn(second) || big.FindString(first) == big.FindString(second) {
		t.Error("a draft must resume before the large cell")
	}
	a.awaitSaid("limit of --snapshot-memory")
}

func TestKernelDraftsKeepSecretsAndSeals(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeFiles(t, data, map[string]string{"rows.txt": "what is sealed"})
	a := newAuthor(t, "python", map[string]string{
		".env":         "API_TOKEN=q8Zr1x77LmP0aa93Kd",
		"reprint.yaml": fmt.Sprintf("external: {d: %q}\nsteps:\n  sealer: {run: echo, inputs: [external/d], params: {sealed_from: '2024-01-01'}}", data),
	}, stamping).serve()
	a.holdBuilds()
	for _, trial := range [][3]string{
		{"print(os.environ['API_TOKEN'])", "wrote the secret of API_TOKEN", "q8Zr1x77"},
		{"print(open('../external/d/rows.txt').read())", "no draft, as it reads sealed data", "what is sealed"},
	} {
		a.save(stamping, trial[0])
		if a.awaitSaid(trial[1]); strings.Contains(a.article()+readFile(t, a.log), trial[2]) {
			t.Errorf("%s shows", trial[2])
		}
	}
}

func TestKernelCellsWithAnEffectRunOnlyWhenTheyMust(t *testing.T) {
	elsewhere := filepath.Join(t.TempDir(), "runs.txt")
	t.Setenv("TMPDIR", t.TempDir()) // so that the other is no temporary folder
	counting := fmt.Sprintf("with open(%q, 'a') as f: f.write('x')", elsewhere)
	a := newAuthor(t, "python", nil, counting).serve()
	a.save(counting)
	a.awaitClean()
	if runs := readFile(t, elsewhere); runs != "xx" || a.drafters() != nil {
		t.Errorf("the cell ran %d times, with %q", len(runs), a.drafters())
	}
}
