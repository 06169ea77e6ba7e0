package frozen

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

// storedFormat2 is what testdata/format2.json holds. It has every kind of read.
func storedFormat2() *Manifest {
	hash := func(digit string) string { return strings.Repeat(digit, 64) }
	return &Manifest{
		Format: 2,
		Recipe: Recipe{
			Run: "python3 fit.py > log && true", Uses: "table/line", Code: Hashes{BlockCode: hash("1")},
			Params: []byte(`{"alpha":1.0,"label":"<é>"}`), Seed: 7,
			Reads: Reads{
				Known: Observed, Inputs: Hashes{"raw/a.csv": hash("2")}, Exact: Hashes{"raw/a.csv": hash("3")},
				Externals: map[string]External{"survey": {Paths: hash("4"), Contents: hash("5"), ByPath: true}},
				Found:     map[string]Finding{"local.toml": Nothing}, Listed: map[string][]string{"raw": {"a.csv", "old/"}},
				NoModules: map[string]string{".": "json numpy"}, Ignored: []string{"raw/a.csv"}, Selecting: []string{"raw/*.csv"},
			},
			Needs: Hashes{"clean": hash("6")}, Unseal: "The final test",
		},
		Machine: Machine{
			Languages: map[string]Language{"Python": {Version: "3.13.1", Packages: map[string]string{"numpy": "2.2.0"}}},
			Variables: []string{"REGION"},
		},
		Outputs: Hashes{"cache/model": hash("7"), "values.json": hash("8")},
		Proof:   "839c8b56e6a310af7f8848bfa06055e750190649a588a52a6c86e0854d69531d",
		History: History{
			Marks:   map[string]Mark{"useful": {Wording{"Explains enough", "fit.r2 >= limits.min"}, Thresholds{"limits.min": "0.2"}}},
			Changes: 2, Unsealings: []Unsealing{{"The final test", hash("9")}},
		},
	}
}

func readStored(data []byte) (*Manifest, error) {
	return Read(fstest.MapFS{Path("fit", ManifestFile): {Data: data}}, "fit")
}

func format2File(t *testing.T) []byte {
	stored, err := os.ReadFile("testdata/format2.json")
	if err != nil {
		t.Fatal(err)
	}
	return LF(stored)
}

// Every later release must find the proof of a stored manifest intact, so this file is never edited.
func TestFormat2OpensWhole(t *testing.T) {
	manifest, err := readStored(format2File(t))
	if err != nil {
		t.Fatal(err)
	}
	manifest.Params = []byte(compact(manifest.Params))
	if !reflect.DeepEqual(manifest, storedFormat2()) {
		t.Errorf("it reads as %+v", manifest)
	}
}

func TestTheProofCoversEveryLineButTheHistory(t *testing.T) {
	stored := format2File(t)
	proven := stored[:bytes.Index(stored, []byte(`"history"`))]
	words := regexp.MustCompile(`\w+`).FindAllIndex(proven, -1)
	if len(words) < 50 {
		t.Fatalf("only %d words are tried", len(words))
	}
	for _, word := range words {
		edited := bytes.Clone(stored)
		edited[word[0]] = '0'
		if bytes.Equal(edited, stored) {
			continue
		}
		_, err := readStored(edited)
		if _, isDamaged := errors.AsType[*Damaged](err); !isDamaged {
			t.Errorf("an edit of %s gives %v", stored[word[0]:word[1]], err)
		}
	}
}
