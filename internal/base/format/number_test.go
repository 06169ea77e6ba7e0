package format

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func TestSpellings(t *testing.T) {
	for _, c := range []struct {
		spec string
		x    float64
		want string
	}{
		{"", 2.5e-8, "2.5e-8"}, {"", 1200000, "1200000"}, {"", 0.30000000000000004, "0.3"}, {"", 1e21, "1e21"},
		{"", math.Copysign(0, -1), "0"}, {"", math.NaN(), "n/a"}, {"percent", math.NaN(), "n/a"}, {"thousands", math.Inf(-1), "-∞"},
		{"fixed(2)", -0.0004, "0.00"}, {"fixed(2)", 2.675, "2.68"}, {"fixed(0)", 2.5, "3"}, {"fixed(0)", -0.5, "-1"},
		{"percent(1)", 0.0715, "7.2%"}, {"thousands(1)", -123456.78, "-123,456.8"}, {"thousands", 999.5, "1,000"},
		{"signed(1)", 0.04, "0.0"}, {"signed(1)", 0.05, "+0.1"}, {"scientific", 12345, "1.2e4"},
		{"significant(2)", 0.0996, "0.10"}, {"significant(2)", 12345, "12000"}, {"pvalue", 0.0001, "< 0.001"}, {"pvalue", 1.0 / 1001, "0.001"},
	} {
		f, err := Parse(c.spec)
		if got := f.Spell(c.x); err != nil || got != c.want {
			t.Errorf("%s of %v = %q (%v), want %q", c.spec, c.x, got, err, c.want)
		}
	}
}

func TestBadFormats(t *testing.T) {
	for spec, want := range map[string]string{"procent": `"percent"`, "%.2f": "no number format", "fixed(99)": "0 to 20"} {
		if _, err := Parse(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", spec, err, want)
		}
	}
}

func TestThousandsReadsBackWithinHalfAPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		x, places := random.NormFloat64()*math.Pow10(random.IntN(16)-8), random.IntN(6)
		text := Thousands(x, places)
		back, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
		if err != nil || math.Abs(back-x) > 0.501*math.Pow10(-places) || back == 0 && text[0] == '-' {
			t.Fatalf("%v to %d places is %q", x, places, text)
		}
	}
}
