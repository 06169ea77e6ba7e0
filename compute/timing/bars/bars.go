// Package bars is the timing study's first stage: from trades to bars with times, and from those to samples.
package bars

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/timing"
)

// Params are the step's parameters.
type Params struct {
	market.Options

	// Clock is the zone in which days and minutes of the day are counted.
	Clock string `json:"clock"`

	Window     int     `json:"window"`
	MinTrades  int     `json:"min_trades"`
	PriceFloor float64 `json:"price_floor"`

	// The periods start on these dates. Without them, Split gives each its share of the days.
	ValidationFrom string                  `json:"validation_from"`
	TestFrom       string                  `json:"test_from"`
	Split          [timing.Periods]float64 `json:"split"`

	ShuffleTimes bool         `json:"shuffle_times"` // a control: each bar gets the times of another
	PublishBars  blur.Publish `json:"publish_bars"`  // of the example bars
	ShowNames    bool         `json:"show_names"`    // of series that are named after their files
}

// Defaults returns the study's own choices.
func Defaults() Params {
	return Params{Clock: "UTC", Window: 20, MinTrades: 30, Split: [...]float64{0.6, 0.25, 0.15}, PublishBars: blur.Relative}
}

func (p Params) check() error {
	switch {
	case p.Window < 1 || p.Window > 512:
		return fmt.Errorf("window must be from 1 to 512 bars, not %d", p.Window)
	case slices.Min(p.Split[:]) <= 0:
		return fmt.Errorf("split needs three shares above 0, not %v", p.Split)
	case (p.ValidationFrom == "") != (p.TestFrom == ""):
		return errors.New("give both validation_from and test_from, or neither")
	}
	return p.PublishBars.Validate()
}

// Study is the dataset, with the account of how it came about.
type Study struct {
	timing.Dataset
	Symbols []string
	Report  *market.Report
	Starts  [timing.Periods]timing.Day // of each period

	params   Params
	funnel   funnel
	examples examples
}

// Prepare reads trades, or bars that hold their times, and cuts them into samples.
func Prepare(files []step.File, p Params) (*Study, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	s := &Study{params: p, examples: examples{minTrades: p.MinTrades}}
	if err := s.read(files); err != nil {
		return nil, err
	}
	return s, s.sample()
}

// Run prepares the step's inputs, or else the made-up trades of a step that it needs.
func Run(job *step.Job) error {
	p := Defaults()
	if err := job.ReadParams(&p); err != nil {
		return err
	}
	madeUp, err := simulationAmong(job.Needs)
	if err != nil {
		return err
	} else if (len(job.Inputs) == 0) == (len(madeUp.files) == 0) {
		return errors.New("give either files of trades under inputs, or a step that makes them up under needs")
	}
	s, err := Prepare(append(madeUp.files, job.Inputs...), p)
	if err != nil {
		return err
	}
	if p.ShuffleTimes {
		s.shuffleTimes(job.Rand("shuffle"))
	}
	return errors.Join(s.Save(job), job.Write(exportFile, s.export), s.write(job, madeUp))
}

// simulation is the trades that steps made up, and what they say of them.
type simulation struct {
	files   []step.File
	Planted bool `json:"planted"`
}

func simulationAmong(needs map[string]step.Results) (s simulation, err error) {
	for _, need := range slices.Sorted(maps.Keys(needs)) {
		results, before := needs[need], len(s.files)
		for _, output := range slices.Sorted(maps.Keys(results)) {
			if name, ok := strings.CutPrefix(output, timing.TradesDir); ok {
				s.files = append(s.files, step.File{Name: name, Path: results[output]})
			}
		}
		if len(s.files) > before && results[step.ValuesFile] != "" {
			err = errors.Join(err, results.Values(&s))
		}
	}
	return s, err
}

// shuffleTimes deals the times out afresh among the bars that pass the filters, so that they look as before but say nothing.
func (s *Study) shuffleTimes(rng *rand.Rand) {
	var sound []*timing.Times
	for i := range s.Bars {
		if s.params.flaw(&s.Bars[i]) == kept {
			sound = append(sound, &s.Bars[i].Times)
		}
	}
	rng.Shuffle(len(sound), func(i, j int) { *sound[i], *sound[j] = *sound[j], *sound[i] })
}
