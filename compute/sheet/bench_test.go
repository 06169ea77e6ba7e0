package sheet

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/reprint-reports/reprint/compute/parallel"
)

// BenchmarkInflating measures what bounds any reader of the gzip files that match $FILES: the
// library alone unpacks them from memory, on all cores and the largest first, and the text is discarded.
func BenchmarkInflating(b *testing.B) {
	paths, _ := filepath.Glob(os.Getenv("FILES"))
	if len(paths) == 0 {
		b.Skip("FILES matches no file")
	}
	inflate := func(to io.Writer, packed []byte) {
		unpacked, err := gzip.NewReader(bytes.NewReader(packed))
		if err == nil {
			_, err = io.Copy(to, unpacked)
		}
		if err != nil {
			b.Error(err)
		}
	}
	var files [][]byte
	rows := 0
	for _, path := range paths {
		packed, err := os.ReadFile(path)
		must(b, err)
		var text bytes.Buffer
		inflate(&text, packed)
		files, rows = append(files, packed), rows+bytes.Count(text.Bytes(), []byte{'\n'})-1
	}
	slices.SortFunc(files, func(x, y []byte) int { return cmp.Compare(len(y), len(x)) })
	best := time.Hour
	for b.Loop() {
		start := time.Now()
		parallel.For(len(files), func(_, i int) { inflate(io.Discard, files[i]) })
		best = min(best, time.Since(start))
	}
	b.ReportMetric(float64(rows)/best.Seconds(), "rows/s")
}
