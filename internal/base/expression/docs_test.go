package expression

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/value"
)

func TestTheManualIsTrueAndWhole(t *testing.T) {
	page, err := os.ReadFile("../../../docs/expressions.md")
	if err != nil {
		t.Fatal(err)
	}
	_, examples, _ := strings.Cut(strings.ReplaceAll(string(page), "\r", ""), "```csv\n")
	csv, examples, _ := strings.Cut(examples, "```")
	flats, err := table.ParseCSV([]byte(csv))
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range regexp.MustCompile("(?m)^\\| `(.+)` \\| (.+) \\|$").FindAllStringSubmatch(examples, -1) {
		program, err := Compile(example[1])
		if err != nil {
			t.Fatal(err)
		}
		v, err := program.Eval(new(value.Record).Set("flats", flats))
		if shown, _ := value.Text(v); err != nil || shown != example[2] {
			t.Errorf("%s shows %q (%v), not %q", example[1], shown, err, example[2])
		}
	}
	for _, name := range FunctionNames() {
		if !regexp.MustCompile(`\b` + name + "[(`]").MatchString(examples) {
			t.Errorf("the manual lacks %s", name)
		}
	}
}
