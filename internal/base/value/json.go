package value

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
)

// MostNesting is how deep lists and groups may lie in one another.
const MostNesting = 100

// nonFinite finds the NaN and Infinity that Python writes, and strings, so that those are passed over.
var nonFinite = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|-?NaN|Infinity`)

// infinity is valid JSON, and parsers read it as what it stands for.
const infinity = "1e999"

// FromJSON reads JSON, with NaN as missing.
func FromJSON(data []byte) (Any, error) {
	values, err := fromJSONValues(data, false)
	if err != nil {
		return nil, err
	}
	return values[0], nil
}

// fromJSONValues reads one value or, if several are allowed, all that follow each other.
func fromJSONValues(data []byte, several bool) (List, error) {
	if bytes.Contains(data, []byte("NaN")) || bytes.Contains(data, []byte("Infinity")) {
		data = nonFinite.ReplaceAllFunc(data, func(match []byte) []byte {
			switch match[0] {
			case '"':
				return match
			case 'I':
				return []byte(infinity)
			}
			return []byte("null")
		})
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var values List
	var err error
	for values == nil || several && err == nil && decoder.More() {
		var v Any
		v, err = readJSON(decoder, 0)
		values = append(values, v)
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("the JSON ends too early")
	} else if _, rest := decoder.Token(); err == nil && !errors.Is(rest, io.EOF) {
		err = errors.New("more follows the JSON value")
	}
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", 1+bytes.Count(data[:decoder.InputOffset()], []byte("\n")), err)
	}
	return values, nil
}

func readJSON(decoder *json.Decoder, depth int) (Any, error) {
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	if number, ok := token.(json.Number); ok {
		if whole, err := strconv.Atoi(number.String()); err == nil {
			return whole, nil
		}
		x, _ := number.Float64() // out of range gives infinity
		if table.IsWhole(number.String()) {
			return spelled(x, number.String()), nil
		}
		return x, nil
	}
	opening, ok := token.(json.Delim)
	if !ok {
		return token, nil
	}
	if depth == MostNesting {
		return nil, fmt.Errorf("values are nested more than %d deep", MostNesting)
	}
	list, record := List{}, new(Record)
	for decoder.More() {
		item, err := readJSON(decoder, depth+1)
		if err != nil {
			return nil, err
		}
		if opening == '[' {
			list = append(list, item)
			continue
		}
		name, _ := item.(string) // the decoder allows no other key
		if _, twice := record.members[name]; twice {
			return nil, fmt.Errorf("the key %q stands twice", name)
		}
		if item, err = readJSON(decoder, depth+1); err != nil {
			return nil, err
		}
		record.Set(name, item)
	}
	if _, err = decoder.Token(); opening == '[' {
		return list, err
	}
	return record, err
}

// JSON spells v for diffs: sorted keys, one member or item a line, and a table as one row a line.
// Missing is null, and a file is its name. The text is safe inside a script.
func JSON(v Any) ([]byte, error) {
	var w jsonWriter
	w.write(v, "\n")
	return w.Bytes(), w.err
}

// LongestJSON stops a list that names something large many times. No browser would load more.
const LongestJSON = 256 << 20

var errLongJSON = fmt.Errorf("the value is over %d MB as JSON", LongestJSON>>20)

type jsonWriter struct {
	bytes.Buffer
	err error
}

// write starts each new line with newline, and stays on one line when that is empty.
func (w *jsonWriter) write(v Any, newline string) {
	switch v := v.(type) {
	case float64:
		w.WriteString(jsonNumber(v))
	case Spelled:
		if digits, isWhole := Digits(v); isWhole {
			w.WriteString(digits)
		} else {
			w.WriteString(jsonNumber(v.Number))
		}
	case File:
		w.write(v.Name, newline)
	case Object:
		names := v.Names()
		if _, isRow := v.(Row); isRow {
			newline = ""
		} else {
			names = slices.Sorted(slices.Values(names))
		}
		w.sequence("{", "}", len(names), newline, func(i int, newline string) {
			member, _, err := v.Member(names[i])
			w.err = cmp.Or(w.err, err)
			w.write(names[i], newline)
			w.WriteString(": ")
			w.write(member, newline)
		})
	default:
		if items, ok := Items(v); ok {
			w.sequence("[", "]", len(items), newline, func(i int, newline string) { w.write(items[i], newline) })
			return
		}
		text, err := json.Marshal(v)
		w.err = cmp.Or(w.err, err)
		w.Write(text)
	}
}

func (w *jsonWriter) sequence(opening, closing string, n int, newline string, item func(i int, newline string)) {
	inner, separator := "", ", "
	if newline != "" {
		inner, separator = newline+"  ", ","
	}
	w.WriteString(opening)
	for i := range n {
		if w.Len() > LongestJSON {
			w.err = errLongJSON
			return
		}
		if i > 0 {
			w.WriteString(separator)
		}
		w.WriteString(inner)
		item(i, inner)
	}
	if n > 0 {
		w.WriteString(newline)
	}
	w.WriteString(closing)
}

// jsonNumber keeps 1.0 apart from 1, as a step in Python or Julia would.
func jsonNumber(x float64) string {
	switch {
	case math.IsNaN(x):
		return "null"
	case math.IsInf(x, 1):
		return infinity
	case math.IsInf(x, -1):
		return "-" + infinity
	}
	text := table.FormatNumber(x)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}
