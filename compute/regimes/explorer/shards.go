package explorer

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// shard holds a few days: their hours, those hours' states, and their bars.
type shard struct {
	Start  int64                    `json:"start"` // of the first bar, in Unix seconds
	Hours  shardHours               `json:"hours"`
	States map[string][]step.Number `json:"states"`
	Bars   *packedBars              `json:"bars,omitempty"`
}

// shardHours are the hours that start in a shard. The last may end in the next.
type shardHours struct {
	Minute []int64       `json:"minute"` // after the shard's start
	Bar    []int         `json:"bar"`
	Period []int         `json:"period"`
	RV     []step.Number `json:"rv_bp"`
	Next15 []step.Number `json:"next15_bp"`
	Next60 []step.Number `json:"next60_bp"`
}

type indexEntry struct {
	File      string `json:"file"`
	First     string `json:"first"`
	Last      string `json:"last"`
	Hours     int    `json:"hours"`
	FirstHour string `json:"first_hour"`
	LastHour  string `json:"last_hour"`
}

// writeShards cuts at multiples of ShardDays since 1970, so that moving a period leaves the other shards as they are.
func writeShards(job *step.Job, params Params, s series.Published, hours series.Hours, definitions map[string][]float64) error {
	var index []indexEntry
	span := int64(params.ShardDays) * series.Day
	for first, firstHour := 0, 0; first < s.Len(); {
		from := s.Time[first] - (s.Time[first]%span+span)%span // a remainder is negative before 1970
		end, endHour := s.Index(from+span), firstHour
		for endHour < len(hours) && hours[endHour].Start < end {
			endHour++
		}
		own := hours[firstHour:endHour]
		contents := shard{s.Time[first], describeHours(s, own, first), map[string][]step.Number{}, pack(s, first, end, params.Publish)}
		for name, all := range definitions {
			contents.States[name] = numbers(all[firstHour:endHour])
		}
		entry := indexEntry{File: "shards/" + series.Date(from).String() + ".json", First: s.Stamp(first), Last: s.Stamp(end - 1), Hours: len(own)}
		if len(own) > 0 {
			entry.FirstHour, entry.LastHour = s.Stamp(own[0].Start), s.Stamp(own[len(own)-1].Start)
		}
		if err := job.Write(entry.File, contents.write); err != nil {
			return err
		}
		index, first, firstHour = append(index, entry), end, endHour
	}
	return job.WriteTable("shards", table.Of(index))
}

func describeHours(s series.Published, hours series.Hours, first int) shardHours {
	about := states.About(s, hours)
	return shardHours{
		series.Each(hours, func(h series.Hour) int64 { return (s.Time[h.Start] - s.Time[first]) / 60 }),
		series.Each(hours, func(h series.Hour) int { return h.Start - first }),
		series.Each(hours, func(h series.Hour) int { return int(h.Period) }),
		numbers(about.RV.Numbers), numbers(about.Next15.Numbers), numbers(about.Next60.Numbers),
	}
}

func numbers(values []float64) []step.Number {
	converted := make([]step.Number, len(values))
	for i, x := range values {
		converted[i] = step.Number(x)
	}
	return converted
}

// write gives each key a line, so that a change to one pipeline's states is a one-line diff.
func (s shard) write(w io.Writer) error {
	encoded, err := json.Marshal(s)
	if err == nil {
		_, err = w.Write(append(bytes.ReplaceAll(encoded, []byte(`,"`), []byte(",\n\"")), '\n'))
	}
	return err
}
