package frozen

import (
	"encoding/json"
	"fmt"
)

// Machine is what a step ran on. It makes no result stale elsewhere, and holds no path and no variable's value.
type Machine struct {
	Languages map[string]Language `json:"languages,omitempty"`
	// Variables are those that the step's code names and that were set.
	Variables []string `json:"variables,omitempty"`
}

// Language is an interpreter with the packages that it loaded.
type Language struct {
	Version  string            `json:"version,omitempty"`
	Packages map[string]string `json:"packages,omitempty"` // their versions
}

// IsZero reports whether there is nothing to say.
func (m Machine) IsZero() bool { return len(m.Languages) == 0 && len(m.Variables) == 0 }

// Key is one hash of the whole.
func (m Machine) Key() string {
	data, _ := json.Marshal(m) // only text
	return Hash(data)
}

// Upgrades names the interpreters and packages that both runs had, in different versions.
func Upgrades(old, now Machine) (upgrades []string) {
	compare := func(name, before, after string) {
		if before != after && before != "" && after != "" {
			upgrades = append(upgrades, fmt.Sprintf("%s changed from %s to %s", name, before, after))
		}
	}
	for _, name := range union(old.Languages, now.Languages) {
		before, after := old.Languages[name], now.Languages[name]
		compare(name, before.Version, after.Version)
		for _, loaded := range union(before.Packages, after.Packages) {
			compare(name+" package "+loaded, before.Packages[loaded], after.Packages[loaded])
		}
	}
	return upgrades
}
