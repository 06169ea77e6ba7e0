package regimes

import (
	"github.com/reprint-reports/reprint/compute/regimes/bars"
	"github.com/reprint-reports/reprint/compute/regimes/benchmark"
	"github.com/reprint-reports/reprint/compute/regimes/cae"
	"github.com/reprint-reports/reprint/compute/regimes/compare"
	"github.com/reprint-reports/reprint/compute/regimes/confirm"
	"github.com/reprint-reports/reprint/compute/regimes/explorer"
	"github.com/reprint-reports/reprint/compute/regimes/maps"
	"github.com/reprint-reports/reprint/compute/regimes/markov/controls"
	"github.com/reprint-reports/reprint/compute/regimes/markov/observed"
	"github.com/reprint-reports/reprint/compute/regimes/markov/refits"
	"github.com/reprint-reports/reprint/compute/regimes/markov/sweep"
	"github.com/reprint-reports/reprint/compute/regimes/nulls"
	"github.com/reprint-reports/reprint/compute/regimes/opening"
	"github.com/reprint-reports/reprint/compute/regimes/own"
	"github.com/reprint-reports/reprint/compute/regimes/pca"
	"github.com/reprint-reports/reprint/compute/regimes/readout"
	"github.com/reprint-reports/reprint/compute/regimes/recut"
	"github.com/reprint-reports/reprint/compute/regimes/recut/family"
	"github.com/reprint-reports/reprint/compute/regimes/stability"
	"github.com/reprint-reports/reprint/compute/regimes/thirds"
	"github.com/reprint-reports/reprint/compute/regimes/trend"
	"github.com/reprint-reports/reprint/compute/regimes/vendors"
	"github.com/reprint-reports/reprint/compute/regimes/wave"
	"github.com/reprint-reports/reprint/compute/regimes/wildest"
	"github.com/reprint-reports/reprint/compute/step"
)

var steps = map[string]step.Func{
	"regimes/bars":     bars.Run,
	"regimes/second":   bars.Second,
	"regimes/thirds":   thirds.Run,
	"regimes/pca":      pca.Run,
	"regimes/cae":      cae.Run,
	"regimes/compare":  compare.Run,
	"regimes/opening":  opening.Run,
	"regimes/variant":  recut.Run,
	"regimes/variants": family.Run,
	"regimes/vendors":  vendors.Run,
	"regimes/confirm":  confirm.Run,
	"regimes/maps":     maps.Run,
	"regimes/explorer": explorer.Run,
	"regimes/states":   own.Run,

	"regimes/hmm":       observed.Run,
	"regimes/controls":  controls.Run,
	"regimes/sweep":     sweep.Run,
	"regimes/benchmark": benchmark.Run,
	"regimes/wave":      wave.Run,
	"regimes/trend":     trend.Run,
	"regimes/readout":   readout.Run,

	"regimes/nulls":     nulls.Run,
	"regimes/stability": stability.Run,
	"regimes/refits":    refits.Run,
	"regimes/wildest":   wildest.Run,
	"regimes/signed":    readout.Signed,
}
