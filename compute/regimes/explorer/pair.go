package explorer

import (
	"errors"
	"slices"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/subset"
)

// Pair says where to look for a calm and a wild hour whose window-scaled pictures are most alike.
type Pair struct {
	Share      float64 `json:"share"`      // of the hours, at each end of the order of volatility
	Candidates int     `json:"candidates"` // the most that are compared from each end
}

func (p Pair) validate() error {
	return errors.Join(param.Between("pair.share", p.Share, 0, 0.5), param.FromTo("pair.candidates", p.Candidates, 1, 9_999))
}

// find takes hours from calmest to wildest, and returns the pair with the correlation of their pixels.
func (p Pair) find(pictures gasf.Series, sorted []series.Hour) (calm, wild series.Hour, correlation float64) {
	end := max(1, int(p.Share*float64(len(sorted))))
	calms, wilds := subset.Spread(sorted[:end], p.Candidates), subset.Spread(sorted[len(sorted)-end:], p.Candidates)
	correlations := kernel.NewMatrix(len(calms), len(wilds))
	kernel.Mul(correlations, standardised(pictures, calms), standardised(pictures, wilds).T(), kernel.Finish{})
	best := slices.Index(correlations.Data, slices.Max(correlations.Data))
	return calms[best/len(wilds)], wilds[best%len(wilds)], float64(correlations.Data[best])
}

// trading leaves out the hours of a halted or thin market, unless too few others remain to be calm and wild.
// The pictures of two halts are much alike, and would make a pair that shows nothing.
func trading(s *series.Series, hours []series.Hour) []series.Hour {
	kept := slices.DeleteFunc(slices.Clone(hours), func(h series.Hour) bool {
		flat := 0
		for i := h.Start; i < h.End; i++ {
			if s.High[i] == s.Low[i] {
				flat++
			}
		}
		bars, minutes := h.End-h.Start, int(s.Time[h.End-1]-s.Time[h.Start])/60+1
		return minutes > bars || 10*flat > bars
	})
	if 10*len(kept) < len(hours) {
		return hours
	}
	return kept
}

// standardised returns the hours' pictures at unit length, each channel less its own mean.
func standardised(pictures gasf.Series, hours []series.Hour) kernel.Matrix {
	rows := kernel.NewMatrix(len(hours), pixelCount(pictures))
	ones := slices.Repeat([]float32{1}, pictures.Points*pictures.Points)
	for i, hour := range hours {
		pictures.Picture(rows.Row(i), hour.Start)
		for channel := range slices.Chunk(rows.Row(i), len(ones)) {
			kernel.AddScaled(channel, ones, -kernel.Dot(channel, ones)/float32(len(ones)))
		}
	}
	cluster.UnitRows(rows)
	return rows
}

func pixelCount(pictures gasf.Series) int {
	return len(pictures.Channels) * pictures.Points * pictures.Points
}
