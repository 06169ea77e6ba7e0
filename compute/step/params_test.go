package step

import (
	"net/netip"
	"testing"
)

func TestReadParamsSpeaksToAuthors(t *testing.T) {
	type Shared struct {
		Test struct {
			Draws int `json:"draws"`
		} `json:"test"`
	}
	for params, want := range map[string]string{
		`{"test": {"draws": 1.5}}`:              "params.test.draws needs a whole number, but has 1.5",
		`{"test": [1]}`:                         "params.test needs keys with values, but has a list",
		`{"shares": 3}`:                         "params.shares needs a list, but has a number",
		`{"shares": ["a"]}`:                     "params.shares needs a number, but has text",
		`{"address": true}`:                     "params.address needs text, but has true or false",
		`{"test": {"drows": 1}}`:                `params: this step has no parameter "drows"`,
		`{"shares": [1], "x": {"y": 1}}`:        `params: this step has no parameter "x"`,
		`{"runs": [{"test": {}}, {"tset": 1}]}`: `params: this step has no parameter "tset"`,
	} {
		var target struct {
			Shared
			Shares  []float64  `json:"shares"`
			Runs    []Shared   `json:"runs"`
			Address netip.Addr `json:"address"`
		}
		if err := (&Job{Params: []byte(params)}).ReadParams(&target); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", params, err, want)
		}
	}
}
