package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

var dataCommand = command{
	name: "data", arguments: "FILE...", least: 1, most: many,
	summary: "Say how files of bars or ticks are read",
	examples: []string{
		"reprint data bars/",
		"reprint data EURUSD1.csv --tz 'New York+7' --to clean.csv",
		"reprint data export.txt --columns time=1,price=3,size=4 --json",
	},
	declare: func(flags *pflag.FlagSet) action {
		asJSON := flags.Bool("json", false, "print JSON")
		to := flags.String("to", "", "also write the rows to `FILE` as plain CSV, packed if it ends in .gz")
		reading := declareReading(flags)
		return func(s *session, args []string) error {
			options, err := reading()
			if err != nil {
				return err
			}
			files, err := s.findFiles(args)
			if err != nil {
				return err
			}
			report, err := market.Describe(files, options)
			if err == nil && *to != "" {
				err = s.export(*to, files, options, report)
			}
			if err != nil {
				return err
			}
			if *asJSON {
				return s.printJSON(report)
			}
			_, err = fmt.Fprint(s.stdout, report.String())
			return err
		}
	},
}

// declareReading adds the flags that say how market files are read.
func declareReading(flags *pflag.FlagSet) func() (market.Options, error) {
	var options market.Options
	options.NameAsFlags()
	flags.StringVar(&options.TZ, "tz", "", "the `ZONE` of times that state none: Europe/London, UTC+2, 'New York+7'")
	flags.BoolVar(&options.TrustTZ, "trust-tz", false, "keep --tz even if the daily jump in activity fits another zone")
	columns := flags.String("columns", "", "the columns' `ROLES`, by header or number: time=1,close=Last")
	flags.StringVar(&options.Symbol, "symbol", "", "the one `SYMBOL` to read")
	flags.StringVar(&options.Stamp, "stamp", "", "the `MOMENT` of a bar that its time marks: start or end")
	flags.StringVar(&options.Dates, "dates", "", "the `ORDER` of dates such as 03/04/05: dmy, mdy or ymd")
	flags.IntVar(&options.FirstYear, "first-year", 0, "the first `YEAR` of the hundred in which years of two digits lie")
	flags.StringVar(&options.Decimal, "decimal", "", "the decimal `MARK`: point or comma")
	flags.StringVar(&options.Encoding, "encoding", "", "the `ENCODING` of text that is not Unicode, such as windows-1252")
	flags.StringVar(&options.Sheet, "sheet", "", "the `SHEET` of a workbook, or the file in a zip archive")
	flags.Float64Var(&options.Divisor, "divisor", 0, "the `NUMBER` by which prices are divided, as those of .bi5 files must be")
	flags.BoolVar(&options.DropBadRows, "drop-bad-rows", false, "leave out and count the rows that would be errors")
	return func() (market.Options, error) {
		options.Columns = market.ParseColumns(*columns)
		if err := options.Validate(); err != nil {
			return options, usagef("%v", err)
		}
		return options, nil
	}
}

// findFiles resolves files, folders and globs, and names each file as its user would.
func (s *session) findFiles(patterns []string) ([]step.File, error) {
	dir, err := filepath.Abs(s.dir)
	if err != nil {
		return nil, err
	}
	var files []step.File
	for _, pattern := range patterns {
		found, err := inputs.External(dir, "data", []string{pattern})
		if err != nil {
			return nil, err
		} else if len(found) == 0 {
			return nil, fmt.Errorf("no file is at %s", pattern)
		}
		for _, file := range found {
			if file.Name, err = filepath.Rel(dir, file.Path); err != nil || filepath.IsAbs(pattern) {
				file.Name = file.Path
			}
			files = append(files, step.File{Name: filepath.ToSlash(file.Name), Path: file.Path})
		}
	}
	slices.SortFunc(files, func(a, b step.File) int { return strings.Compare(a.Path, b.Path) })
	return slices.CompactFunc(files, func(a, b step.File) bool { return a.Path == b.Path }), nil
}

func (s *session) export(path string, files []step.File, options market.Options, report *market.Report) (err error) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(s.dir, path)
	}
	if target, err := os.Stat(path); err == nil && slices.ContainsFunc(files, func(file step.File) bool {
		read, err := os.Stat(file.Path)
		return err == nil && os.SameFile(read, target)
	}) {
		return fmt.Errorf("%s is one of the files to read, so --to needs another", path)
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	var w io.Writer = file
	if strings.EqualFold(filepath.Ext(path), ".gz") {
		packed := gzip.NewWriter(file)
		defer func() { err = errors.Join(err, packed.Close()) }()
		w = packed
	}
	return market.Export(w, files, options, report)
}
