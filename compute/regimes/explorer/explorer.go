// Package explorer freezes what lets a reader look at single hours: bars and states in small
// shards, and a few chosen hours. It is the only step whose committed results hold bars.
package explorer

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/picture"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	Publish   blur.Publish `json:"publish_bars"`
	ShardDays int          `json:"shard_days"`
	Pair      Pair         `json:"pair"`
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	return errors.Join(p.Publish.Validate(), param.AtLeast("shard_days", p.ShardDays, 1), p.Pair.validate())
}

type values struct {
	Publish         blur.Publish `json:"publish_bars"`
	Definitions     []string     `json:"definitions"`
	Calmest         string       `json:"calmest"`
	Wildest         string       `json:"wildest"`
	Example         string       `json:"example"`
	PairCalm        string       `json:"pair_calm"`
	PairWild        string       `json:"pair_wild"`
	PairCalmRV      step.Number  `json:"pair_calm_rv"`
	PairWildRV      step.Number  `json:"pair_wild_rv"`
	PairCorrelation step.Number  `json:"pair_correlation"`
}

// Run is the step regimes/explorer.
func Run(job *step.Job) error {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	if s.PublishBars == blur.Prices && params.Publish != blur.Prices {
		return fmt.Errorf("publish_bars is %s here, but %s on the step that reads the bars, so other steps' results give the prices away; "+
			"set it to %[1]s there too", params.Publish, blur.Prices)
	}
	hours := s.Hours(series.Cut{})
	definitions, err := readStates(job, s, hours)
	if err != nil {
		return err
	}
	published := s.PublishedAs(params.Publish)
	sorted, example := hours.ByVolatility(), hours.Typical()
	calm, wild, correlation := params.Pair.find(picturesOf(s), trading(s, sorted))
	faults := []error{
		writeShards(job, params, published, hours, definitions),
		job.WriteTable("example_bars", candles(published, example, params.Publish)),
		job.WriteValues(values{
			params.Publish, slices.Sorted(maps.Keys(definitions)), s.Stamp(sorted[0].Start), s.Stamp(sorted[len(sorted)-1].Start), s.Stamp(example.Start),
			s.Stamp(calm.Start), s.Stamp(wild.Start), step.Number(published.RV(calm)), step.Number(published.RV(wild)), step.Number(correlation),
		}),
	}
	pictures := picturesOf(published.Series)
	pixels := make([]float32, pixelCount(pictures))
	for name, hour := range map[string]series.Hour{"pair_calm": calm, "pair_wild": wild} {
		pictures.Picture(pixels, hour.Start)
		faults = append(faults, picture.Write(job, name+".png", pixels, pictures.Points), job.WriteTable(name+"_bars", candles(published, hour, params.Publish)))
	}
	return errors.Join(faults...)
}

func picturesOf(s *series.Series) gasf.Series {
	return gasf.Series{Channels: s.Channels(), Points: s.WindowBars}
}

// readStates returns, for each needed step with a table "states", the state of every hour, or NaN where it gives none.
func readStates(job *step.Job, s *series.Series, hours series.Hours) (map[string][]float64, error) {
	index := make(map[string]int, len(hours))
	for i, hour := range hours {
		index[s.Stamp(hour.Start)] = i
	}
	definitions := map[string][]float64{}
	for _, name := range slices.Sorted(maps.Keys(job.Needs)) {
		if job.Needs[name]["states.csv"] == "" {
			continue
		}
		frozen, err := job.Needs[name].Table("states")
		if err != nil {
			return nil, err
		}
		starts, _ := frozen.Column("start")
		state, _ := frozen.Column("state")
		if len(starts.Texts) == 0 || len(starts.Texts) != len(state.Numbers) {
			return nil, fmt.Errorf("the table %s.states needs times under start and numbers under state", name)
		}
		definitions[name] = slices.Repeat([]float64{math.NaN()}, len(hours))
		for row, start := range starts.Texts {
			i, ok := index[start]
			if !ok {
				return nil, fmt.Errorf("the table %s.states has the start %s, which is not one of the study's hours", name, start)
			}
			definitions[name][i] = state.Numbers[row]
		}
	}
	if len(definitions) == 0 {
		return nil, errors.New("needs must name a step with a table states")
	}
	return definitions, nil
}

// candles returns one hour's bars, as far as they may be published.
func candles(s series.Published, hour series.Hour, publish blur.Publish) *table.Table {
	type candle struct {
		Minute int64   `json:"minute"`
		Open   float64 `json:"open"`
		High   float64 `json:"high"`
		Low    float64 `json:"low"`
		Close  float64 `json:"close"`
	}
	shown := func(price float64) float64 {
		if publish == blur.Relative {
			return float64(relativeUnits(price, s.Open[hour.Start])) * relativeUnit
		}
		return price
	}
	var rows []candle
	for i := hour.Start; i < hour.End && publish != blur.None; i++ {
		rows = append(rows, candle{(s.Time[i] - s.Time[hour.Start]) / 60, shown(s.Open[i]), shown(s.High[i]), shown(s.Low[i]), shown(s.Close[i])})
	}
	return table.Of(rows)
}
