package main

import (
	"bytes"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// Anyone can give a manifest its proof, so status must take any names in one, and show nothing of the files behind them.
func TestStatusTakesAnyManifest(t *testing.T) {
	t.Parallel()
	top := t.TempDir()
	dir := filepath.Join(top, "repo", "p")
	writeFiles(t, top, map[string]string{
		"secret.txt": "swordfish", "repo/.git/HEAD": "swordfish", "repo/.gitignore": "*.txt\n", "repo/p/data/a.txt": "a",
		"repo/p/content/index.md": "# Names\n", "repo/p/reprint.yaml": "external: {e: ../none}\nsteps: {s: {run: python3 s.py}}\n",
	})
	names := []string{"", ".", "..", "/", "//", "../", "../..", "../../secret.txt", filepath.Join(top, "secret.txt"), "data", "data/", "data/a.txt", "a\x00b", "../.git/HEAD", "e", "Python"}
	random := rand.New(rand.NewPCG(2, 14))
	pick := func() string { return names[random.IntN(len(names))] }
	for range 300 {
		manifest := frozen.Manifest{
			Recipe: frozen.Recipe{Run: "python3 s.py", Reads: frozen.Reads{
				Known:  []frozen.Knowledge{frozen.Observed, frozen.Assumed}[random.IntN(2)],
				Inputs: frozen.Hashes{pick(): "1"}, Exact: frozen.Hashes{pick(): "2"}, Externals: map[string]frozen.External{pick(): {Contents: "3"}},
				Found: map[string]frozen.Finding{pick(): frozen.File, pick(): frozen.Folder}, Listed: map[string][]string{pick(): {pick()}},
				NoModules: map[string]string{pick(): "a"}, Ignored: []string{pick()},
			}},
			Machine: frozen.Machine{Languages: map[string]frozen.Language{pick(): {Packages: map[string]string{pick(): "1"}}}},
			Outputs: frozen.Hashes{},
		}
		data, err := manifest.Encode()
		must(t, err)
		writeFiles(t, dir, map[string]string{frozen.Path("s", frozen.ManifestFile): string(data)})
		var said bytes.Buffer
		run([]string{"status", "-C", dir}, &said, &said)
		if !strings.Contains(said.String(), "stale") || strings.Contains(said.String(), "swordfish") {
			t.Fatalf("status says %s of %s", &said, data)
		}
	}
}
