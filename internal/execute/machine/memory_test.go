//go:build unix

package machine

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// bench is a machine with two Python environments, a and b, of which a is on the PATH.
type bench struct {
	*testing.T
	root string
}

const site = "/lib/python3.12/site-packages"

func newBench(t *testing.T) bench {
	b := bench{t, inputs.WithoutLinks(t.TempDir())}
	for _, environment := range []string{"a", "b"} {
		b.write(environment+"/bin/python", "")
		b.write(environment+"/pyvenv.cfg", "version = 3.12.1\n")
	}
	t.Setenv("PATH", b.path("a/bin"))
	t.Setenv("PYTHONPATH", "")
	return b
}

func (b bench) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b bench) path(name string) string { return filepath.Join(b.root, name) }

func (b bench) write(name, text string) {
	b.must(errors.Join(os.MkdirAll(filepath.Dir(b.path(name)), 0o777), os.WriteFile(b.path(name), []byte(text), 0o777)))
}

// install leaves the package tiny alone in a library, or nothing for the version "".
func (b bench) install(library, version string) {
	b.must(os.RemoveAll(b.path(library)))
	if version != "" {
		b.write(library+"/tiny-"+version+".dist-info/RECORD", "tiny.py,sha256="+version+",1\n")
	}
}

// memory is that of a new process.
func (b bench) memory() *Memory {
	saved, _ := os.ReadFile(b.path("notes")) // there are none at first
	return NewMemory(inputs.Place{Dir: b.path("project"), Repository: b.path("project")}, inputs.NewHasher(nil), b.path("notes"), saved)
}

// run remembers a step that loaded tiny from a library.
func (b bench) run(library string) Use {
	survey := software.Take([]string{b.path("a/bin/python")}, []string{b.path(library + "/tiny.py")}, nil)
	survey.Files = append(survey.Files, b.path("toolrc"))
	use := Use{Words: []string{"python"}, Named: []string{"REPORT_RATE"}, Paths: []string{b.path("project/.env")}, Software: survey}
	b.must(b.memory().Remember("fit", "proof", use))
	return use
}

func (b bench) changes() string { return strings.Join(b.memory().Changes("proof", ""), "; ") }

func TestChanges(t *testing.T) {
	const record = "a" + site + "/tiny-1.dist-info/RECORD"
	for name, c := range map[string]struct {
		change func(b bench)
		want   string // "" for none
	}{
		"nothing":                    {func(bench) {}, ""},
		"an upgrade":                 {func(b bench) { b.install("a"+site, "2") }, "tiny changed from 1 to 2"},
		"other code in one version":  {func(b bench) { b.write(record, "tiny.py,sha256=x,1\n") }, "RECORD changed"},
		"another installer":          {func(b bench) { b.write(record, "tiny-1.dist-info/REQUESTED,,\ntiny.py,sha256=1,1\n") }, ""},
		"another package":            {func(b bench) { b.write("a"+site+"/other-1.dist-info/RECORD", "") }, ""},
		"a new interpreter in place": {func(b bench) { b.write("a/bin/python", "new") }, "python changed"},
		"no environment":             {func(b bench) { b.must(os.RemoveAll(b.path("a"))) }, ""},
		"one that cannot run it":     {func(b bench) { b.Setenv("PATH", b.path("b/bin")) }, ""},
		"one that can":               {func(b bench) { b.install("b"+site, "1"); b.Setenv("PATH", b.path("b/bin")) }, "another interpreter"},
		"a variable set to nothing":  {func(b bench) { b.Setenv("REPORT_RATE", "") }, "REPORT_RATE changed"},
		"a new secret":               {func(b bench) { b.write("project/.env", "") }, ".env changed"},
		"a new setting":              {func(b bench) { b.write("toolrc", "") }, "toolrc changed"},
		"a tool's new folder":        {func(b bench) { b.write("toolrc/x", "") }, ""},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t)
			b.install("a"+site, "1")
			b.run("a" + site)
			c.change(b)
			if got := b.changes(); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

// However three libraries change, a step is stale just when Python would import another version.
func TestTheFirstCopyDecides(t *testing.T) {
	b, random := newBench(t), rand.New(rand.NewPCG(1, 2))
	libraries := []string{"early", "late", "a" + site}
	t.Setenv("PYTHONPATH", b.path("early")+":"+b.path("late"))
	shuffle := func() (first, version string) {
		for _, library := range libraries {
			drawn := []string{"", "1", "2"}[random.IntN(3)]
			b.install(library, drawn)
			if version == "" {
				first, version = library, drawn
			}
		}
		return first, version
	}
	for range 60 {
		library, then := shuffle()
		if then == "" {
			continue
		}
		b.run(library)
		_, now := shuffle()
		if got := b.changes(); (got != "") != (now != then && now != "") {
			t.Fatalf("from %q in %s to %q: %q", then, library, now, got)
		}
	}
}

func TestDifferences(t *testing.T) {
	b := newBench(t)
	b.install("a"+site, "1")
	ran := b.run("a" + site).Public()
	ran.Variables = []string{"REPORT_RATE"}
	b.install("b"+site, "2")
	b.write("b/pyvenv.cfg", "version = 3.13.0\n")
	for path, want := range map[string]string{"a/bin": "", "b/bin": "Python 3.12.1, here 3.13.0; tiny 1, here 2; ", "none": "Python 3.12.1, here absent; "} {
		t.Setenv("PATH", b.path(path))
		for _, command := range []string{"python", "make"} {
			got := strings.Join(b.memory().Differences([]string{command}, ran), "; ")
			if got != want+"the variable REPORT_RATE, here unset" {
				t.Errorf("%s with %s: %s", command, path, got)
			}
		}
	}
}

func TestNotesOutliveDamageAndTidying(t *testing.T) {
	b := newBench(t)
	b.write("notes", `{"Step":"fit","Pro`)
	for i := range 3 * mostKept {
		b.must(b.memory().Adopt("fit", fmt.Sprint(i), nil, nil))
	}
	if !b.memory().Knows("0") {
		t.Error("half a note spoiled the next")
	}
	b.must(b.memory().Tidy())
	for i := range 3 * mostKept {
		if got := b.memory().Knows(fmt.Sprint(i)); got != (i >= 2*mostKept) {
			t.Errorf("note %d is kept: %v", i, got)
		}
	}
}
