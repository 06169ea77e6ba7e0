package machine

import (
	"slices"
	"testing"
)

func TestNamed(t *testing.T) {
	for _, code := range []string{
		`echo $rate`, `echo "${rate:-1}"`, `echo ${#rate}`, `echo $((2 * rate))`, `printenv rate`, `a: ; echo $(rate)`,
		`os.environ["rate"]`, "os.environ.get(\n    'rate')", `Sys.getenv("rate")`, `ENV["rate"]`, `os.Getenv("rate")`,
		`process.env.rate`, "const {\n  other,\n  rate = 1,\n} = process.env",
	} {
		if got := Named([]string{code}); !slices.Contains(got, "rate") {
			t.Errorf("%s names only %v", code, got)
		}
	}
	for _, code := range []string{`rate = rows["rate"]`, `echo $REPRINT_OUT $PWD $TZ $SLURM_JOB_ID $1`} {
		if got := Named([]string{code}); len(got) > 0 {
			t.Errorf("%s names %v", code, got)
		}
	}
}

func TestManifestNamesOnlyVariablesThatSaySomething(t *testing.T) {
	t.Setenv("HOME", "/home/ann")
	t.Setenv("REPORT_RATE", "")
	if got := new(Memory).Set([]string{"HOME", "REPORT_RATE", "REPORT_UNSET"}); !slices.Equal(got, []string{"REPORT_RATE"}) {
		t.Errorf("got %v", got)
	}
}
