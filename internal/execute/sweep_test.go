package execute

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/filename"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

var awkwardKeys = []string{"A", "a", "con", "NUL.txt", "a/b", "a-b", "..", "é", "e\u0301", "東京", " ", "01", "1"}

// Whatever rows come and go, just the new ones run, no seed moves, and the frozen folder holds just today's, under portable names.
func TestASweepFollowsItsRows(t *testing.T) {
	const settings = `steps: {fit: {each: %s, run: 'echo "{\"seed\": $REPRINT_SEED}" > "$REPRINT_OUT/values.json"'}}`
	random, w := rand.New(rand.NewPCG(18, 1)), newWorkshop(t, "")
	seeds := map[string]string{}
	var before []string
	for range 12 {
		keys := slices.Clone(awkwardKeys)
		random.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
		keys = keys[:random.IntN(mostShown)]
		each, err := json.Marshal(keys)
		w.must(err)
		w.write(project.FileName, fmt.Sprintf(settings, each))

		d, statuses := w.build(Options{Jobs: 3})
		w.must(statuses.Err())
		added := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return slices.Contains(before, key) })
		if len(d.started) != len(added) || d.most > 3 {
			t.Fatalf("from %q to %q, %q ran, up to %d at a time", before, keys, d.started, d.most)
		}
		index, err := frozen.ReadIndex(os.DirFS(w.dir), "fit")
		w.must(err)
		var rows []string
		names := []string{frozen.IndexFile, frozen.TableFile, frozen.ManifestFile}
		for _, entry := range index {
			key, seed := cellText(entry, "value"), cellText(entry, "seed")
			if earlier, known := seeds[key]; known && earlier != seed {
				t.Fatalf("the seed of %q moved from %s to %s", key, earlier, seed)
			}
			seeds[key], rows, names = seed, append(rows, key), append(names, entry.Folder)
		}
		if !slices.Equal(rows, keys) {
			t.Fatalf("the table has %q, want %q", rows, keys)
		}
		filename.Faults(names, func(name string, err error) { t.Errorf("%s: %v", name, err) })
		if entries, _ := os.ReadDir(join(w.dir, frozen.Path("fit", ""))); len(entries) != len(names) {
			t.Fatalf("the folder holds %v, want %v", entries, names)
		}
		before = keys
	}
}

func cellText(entry frozen.Entry, column string) string {
	cell, _ := entry.Cell(column)
	return project.KeyText(cell)
}
