package frozen

import (
	"bytes"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
)

func TestLF(t *testing.T) {
	for saved, want := range map[string]string{
		"a\r\nb\r\r\nc\rd": "a\nb\nc\rd",
		"a\r\n\x00":        "a\r\n\x00",
		"a\r\n\xff":        "a\r\n\xff",
	} {
		if got := string(LF([]byte(saved))); got != want {
			t.Errorf("LF(%q) = %q, want %q", saved, got, want)
		}
	}
}

func TestStreamingAgreesWithLF(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pieces := []string{"a", "\r", "\n", "\r\n", "é", "東", "𝟙"}
	for range 60 {
		var data []byte
		for size := chunkSize*random.IntN(3) + random.IntN(8); len(data) < size; {
			data = append(data, pieces[random.IntN(len(pieces))]...)
		}
		data = append(data, []string{"", "", "\x00", "\xe6"}[random.IntN(4)]...)
		sums, err := SumFile(bytes.NewReader(data))
		if err != nil || sums != (Sums{Hash(data), ExactHash(data)}) {
			t.Fatalf("%d bytes hash otherwise as a stream: %v", len(data), err)
		}
	}
}

// Stored manifests must open whole in every later release, so this file is never edited.
func TestFormat1OpensWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/format1.json")
	if err != nil {
		t.Fatal(err)
	}
	manifest, err := Read(fstest.MapFS{Path("fit", ManifestFile): {Data: stored}}, "fit")
	if err != nil {
		t.Fatal(err)
	}
	files := Hashes{"external/survey/a.csv": strings.Repeat("2", 64)}
	want := &Manifest{
		Format: 1,
		Recipe: Recipe{
			Run: "python3 reprint_step.py", Code: Hashes{BlockCode: strings.Repeat("1", 64)}, Params: manifest.Params, Seed: 7,
			Reads: Reads{Inputs: Hashes{}, Externals: map[string]External{"survey": {Contents: files.Digest()}}},
			Needs: Hashes{"clean": strings.Repeat("3", 64)}, Unseal: "The final test",
		},
		Outputs: Hashes{"cache/model": strings.Repeat("4", 64), "values.json": strings.Repeat("5", 64)},
		Secrets: Hashes{},
		History: History{
			Marks:   map[string]Mark{"useful": {Wording: Wording{"Explains a fifth of the variance", "fit.r2 >= 0.2"}}},
			Changes: 2, Unsealings: []Unsealing{{"The final test", strings.Repeat("6", 64)}},
		},
	}
	if !reflect.DeepEqual(manifest, want) || compact(manifest.Params) != `{"alpha":1.0}` {
		t.Errorf("it reads as %+v", manifest)
	}
}
