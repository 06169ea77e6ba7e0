package expression

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/sheet"
	"github.com/reprint-reports/reprint/internal/base/value"
)

func evalOnFile(t *testing.T, source string) (string, error) {
	t.Helper()
	const file = "region,share,cost,lead,id\nNorth,12%,$5.00,9,9007199254740993\nSouth,9%,\"$1,200.50\",<5,9007199254740992\nWest,45%,$30.00,100,10\n"
	read, _, err := sheet.Read("t.csv", []byte(file), sheet.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	program, err := Compile(source)
	if err != nil {
		return "", err
	}
	v, err := program.Eval(new(value.Record).Set("t", read))
	if err != nil {
		return "", err
	}
	return value.Text(v)
}

func TestSpelledNumbersAndTextThatLooksLikeThem(t *testing.T) {
	for source, want := range map[string]string{
		`t[1].share > t[2].share`:                         "false",
		`t[0].share`:                                      "12%",
		`t[0].share == 0.12 && 0.09 in t.share`:           "true",
		`max(t.share)`:                                    "45%",
		`percent(mean(t.share), 1)`:                       "22.0%",
		`median(t.cost) / 2 - -t[0].cost`:                 "20",
		`sum(t.cost)`:                                     "1235.5",
		`round(t[1].cost) + int(t[0].cost)`:               "1206",
		`last(sortBy(t, .cost)).cost`:                     "$1,200.50",
		`join(sortBy(t, .lead, "desc").region, " ")`:      "West North South",
		`join(sort(t.id), " ")`:                           "10 9007199254740992 9007199254740993",
		`thousands(t[0].id)`:                              "9,007,199,254,740,993",
		`"9%" < "45%" && "2020-03-04" >= "2020"`:          "true",
		`thousands(1234567890123456789)`:                  "1,234,567,890,123,456,789",
		`fixed(1e25, 1)`:                                  "10000000000000000000000000.0",
		`sum([9223372036854775807, 1]) - 1`:               "9223372036854775807",
		`len(uniq([9007199254740993, 9007199254740992]))`: "2",
	} {
		if got, err := evalOnFile(t, source); got != want {
			t.Errorf("%s = %q (%v), want %q", source, got, err, want)
		}
	}
	for source, want := range map[string]string{
		`max(["31/01/2024", "01/02/2024"])`: "types: {day: date}",
		`int(7 / 0)`:                        "too large",
		`"900K" < "1.5M"`:                   "their units differ",
		`"3.10" > "3.9"`:                    "as versions",
		`sort(["9", "absent", "100"])`:      `cannot order the text "absent"`,
		`t[0].share > "9%"`:                 "cannot order a number and the text",
	} {
		if got, err := evalOnFile(t, source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s = %q (%v), want an error with %q", source, got, err, want)
		}
	}
}

func TestWholeNumbersKeepEveryDigit(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		a, b, c := rng.Int64()>>rng.IntN(60), rng.Int64()>>rng.IntN(60), 1+rng.Int64()>>(1+rng.IntN(60))
		want := new(big.Int).Mul(big.NewInt(a), big.NewInt(b))
		want.Sub(want, new(big.Int).Rem(want, big.NewInt(c))).Add(want, big.NewInt(a))
		source := fmt.Sprintf("fixed(%[1]d * %[2]d - %[1]d * %[2]d %% %[3]d + %[1]d, 0)", a, b, c)
		if got, err := evalOnFile(t, source); got != want.String() {
			t.Fatalf("%s = %s (%v), want %s", source, got, err, want)
		}
	}
}
