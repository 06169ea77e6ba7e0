package market

import (
	"errors"
	"fmt"

	"github.com/reprint-reports/reprint/compute/sheet"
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
	return bars, r.report, r.advise(err)
}

// ReadSeries reads bars as they are, by symbol. A file that names no symbol is a series of
// its own. Those of the extra columns of numbers that every file has come with them.
func ReadSeries(files []step.File, options Options, extra ...string) ([]*Instrument, *Report, error) {
	r, err := openApart(files, options, KindBars, extra)
	if err != nil {
		return nil, nil, err
	}
	all, err := r.bars()
	return all, r.report, r.advise(err)
}

// StreamTicks passes on runs of ticks, in time order within each symbol, and reuses their memory
// once each returns. A file that names no symbol is a series of its own.
func StreamTicks(files []step.File, options Options, each func(Ticks) error) (*Report, error) {
	r, err := openApart(files, options, KindTicks, nil)
	if err != nil {
		return nil, err
	}
	return r.report, r.advise(r.ticks(each))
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
	}
	report, err := r.count()
	if !errors.Is(err, errUnrelated) {
		return report, r.advise(err)
	}
	report, err = StreamTicks(files, options, discard)
	if err == nil {
		report.apart = true
		report.note("files cover the same times with different ticks, so each was read as a series of its own")
	}
	return report, err
}

func discard(Ticks) error { return nil }

// count reads for the report alone, and holds no row that it need not.
func (r *reading) count() (*Report, error) {
	if r.report.Kind == KindTicks {
		return r.report, r.ticks(discard)
	}
	if err := r.countSortedBars(); !errors.Is(err, errUnsorted) {
		return r.report, err
	}
	again, err := r.reopen(r.options)
	if err != nil {
		return nil, err
	}
	_, err = again.bars()
	return again.report, err
}

func (r *reading) reopen(options Options) (*reading, error) {
	again, err := open(r.files, options, r.extras)
	if err == nil {
		again.apart = r.apart
	}
	return again, err
}

// advise adds to the error of a bad row what dropping such rows would do. Where most
// rows are bad the files are misread, and dropping would only hide that.
func (r *reading) advise(err error) error {
	fault, inFile := errors.AsType[*sheet.Error](err)
	if _, isRow := errors.AsType[badRow](err); !inFile || !isRow {
		return err
	}
	options := r.options
	options.DropBadRows = true
	trial, failure := r.reopen(options)
	if failure != nil {
		return err
	}
	report, failure := trial.count()
	if failure != nil {
		return err
	}
	bad := 0
	for _, dropped := range report.Dropped {
		bad += dropped.Rows
	}
	advice := options.Setting("drop_bad_rows") + " leaves such rows out"
	if bad >= report.Rows {
		advice = fmt.Sprintf("that is %d bad of %s, so check the file and the settings", bad, count(bad+report.Rows, "row"))
	}
	return &sheet.Error{File: fault.File, Row: fault.Row, Err: sheet.Advised{Err: fault.Err, Advice: advice}}
}
