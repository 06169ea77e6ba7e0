package study

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/internal/scaffold"
)

// SetOptions writes what the user said of their files into a step's parameters.
func SetOptions(d *scaffold.Draft, file, params string, options market.Options) error {
	var given map[string]json.RawMessage
	data, err := json.Marshal(options)
	err = errors.Join(err, json.Unmarshal(data, &given))
	for _, key := range slices.Sorted(maps.Keys(given)) {
		err = errors.Join(err, d.Set(file, params+"."+key, string(given[key]))) // JSON is YAML
	}
	return err
}

// Omissions returns a note for each file, and each kind of row, that was left out.
func Omissions(report *market.Report) (notes []string) {
	for _, stray := range report.Strays {
		notes = append(notes, fmt.Sprintf("Left out %s: %s.", stray.Name, stray.Reason))
	}
	for _, dropped := range report.Dropped {
		notes = append(notes, fmt.Sprintf("Dropped %s.", dropped))
	}
	return notes
}
