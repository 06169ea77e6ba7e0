package added

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// source is a table that a needed step wrote, with every cell as it is written.
type source struct {
	step, output string
	*table.Table
}

func (s source) String() string { return s.step + "/" + s.output }

// faultAt counts rows from 0, and lines from the header.
func (s source) faultAt(row int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", s, row+2, fmt.Sprintf(format, args...))
}

// sources returns each need's table of a name: that in its cache, or else the committed one. With sealed, it adds that under sealed/.
func sources(job *step.Job, name string, sealed bool) ([]source, error) {
	var found []source
	for _, need := range slices.Sorted(maps.Keys(job.Needs)) {
		results, outputs := job.Needs[need], []string{step.CacheDir + name + ".csv"}
		if results[outputs[0]] == "" {
			outputs[0] = name + ".csv"
		}
		if sealed {
			outputs = append(outputs, step.SealedDir+name+".csv")
		}
		for _, output := range outputs {
			if results[output] == "" {
				continue
			}
			read := source{step: need, output: output}
			data, err := results.Read(output)
			if err == nil {
				read.Table, err = table.ParseTexts(data)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %w", read, err)
			}
			found = append(found, read)
		}
	}
	return found, nil
}

// holding returns the sources that have a column, which must all be of one step.
func holding(all []source, name, column string) ([]source, error) {
	with := slices.DeleteFunc(slices.Clone(all), func(s source) bool {
		_, has := s.Column(column)
		return !has
	})
	switch {
	case len(all) == 0:
		return nil, fmt.Errorf("needs must name the step that writes %s%s.csv, with the column %s", step.CacheDir, name, column)
	case len(with) == 0:
		return nil, fmt.Errorf("no needed step writes a column %s into %s.csv; %s has %s", column, name, all[0], strings.Join(all[0].Names(), ", "))
	case with[0].step != with[len(with)-1].step:
		return nil, fmt.Errorf("both %s and %s have the column %s", with[0], with[len(with)-1], column)
	}
	return with, nil
}

// grid is the times for which rows are wanted.
type grid struct {
	table   string   // the name under which a step writes them
	keys    []string // the names that their column of times may have
	unit    string
	times   []int64
	periods []series.Period
	strict  bool // a row at another time is a fault, where otherwise it is passed over
}

func barsOf(s *series.Series) grid {
	periods := make([]series.Period, 0, s.Len())
	for _, stretch := range s.Stretches {
		periods = append(periods, slices.Repeat([]series.Period{stretch.Period}, stretch.End-stretch.Start)...)
	}
	return grid{table: "channels", keys: []string{"time"}, unit: "bars", times: s.Time, periods: periods}
}

func hoursOf(s *series.Series, table string) grid {
	hours := s.Hours(series.Cut{})
	return grid{
		table: table, keys: []string{"hour", "start"}, unit: "hours", strict: true,
		times: Starts(s, hours), periods: series.Each(hours, func(h series.Hour) series.Period { return h.Period }),
	}
}

// Starts returns the hours' starts, in Unix seconds.
func Starts(s *series.Series, hours series.Hours) []int64 {
	return series.Each(hours, func(h series.Hour) int64 { return s.Time[h.Start] })
}

func (g grid) sources(job *step.Job) ([]source, error) {
	return sources(job, g.table, slices.Contains(g.periods, series.Sealed))
}

// eachCell visits a column's cells, with the place on the grid of each one's row.
func (g grid) eachCell(from source, column string, visit func(place int, cell string) error) error {
	key := slices.IndexFunc(g.keys, func(name string) bool { return slices.Contains(from.Names(), name) })
	if key < 0 {
		return fmt.Errorf("%s needs a column %s, but has %s", from, g.keys[0], strings.Join(from.Names(), ", "))
	}
	stamps, _ := from.Column(g.keys[key])
	cells, _ := from.Column(column)
	seen := make([]bool, len(g.times))
	for row, stamp := range stamps.Texts {
		if isMissing(stamp) {
			continue // as of the bars that belong to no hour
		}
		unix, ok := parseTime(stamp)
		place, found := slices.BinarySearch(g.times, unix)
		switch {
		case !ok:
			return from.faultAt(row, "%q is not a time such as 2022-01-31T14:30:00Z", stamp)
		case !found && g.strict:
			return from.faultAt(row, "none of the study's unsealed hours starts at %s; take the column hour from cache/bars.csv", stamp)
		case !found:
			continue
		case seen[place]:
			return from.faultAt(row, "%s has a row already", stamp)
		}
		seen[place] = true
		if cell := strings.TrimSpace(cells.Texts[row]); !isMissing(cell) {
			if err := visit(place, cell); err != nil {
				return from.faultAt(row, "%s: %v", column, err)
			}
		}
	}
	return nil
}

func isMissing(cell string) bool {
	return slices.Contains([]string{"", "NA", "NaN", "nan", "NaT"}, cell)
}

// timeLayouts are those of Go, pandas, polars and R. A time without a zone is in UTC, as every step's clock is.
var timeLayouts = []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07", "2006-01-02T15:04:05", time.DateOnly}

func parseTime(stamp string) (unix int64, ok bool) {
	stamp = strings.Replace(strings.TrimSpace(stamp), " ", "T", 1)
	for _, layout := range timeLayouts {
		if parsed, err := time.Parse(layout, stamp); err == nil {
			return parsed.Unix(), true
		}
	}
	return 0, false
}

// checkCover refuses a column that is known for under half of some period, as its times are then likely wrong.
func (g grid) checkCover(from source, column string, known func(place int) bool) error {
	var all, given [series.Sealed + 1]int
	for place, period := range g.periods {
		if all[period]++; known(place) {
			given[period]++
		}
	}
	advice := ", and at least half are needed"
	for period := range series.Sealed + 1 {
		if period == series.Sealed {
			advice = fmt.Sprintf("; with unseal, it can write them to %s%s.csv", step.SealedDir, g.table)
		}
		if 2*given[period] < all[period] {
			return fmt.Errorf("the step %s gives %s for only %d of the %s period's %d %s%s",
				from.step, column, given[period], period, all[period], g.unit, advice)
		}
	}
	return nil
}
