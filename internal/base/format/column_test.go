package format

import (
	"math"
	"strings"
	"testing"
)

func TestAColumnGetsSensibleDigits(t *testing.T) {
	for want, numbers := range map[string][]float64{
		"0.005519 0.5000 123457 3 n/a":     {0.00551883241517, 0.5, 123456.789123, 3, math.NaN()},
		"148.855 1234567.89 0.3":           {148.855, 1234567.89, 0.30000000000000004},
		"51.5073512 51.5074023":            {51.50735123, 51.50740234},
		"1999.99999 2000.00001 5.12345678": {1999.99999, 2000.00001, 5.12345678},
		"1.0000000000001 1.0000000000002":  {1.0000000000001, 1.0000000000002},
		"0.3000 0.3000 0.1235":             {0.3, 0.30000000000000004, 0.123456789},
		"6.022e23 1.235e-9":                {6.02214076e23, 1.23456789e-9},
	} {
		var cells []string
		for _, x := range numbers {
			cells = append(cells, ForColumn(numbers).Spell(x))
		}
		if got := strings.Join(cells, " "); got != want {
			t.Errorf("%v is shown as %s, want %s", numbers, got, want)
		}
	}
}
