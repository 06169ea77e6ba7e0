package market

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/sheet"
	"github.com/reprint-reports/reprint/compute/step"
)

// source is one file of market data, with what its start tells.
type source struct {
	name, layout string
	kind         Kind
	quotes       bool
	sized        bool     // it has a column of volumes or sizes
	extras       []string // those asked for that it has
	symbols      []string // those that its start names; none if it has no column for them
	zone         *zone    // of its times; nil if they are UTC or are left as written
	zoneless     bool
	zoneNote     string // where its zone came from
	zoneGiven    bool   // its zone is that of the settings
	notes        []string
	stampsEnd    bool
	newestFirst  bool
	interval     int64 // of its bars, in nanoseconds; 0 if unknown
	start        int64 // the earliest time at its start
	rowsHint     int

	scan        func(use func(*batch) error) error
	unpackAhead func() (stop func())
}

// stem is a file's name without its folder and extensions, which names its series.
func (s *source) stem() string {
	name := path.Base(s.name)
	for slices.Contains([]string{".gz", ".zst", ".zip", ".csv", ".tsv", ".txt", ".parquet", ".xlsx"}, strings.ToLower(path.Ext(name))) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

// reading is one pass over a set of files.
type reading struct {
	files   []step.File
	options Options
	extras  []string
	tz      *zone
	sources []*source       // by their first times
	stems   map[string]int  // how many sources have each
	ofFiles map[string]bool // the series that are named after their files
	report  *Report

	// apart makes each file without symbols a series of its own. Otherwise they are one.
	apart bool
}

// open studies the start of each file.
func open(files []step.File, options Options, extras []string) (*reading, error) {
	r := &reading{files: files, options: options, extras: extras, stems: map[string]int{}, ofFiles: map[string]bool{}, report: &Report{}}
	err := options.Validate()
	if err == nil && options.TZ != "" {
		r.tz, err = options.zone()
	}
	if err != nil {
		return nil, err
	}
	found := make([][]opened, len(files))
	parallel.For(len(files), func(_, i int) { found[i] = r.openFile(files[i]) })
	var strays []error
	for _, o := range slices.Concat(found...) {
		fault, _ := errors.AsType[*sheet.Error](o.err)
		switch {
		case o.err == nil:
			r.sources = append(r.sources, o.source)
			r.stems[o.source.stem()]++
		case fault != nil && (errors.Is(fault, sheet.ErrNoTable) || errors.Is(fault, errNoMarket)):
			strays = append(strays, fault)
			reason := fault.Err
			if advised, ok := errors.AsType[sheet.Advised](reason); ok {
				reason = advised.Err
			}
			r.report.Strays = append(r.report.Strays, Stray{fault.File, reason.Error()})
		default:
			return nil, o.err
		}
	}
	if len(r.sources) == 0 {
		const most = 5
		return nil, cmp.Or(errors.Join(strays[:min(most, len(strays))]...), errors.New("there are no files to read"))
	}
	r.pickBySymbol()
	slices.SortStableFunc(r.sources, func(a, b *source) int { return cmp.Compare(a.start, b.start) })
	return r, r.describeSources()
}

type opened struct {
	source *source
	err    error
}

func (r *reading) openFile(file step.File) []opened {
	info, err := os.Stat(file.Path)
	if err != nil {
		return []opened{{err: &sheet.Error{File: file.Name, Err: errors.Unwrap(err)}}}
	}
	if strings.EqualFold(path.Ext(file.Name), ".bi5") {
		s, err := r.openBi5(file)
		return []opened{{s, err}}
	}
	parts, err := sheet.Parts(file.Name, io.NewSectionReader(onDisk(file.Path), 0, info.Size()), r.options.Options)
	if err != nil {
		return []opened{{err: err}}
	}
	found := make([]opened, len(parts))
	for i, part := range parts {
		found[i].source, found[i].err = r.openTable(part)
	}
	return found
}

// onDisk holds a file open only while it reads, since a folder may have more files than a process may open.
type onDisk string

func (path onDisk) ReadAt(p []byte, offset int64) (int, error) {
	file, err := os.Open(string(path))
	if err != nil {
		return 0, errors.Unwrap(err)
	}
	defer func() { _ = file.Close() }()
	return file.ReadAt(p, offset)
}

// pickBySymbol keeps the files named after the chosen symbol, if some are.
func (r *reading) pickBySymbol() {
	named := func(s *source) bool { return s.symbols == nil && strings.EqualFold(s.stem(), r.options.Symbol) }
	if r.options.Symbol != "" && slices.ContainsFunc(r.sources, named) {
		r.sources = slices.DeleteFunc(r.sources, func(s *source) bool { return s.symbols == nil && !named(s) })
	}
}

// describeSources starts the report, and refuses files that do not go together.
func (r *reading) describeSources() error {
	first, report := r.sources[0], r.report
	report.Kind = first.kind
	var zones []string
	var finest *source
	for _, s := range r.sources {
		if s.kind != first.kind {
			return fmt.Errorf("%s holds %s, but %s holds %s: give files of one kind", first.name, first.kind, s.name, s.kind)
		}
		if !slices.Contains(zones, s.zoneNote) {
			zones = append(zones, s.zoneNote)
		}
		if s.interval > 0 && (finest == nil || s.interval < finest.interval) {
			finest = s
		}
		report.Files = append(report.Files, Layout{s.name, s.layout})
		report.Quotes, report.Zoneless, report.sized = report.Quotes || s.quotes, report.Zoneless || s.zoneless, report.sized || s.sized
		for _, note := range s.notes {
			report.note(note)
		}
		if s.zoneGiven {
			report.given = r.tz
		}
	}
	report.Zone = strings.Join(zones, "; ")
	if finest == nil {
		return nil
	} else if finest.interval < second {
		return &sheet.Error{File: finest.name, Err: errors.New("its bars are shorter than the limit of a second")}
	}
	report.Interval = finest.interval / second
	for _, s := range r.sources {
		// A few rows of a thin market may all lie more than one bar apart.
		const enough = 20
		if s.interval > finest.interval && s.rowsHint >= enough {
			return fmt.Errorf("%s has bars of %s, but %s has bars of %s: give files of one interval",
				finest.name, spellSeconds(report.Interval), s.name, spellSeconds(s.interval/second))
		}
	}
	return nil
}

// seriesOf names the series of a row with the given symbol.
func (r *reading) seriesOf(s *source, symbol string) string {
	if symbol != "" || r.options.Symbol != "" || !r.apart {
		return cmp.Or(symbol, r.options.Symbol)
	}
	name := s.stem()
	if r.stems[name] > 1 { // files of one name in different folders are still different series
		name = s.name
	}
	r.ofFiles[name] = true
	return name
}

// conclude ends the report, and refuses a choice of symbol that leaves nothing.
func (r *reading) conclude() error {
	slices.SortFunc(r.report.Symbols, func(a, b Symbol) int { return cmp.Compare(a.Name, b.Name) })
	for i, symbol := range r.report.Symbols {
		r.report.Symbols[i].OfFile = r.ofFiles[symbol.Name]
	}
	if len(r.report.Symbols) == 1 && r.report.Symbols[0].Name == "" {
		r.report.Symbols = nil
	}
	if r.report.Rows > 0 || r.options.Symbol == "" {
		return nil
	}
	var symbols []string
	for _, s := range r.sources {
		symbols = append(symbols, s.symbols...)
	}
	slices.Sort(symbols)
	return fmt.Errorf("no row has the %s %q; the files start with %s", r.options.Setting("symbol"), r.options.Symbol, sheet.List(slices.Compact(symbols)))
}
