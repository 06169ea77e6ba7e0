package value

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
)

// FromJSONFile reads a file of data in JSON. JSON Lines, and the ways in which pandas saves a frame, give a list of rows.
func FromJSONFile(data []byte, isLines bool) (Any, error) {
	data = bytes.TrimRight(data, " \t\r\n")
	values, err := fromJSONValues(data, true)
	switch {
	case err != nil:
		return nil, err
	case len(values) > 1:
		return withSameNames(values)
	}
	group, ok := values[0].(*Record)
	if !ok {
		return values[0], nil
	} else if isLines {
		return values, nil
	}
	isCompact := json.Valid(data) && !bytes.Contains(data[:min(len(data), 1<<10)], []byte(`": `))
	for _, rowsOf := range []func(*Record, bool) (List, bool){splitRows, schemaRows, columnRows, indexRows} {
		if rows, ok := rowsOf(group, isCompact); ok {
			return rows, nil
		}
	}
	return group, nil
}

// withSameNames makes what a row leaves out a missing value, as writers of JSON Lines mean it.
func withSameNames(rows List) (List, error) {
	var all Record
	for _, item := range rows {
		row, ok := item.(*Record)
		if !ok {
			return rows, nil
		}
		for _, name := range row.names {
			all.Set(name, nil)
		}
	}
	if len(all.names)*len(rows) > mostCells {
		return nil, fmt.Errorf("the lines would make a table of more than %d cells; do they have the same names?", mostCells)
	}
	for _, item := range rows {
		for i, row := 0, item.(*Record); len(row.names) < len(all.names); i++ {
			row.Set(all.names[i], row.members[all.names[i]])
		}
	}
	return rows, nil
}

// indexName is the column of a frame's labels, as pandas itself calls it.
const indexName = "index"

// labelled starts the rows of a frame, each with its label unless those only count the rows.
func labelled(labels List, names []string) []*Record {
	counts := true
	for i, label := range labels {
		counts = counts && label == i
	}
	name := indexName
	for slices.Contains(names, name) {
		name += "_"
	}
	rows := make([]*Record, len(labels))
	for i, label := range labels {
		if rows[i] = new(Record); !counts {
			rows[i].Set(name, label)
		}
	}
	return rows
}

func asList(rows []*Record) List { return listOf(len(rows), func(i int) Any { return rows[i] }) }

// splitRows reads {"columns": [...], "index": [...], "data": [[...], ...]}, which may lack the index.
func splitRows(group *Record, _ bool) (List, bool) {
	columns, hasColumns := group.members["columns"].(List)
	data, hasData := group.members["data"].(List)
	labels, hasIndex := group.members[indexName].(List)
	keys := 3
	if !hasIndex {
		labels, keys = listOf(len(data), func(i int) Any { return i }), 2
	}
	if !hasColumns || !hasData || len(group.names) != keys || len(labels) != len(data) {
		return nil, false
	}
	var names Record
	for _, column := range columns {
		name, err := Text(column)
		if _, twice := names.members[name]; twice || err != nil {
			return nil, false
		}
		names.Set(name, nil)
	}
	rows := labelled(labels, names.names)
	for i, item := range data {
		cells, ok := item.(List)
		if !ok || len(cells) != len(columns) {
			return nil, false
		}
		for column, name := range names.names {
			rows[i].Set(name, cells[column])
		}
	}
	return asList(rows), true
}

// schemaRows reads {"schema": {"fields": [...], "pandas_version": ...}, "data": [{...}, ...]}.
func schemaRows(group *Record, _ bool) (List, bool) {
	schema, hasSchema := group.members["schema"].(*Record)
	rows, hasData := group.members["data"].(List)
	return rows, hasSchema && hasData && len(group.names) == 2 && schema.members["pandas_version"] != nil
}

// columnRows reads {"rent": {"0": 900, "1": 400}, ...}.
func columnRows(group *Record, isCompact bool) (List, bool) {
	keys, isGrid := gridKeys(group)
	labels, keys, isIndex := indexLabels(keys, isCompact)
	if !isGrid || !isIndex {
		return nil, false
	}
	return gridRows(group, labels, keys), true
}

// gridRows returns a row for each key of a group's columns.
func gridRows(group *Record, labels List, keys []string) List {
	rows := labelled(labels, group.names)
	for _, name := range group.names {
		column := group.members[name].(*Record)
		for i, key := range keys {
			rows[i].Set(name, column.members[key])
		}
	}
	return asList(rows)
}

// indexRows reads {"0": {"rent": 900}, "1": {"rent": 400}}.
func indexRows(group *Record, isCompact bool) (List, bool) {
	names, isGrid := gridKeys(group)
	labels, keys, isIndex := indexLabels(group.names, isCompact)
	if !isGrid || !isIndex {
		return nil, false
	}
	rows := labelled(labels, names)
	for i, key := range keys {
		for _, name := range names {
			rows[i].Set(name, group.members[key].(*Record).members[name])
		}
	}
	return asList(rows), true
}

// gridKeys returns the keys of a group's members, if those are groups that all have the same.
func gridKeys(group *Record) (keys []string, ok bool) {
	for i, name := range group.names {
		member, isGroup := group.members[name].(*Record)
		if !isGroup || i > 0 && !member.hasJust(keys) {
			return nil, false
		}
		if i == 0 {
			keys = member.names
		}
	}
	return keys, len(keys) > 0
}

func (r *Record) hasJust(names []string) bool {
	lacks := func(name string) bool { _, ok := r.members[name]; return !ok }
	return len(r.names) == len(names) && !slices.ContainsFunc(names, lacks)
}

// indexLabels takes keys for a frame's index if they are all the numbers from 0, or are others that are no years in
// a file without spaces, as pandas writes. People key their own values by name and by year. It returns them in the rows' order.
func indexLabels(keys []string, isCompact bool) (labels List, ordered []string, ok bool) {
	counts, years := true, true
	for _, key := range keys {
		n, err := strconv.Atoi(key)
		if err != nil || strconv.Itoa(n) != key {
			return nil, nil, false
		}
		labels, counts, years = append(labels, n), counts && 0 <= n && n < len(keys), years && 1000 <= n && n < 3000
	}
	// A tool that sorts keys as text puts 10 before 2.
	if counts && slices.IsSorted(keys) {
		keys = make([]string, len(keys))
		for i := range keys {
			labels[i], keys[i] = i, strconv.Itoa(i)
		}
	}
	return labels, keys, counts || isCompact && !years
}
