package market

import (
	"errors"
	"fmt"

	"github.com/reprint-reports/reprint/compute/step"
)

// ErrOtherKind is the cause when files hold bars where ticks are needed, or the other way round.
var ErrOtherKind = errors.New("the wrong kind of data")

// ReadMinutes reads files as one series of minute bars, which it builds from ticks or
// finer bars where it must. Coarser bars are an error.
func ReadMinutes(files []step.File, options Options) (*Instrument, *Report, error) {
	r, err := open(files, options, nil)
	if err != nil {
		return nil, nil, err
	}
	bars, err := r.minutes()
	return bars, r.report, err
}

// ReadSeries reads bars as they are, by symbol. A file that names no symbol is a series of
// its own. Those of the extra columns of numbers that every file has come with them.
func ReadSeries(files []step.File, options Options, extra ...string) ([]*Instrument, *Report, error) {
	r, err := openApart(files, options, KindBars, extra)
	if err != nil {
		return nil, nil, err
	}
	all, err := r.bars()
	return all, r.report, err
}

// StreamTicks passes on runs of ticks, in time order within each symbol, and reuses their memory
// once each returns. A file that names no symbol is a series of its own.
func StreamTicks(files []step.File, options Options, each func(Ticks) error) (*Report, error) {
	r, err := openApart(files, options, KindTicks, nil)
	if err != nil {
		return nil, err
	}
	return r.report, r.ticks(each)
}

func openApart(files []step.File, options Options, kind Kind, extras []string) (*reading, error) {
	r, err := open(files, options, extras)
	if err != nil {
		return nil, err
	} else if r.report.Kind != kind {
		return nil, fmt.Errorf("%w: %s holds %s, but %s are needed", ErrOtherKind, r.sources[0].name, r.report.Kind, kind)
	}
	r.apart = true
	return r, nil
}

// Describe reads files for their report alone. Those that name no symbol are one
// series, unless their ticks show them to be of different instruments.
func Describe(files []step.File, options Options) (*Report, error) {
	r, err := open(files, options, nil)
	if err != nil {
		return nil, err
	} else if r.report.Kind == KindBars {
		if err := r.countSortedBars(); !errors.Is(err, errUnsorted) {
			return r.report, err
		} else if r, err = open(files, options, nil); err != nil {
			return nil, err
		}
		_, err := r.bars()
		return r.report, err
	}
	discard := func(Ticks) error { return nil }
	if err := r.ticks(discard); !errors.Is(err, errUnrelated) {
		return r.report, err
	}
	report, err := StreamTicks(files, options, discard)
	if err == nil {
		report.apart = true
		report.note("files cover the same times with different ticks, so each was read as a series of its own")
	}
	return report, err
}
