package step

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// ReadParams decodes the parameters into a struct, whose fields keep their values where none is given.
func (j *Job) ReadParams(params any) error {
	if len(j.Params) == 0 {
		return nil
	}
	err := decodeStrictly(j.Params, params)
	if err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s needs %s, but has %s", paramPath(wrong.Field), wanted(wrong.Type), given(wrong.Value))
	}
	// The decoder has no error type for an unknown key, but nothing else makes only the strict one fail.
	refuses := func(data []byte) bool {
		fresh := reflect.New(reflect.TypeOf(params).Elem()).Interface()
		return json.Unmarshal(data, fresh) == nil && decodeStrictly(data, fresh) != nil
	}
	if key, ok := refusedKey(j.Params, "", "", refuses); ok {
		return fmt.Errorf("params: this step has no parameter %q", key)
	}
	return fmt.Errorf("params: %w", err)
}

func decodeStrictly(data []byte, params any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(params)
}

// refusedKey tries each key within a value on its own, between the text that leads to the value and the text that closes it.
func refusedKey(value json.RawMessage, before, after string, refuses func([]byte) bool) (string, bool) {
	var items []json.RawMessage
	_ = json.Unmarshal(value, &items) // what is no list has no items
	for _, item := range items {
		if key, ok := refusedKey(item, before+"[", "]"+after, refuses); ok {
			return key, true
		}
	}
	var members map[string]json.RawMessage
	_ = json.Unmarshal(value, &members)
	for _, key := range slices.Sorted(maps.Keys(members)) {
		quoted, _ := json.Marshal(key) // text always encodes
		opening, closing := before+"{"+string(quoted)+":", "}"+after
		if refuses([]byte(opening + "null" + closing)) {
			return key, true
		}
		if inner, ok := refusedKey(members[key], opening, closing, refuses); ok {
			return inner, true
		}
	}
	return "", false
}

// paramPath drops the embedded structs from a field's path. Their names have capitals, and no parameter's does.
func paramPath(field string) string {
	keys := slices.DeleteFunc(strings.Split(field, "."), func(key string) bool { return key == "" || key != strings.ToLower(key) })
	return strings.Join(append([]string{"params"}, keys...), ".")
}

func wanted(t reflect.Type) string {
	if t.Kind() == reflect.Pointer {
		return wanted(t.Elem())
	}
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return "text"
	case zero.CanInt():
		return "a whole number"
	case zero.CanUint():
		return "a whole number from 0"
	case zero.CanFloat():
		return "a number"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		return "a list"
	}
	return "keys with values"
}

// given rewords the decoder's name for a value, which is a JSON type or a number such as "number 1.5".
func given(value string) string {
	words := map[string]string{"string": "text", "number": "a number", "bool": "true or false", "array": "a list", "object": "keys with values"}
	if word, ok := words[value]; ok {
		return word
	}
	return strings.TrimPrefix(value, "number ")
}
