package shell

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/execute/shellwords"
)

// outcome is all that a script did.
type outcome struct {
	printed, complaints string
	status              int
	files               map[string]string
}

var sample = map[string]string{
	"a.csv":      "id,name,rent\n3,Bo,900\n1,al,1200\n2,Cy (east),900\n2,Cy (east),900",
	"data/b.txt": "b\n", "data/c d.txt": "c\n", "data/.hidden": "h\n",
	"args.sh":   "#!/bin/sh\necho \"$# $1 $GREETING\"\n",
	"out/empty": "",
}

// runIn runs a script in a new folder with some files: by a real sh, or else by ours with only that folder's bin on the PATH.
func runIn(t *testing.T, sh, script string, files map[string]string) (o outcome) {
	t.Helper()
	dir, logs := t.TempDir(), t.TempDir()
	for name, text := range files {
		check(t, os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o777))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o777))
	}
	stdout, err := os.Create(filepath.Join(logs, "stdout"))
	check(t, err)
	stderr, err := os.Create(filepath.Join(logs, "stderr"))
	check(t, err)
	env := []string{"LC_ALL=C", "REPRINT_OUT=" + filepath.Join(dir, "out"), shellwords.FailuresVariable + "=" + filepath.Join(dir, "noted")}
	if sh == "" {
		o.status = Run([]string{"sh", "-e", "-c", script}, dir, append(env, "PATH="+filepath.Join(dir, "bin")), stdout, stderr)
	} else {
		command := exec.Command(sh, "-e", "-c", script)
		command.Dir, command.Env, command.Stdout, command.Stderr = dir, append(env, "PATH="+os.Getenv("PATH")), stdout, stderr
		_ = command.Run() // the status tells
		o.status = command.ProcessState.ExitCode()
	}
	check(t, stdout.Close())
	check(t, stderr.Close())
	streams := readAll(t, logs)
	o.printed, o.complaints, o.files = streams["stdout"], streams["stderr"], readAll(t, dir)
	return o
}

func readAll(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		data, _ := os.ReadFile(filepath.Join(dir, name)) // a folder holds none
		files[name] = string(data)
		return err
	}))
	return files
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// holdAgainstLinux wants a script to do the same in our shell as with sh and GNU's tools.
func holdAgainstLinux(t *testing.T, script string, files map[string]string) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the reference is Linux")
	}
	got, want := runIn(t, "", script, files), runIn(t, fixture.Program(t, "sh"), script, files)
	if got.printed != want.printed || got.status != want.status || !maps.Equal(got.files, want.files) {
		t.Errorf("%s\ngot  %#v\nwant %#v", script, got, want)
	}
}

