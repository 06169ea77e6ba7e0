package filename_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/internal/base/filename"
)

func TestOrdinaryNamesPass(t *testing.T) {
	for _, name := range []string{
		"index.md", ".gitignore", "a b/c d.csv", "Zürich/東京.md", "regions/[region].md", "console.md", "com.md", "com10.md",
		"com0", "my.con", "null.csv", "a..b", " a", "50%+#&=,;'.md", strings.Repeat("a", 255),
	} {
		if err := filename.Check(name); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestNamesThatBreak(t *testing.T) {
	for name, want := range map[string]string{
		"con.md": "device", "a/AUX/b.md": `"AUX" means a device`, "Nul.tar.gz": "device", "com1": "device", "LPT².txt": "device",
		"prn .md": "device", "CONIN$": "device", "12:30.csv": `holds ':'`, "why?.md": `holds '?'`, `a\b`: `holds '\\'`,
		"a\tb": `holds '\t'`, "a./b": "ends in a dot", "a ": "ends in a space", "..": "ends in a dot", "a//b": "empty",
		"caf\xe9.md": "UTF-8", ".GIT/x": "git's own", strings.Repeat("é", 128): "longer than 255 bytes",
	} {
		if err := filename.Check(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, not %q", name, err, want)
		}
	}
	if filename.CheckPart("a/b") == nil {
		t.Error("one part may hold a slash")
	}
}

func TestTwinsAreReportedOnce(t *testing.T) {
	var got []string
	names := []string{"A.md", "a.md", "A.md", "Figs/1.png", "figs/2.png", "figs/3.png", "x/caf\u00e9", "x/cafe\u0301", "x/cafe", "aux/1", "aux/2"}
	filename.Faults(names, func(name string, err error) { got = append(got, fmt.Sprintf("%+q: %v", name, err)) })
	want := []string{
		`"a.md": "a.md" and "A.md" differ only in case, so macOS and Windows take them for one`,
		`"figs/2.png": "figs" and "Figs" differ only in case, so macOS and Windows take them for one`,
		`"x/cafe\u0301": "x/cafe\u0301" and "x/caf\u00e9" differ only in how accents are encoded, so macOS takes them for one`,
		`"aux/1": the name "aux" means a device on Windows, with any ending`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestKeyIgnoresOnlyCaseAndEncoding(t *testing.T) {
	letters, random := []rune("abzéüñçσςжßå한"), rand.New(rand.NewPCG(1, 2))
	for range 500 {
		name := ""
		for range 1 + random.IntN(6) {
			name += string(letters[random.IntN(len(letters))])
		}
		if twin := norm.NFD.String(strings.ToUpper(name)); filename.Key(twin) != filename.Key(name) {
			t.Fatalf("%+q and %+q have different keys", name, twin)
		}
		if filename.Key(name+"e") == filename.Key(name+"é") {
			t.Fatalf("an accent after %q does not count", name)
		}
	}
}
