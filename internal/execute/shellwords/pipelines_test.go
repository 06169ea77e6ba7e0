package shellwords

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

func TestGuardedPipelines(t *testing.T) {
	sh := fixture.Program(t, "sh")
	for script, fails := range map[string]bool{
		"false | cat":                                        true,
		"echo a | false | cat":                               true,
		"echo $(false | cat)":                                true,
		"echo `false | cat`":                                 true,
		"false | cat && echo a":                              true,
		"false | cat || { echo no; exit 1; }":                true,
		"{ false; echo a; } | cat":                           true,
		"f() { false | cat; }; f":                            true,
		"if true; then echo; else :; fi; (exit 3)|tr a b":    true,
		"if false; then :; else false | cat; fi":             true,
		"cat <<E\n$(false | cat)\nE":                         true,
		"false | cat & wait":                                 true,
		"false | head -n 1":                                  true,
		"false | sort | head -n 1":                           true,
		"yes | xargs -n 9 echo 2> /dev/null | head -n 1":     false,
		"(trap '' PIPE; yes 2> /dev/null) | cat | head -n 1": false,
		"echo /dev/null | xargs grep a | wc -l":              false,
		"echo a | cat":                                       false,
		"yes | head -n 2":                                    false,
		"echo a | grep b | wc -l":                            false,
		"false | cat || true":                                false,
		"if false | cat; then echo a; fi":                    false,
		"! false | false":                                    false,
		"while false | false; do :; done":                    false,
		"cat <<E | tr a b |\na\nE\ncat":                      false,
		"< /dev/null X=1 cat 2>&1 | cat":                     false,
		"echo a\\\n| cat # b | c":                            false,
		"case a in a|b) echo 'é | c' | cat;; esac":           false,
		"for i in 1 2; do echo $i; done | sort -r":           false,
		"echo \"$(echo \"$(echo a | cat)\" | cat)\"":         false,
	} {
		noted := filepath.Join(t.TempDir(), "noted")
		guarded := exec.Command(sh, "-e", "-c", GuardPipelines(script))
		guarded.Env = append(os.Environ(), FailuresVariable+"="+noted)
		got, err := guarded.CombinedOutput()
		want, wantErr := exec.Command(sh, "-e", "-c", script).CombinedOutput()
		if !bytes.Equal(bytes.TrimSpace(got), bytes.TrimSpace(want)) || (err == nil) != (wantErr == nil) {
			t.Errorf("%q prints %q (%v) when guarded, and else %q", script, got, err, want)
		}
		data, _ := os.ReadFile(noted)
		if failure := FirstFailure(string(data)); (failure != nil) != fails {
			t.Errorf("%q: the failure is %v", script, failure)
		}
	}
}
