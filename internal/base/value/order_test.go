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
