package frozen

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// What Recipe.Code calls the code of an inline step, and the cells and inline expressions of a page.
const (
	BlockCode = "the block"
	PageCode  = "the page"
)

// Changes says, in an author's words, how two recipes differ. Equal recipes give the same results.
func Changes(old, now Recipe) []string {
	var changes []string
	if old.Run != now.Run || old.Uses != now.Uses {
		changes = append(changes, "the command changed")
	} else {
		changes = codeChanges(old.Code, now.Code)
	}
	changes = append(changes, ParamChanges(old, now)...)
	changes = append(changes, readChanges(old.Reads, now.Reads)...)
	changes = append(changes, changed("the result of %s", old.Needs, now.Needs)...)
	if old.Unseal != now.Unseal {
		changes = append(changes, "unseal changed")
	}
	return changes
}

func union[M ~map[string]V, V any](a, b M) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b)))))
}

// codeChanges is one reason at most. A new version of reprint changes many of a
// built-in's packages, which would bury what the author changed.
func codeChanges(old, now Hashes) []string {
	names := slices.DeleteFunc(union(old, now), func(name string) bool { return old[name] == now[name] })
	if len(names) < 2 {
		return changed("the code of %s", old, now)
	}
	return []string{fmt.Sprintf("the code of %d packages changed, such as %s", len(names), names[0])}
}

func changed(subject string, old, now Hashes) (changes []string) {
	if maps.Equal(old, now) {
		return nil
	}
	for _, name := range union(old, now) {
		switch what := fmt.Sprintf(subject, name); {
		case old[name] == now[name]:
		case old[name] == "":
			changes = append(changes, what+" was added")
		case now[name] == "":
			changes = append(changes, what+" was removed")
		default:
			changes = append(changes, what+" changed")
		}
	}
	return changes
}

// ParamChanges is the part of Changes that History counts: parameters, the seed and the each of a sweep.
func ParamChanges(old, now Recipe) []string {
	changes := memberChanges("", old.Params, now.Params)
	if !SameEach(old, now) {
		changes = append(changes, EachChanged)
	}
	if old.Seed != now.Seed {
		changes = append(changes, "the seed changed")
	}
	return changes
}

// EachChanged is said of a sweep whose each or by is written otherwise.
const EachChanged = "each changed"

// SameEach reports whether that is not so.
func SameEach(old, now Recipe) bool { return compact(old.Each) == compact(now.Each) }

func memberChanges(name string, old, now json.RawMessage) (changes []string) {
	before, after := compact(old), compact(now)
	var oldMembers, nowMembers map[string]json.RawMessage
	switch {
	case before == after:
		return nil
	case json.Unmarshal(old, &oldMembers) == nil && json.Unmarshal(now, &nowMembers) == nil && oldMembers != nil && nowMembers != nil:
		for _, key := range union(oldMembers, nowMembers) {
			changes = append(changes, memberChanges(name+"."+key, oldMembers[key], nowMembers[key])...)
		}
		return changes
	case name == "":
		return []string{"the parameters changed"}
	case before == "":
		return []string{fmt.Sprintf("parameter %s was added as %s", name[1:], brief(after))}
	case after == "":
		return []string{fmt.Sprintf("parameter %s was removed", name[1:])}
	}
	return []string{fmt.Sprintf("parameter %s changed from %s to %s", name[1:], brief(before), brief(after))}
}

// compact spells JSON on one line, and an absent member as "".
func compact(data json.RawMessage) string {
	var buffer bytes.Buffer
	_ = json.Compact(&buffer, data) // only an absent member fails
	return Legible(buffer.String())
}

var htmlEscapes = strings.NewReplacer(`\\`, `\\`, `\u003c`, "<", `\u003e`, ">", `\u0026`, "&")

// Legible undoes the escapes with which JSON is made safe inside a script.
func Legible(json string) string { return htmlEscapes.Replace(json) }

func brief(text string) string {
	if short := fmt.Sprintf("%.60s", text); short != text {
		return short + "…"
	}
	return text
}

// Key is one hash of the whole recipe.
func (r Recipe) Key() string {
	data, _ := json.Marshal(r) // its parameters are valid JSON
	return Hash(data)
}
