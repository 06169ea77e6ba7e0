package regimes

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/goccy/go-yaml"

	"github.com/reprint-reports/reprint/internal/scaffold"
)

// bytesABar bounds the peak memory of a step of the regime study, with room to spare, as Slurm enforces it.
func bytesABar(uses string) int64 {
	switch uses {
	case "regimes/benchmark", "regimes/variants": // they read no bars
		return 0
	case "regimes/pca", "regimes/vendors": // every window's code, or two feeds twice over
		return 500
	}
	return 250
}

// declareMemory gives a memory to each step that so many bars take past a gigabyte, so that no more run at once than fit.
func declareMemory(d *scaffold.Draft, file string, bars int) error {
	const gigabyte = 1 << 30
	var parsed struct {
		Steps map[string]struct{ Uses string }
	}
	err := yaml.Unmarshal([]byte(d.Files[file]), &parsed)
	for _, name := range slices.Sorted(maps.Keys(parsed.Steps)) {
		if bytes := bytesABar(parsed.Steps[name].Uses) * int64(bars); bytes > gigabyte {
			err = errors.Join(err, d.Set(file, "steps."+name+".memory", fmt.Sprintf("%dGB", bytes/gigabyte+1)))
		}
	}
	return err
}
