package bars

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/compute/timing"
)

type values struct {
	Trades       int         `json:"trades"`
	Bars         int         `json:"bars"`
	Samples      int         `json:"samples"`
	Symbols      int         `json:"symbols"`
	Dropped      int         `json:"dropped"` // bad rows
	MedianTrades step.Number `json:"median_trades"`
	TargetBP     step.Number `json:"target_bp"` // one standard unit

	Synthetic bool `json:"synthetic"`
	Planted   bool `json:"planted"` // the simulation links the times to the next bar
	Shuffled  bool `json:"shuffled"`
	Quotes    bool `json:"quotes"`
	ReadyMade bool `json:"ready_made"` // the files held bars
	HasVolume bool `json:"has_volume"`
}

type funnelRow struct {
	Filter  string `json:"filter"`
	Removed int    `json:"removed"`
	Left    int    `json:"left"`
}

type periodRow struct {
	Period  string `json:"period"`
	From    string `json:"from"`
	To      string `json:"to"`
	Days    int    `json:"days"`
	Samples int    `json:"samples"`
}

type minutesRow struct {
	Symbol string `json:"symbol"`
	Day    string `json:"day"`
	Bars   int    `json:"bars"`
	Kept   int    `json:"kept"` // the minutes at which a sample's window ends
}

type dayRow struct {
	Day     string `json:"day"`
	Period  string `json:"period"`
	Samples int    `json:"samples"`
}

func (s *Study) write(job *step.Job, madeUp simulation) error {
	v := values{
		Bars: len(s.Bars), Samples: s.funnel[kept], Symbols: len(s.Symbols),
		MedianTrades: step.Number(s.medianTrades()), TargetBP: step.Number(timing.BasisPoints * s.Target.Spread),
		Synthetic: len(madeUp.files) > 0, Planted: madeUp.Planted, Shuffled: s.params.ShuffleTimes,
		Quotes: s.Report.Quotes, ReadyMade: s.Report.Kind == market.KindBars, HasVolume: s.Report.HasVolume,
	}
	for i := range s.Bars {
		v.Trades += int(s.Bars[i].Trades)
	}
	for _, dropped := range s.Report.Dropped {
		v.Dropped += dropped.Rows
	}
	periods, days := s.calendar()
	names := s.publicNames(job)
	examples, paths := s.examples.show(s.params.PublishBars, names)
	return errors.Join(
		job.WriteValues(v),
		job.WriteTable("funnel", table.Of(s.funnelRows())),
		job.WriteTable("periods", table.Of(periods)),
		job.WriteTable("days", table.Of(days)),
		job.WriteTable("minutes", table.Of(s.minutesKept(names))),
		job.WriteTable("examples", table.Of(examples)),
		job.WriteTable("paths", table.Of(paths)),
	)
}

// publicNames maps each series to what the results call it: its symbol, or a number where the name is that of an author's file.
func (s *Study) publicNames(job *step.Job) map[string]string {
	hidden := map[string]bool{}
	for _, symbol := range s.Report.Symbols {
		hidden[symbol.Name] = symbol.OfFile && len(job.Inputs) > 0 && !s.params.ShowNames
	}
	names := map[string]string{}
	for i, symbol := range s.Symbols {
		names[symbol] = symbol
		if hidden[symbol] {
			names[symbol] = fmt.Sprintf("Series %d", i+1)
			job.Logf("%s is %s", names[symbol], symbol)
		}
	}
	return names
}

func (s *Study) funnelRows() []funnelRow {
	left := len(s.Bars)
	rows := []funnelRow{{"all windows", 0, left}}
	for f := range kept {
		left -= s.funnel[f]
		rows = append(rows, funnelRow{s.params.describe(f), s.funnel[f], left})
	}
	return rows
}

func (s *Study) calendar() (periods []periodRow, days []dayRow) {
	for period := range timing.Periods {
		counts := map[timing.Day]int{}
		for _, sample := range s.Samples[period] {
			counts[s.Bars[sample].Day()]++
		}
		own := slices.Sorted(maps.Keys(counts))
		for _, day := range own {
			days = append(days, dayRow{day.String(), period.String(), counts[day]})
		}
		periods = append(periods, periodRow{period.String(), own[0].String(), own[len(own)-1].String(), len(own), len(s.Samples[period])})
	}
	return periods, days
}

func (s *Study) minutesKept(names map[string]string) (rows []minutesRow) {
	endsWindow := make([]bool, len(s.Bars))
	for _, sample := range slices.Concat(s.Samples[:]...) {
		endsWindow[sample] = true
	}
	for i := range s.Bars {
		if b := &s.Bars[i]; i == 0 || b.Symbol != s.Bars[i-1].Symbol || b.Day() != s.Bars[i-1].Day() {
			rows = append(rows, minutesRow{Symbol: names[s.Symbols[b.Symbol]], Day: b.Day().String()})
		}
		row := &rows[len(rows)-1]
		if row.Bars++; endsWindow[i] {
			row.Kept++
		}
	}
	slices.SortStableFunc(rows, func(a, b minutesRow) int { return strings.Compare(a.Day, b.Day) })
	return rows
}
