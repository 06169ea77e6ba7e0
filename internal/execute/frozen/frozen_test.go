package frozen

import (
	"bytes"
	"math/rand/v2"
	"os"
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
		var streamed bytes.Buffer
		if err := CopyLF(&streamed, bytes.NewReader(data)); err != nil || !bytes.Equal(streamed.Bytes(), LF(data)) {
			t.Fatalf("%d bytes stream otherwise than they convert: %v", len(data), err)
		}
		if hash, _ := HashFile(bytes.NewReader(data)); hash != Hash(streamed.Bytes()) {
			t.Fatalf("%d bytes hash otherwise once converted", len(data))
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
	if again, err := manifest.Encode(); err != nil || !bytes.Equal(again, LF(stored)) {
		t.Errorf("written again it is (%v):\n%s", err, again)
	}
}
