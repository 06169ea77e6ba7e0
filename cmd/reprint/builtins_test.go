package main

import "testing"

func TestABuiltInsCodeHoldsOnlyWhatItUses(t *testing.T) {
	const networks, pictures, readers = "compute/nn", "compute/gasf", "compute/market"
	for name, want := range map[string]map[string]bool{
		"regimes/thirds": {networks: false, pictures: false, readers: false, "compute/cluster": false},
		"regimes/bars":   {networks: false, pictures: false, readers: true},
		"regimes/pca":    {networks: false, pictures: true, readers: false},
		"regimes/cae":    {networks: true, pictures: true, readers: false},
		"regimes/hmm":    {networks: false, pictures: false, readers: false},
		"regimes/states": {networks: false, pictures: false, readers: false},
		"timing/overlap": {networks: false, readers: false},
		"timing/scores":  {networks: false, readers: false},
	} {
		code, err := builtins.Code(name)
		must(t, err)
		for pkg, wanted := range want {
			if holds := code[pkg] != ""; holds != wanted {
				t.Errorf("whether the code of %s holds %s: %v", name, pkg, holds)
			}
		}
	}
}
