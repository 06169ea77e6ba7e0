package market

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// minuteBars builds minute bars from what is finer, given in time order.
type minuteBars struct{ Instrument }

func (m *minuteBars) add(unix int64, open, high, low, closing, volume float64) {
	start, last := unix-(unix%60+60)%60, m.Len()-1
	if last < 0 || m.Time[last] != start {
		m.Time, m.Open, m.High = append(m.Time, start), append(m.Open, open), append(m.High, high)
		m.Low, m.Close, m.Volume = append(m.Low, low), append(m.Close, closing), append(m.Volume, volume)
		return
	}
	m.High[last], m.Low[last], m.Close[last] = max(m.High[last], high), min(m.Low[last], low), closing
	m.Volume[last] += volume
}

// addBars returns how many it left out as padding: some vendors fill closed hours with flat bars that have no volume.
func (m *minuteBars) addBars(bars *Instrument) (padding int) {
	for i, start := range bars.Time {
		volume := 0.0
		if bars.Volume != nil {
			volume = bars.Volume[i]
		}
		if bars.isPadding(i) {
			padding++
		} else {
			m.add(start, bars.Open[i], bars.High[i], bars.Low[i], bars.Close[i], volume)
		}
	}
	return padding
}

func (b *Instrument) isPadding(i int) bool {
	return b.Volume != nil && b.Volume[i] == 0 && b.High[i] == b.Low[i]
}

func (b *Instrument) areCleanMinutes() bool {
	for i, start := range b.Time {
		if start%60 != 0 || b.isPadding(i) {
			return false
		}
	}
	return true
}

func (r *reading) minutesOfTicks() ([]*Instrument, error) {
	var all []*Instrument
	bySymbol := map[string]*minuteBars{}
	err := r.ticks(func(ticks Ticks) error {
		m := bySymbol[ticks.Symbol]
		if m == nil {
			m = &minuteBars{Instrument{Symbol: ticks.Symbol}}
			bySymbol[ticks.Symbol], all = m, append(all, &m.Instrument)
		}
		for i, price := range ticks.Price {
			m.add(ticks.Time[i]/second, price, price, price, price, ticks.Size[i])
		}
		return nil
	})
	return all, err
}

func (r *reading) tooCoarse() error {
	name := r.sources[0].name
	if len(r.sources) > 1 && r.report.Intervals != nil {
		name = "the data"
	}
	return fmt.Errorf("%s has bars of %s, but one-minute bars are needed, or ticks or finer bars that add up to minutes", name, r.report.SpellInterval())
}

func (r *reading) minutes() (*Instrument, error) {
	read := r.bars
	if r.report.Kind == KindTicks {
		read = r.minutesOfTicks
	} else if !r.report.addsUpToMinutes() {
		return nil, r.tooCoarse()
	}
	all, err := read()
	if err != nil {
		return nil, err
	} else if !r.report.addsUpToMinutes() { // further on
		return nil, r.tooCoarse()
	}
	all = slices.DeleteFunc(all, func(b *Instrument) bool { return b.Len() == 0 })
	if len(all) == 0 {
		return nil, errors.New("the files hold no bar or tick")
	}
	// Symbols that follow each other in time are the contracts of one continuous series.
	slices.SortStableFunc(all, func(a, b *Instrument) int { return cmp.Compare(a.Time[0], b.Time[0]) })
	for i := 1; i < len(all); i++ {
		if all[i].Time[0] <= slices.Max(all[i-1].Time) {
			return nil, fmt.Errorf("the files hold several symbols at once, so choose one with %s: %s", r.options.Setting("symbol"), symbolList(r.report.Symbols))
		}
		r.report.note("the symbols follow each other in time, and were joined into one series")
	}
	bars := all[0]
	if len(all) > 1 || !bars.areCleanMinutes() {
		m, padding := &minuteBars{Instrument{Symbol: bars.Symbol}}, 0
		for _, part := range all {
			padding += m.addBars(part)
		}
		bars = &m.Instrument
		if padding > 0 {
			r.report.note(count(padding, "flat bar") + " without volume left out, as times without trades")
		}
	}
	if !anyPositive(bars.Volume) {
		bars.Volume = nil
	}
	return bars, nil
}
