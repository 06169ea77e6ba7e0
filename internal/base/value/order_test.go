package value

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/format"
)

func wantRising(t *testing.T, texts []string) {
	t.Helper()
	order, err := OrderTexts(texts)
	for i := 1; i < len(texts); i++ {
		if err != nil || order.Compare(i-1, i) >= 0 || order.Compare(i, i-1) <= 0 {
			t.Fatalf("in %q, %q is not before %q (%v)", texts, texts[i-1], texts[i], err)
		}
	}
}

func TestTextIsOrderedByItsNumbers(t *testing.T) {
	for _, texts := range []string{
		"<5|5|9|100|>100|absent", "-0.091 ± 0.001|-0.087 ± 0.002|0.01 ± 0.1", "3.9|3.10|3.11|4.0", "1.2.9|1.2.10|1.10", "<1|1-4|5-9|10-14|85+",
		"0,25|0,5|10,1", "1 day|2 days|10 days", "1st|2nd|10th", "3A|3B|10A", "9:30|10:15", "10.0.0.9|10.0.0.10|192.168.1.1", "USD 9|USD 45",
		"2020-03-04|2020-03-04T09:30:00.25|2020-03-04T09:30:00.5|2020-11-01", "3M|7 Eleven|Apple|Zeiss", "0.01***|0.2*|1.5",
		"-12345678901234567891|-12345678901234567890|12345678901234567890|12345678901234567891",
	} {
		wantRising(t, strings.Split(texts, "|"))
	}
}

func TestFormattedNumbersKeepTheirOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, name := range format.Names() {
		numbers := make([]float64, 50)
		for i := range numbers {
			numbers[i] = rng.NormFloat64() * float64(int(1)<<rng.IntN(24))
		}
		slices.Sort(numbers)
		var texts []string
		for _, x := range numbers {
			texts = append(texts, fmt.Sprint(format.Named(name).Spell(x), " ± 1"))
		}
		wantRising(t, slices.Compact(texts))
	}
}

func TestTextIsOrderedByWhatItMeans(t *testing.T) {
	for _, texts := range []string{
		"3×10⁻⁹|10⁻⁶|5 x 10^-5|1.2×10⁻³|0.5|2·10³", "($1,200)|$(300)|($30)|-$5|$-|$2", "(30)|(5)|2", "(12%)|–3%|1%",
		"Dec 2023|March 2024|Apr 2024|Sept. 2024|later", "12/2023|01/2024", "Q4 2023|Q1 2024|2024-Q2", "Jan|Feb|April", "Mar 5|Mar 24|Apr 1",
		"Dec '23|Mar '24", "March 4, 2020|Apr 1st, 2020|Apr 1, 2020 9:00 AM", "5 Mar|1 Apr",
		"12:30 AM|9 a.m.|11:00 AM|12:00 PM|1:00 PM|14:00", "2:10|59:30|1:05:00", "-02:00:00|-01:00:00|00:00:00.5|30:00:00|100:00:00",
		"45m|1h 5m|2h|1d 1h", "-5 to 0|0.25 to 1|0.5–2|10-14", "(-5, 0]|(5, 10]|(10, 20]", "$900-$1,000|$1,000-$2,000",
		"2024-10-27T02:30:00+02:00|2024-10-27T02:30:00.5+02:00|2024-10-27T02:10:00+01:00",
	} {
		rising := strings.Split(texts, "|")
		wantRising(t, rising)
		for i := 1; i < len(rising); i++ {
			if sign, err := Compare(rising[i-1], rising[i]); err == nil && sign >= 0 {
				t.Errorf("%q is not less than %q", rising[i-1], rising[i])
			}
		}
	}
}

func TestTextInDoubtHasNoOrder(t *testing.T) {
	for _, texts := range []string{"2:10|1:05:00", "Dec 23|Mar 24", "Apr 2024|1:00 PM", "Apr 2024|2023", "1/2|1/4", "(30)|(5)", "Apr 2024|soon"} {
		a, b, _ := strings.Cut(texts, "|")
		if sign, err := Compare(a, b); err == nil {
			t.Errorf("%q and %q compare as %d", a, b, sign)
		}
	}
}

func TestALongDecimalKeepsItsDigits(t *testing.T) {
	less, more := Spelled{12345678901234567.88, "12345678901234567.88"}, Spelled{12345678901234567.89, "12345678901234567.89"}
	if CompareNumbers(less, more) >= 0 {
		t.Errorf("%v is not less than %v", less, more)
	}
	if got, _ := Spell(more, format.Format{Name: "thousands", Digits: 1}); got != "12,345,678,901,234,567.9" {
		t.Errorf("got %s", got)
	}
}
