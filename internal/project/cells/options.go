package cells

import (
	"encoding/json"
	"maps"
	"strconv"
	"strings"
)

// Options are a cell's options as JSON, under their names as written: fig-width or fig.width.
// The methods take a name with hyphens, and find it in either spelling.
type Options map[string]json.RawMessage

// computed is the JSON of an option that is R code, such as eval=nrow(x) > 0.
type computed struct {
	Code string `json:"!expr"`
}

// Computed returns the option that some R code gives.
func Computed(code string) json.RawMessage { return Literal(computed{code}) }

// Literal returns the JSON of an option's value.
func Literal[T bool | float64 | string | []string | computed](v T) json.RawMessage {
	data, _ := json.Marshal(v) // none of these can fail
	return data
}

// CodeOf returns the R code of an option, or "" if it is a plain value.
func CodeOf(option json.RawMessage) string {
	var c computed
	_ = json.Unmarshal(option, &c) // a plain value has no code
	return c.Code
}

// Hyphenated spells an option's name as the methods take it.
func Hyphenated(name string) string { return strings.ReplaceAll(name, ".", "-") }

// Get returns an option, or nil.
func (o Options) Get(name string) json.RawMessage {
	if option, ok := o[name]; ok {
		return option
	}
	return o[strings.ReplaceAll(name, "-", ".")]
}

// Over returns o, with the defaults that it does not give itself.
func (o Options) Over(defaults Options) Options {
	joined := Options{}
	for name, option := range defaults {
		if o.Get(Hyphenated(name)) == nil {
			joined[name] = option
		}
	}
	maps.Copy(joined, o)
	return joined
}

// Bool returns an option that is true or false, or else otherwise.
func (o Options) Bool(name string, otherwise bool) bool {
	switch o.Text(name) {
	case "true":
		return true
	case "false":
		return false
	}
	return otherwise
}

// Number returns an option that is a number, or else otherwise.
func (o Options) Number(name string, otherwise float64) float64 {
	x, err := strconv.ParseFloat(o.Text(name), 64)
	if err != nil {
		return otherwise
	}
	return x
}

// Text returns a single value as text, or "".
func (o Options) Text(name string) string { return text(o.Get(name)) }

// Texts returns a list as texts. A single value is a list of one.
func (o Options) Texts(name string) (texts []string) {
	var items []json.RawMessage
	if json.Unmarshal(o.Get(name), &items) != nil && o.Text(name) != "" {
		return []string{o.Text(name)}
	}
	for _, item := range items {
		texts = append(texts, text(item))
	}
	return texts
}

func text(option json.RawMessage) string {
	var s string
	if len(option) == 0 || option[0] == '[' || option[0] == '{' || json.Unmarshal(option, &s) == nil {
		return s
	}
	return string(option)
}
