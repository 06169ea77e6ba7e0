package sheet

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/compute/sheet/parquetfile"
)

// rangeIndex is an index of evenly spaced numbers, for which pandas stores no column.
type rangeIndex struct {
	name        string
	start, step int64
}

func (r rangeIndex) at(row int) int64 { return r.start + int64(row)*r.step }

// pandasIndex returns a file's range index, unless that only counts the rows.
func pandasIndex(file *parquetfile.File) (index rangeIndex, found bool) {
	metadata, _ := file.Lookup("pandas")
	var frame struct {
		Indexes []struct {
			Name              json.RawMessage // a text, a number or null
			Start, Stop, Step int64
		} `json:"index_columns"`
	}
	// An index that is stored as a column is listed by its name, and so does not fit.
	if json.Unmarshal([]byte(metadata), &frame) != nil || len(frame.Indexes) != 1 || frame.Indexes[0].Step == 0 {
		return index, false
	}
	saved := frame.Indexes[0]
	index = rangeIndex{start: saved.Start, step: saved.Step}
	if json.Unmarshal(saved.Name, &index.name) != nil {
		index.name = string(saved.Name)
	}
	roundUp := saved.Step - int64(cmp.Compare(saved.Step, 0))
	isOutdated := (saved.Stop-saved.Start+roundUp)/saved.Step != file.RowCount() // another program has filtered the rows
	if isOutdated || index.name == "" && index.start == 0 && index.step == 1 {
		return index, false
	}
	index.name = cmp.Or(index.name, "index")
	for slices.ContainsFunc(file.Columns, func(c parquetfile.Column) bool { return c.Path[0] == index.name }) {
		index.name += "_index"
	}
	return index, true
}

var periodClocks = map[string]time.Duration{
	"h": time.Hour, "H": time.Hour, "min": time.Minute, "T": time.Minute, "s": time.Second, "S": time.Second,
	"ms": time.Millisecond, "L": time.Millisecond, "us": time.Microsecond, "U": time.Microsecond, "ns": 1, "N": 1,
}

// periodSpeller spells pandas' periods, which count from the one that holds the start of 1970.
func periodSpeller(frequency string) (func(n int64) string, error) {
	unit, anchor, _ := strings.Cut(strings.TrimLeft(frequency, "0123456789"), "-")
	day := func(n int64) string { return time.Unix(n*secondsPerDay, 0).UTC().Format(time.DateOnly) }
	month := func(n int64) time.Time { return time.Date(1970, time.Month(n+1), 1, 0, 0, 0, 0, time.UTC) }
	switch unit {
	case "Y", "A", "YE":
		return func(n int64) string { return strconv.FormatInt(1970+n, 10) }, nil
	case "Q", "QE":
		return func(n int64) string { return fmt.Sprintf("%dQ%d", month(3*n).Year(), month(3*n).Month()/3+1) }, nil
	case "M", "ME":
		return func(n int64) string { return month(n).Format("2006-01") }, nil
	case "W":
		const firstSunday = 3 // which ends week 1
		end := firstSunday + int64(max(slices.Index(strings.Fields("SUN MON TUE WED THU FRI SAT"), anchor), 0))
		return func(n int64) string { return day(end+7*(n-1)-6) + "/" + day(end+7*(n-1)) }, nil
	case "B":
		const sinceMonday = 3 // 1970 starts on a Thursday
		return func(n int64) string {
			weekday := ((n+sinceMonday)%5 + 5) % 5
			return day((n+sinceMonday-weekday)/5*7 + weekday - sinceMonday)
		}, nil
	case "D":
		return day, nil
	}
	if length, known := periodClocks[unit]; known {
		return func(n int64) string { return sinceEpoch(n, length).Format(isoLayout) }, nil
	}
	return nil, fmt.Errorf("periods of %.40q are unknown; save them as times, with to_timestamp()", frequency)
}
