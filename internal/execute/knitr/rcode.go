package knitr

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/project/cells"
)

var rEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\x00", "")

func rString(text string) string { return `"` + rEscapes.Replace(text) + `"` }

func rCall(function string, arguments []string) string {
	return function + "(" + strings.Join(arguments, ", ") + ")"
}

func rStrings(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = rString(text)
	}
	return rCall("c", quoted)
}

// rValue returns one line of R that gives what R's reader of YAML would. What is R code itself is given unevaluated.
func rValue(data json.RawMessage) string {
	data = bytes.TrimSpace(data)
	if len(data) == 0 {
		return "NULL"
	}
	switch data[0] {
	case 'n':
		return "NULL"
	case 't', 'f':
		return strings.ToUpper(string(data))
	case '"':
		var text string
		_ = json.Unmarshal(data, &text) // it is valid JSON
		return rString(text)
	case '[':
		return rSequence(data)
	case '{':
		if code := cells.CodeOf(data); code != "" {
			return "base::str2lang(" + rString("{"+code+"\n}") + ")"
		}
		return rRecord(data)
	}
	if _, err := strconv.ParseInt(string(data), 10, 32); err == nil {
		return string(data) + "L" // R prints an integer without an exponent
	}
	return string(data)
}

// rSequence returns a vector where all items are single values of one type, and else a list.
func rSequence(data json.RawMessage) string {
	var items []json.RawMessage
	_ = json.Unmarshal(data, &items) // it is valid JSON
	values, types := make([]string, len(items)), map[string]bool{}
	for i, item := range items {
		values[i] = rValue(item)
		types[typeOf(item)] = true
	}
	if len(types) == 1 && !types[""] {
		return rCall("base::c", values)
	}
	return rCall("base::list", values)
}

// typeOf returns R's type of a single value, or "".
func typeOf(item json.RawMessage) string {
	switch item[0] {
	case '[', '{', 'n':
		return ""
	case '"':
		return "character"
	case 't', 'f':
		return "logical"
	}
	return "numeric"
}

// rRecord keeps the order of the keys.
func rRecord(data json.RawMessage) string {
	var fields []string
	decoder := json.NewDecoder(bytes.NewReader(data))
	_, _ = decoder.Token() // the brace; it is all valid JSON
	for decoder.More() {
		key, _ := decoder.Token()
		var field json.RawMessage
		_ = decoder.Decode(&field)
		name, _ := key.(string)
		fields = append(fields, rString(name)+"="+rValue(field))
	}
	return rCall("base::list", fields)
}

// dottedFamilies start the names of knitr's own options, which Quarto spells with hyphens.
var dottedFamilies = strings.Fields("fig out class attr cache dev engine ref opts strip tidy R animation ffmpeg resize max sql rows cols paged tab")

// knitrName returns the name under which knitr knows an option.
func knitrName(name string) string {
	switch hyphenated := cells.Hyphenated(name); hyphenated {
	case "fig-format":
		return "dev"
	case "fig-dpi":
		return "dpi"
	case "output-var":
		return "output.var"
	case "df-print", "tbl-cap", "tbl-subcap":
		return hyphenated
	}
	if family, _, _ := strings.Cut(name, "-"); slices.Contains(dottedFamilies, family) {
		return strings.ReplaceAll(name, "-", ".")
	}
	return name
}

// rOptions returns options as the arguments of a call, each written by value.
func rOptions(options cells.Options, value func(json.RawMessage) string) (arguments []string) {
	for _, name := range slices.Sorted(maps.Keys(options)) {
		code := value(options[name])
		if name == "label" && cells.CodeOf(options[name]) == "" {
			code = rString(options.Text(name))
		}
		arguments = append(arguments, rString(knitrName(name))+"="+code)
	}
	return arguments
}

// evaluated is for a chunk's header, which knitr evaluates when it comes to the chunk.
func evaluated(option json.RawMessage) string {
	if cells.CodeOf(option) != "" {
		return "base::eval(" + rValue(option) + ")"
	}
	return rValue(option)
}
