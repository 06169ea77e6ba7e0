package expression

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/value"
)

func eval(source string) (value.Any, error) {
	points := table.New(
		table.Texts("city", []string{"Oslo", "Lima", "Oslo"}),
		table.Numbers("rent", []float64{900, 400.5, 1100}),
		table.Numbers("age", []float64{3, math.NaN(), 9}),
	)
	twice := table.New(table.Texts("city", []string{"Oslo", "Oslo"}))
	fit := new(value.Record).Set("r2", 0.4125).Set("n", 1200000).Set("gone", nil).Set("name", "<b>").Set("points", points).Set("twice", twice)
	program, err := Compile(source)
	if err != nil {
		return nil, err
	}
	return program.Eval(new(value.Record).Set("fit", fit))
}

func TestValues(t *testing.T) {
	for source, want := range map[string]string{
		`percent(fit.r2, 1)`:                    "41.3%",
		`thousands(fit.n)`:                      "1,200,000",
		`signed(-0.0004, 2)`:                    "0.00",
		`0.1 + 0.2`:                             "0.3",
		`fit.name`:                              "<b>",
		`fit.gone`:                              "n/a",
		`fixed(-fit.gone * 2, 1)`:               "n/a",
		`round(fit.gone)`:                       "n/a",
		`missing(fit.gone + 1)`:                 "true",
		`(fit.gone + 1) ?? 7`:                   "7",
		`fit?.other ?? "none"`:                  "none",
		`not missing(fit.gone) && fit.gone > 0`: "false",
		`fit.n != 3 and fit.r2 == 0.4125`:       "true",
		`0 < fit.r2 < 1`:                        "true",
		`"r2" in fit && "x" not in fit`:         "true",
		`len(fit.points)`:                       "3",
		`fit.points[-1].rent`:                   "1100",
		`fit.points.rent[1]`:                    "400.5",
		`fit.points[1:].city[0]`:                "Lima",
		`max(fit.points.rent)`:                  "1100",
		`mean(present(fit.points.age))`:         "6",
		`sum(fit.points, .rent)`:                "2400.5",
		`2 ** 3 ^ 2 + 9 ^ 1.5`:                  "539",
		`fit.gone ^ 2`:                          "n/a",
		`sum(1..4)`:                             "10",
		`listed(uniq(fit.points.city), "or")`:   "Oslo or Lima",
		`plural(2, "hour")`:                     "hours",
		`day("2020-03-04T10:00:00Z")`:           "4 March 2020",
		`fit.r2 > 0.2 ? "high" : "low"`:         "high",
		`let x = fit.r2; x * 2`:                 "0.825",
		`join(fit.points.city, "-")`:            "Oslo-Lima-Oslo",
		`count(fit.points, .city matches "^O")`: "2",
		`fit.name not matches "^O"`:             "true",
		`fit.r2 | fixed(1)`:                     "0.4",

		`mean(filter(fit.points, .rent < 0).rent)`:                        "n/a",
		`len(uniq([1, 1.0, "1", {k: 1}, {k: 1}, fit.gone, 0 / 0]))`:       "4",
		`len(uniq(fit.twice))`:                                            "1",
		`median([])`:                                                      "n/a",
		`5000000000 * 5000000000`:                                         "25000000000000000000",
		`len(1..2 * 3)`:                                                   "6",
		`3000001.0 % 2 + 7 % 4`:                                           "4",
		`fit.gone % 2`:                                                    "n/a",
		`(fit?.points ?? [])[0].city`:                                     "Oslo",
		`(fit.gone ?? fit.gone ?? {k: 1}).k`:                              "1",
		`listed(flatten([[{city: "Rome"}], fit.points]).city)`:            "Rome, Oslo, Lima and Oslo",
		`9 in fit.points.age && "a" not in []`:                            "true",
		`len(map(1..600000, #))`:                                          "600000",
		`len(filter(fit.points, len(filter(fit.points, .rent > 0)) > 0))`: "3",

		`sum(filter(fit.points, .city == "Oslo").rent)`:  "2000",
		`first(sortBy(fit.points, .rent, "desc")).rent`:  "1100",
		`find(fit.points, .city == "Rome")?.rent ?? "-"`: "-",
	} {
		v, err := eval(source)
		if err != nil {
			t.Errorf("%s: %v", source, err)
		} else if got, err := value.Text(v); got != want {
			t.Errorf("%s = %q (%v), want %q", source, got, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	defer func(usual int) { mostVisits = usual }(mostVisits)
	mostVisits = 1000
	for source, want := range map[string]string{
		`fti.r2`:                      `unknown name "fti"; did you mean "fit"?`,
		`fit.r22`:                     `fit has no "r22"; did you mean "r2"?`,
		`fit.points.rnt`:              `fit.points has no "rnt"; did you mean "rent"?`,
		`map(fit.points, .rnt)`:       `the row has no "rnt"`,
		`fit.r2.x`:                    `fit.r2 is a number, so it has no "x"`,
		`fit.points[3]`:               "has 3 items",
		`fit.gone != 0`:               "fit.gone is missing",
		`fit.gone + 1 > 0`:            "fit.gone + 1 is missing",
		`0 / 0 < 1`:                   "is missing",
		`count(fit.points, .age > 1)`: ".age is missing",
		`max(fit.points.age)`:         "fit.points.age has missing values",
		`sortBy(fit.points, .age)`:    "is missing",
		`fit.gone ? 1 : 2`:            "not true or false",
		`fit.n == "1200000"`:          "compares a number with the text",
		`fixd(1)`:                     `unknown function "fixd"; did you mean "fixed"?`,
		`now()`:                       `unknown function "now"`,
		`::now()`:                     `now`,
		`keys(fit)`:                   `unknown function "keys"`,
		`fit.points.Len()`:            "is no function",
		`$env`:                        "unknown name",
		`fixed(fit.name)`:             "expected a number",
		`fixed(1, 1e9)`:               "0 to 20 digits",
		`round(fit.r2, 1)`:            "fixed(x, digits)",
		`fit.r2 +`:                    "cannot read",
		` `:                           "empty",

		`"3" in fit.points.age`:                                           "compares the text",
		`fit.name * 2`:                                                    "expected a number",
		`let a = 1..200; count(a, # > mean(a))`:                           "compute what repeats once",
		`let a = 1..40; flatten(map(a, a))`:                               "more than 1000 items",
		`let a = 1..90; count(a, count(a, # > 0) > 0)`:                    "visits more than",
		`let a = [1]` + strings.Repeat(` | map([#, #])`, 40) + `; max(a)`: "gathers more than 3000 items",
		`[1]` + strings.Repeat(` | map(({a: #, b: #}))`, 40):              "gathers more than 3000 items",
		`let a = 1..900; concat(a, a, a, a)`:                              "gathers more than 3000 items",
		`1..9000000000`:                                                   "makes more than 1000 items",
		`let a = join(1..99); join(1..99, a)`:                             "the text is over 1000 bytes",
		`let a = join(1..300); count(1..400, a == a)`:                     "goes through more than",
		`join(1..300) matches "[0-9]{1000}x"`:                             "too much text for so long a pattern",
		`plural(2, fit)`:                                                  "expected a number or text",
	} {
		if v, err := eval(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, %v; want an error with %q", source, v, err, want)
		}
	}
}

func TestMappedRowsKeepTheirColumnOrder(t *testing.T) {
	v, err := eval(`map(fit.points, ({z: .city, a: .rent * 2}))`)
	if err != nil {
		t.Fatal(err)
	}
	mapped, err := value.Table(v)
	if err != nil || !slices.Equal(mapped.Names(), []string{"z", "a"}) || mapped.Columns[1].Numbers[1] != 801 {
		t.Errorf("got %v, %v", mapped, err)
	}
}

func TestNoRowsKeepTheirColumns(t *testing.T) {
	v, err := eval(`take(sortBy(filter(fit.points, .rent < 0), .rent), 5)`)
	if none, ok := v.(*table.Table); !ok || none.Len() != 0 || len(none.Columns) != 3 {
		t.Errorf("got %v, %v", v, err)
	}
}

func TestReferences(t *testing.T) {
	program, err := Compile(`let n = fit.n; fixed(n.x + marks.useful.passed + cities[0], 1)`)
	if want := []string{"cities", "fit", "fit.n", "marks", "marks.useful"}; err != nil || !slices.Equal(program.References, want) {
		t.Errorf("got %v, %v; want %v", program, err, want)
	}
}
