package frozen

import (
	"errors"
	"fmt"
	"testing"
	"testing/fstest"
)

func TestAConflictKeepsThresholdsFromEitherSide(t *testing.T) {
	const with, without = `, "thresholds": {"limits.min": "0.5"}`, ""
	for _, sides := range [][2]string{{with, without}, {without, with}, {with, with}} {
		const side = `{"format": 1, "outputs": {}, "history": {"marks": {"m": {"about": "Good", "test": "fit.r2 > limits.min"%s}}}}`
		data := fmt.Appendf(nil, "<<<<<<< a\n"+side+"\n=======\n"+side+"\n>>>>>>> b\n", sides[0], sides[1])
		_, err := Read(fstest.MapFS{Path("fit", ManifestFile): {Data: data}}, "fit")
		damaged, ok := errors.AsType[*Damaged](err)
		if !ok {
			t.Fatalf("a conflict reads as %v", err)
		}
		if got := damaged.History.Marks["m"]; got.About != "Good" || got.Thresholds["limits.min"] != "0.5" {
			t.Errorf("%q merge to %v", sides, got)
		}
	}
}
