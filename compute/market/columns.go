package market

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Columns maps roles to the columns that play them, by header or by number from 1.
type Columns map[string]string

var roleNames = []string{"time", "date", "open", "high", "low", "close", "volume", "price", "size", "bid", "ask", "bid_size", "ask_size", "symbol"}

// ParseColumns reads "time=1,close=Last", or the roles in the file's order, with "-" for a column to pass over.
func ParseColumns(text string) Columns {
	if text == "" {
		return nil
	}
	columns := Columns{}
	for i, item := range strings.Split(text, ",") {
		role, column, named := strings.Cut(item, "=")
		if !named {
			column = strconv.Itoa(i + 1)
		}
		if role = strings.ToLower(strings.TrimSpace(role)); role != "" && role != "-" && role != "_" {
			columns[role] = strings.TrimSpace(column)
		}
	}
	return columns
}

// UnmarshalJSON takes a column's number with or without quotes, and a list or text as ParseColumns does.
func (c *Columns) UnmarshalJSON(data []byte) error {
	var text string
	var list []string
	if json.Unmarshal(data, &text) == nil || json.Unmarshal(data, &list) == nil {
		*c = ParseColumns(text + strings.Join(list, ","))
		return nil
	}
	var raw map[string]json.RawMessage
	if json.Unmarshal(data, &raw) != nil {
		return fmt.Errorf("`columns` must map roles to columns, as in {time: 1, close: Last}, not be %s", data)
	}
	*c = Columns{}
	for role, value := range raw {
		column := string(value)
		_ = json.Unmarshal(value, &column) // a number stays as it is spelled
		(*c)[role] = column
	}
	return nil
}

func (c Columns) validate(setting string) error {
	for _, role := range slices.Sorted(maps.Keys(c)) {
		if !slices.Contains(roleNames, role) {
			return fmt.Errorf("%s has no role %q; the roles are %s", setting, role, strings.Join(roleNames, ", "))
		}
	}
	return nil
}
