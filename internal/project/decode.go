package project

import (
	"encoding"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// DecodeYAML fills target from YAML whose first line is at start. The library's own decoder
// stops at the first fault, reads 1.5 as 1 and keeps no lines, so this one walks the tree.
//
// It reports every unknown key and wrong type. One value may stand for a list of one, and a Written
// receives a text with its place. Besides "inline", a yaml tag may have these options:
//
//	shorthand   a text or list in place of the whole struct goes into this field
//	named       the field is a list of structs that embed Declared, written as a mapping by name
func DecodeYAML(start diag.Pos, text string, target any, advice ...Advice) error {
	tree, root := parseYAML(start, text)
	tree.advice = advice
	tree.decode(root, "", reflect.ValueOf(target).Elem())
	return tree.faults.Err()
}

// Advice is what to tell an author who writes a certain unknown key, in place of the keys that resemble it.
type Advice struct{ Key, Text string }

// suggest returns the end of the message about an unknown key.
func (t *yamlTree) suggest(key string, known map[string]field) string {
	for _, advice := range t.advice {
		if advice.Key == key {
			return "; " + advice.Text
		}
	}
	return diag.Suggest(key, slices.Collect(maps.Keys(known)))
}

// decode fills target; key names it in messages.
func (t *yamlTree) decode(node ast.Node, key string, target reflect.Value) {
	defer t.leave()
	if node = t.enter(node); node == nil {
		return
	}
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	if expected := t.fill(node, key, target); expected != "" {
		found := "a list"
		if text, ok := scalarText(node); ok {
			found = `"` + text + `"`
		} else if node.Type() == ast.MappingType {
			found = "keys with values (put text that holds a colon or starts with { in quotes)"
		}
		t.faults.Addf(t.pos(node), "%sexpected %s, not %s", prefix(key), expected, found)
	}
}

func prefix(key string) string {
	if key == "" {
		return ""
	}
	return key + ": "
}

// fill returns what it expected if the node is something else.
func (t *yamlTree) fill(node ast.Node, key string, target reflect.Value) (expected string) {
	text, isScalar := scalarText(node)
	switch target := target.Addr().Interface().(type) {
	case *Written:
		*target = Written{text, t.pos(node)}
		return unless(isScalar, "a name")
	case *ByColumn:
		if isScalar {
			*target = ByColumn{EveryColumn: {text, t.pos(node)}}
			return ""
		}
	case *Each:
		*target = Each{t.value(node), t.pos(node)}
		return ""
	case *value.Any:
		*target = t.value(node)
		return ""
	case *value.Record:
		record, ok := t.value(node).(*value.Record)
		if ok {
			*target = *record
		}
		return unless(ok, "keys with values")
	case *time.Duration:
		duration, err := time.ParseDuration(text)
		*target = duration
		return unless(err == nil && duration > 0, "a duration such as 90s, 10m or 2h")
	case yaml.BytesUnmarshaler, yaml.InterfaceUnmarshaler, yaml.NodeUnmarshaler:
		if err := yaml.NodeToValue(node, target, yaml.Strict()); err != nil {
			t.fail(node, err)
		}
		return ""
	case encoding.TextUnmarshaler:
		if isScalar {
			t.faults.Add(t.pos(node), target.UnmarshalText([]byte(text)))
			return ""
		}
	}
	switch target.Kind() {
	case reflect.Struct:
		return t.fillStruct(node, key, target)
	case reflect.Map:
		target.Set(reflect.MakeMap(target.Type()))
		return t.eachPair(node, func(name Written, node ast.Node) {
			entry := reflect.New(target.Type().Elem()).Elem()
			t.decode(node, name.Text, entry)
			target.SetMapIndex(reflect.ValueOf(name.Text).Convert(target.Type().Key()), entry)
		})
	case reflect.Slice:
		items := []ast.Node{node}
		if sequence, ok := node.(*ast.SequenceNode); ok {
			items = sequence.Values
		}
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
		for i, item := range items {
			t.decode(item, key, target.Index(i))
			// An empty item has no default to fall back on. It is what YAML makes of "- #8a2b0e".
			if spelled, ok := target.Index(i).Addr().Interface().(encoding.TextUnmarshaler); ok && item.Type() == ast.NullType {
				t.faults.Add(t.pos(item), spelled.UnmarshalText(nil))
			}
		}
		return ""
	case reflect.String:
		target.SetString(text)
		return unless(isScalar, "text")
	}
	if target.Kind() != reflect.Bool && node.Type() == ast.StringType {
		return fillScalar(numberOrText(text), target) // where only a number can stand, quotes change nothing
	}
	return fillScalar(scalarValue(node), target)
}

func fillScalar(v value.Any, target reflect.Value) (expected string) {
	x, err := value.Number(v)
	switch {
	case target.Kind() == reflect.Bool:
		target.SetBool(v == true || v == "yes")
		return unless(slices.Contains(value.List{true, false, "yes", "no"}, v), "true or false")
	case target.CanInt():
		target.SetInt(int64(x))
		return unless(err == nil && x == math.Trunc(x) && math.Abs(x) < 1<<53, "a whole number")
	}
	target.SetFloat(x)
	return unless(err == nil, "a number")
}

func unless(ok bool, expected string) string {
	if ok {
		return ""
	}
	return expected
}

func (t *yamlTree) eachPair(node ast.Node, visit func(name Written, node ast.Node)) (expected string) {
	mapping, ok := node.(*ast.MappingNode)
	if !ok {
		return "keys with values"
	}
	for _, pair := range t.pairs(mapping) {
		name, _ := scalarText(pair.Key)
		visit(Written{name, t.pos(pair.Key)}, pair.Value)
	}
	return ""
}

type field struct {
	target  reflect.Value
	options []string
}

// fields returns a struct's fields by their keys.
func fields(target reflect.Value) map[string]field {
	byKey := map[string]field{}
	for declared, member := range target.Fields() {
		tag := strings.Split(declared.Tag.Get("yaml"), ",")
		switch {
		case slices.Contains(tag[1:], "inline"):
			maps.Copy(byKey, fields(member))
		case tag[0] != "" && tag[0] != "-":
			byKey[tag[0]] = field{member, tag[1:]}
		case tag[0] == "" && declared.IsExported() && !declared.Anonymous:
			byKey[strings.ToLower(declared.Name)] = field{target: member}
		}
	}
	return byKey
}

func (t *yamlTree) fillStruct(node ast.Node, key string, target reflect.Value) (expected string) {
	known := fields(target)
	for _, field := range known {
		if node.Type() != ast.MappingType && slices.Contains(field.options, "shorthand") {
			t.decode(node, key, field.target)
			return ""
		}
	}
	return t.eachPair(node, func(name Written, node ast.Node) {
		switch field, ok := known[name.Text]; {
		case !ok:
			t.visits++
			t.faults.Addf(name.Pos, "unknown key %q%s", name.Text, t.suggest(name.Text, known))
		case slices.Contains(field.options, "named"):
			t.decodeNamed(node, name, field.target)
		default:
			t.decode(node, name.Text, field.target)
		}
	})
}

func (t *yamlTree) decodeNamed(node ast.Node, key Written, list reflect.Value) {
	defer t.leave()
	if node = t.enter(node); node == nil {
		return
	}
	expected := t.eachPair(node, func(name Written, node ast.Node) {
		entry := reflect.New(list.Type().Elem().Elem())
		t.decode(node, name.Text, entry.Elem())
		entry.Elem().FieldByName("Declared").Set(reflect.ValueOf(Declared{name.Text, name.Pos}))
		list.Set(reflect.Append(list, entry))
	})
	if expected != "" {
		t.faults.Addf(key.Pos, "%s: expected one entry a line, as in \"name: ...\"", key.Text)
	}
}
