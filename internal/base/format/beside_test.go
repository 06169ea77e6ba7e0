package format

import (
	"cmp"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestBeside(t *testing.T) {
	for _, c := range []struct {
		spec     string
		x, bound float64
		want     string
	}{
		{"fixed(2)", 0.1971, 0.2, "0.197"},
		{"fixed(2)", 0.2004, 0.2, "0.2004"},
		{"fixed(2)", 0.2, 0.2, "0.20"},
		{"fixed(2)", 0.31, 0.2, "0.31"},
		{"fixed(2)", -0.001, 0, "-0.001"},
		{"percent(0)", 0.4996, 0.5, "49.96%"},
		{"thousands(0)", 999.7, 1000, "999.7"},
		{"pvalue(2)", 0.0496, 0.05, "0.0496"},
		{"pvalue(3)", 0.00001, 0.001, "< 0.001"},
		{"pvalue(3)", 0.0002, 0.0001, "0.0002"},
		{"fixed(2)", math.NaN(), 0.2, Missing},
	} {
		f, _ := Parse(c.spec)
		if got := f.Beside(c.x, c.bound).Spell(c.x); got != c.want {
			t.Errorf("%s of %v beside %v is %s, want %s", c.spec, c.x, c.bound, got, c.want)
		}
	}
}

func TestAValueAndItsBoundCompareAsPrinted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		bound := random.NormFloat64() * math.Pow10(random.IntN(30)-12)
		if random.IntN(2) == 0 {
			bound, _ = strconv.ParseFloat(Significant(bound, 2), 64)
		}
		x := bound * (1 + random.NormFloat64()*math.Pow10(-random.IntN(19)))
		measured, limit := Against(x, bound)
		a, _ := strconv.ParseFloat(measured, 64)
		b, _ := strconv.ParseFloat(limit, 64)
		if cmp.Compare(a, b) != cmp.Compare(x, bound) {
			t.Fatalf("%v and %v read %s and %s", x, bound, measured, limit)
		}
	}
}
