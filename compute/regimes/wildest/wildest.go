// Package wildest asks where Pipeline 1 puts the most volatile hours, and why some land in its calmest state.
//
// A picture is the same for x and -x. A bar's range is never negative, so fixed scaling takes the
// narrowest bars to -1 and the widest to +1, and the picture cannot tell the two ends apart.
// The step puts that explanation to the test, by changing the hours and asking the same model again.
package wildest

import (
	"errors"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	Hours int `json:"hours"` // how many count as the wildest
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error { return param.AtLeast("hours", p.Hours, leastAveraged) }

// leastAveraged is the fewest hours whose mean range is published, since that of one hour would tell of its price.
const leastAveraged = 5

// Values are the step's values. The misplaced hours are those of the wildest that are in the calmest state.
type Values struct {
	Hours           int         `json:"hours"`
	InCalmest       int         `json:"in_calmest"`
	InWildest       int         `json:"in_wildest"`
	InCalmestCapped int         `json:"in_calmest_capped"` // of the misplaced, once no range passes the middle of its scale
	Mirrored        bool        `json:"mirrored"`          // the cap takes most of them out
	Middle          step.Number `json:"middle_bp"`
	Range           step.Number `json:"range_bp"`      // the mean range of a misplaced hour's bars
	Mirror          step.Number `json:"mirror_bp"`     // and of the narrow bars that have the same picture
	CalmRange       step.Number `json:"calm_range_bp"` // and of the bars of the calmest state's other hours
}

// swap says how many misplaced hours stay in the calmest state when one channel is taken from hours of the wildest.
type swap struct {
	Channel   string `json:"channel"`
	InCalmest int    `json:"in_calmest"`
}

// rangeChannel is the channel of the bars' ranges.
var rangeChannel = slices.Index(series.ChannelNames, "range")

// view is a model with the series that it labels. Its methods take hours by their first bars.
type view struct {
	clustered.Model
	pictures gasf.Series
}

// Run is the step regimes/wildest.
func Run(job *step.Job) error {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	model, results, err := clustered.NeededFixedPCA(job)
	if err != nil {
		return err
	}
	names, err := channelNames(results)
	if err != nil {
		return err
	}
	v := view{model, model.Space.Pictures(s)}
	hours := series.Hours(s.Hours(series.Cut{}).ByVolatility())
	slices.Reverse(hours)
	starts := hours.Starts()
	labels, count, top := v.states(v.pictures, starts), min(params.Hours, len(hours)/2), model.Centres.Rows-1
	misplaced := inState(starts[:count], labels[:count], 0)

	values := Values{
		Hours: count, InCalmest: len(misplaced), InWildest: len(inState(starts[:count], labels[:count], top)),
		InCalmestCapped: v.stillCalmest(misplaced, v.capRanges), Middle: step.Number(v.middle()),
		Range: step.Number(v.meanRange(misplaced, itself)), Mirror: step.Number(v.meanRange(misplaced, v.narrowTwin)),
		CalmRange: step.Number(v.meanRange(inState(starts[count:], labels[count:], 0), itself)),
	}
	values.Mirrored = 2*values.InCalmestCapped < values.InCalmest
	swaps := v.swaps(misplaced, inState(starts, labels, top), names)
	return errors.Join(job.WriteValues(values), job.WriteTable("swaps", table.Of(swaps)), job.WriteTable("bands", table.Of(v.bands(starts, labels, count))))
}

func channelNames(pipeline step.Results) ([]string, error) {
	ranges, err := pipeline.Table("ranges")
	if err != nil {
		return nil, err
	}
	names, _ := ranges.Column("channel")
	return names.Texts, nil
}

func inState(starts, labels []int, state int) []int {
	return subset.Pick(starts, subset.Where(labels, func(label int) bool { return label == state }))
}

func (v view) states(pictures gasf.Series, starts []int) []int {
	return v.Assign(v.Space.PCA.Scores(pictures, starts))
}

// stillCalmest changes a copy of the hours' channels, and counts those that the model then puts in its calmest state.
func (v view) stillCalmest(hours []int, change func(channels [][]float32)) int {
	if len(hours) == 0 {
		return 0
	}
	copied, starts := v.pictures.Gather(hours)
	change(copied.Channels)
	return len(inState(starts, v.states(copied, starts), 0))
}

// swaps gives the hours each channel in turn from donors, which are spread over the ranks of volatility.
func (v view) swaps(hours, donors []int, names []string) []swap {
	if len(donors) == 0 {
		return nil
	}
	chosen := make([]int, len(hours))
	for i := range chosen {
		chosen[i] = donors[(2*i+1)*len(donors)/(2*len(chosen))]
	}
	given, _ := v.pictures.Gather(chosen)
	swaps := make([]swap, len(given.Channels))
	for c, values := range given.Channels {
		swaps[c] = swap{names[c], v.stillCalmest(hours, func(channels [][]float32) { channels[c] = values })}
	}
	return swaps
}

// middle is the range that is scaled to zero.
func (v view) middle() float32 {
	scale := v.pictures.Ranges[rangeChannel]
	return (scale.Low + scale.High) / 2
}

func (v view) capRanges(channels [][]float32) {
	for i, value := range channels[rangeChannel] {
		channels[rangeChannel][i] = min(value, v.middle())
	}
}

// narrowTwin mirrors a range that is above the middle of the scale.
func (v view) narrowTwin(value float32) float32 {
	return min(value, 2*v.middle()-min(value, v.pictures.Ranges[rangeChannel].High))
}

func itself(value float32) float32 { return value }

// meanRange averages something of the range of each bar in the hours. It is NaN if they are too few to publish.
func (v view) meanRange(hours []int, of func(float32) float32) float64 {
	var values []float64
	if len(hours) >= leastAveraged {
		copied, _ := v.pictures.Gather(hours)
		for _, value := range copied.Channels[rangeChannel] {
			values = append(values, float64(of(value)))
		}
	}
	return stat.Mean(values, nil)
}
