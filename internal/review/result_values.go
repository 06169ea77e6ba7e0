package review

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
)

// ValueChange is one value that moved beyond tolerance, or came or went.
type ValueChange struct {
	Name      string          `json:"name"`
	Old       json.RawMessage `json:"old,omitempty"`
	New       json.RawMessage `json:"new,omitempty"`
	Relative  float64         `json:"relative,omitempty"` // (new - old) / |old|, where that is a number
	Sentences []Passage       `json:"sentences,omitempty"`

	old, now value.Any
}

func (c *comparison) compareValue(source, name string, old, now value.Any) {
	tolerance := c.tolerance(source)
	before, wasTable := asTable(old)
	if after, isTable := asTable(now); wasTable && isTable {
		change, noise := compareTables(name, before, after, tolerance)
		if noise > 0 {
			c.WithinTolerance[source] += noise
		}
		if change != nil {
			c.Tables, c.tablesListed[name], c.moved[source] = append(c.Tables, *change), true, true
		}
		return
	}
	for difference := range mismatch.Items(name, old, now) {
		a, oldErr := value.Number(difference.Old)
		b, nowErr := value.Number(difference.New)
		change := ValueChange{Name: difference.Name, Old: asJSON(difference.Old), New: asJSON(difference.New), old: difference.Old, now: difference.New}
		if oldErr == nil && nowErr == nil {
			if mismatch.Close(a, b, tolerance) && !strings.HasPrefix(change.Name, "len(") {
				c.WithinTolerance[source]++
				continue
			}
			change.Relative = relative(a, b)
		}
		c.Values, c.moved[source] = append(c.Values, change), true
	}
}

func isAbsent(v value.Any) bool {
	_, absent := v.(mismatch.Absent)
	return absent
}

// asTable returns a table, or an empty one for what is absent.
func asTable(v value.Any) (*table.Table, bool) {
	if isAbsent(v) {
		return table.New(), true
	}
	t, ok := v.(*table.Table)
	return t, ok
}

func relative(old, now float64) float64 {
	if change := (now - old) / math.Abs(old); !math.IsNaN(change) && !math.IsInf(change, 0) {
		return change
	}
	return 0
}

func asJSON(v value.Any) json.RawMessage {
	if isAbsent(v) {
		return nil
	}
	data, err := value.JSON(v)
	if err != nil {
		return fmt.Appendf(nil, "%q", value.Describe(v))
	}
	return data
}
