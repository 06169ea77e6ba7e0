package timing

import (
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/timing/bars"
	"github.com/reprint-reports/reprint/compute/timing/checks"
	"github.com/reprint-reports/reprint/compute/timing/features"
	"github.com/reprint-reports/reprint/compute/timing/gaps"
	"github.com/reprint-reports/reprint/compute/timing/judge"
	"github.com/reprint-reports/reprint/compute/timing/nulls"
	"github.com/reprint-reports/reprint/compute/timing/overlap"
	"github.com/reprint-reports/reprint/compute/timing/published"
	"github.com/reprint-reports/reprint/compute/timing/synthetic"
	"github.com/reprint-reports/reprint/compute/timing/train"
)

var steps = map[string]step.Func{
	"timing/synthetic": synthetic.Run,
	"timing/bars":      bars.Run,
	"timing/features":  features.Run,
	"timing/train":     train.Run,
	"timing/overlap":   overlap.Run,
	"timing/gaps":      gaps.Run,
	"timing/scores":    judge.Run,
	"timing/checks":    checks.Run,
	"timing/published": published.Run,
	"timing/nulls":     nulls.Run,
}
