package timing_test

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/timing/checks"
	"github.com/reprint-reports/reprint/compute/timing/gaps"
	"github.com/reprint-reports/reprint/compute/timing/judge"
	"github.com/reprint-reports/reprint/compute/timing/overlap"
	"github.com/reprint-reports/reprint/compute/timing/synthetic"
	"github.com/reprint-reports/reprint/compute/timing/timingtest"
)

func TestSizesPastTheLimitsAreRefused(t *testing.T) {
	const draws, walks = "draws from 100 to 100000", "walks must be from 100 to 100000000"
	for _, c := range []struct {
		run          step.Func
		params, want string
	}{
		{judge.Run, `{"draws": 99}`, draws},
		{judge.Run, `{"draws": 100001}`, draws},
		{gaps.Run, `{"draws": 100001}`, draws},
		{overlap.Run, `{"draws": 100001}`, draws},
		{checks.Run, `{"walks": 99}`, walks},
		{checks.Run, `{"walks": 100000001}`, walks},
		{synthetic.Run, `{"symbols": 27}`, "symbols must be from 1 to 26"},
	} {
		if err := c.run(timingtest.New(t).Job(c.params)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want it to say %q", c.params, err, c.want)
		}
	}
}