func TestScriptsDoAsOnLinux(t *testing.T) {
	for _, script := range []string{
		`cp a.csv "$REPRINT_OUT"`, `cp a.csv data/*.txt $REPRINT_OUT/`, `cp a.csv out/b.csv`, `cp a.csv absent/`, `cp absent out`, `cp a.csv a.csv`,
		`cp -r data out`, `cp -R data/. out`, `cp -a data new`, `cp data out`, `cp a.csv args.sh new`, `cp a.csv "$UNSET"`,
		`mv a.csv out; mv data out/d`, `rm -rf data absent; rm a.csv`, `rm data`, `rm absent`, `rm -r .`, `rm -r "$UNSET"`,
		`mkdir -p out/x/y; touch out/x/y/z a.csv`, `mkdir out`, `ls data; ls; ls data/*.txt`,
		"echo a > out/x\necho b >> out/x\ncat out/x - data/b.txt < a.csv", "false\necho never", `exit 7`,
		"cat > out/values.json <<E\n{\"n\": $(wc -l < a.csv)}\nE", `echo -n a; echo b > /dev/null; echo c > /dev/stderr; cat /dev/null`,
		`for f in data/*.txt; do basename "$f" .txt; dirname "$f"; done`, `cd data && cat b.txt > ../out/b`,
		`tail -n +2 a.csv | cut -d, -f3 | sort -n | uniq -c | tee out/counts | head -1`, `wc -l a.csv; wc -w < a.csv; wc -c < a.csv`,
		`grep 'Cy (' a.csv; grep -E '^(1|3),' a.csv; grep -c 'l\|B' a.csv; grep -iv bo a.csv; grep -F . a.csv`, `grep -q 900 a.csv`, `grep a absent`,
		`tr a-z A-Z < a.csv | tr -d '\n,'; tr '[:upper:]' x < a.csv`, `seq 3; seq 2 4; seq 5 -2 0; seq 0`,
		`./args.sh "a b" c; GREETING=hi sh args.sh x; /usr/bin/env GREETING=ho sh -ec './args.sh "$1"' name y; sh < args.sh`,
		`(sleep 0.05; echo late > out/x) & wait`, `trap 'echo bye' EXIT INT TERM; echo hi`, `( trap 'echo $?' EXIT; false; echo never )`,
		`while true; do echo y; done | head -n 2`, `absent-program`, `for path in 1 2; do echo $path $((path + 1)); done; read -r path < a.csv; echo "$path"`,
		`cat "$UNSET"`, `wc -l "$UNSET"`, `ls "$UNSET"`, `rm -f; rm -rf $UNSET "$UNSET" a.csv`, `rm`, `dirname /; dirname data//; dirname /a`,
		`echo a | cat /dev/stdin; echo b | sort < /dev/stdin; echo c | tee /dev/stdout | wc -l; (echo d | tee /dev/stderr) 2>&1 | wc -l`,
		`printf 'a\r\n' > crlf; cat crlf > /dev/stdout | wc -c; (cat crlf > /dev/stdout) | wc -c`,
		`trap 'echo bye' 0; echo hi`, `sleep 0.01s`,
		`printf '* a\nUS$ 5\n2^3\n' > in; grep '^* ' in; grep 'S$ ' in; grep '2^3' in; grep '* a' in; grep -c '[$^]' in; grep '\(^2\|5$\)' in`,
	} {
		holdAgainstLinux(t, script, sample)
	}
}

// The variable path stands for all that Windows would take for one of the environment's, such as tmp for TMP.
func TestOwnVariablesAreSeenEverywhere(t *testing.T) {
	files := map[string]string{"path/a": "", "lib.sh": "echo \"$path\"\npath=set\nreturn\necho never\n"}
	for _, script := range []string{
		`path=a; trap 'echo "$path"' EXIT`, `path=a; ( trap 'echo "$path"' EXIT; : )`, `path=a; eval 'echo $path;' path=b; echo $path`,
		`path=a; . ./lib.sh; echo $path`, `path=a; unset path; echo "[$path]"`, `export path=a; sh -c 'echo $path'`,
		`path=1; echo $(( $(ls path | wc -l) + path ))`,
	} {
		holdAgainstLinux(t, script, files)
	}
	const script = `path=1; (( path += 1 )); let path++; for (( path++; path < 5; path++ )); do :; done; list=(a b c d e f); echo ${list[path]}`
	if got := runIn(t, "", script, nil); got.printed != "f\n" {
		t.Errorf("the arithmetic of bash gives %#v", got)
	}
}

