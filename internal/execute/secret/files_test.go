package secret

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	"github.com/pierrec/lz4/v4"
	"github.com/ulikunitz/xz"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func packer(open func(io.Writer) io.WriteCloser) func([]byte) []byte {
	return func(data []byte) []byte {
		var packed bytes.Buffer
		w := open(&packed)
		_, err := w.Write(data)
		return must(packed.Bytes, errors.Join(err, w.Close()))()
	}
}

var gzipped = packer(func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) })

func zipped(data []byte) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	must(must(w.Create("xl/sharedStrings.xml")).Write(data))
	return must(packed.Bytes, w.Close())()
}

func tarred(data []byte) []byte {
	var packed bytes.Buffer
	w := tar.NewWriter(&packed)
	must(w, w.WriteHeader(&tar.Header{Name: "a", Size: int64(len(data))}))
	must(w.Write(data))
	return must(packed.Bytes, w.Close())()
}

func search(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "result")
	must(path, os.WriteFile(path, data, 0o666))
	return must(Of([]string{"API_TOKEN=" + token}).InFile(path))
}

func TestPackedFilesAreSearched(t *testing.T) {
	for name, pack := range map[string]func([]byte) []byte{
		"gzip":   gzipped,
		"zip":    zipped,
		"nested": func(data []byte) []byte { return gzipped(tarred(zipped(gzipped(data)))) },
		"xz":     packer(func(w io.Writer) io.WriteCloser { return must(xz.NewWriter(w)) }),
		"zstd":   packer(func(w io.Writer) io.WriteCloser { return must(zstd.NewWriter(w)) }),
		"feather": func(data []byte) []byte {
			return append([]byte("ARROW1\x00\x00"), packer(func(w io.Writer) io.WriteCloser { return lz4.NewWriter(w) })(data)...)
		},
		"pdf": func(data []byte) []byte {
			packed := packer(func(w io.Writer) io.WriteCloser { return zlib.NewWriter(w) })(data)
			return fmt.Appendf(nil, "%%PDF-1.4\n1 0 obj\n<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream\nendobj\n", len(packed), packed)
		},
		"parquet": func(data []byte) []byte {
			type row struct{ Text string }
			var packed bytes.Buffer
			return must(packed.Bytes, parquet.Write(&packed, []row{{"a"}, {string(data)}, {"z"}}, parquet.Compression(&parquet.Snappy)))()
		},
	} {
		// With its halves before it, no packer leaves it as it is.
		harmless := strings.Repeat(token[:12]+" "+token[8:]+" ", 50)
		packed := pack([]byte(harmless + token + harmless))
		if bytes.Contains(packed, []byte(token)) {
			t.Errorf("%s does not hide it from a plain search", name)
		}
		if search(t, packed) != "API_TOKEN" || search(t, pack([]byte(harmless))) != "" {
			t.Errorf("%s is not searched rightly", name)
		}
		search(t, packed[:len(packed)/2]) // damage is no failure
	}
}

func TestNoSecretSlipsBetweenChunks(t *testing.T) {
	s := Of([]string{"DB_PASSWORD=hunter2"})
	for at := chunkSize - 10; at < chunkSize+200; at++ {
		before := strings.Repeat(" ", at)
		if s.inBytes(strings.NewReader(before+"hunter2"+before)) == "" || s.inBytes(strings.NewReader(before+"ahunter2 hunter25"+before)) != "" {
			t.Fatalf("wrong at %d", at)
		}
	}
}
