package value

import (
	"bytes"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func randomValue(random *rand.Rand, depth int) Any {
	switch kind := random.IntN(5 + 2*min(depth, 1)); kind {
	case 5:
		return listOf(random.IntN(4), func(int) Any { return randomValue(random, depth-1) })
	case 6:
		record := new(Record)
		for range random.IntN(4) {
			record.Set(string(rune('a'+random.IntN(9))), randomValue(random, depth-1))
		}
		return record
	default:
		texts := []string{"NaN", `\"Infinity`, "</script>", "東\n"}
		return List{nil, true, random.Int(), random.NormFloat64() * math.Pow10(random.IntN(60)-30), texts[random.IntN(4)]}[kind]
	}
}

func TestJSONReadsBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 500 {
		written, _ := JSON(randomValue(random, 3))
		read, err := FromJSON(written)
		if again, _ := JSON(read); err != nil || !bytes.Equal(again, written) || bytes.Contains(written, []byte("</")) {
			t.Fatalf("%s came back as %s (%v)", written, again, err)
		}
	}
}

func TestBadJSON(t *testing.T) {
	for source, want := range map[string]string{
		"":                        "ends too early",
		"{\n\"a\": 1,\n\"a\": 2}": `line 3: the key "a" stands twice`,
		"{} {}":                   "more follows",
		strings.Repeat("[", 500):  "nested more than",
	} {
		if _, err := FromJSON([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", source, err, want)
		}
	}
}

func TestJSONIsBounded(t *testing.T) {
	megabyte := strings.Repeat("a", 1<<20)
	if _, err := JSON(listOf(1_000_000, func(int) Any { return megabyte })); err == nil || !strings.Contains(err.Error(), "over 256 MB") {
		t.Errorf("got %v", err)
	}
}