// Only on Windows would the interpreter confuse them.
func TestVariablesThatDifferInCaseAreKeptApart(t *testing.T) {
	const script = "N=3\nfor n in $(seq $N); do echo $n $tmp $http_proxy; done\n"
	tree, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	check(t, err)
	const want = "N=3\nfor n_own in $(seq $N); do echo $n_own $tmp_own $http_proxy; done\n"
	if got := twinsOf(tree, []string{"TMP=a", "http_proxy=b"}).renameIn(script); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCopyingAFileOntoItselfKeepsIt(t *testing.T) {
	dir := t.TempDir()
	name, alias := filepath.Join(dir, "a"), filepath.Join(dir, "b") // on Windows, A is such another name
	check(t, os.WriteFile(name, []byte("kept"), 0o666))
	check(t, os.Link(name, alias))
	if err := copyFile(name, alias); err == nil || readAll(t, dir)["a"] != "kept" {
		t.Errorf("the error is %v, and the files are %q", err, readAll(t, dir))
	}
}

func TestTeeHandsOnEachLineAtOnce(t *testing.T) {
	var shown strings.Builder
	more := readerFunc(func([]byte) (int, error) {
		if shown.String() != "epoch 1\n" {
			t.Errorf("tee waits for more, and has shown %q", &shown)
		}
		return 0, io.EOF
	})
	from := interp.HandlerContext{Dir: t.TempDir(), Stdout: &shown}
	c := newCall(from, []string{"log"})
	c.in = io.MultiReader(strings.NewReader("epoch 1\n"), more)
	check(t, runTool("tee", tee, c))
}

type readerFunc func([]byte) (int, error)

func (read readerFunc) Read(room []byte) (int, error) { return read(room) }

func TestGuardedPipelinesFailAsOnLinux(t *testing.T) {
	for _, script := range []string{
		"cat absent | wc -l", "echo $(false | cat)", "{ false; echo a; } | cat", "(exit 3) | tr a b", "echo a | false | cat",
		"false | sort | head -n 1", "seq 1000000 | head -n 1", "echo a | grep b | wc -l", "false | cat || true",
		"set +e; { false; echo a; } | cat", "f() { echo $1 | cat; }; f a",
	} {
		holdAgainstLinux(t, shellwords.GuardPipelines(script), sample)
	}
}

func TestRandomPipelinesDoAsOnLinux(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 60 {
		var text strings.Builder
		for range random.IntN(40) {
			text.WriteString(pick("a", "B", "1", "20", "-", ".", ",", ",", " ", "\n", "\n", "é"))
		}
		script := "cat in"
		for range 1 + random.IntN(3) {
			script += " | " + pick("sort", "sort -n", "sort -rn", "sort -u", "uniq", "uniq -c", "wc -l", "wc -c", "grep -v a", "grep '^[0-9]'",
				"cut -d, -f2", "cut -d , -f 1,3-", "cut -d. -f-2", "tr a-c,1 xy", "tr -d ,-",
				fmt.Sprint("head -n ", random.IntN(4)), fmt.Sprint("tail -", 1+random.IntN(3)), fmt.Sprint("tail -n +", random.IntN(4)))
		}
		holdAgainstLinux(t, script, map[string]string{"in": text.String()})
	}
}

func TestWhatWindowsDoesOtherwise(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins are scripts")
	}
	says := func(text string) string { return "#!/bin/sh\nprintf '" + text + "\\r\\n'\n" }
	files := map[string]string{
		"bin/python": says("python"), "bin/sort": says("sort"), "fit.py": "#!/usr/bin/env python3\n",
		".venv/Scripts/python": says("venv"), "crlf.sh": "echo a\r\necho b\r\n",
	}
	for script, want := range map[string]string{
		`echo "[$(python3 fit.py)]"`:           "[python]\n",
		`echo "[$(python3 fit.py 2>&1)]"`:      "[python]\n",
		`sleep 1m`:                             "reprint's own sleep cannot run with 1m; install Git for Windows, whose sleep is then used\n",
		`./fit.py`:                             "python\r\n",
		`.venv/bin/python fit.py`:              "venv\r\n",
		`. .venv/bin/activate; python3 fit.py`: "venv\r\n",
		`bash -euo pipefail crlf.sh`:           "a\nb\n",
		`echo a | sort`:                        "a\n",
		`sort -k 2`:                            "sort\r\n",
		`wc -L`:                                "reprint's own wc cannot run with -L; install Git for Windows, whose wc is then used\n",
		`awk 1`:                                "awk: command not found; install Git for Windows, whose awk is then used\n",
	} {
		if got := runIn(t, "", script, files); got.printed+got.complaints != want {
			t.Errorf("%s: got %q, want %q", script, got.printed+got.complaints, want)
		}
	}
}
