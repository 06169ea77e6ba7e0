package bibtex

import (
	"maps"
	"slices"
	"strings"
)

// mostAncestors bounds the entries that one may inherit from, directly or not.
const mostAncestors = 32

var notInherited = strings.Fields("ids crossref xref xdata entryset entrysubtype options related relatedtype shorthand label sortkey doi")

// Inherit returns the entry with the fields that its crossref and xdata give it. It also returns the keys that find does not know.
func (e Entry) Inherit(find func(key string) (Entry, bool)) (whole Entry, missing []string) {
	left := mostAncestors
	var complete func(child Entry) Entry
	complete = func(child Entry) Entry {
		keys := strings.FieldsFunc(child.Fields["xdata"]+","+child.Fields["crossref"], func(c rune) bool { return c == ',' || c <= ' ' })
		for _, key := range keys {
			parent, isFound := find(key)
			if left--; !isFound {
				missing = append(missing, key)
			} else if left >= 0 {
				child.Fields = inherited(child, complete(parent))
			}
		}
		return child
	}
	return complete(e), missing
}

func inherited(child, parent Entry) map[string]string {
	fields, level := maps.Clone(child.Fields), titleLevel(child.Type, parent.Type)
	offer := func(name, value string) {
		if fields[name] == "" {
			fields[name] = value
		}
	}
	for name, value := range parent.Fields {
		isTitle := slices.Contains([]string{"title", "subtitle", "titleaddon", "shorttitle"}, name)
		hasOwnDate := (name == "date" || name == "year") && child.Fields["date"]+child.Fields["year"] != ""
		if !slices.Contains(notInherited, name) && (!isTitle || level == "") && !hasOwnDate {
			offer(name, value)
		}
	}
	if level != "" && fields[level+"title"] == "" {
		for _, name := range []string{"title", "subtitle", "titleaddon"} {
			offer(level+name, parent.Fields[name])
		}
	}
	if parent.Type == "book" || parent.Type == "mvbook" {
		offer("bookauthor", parent.Fields["author"])
	}
	return fields
}

// titleLevel returns the start of the field in which a parent's title reaches its child, such as "book" of booktitle.
func titleLevel(child, parent string) string {
	switch {
	case strings.HasPrefix(parent, "mv"):
		return "main"
	case parent == "periodical":
		return "journal"
	case parent == "xdata" || parent == child && parent != "book":
		return ""
	case child == "book":
		return "main"
	}
	return "book"
}
