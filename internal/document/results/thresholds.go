package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/expression"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Manifests hold these spellings, so another would turn recorded marks into changed ones.
const (
	absent         = "absent"
	hashPrefix     = "sha256:"
	longestLegible = 80 // bytes
)

// Thresholds returns what a mark's test reads of data and parameters, which needs no step's results.
// What cannot be computed is absent; whole is false if that is because a data file cannot be read.
func (s *Set) Thresholds(test string) (thresholds frozen.Thresholds, whole bool) {
	givens, _ := expression.Givens(test, func(name string) bool { // what is no expression reads nothing
		return s.byName[name] == nil && name != project.HistoryName && name != project.MarksName
	})
	thresholds, whole = frozen.Thresholds{}, true
	for _, given := range givens {
		spelled, err := s.spellThreshold(given)
		if err != nil {
			spelled = absent
		}
		thresholds[given.Name()] = spelled
		whole = whole && !errors.Is(err, diag.ErrReported)
	}
	return thresholds, whole
}

func (s *Set) spellThreshold(given expression.Given) (string, error) {
	v, err := given.Eval(s.scope)
	if err != nil {
		return "", err
	}
	v, err = canonical(v)
	if err != nil {
		return "", err
	}
	lines, err := value.JSON(v)
	if err != nil {
		return "", err
	}
	var line bytes.Buffer
	if err := json.Compact(&line, lines); err != nil {
		return "", err
	}
	if line.Len() > longestLegible {
		return hashPrefix + frozen.Hash(line.Bytes()), nil
	}
	return line.String(), nil
}

// canonical drops what depends on how a file was saved: line ends, the order of columns, and 1.0 for 1.
func canonical(v value.Any) (value.Any, error) {
	switch v := v.(type) {
	case string:
		return strings.ReplaceAll(v, "\r\n", "\n"), nil
	case float64:
		if v == math.Trunc(v) && math.Abs(v) < math.MaxInt64 {
			return int(v), nil
		}
	case value.Object:
		return value.MapMembers(v, canonical)
	}
	if items, ok := value.Items(v); ok {
		return value.MapItems(items, canonical)
	}
	return v, nil
}

// Move is a threshold with two of its values, as a reader is shown them.
type Move struct{ Name, Was, Now string }

// Moves returns the thresholds that differ, by name.
func Moves(was, now frozen.Thresholds) (moves []Move) {
	either := frozen.Thresholds{}
	maps.Copy(either, was)
	maps.Copy(either, now)
	for _, name := range slices.Sorted(maps.Keys(either)) {
		if was[name] != now[name] {
			moves = append(moves, Move{name, spelt(was[name]), spelt(now[name])})
		}
	}
	return moves
}

func spelt(spelled string) string {
	const hashDigits = 12
	switch {
	case spelled == "": // its name was, or has become, a step's
		return "a result"
	case strings.HasPrefix(spelled, hashPrefix):
		return spelled[:min(len(spelled), len(hashPrefix)+hashDigits)]
	}
	return spelled
}
