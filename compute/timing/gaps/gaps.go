// Package gaps looks at the times themselves, with no model: how often a bar is a
// surprise, and whether the gap between its high and low says anything of the next bar.
package gaps

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/compute/timing"
	"github.com/reprint-reports/reprint/compute/timing/metrics"
)

type params struct {
	metrics.Resampling
	RangeGroups int `json:"range_groups"` // for each symbol
}

type values struct {
	Enough   bool             `json:"enough"`   // blocks to trust the intervals
	Surprise metrics.Interval `json:"surprise"` // the share, of the bars that rose or fell
	ZeroGap  step.Number      `json:"zero_gap"` // the share of bars without a timing estimate

	// Ranking is the rank correlation, among bars of like range, of a short gap with the next bar's range.
	Ranking metrics.Interval `json:"ranking"`
}

type fifthRow struct {
	Fifth   int     `json:"fifth"`
	Seconds float64 `json:"seconds"` // the mean gap
	// The next bar's range variance, over its mean after bars of like range.
	metrics.Interval
}

// The sums of a block.
const (
	moved = iota
	surprises
	shortSquares
	nextSquares
	products
	byFifth // for each fifth of the gaps: its count, its gaps, and its next variances
	sums    = byFifth + 3*fifths
)

const fifths = 5

// Run describes the last bars of the samples of all three periods, as nothing is fitted.
func Run(job *step.Job) error {
	p := params{metrics.DefaultResampling(), 20}
	if err := errors.Join(job.ReadParams(&p), p.Check()); err != nil {
		return err
	} else if p.RangeGroups < 1 {
		return errors.New("range_groups must be at least 1")
	}
	d, err := timing.LoadDataset(job)
	if err != nil {
		return err
	}
	samples := slices.Concat(d.Samples[:]...)
	slices.Sort(samples)
	blocks, timed := tally(d, samples, p)
	estimate := func(statistic func([]float64) float64) metrics.Interval {
		return metrics.IntervalOf(blocks.Bootstrap(statistic, p.Draws, job.Rand("blocks")))
	}

	var rows []fifthRow
	total := blocks.Total()
	for fifth := range fifths {
		if at := byFifth + 3*fifth; total[at] > 0 {
			rows = append(rows, fifthRow{fifth + 1, 60 * total[at+1] / total[at], estimate(func(s []float64) float64 { return s[at+2] / s[at] })})
		}
	}
	return errors.Join(job.WriteTable("fifths", table.Of(rows)), job.WriteValues(values{
		Enough:   len(blocks) >= p.MinBlocks,
		Surprise: estimate(func(s []float64) float64 { return s[surprises] / s[moved] }),
		ZeroGap:  step.Number(1 - float64(timed)/float64(len(samples))),
		Ranking:  estimate(func(s []float64) float64 { return s[products] / math.Sqrt(s[shortSquares]*s[nextSquares]) }),
	}))
}

// tally also returns how many of the bars have a gap.
func tally(d *timing.Dataset, samples []timing.Sample, p params) (blocks stats.Blocks, timed int) {
	blockOf, count := p.Blocks(d, samples)
	blocks = stats.NewBlocks(count, sums)
	bySymbol := make([][]int, d.Bars[len(d.Bars)-1].Symbol+1) // places in samples
	for i, sample := range samples {
		b, s := &d.Bars[sample], blocks[blockOf[i]]
		if b.Close != b.Open {
			s[moved]++
		}
		if b.Surprise() {
			s[surprises]++
		}
		if b.Gap() > 0 {
			bySymbol[b.Symbol] = append(bySymbol[b.Symbol], i)
			timed++
		}
	}
	for _, places := range bySymbol {
		groups := make([][]int, p.RangeGroups)
		ranges := timing.Each(subset.Pick(samples, places), func(s timing.Sample) float64 { return d.Bars[s].RangeVariance() })
		for i, percentile := range stats.Percentiles(ranges) {
			group := int(percentile * float64(len(groups)))
			groups[group] = append(groups[group], places[i])
		}
		for _, group := range groups {
			tallyAlike(d, subset.Pick(samples, group), subset.Pick(blocks, subset.Pick(blockOf, group)))
		}
	}
	return blocks, timed
}

// tallyAlike adds bars of like range, each to its own block. At one range, the timing estimate rises just as the
// gap falls. Ranking by the gap keeps what is left of the differences in range from passing for a finding.
func tallyAlike(d *timing.Dataset, samples []timing.Sample, blocks stats.Blocks) {
	gaps := timing.Each(samples, func(s timing.Sample) float64 { return d.Bars[s].Gap() })
	next := timing.Each(samples, func(s timing.Sample) float64 { return d.Bars[s+1].RangeVariance() })
	usual, nextRanks := stat.Mean(next, nil), stats.Percentiles(next)
	if usual == 0 {
		return
	}
	for i, gapRank := range stats.Percentiles(gaps) {
		s, short, wide := blocks[i], 0.5-gapRank, nextRanks[i]-0.5
		s[shortSquares] += short * short
		s[nextSquares] += wide * wide
		s[products] += short * wide
		fifth := s[byFifth+3*int(gapRank*fifths):]
		fifth[0], fifth[1], fifth[2] = fifth[0]+1, fifth[1]+gaps[i], fifth[2]+next[i]/usual
	}
}
