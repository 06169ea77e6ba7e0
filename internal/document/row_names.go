package document

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// rowName tells an item of a loop from the others. It comes from the item and not
// from its place, so that adding or reordering rows leaves ids and links as they were.
type rowName struct {
	text string // for messages: "North East"
	id   string // "north-east"
}

// mostKeys is how many of a row's first members may name it.
const mostKeys = 8

// keysOf returns the texts of a plain value, of the keys of a branch, or of those that a row or a list starts with.
func keysOf(v results.Value) (keys []string, err error) {
	parts, isList := v.Any.(value.List)
	if row, isRow := v.Any.(value.Object); isRow {
		names := row.Names()
		if branch, isBranch := row.(project.SweptRow); isBranch {
			_, names = branch.Origin()
		}
		for _, name := range names[:min(len(names), mostKeys)] {
			member, _, _ := row.Member(name) // one that fails is reported where it is cited
			parts = append(parts, member)
		}
	} else if !isList {
		parts = value.List{v.Any}
	}
	for _, part := range parts[:min(len(parts), mostKeys)] {
		if key, err := markup.KeyText(part); err == nil {
			keys = append(keys, key)
		}
	}
	if keys == nil {
		return nil, fmt.Errorf("expected numbers or text that tell the rows apart, not %s", value.Describe(v.Any))
	}
	return keys, nil
}

// leadingKeys keeps of each row as few of its first keys as tell it from the others.
func leadingKeys(rows [][]string) [][]string {
	first := func(keys []string, n int) string { return strings.Join(keys[:min(len(keys), n)], "\x00") }
	leading := slices.Clone(rows)
	for n := mostKeys; n > 0; n-- {
		alike := map[string]int{}
		for _, keys := range rows {
			alike[first(keys, n)]++
		}
		for i, keys := range rows {
			if alike[first(keys, n)] == 1 {
				leading[i] = keys[:min(len(keys), n)]
			}
		}
	}
	return leading
}

// nameRows gives different ids to all rows. Only those with equal keys are told apart by their order.
func nameRows(rows [][]string) []rowName {
	names, spellings := make([]rowName, len(rows)), map[string]map[string]bool{}
	for i, keys := range rows {
		text := cmp.Or(strings.TrimSpace(oneLine(strings.Join(keys, " "))), strconv.Itoa(i+1))
		names[i] = rowName{fmt.Sprintf("%.100s", text), idPart(text)}
		if spellings[names[i].id] == nil {
			spellings[names[i].id] = map[string]bool{}
		}
		spellings[names[i].id][text] = true
	}
	taken, repeats := map[string]bool{}, map[string]int{}
	for i, name := range names {
		if len(spellings[name.id]) > 1 && name.text != name.id { // as for "C++" beside "C#"
			name.id += "-" + markup.ShortHash(strings.Join(rows[i], " "))
		}
		for names[i] = name; taken[names[i].id]; {
			repeats[name.id]++
			n := repeats[name.id] + 1
			names[i] = rowName{fmt.Sprintf("%s (%d)", name.text, n), fmt.Sprintf("%s--%d", name.id, n)}
		}
		taken[names[i].id] = true
	}
	return names
}

// idPart spells a row's key as in the name of a page, without the points that no id may hold.
func idPart(key string) string { return strings.ReplaceAll(markup.NamePart(key), ".", "-") }

// shortened keeps a suffix of ids fit for the names of files, however deep the loops.
func shortened(suffix string) string {
	const longest = 80 // bytes
	if len(suffix) <= longest {
		return suffix
	}
	return strings.ToValidUTF8(suffix[:longest-9], "") + "-" + markup.ShortHash(suffix)
}
