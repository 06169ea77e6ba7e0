package shell

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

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
	} {
		holdAgainstLinux(t, script, sample)
	}
}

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
