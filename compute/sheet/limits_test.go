package sheet

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestAWideZstdWindowIsRefused(t *testing.T) {
	// A frame is the magic, a header, and here one last block of four raw bytes.
	frame := func(header string) string { return zstdMagic + header + "\x21\x00\x00a\n1\n" }
	wantTable(t, frame("\x00\x50"), Options{}, "n a\n1\n") // a window of 1 MB
	for _, header := range []string{
		"\x00\x91",             // 288 MB
		"\xa0\x01\x00\x00\x10", // a single segment of 256 MB and a byte
	} {
		wantError(t, frame(header), Options{}, "window is larger than the limit of 256 MB")
	}
}

func TestShortRowsCountAsWholeTowardsTheCells(t *testing.T) {
	const columns = 1 << 12
	var names []string
	for i := range columns {
		names = append(names, fmt.Sprint("c", i))
	}
	whole := strings.Repeat("1,", columns-1) + "1\n"
	data := strings.Join(names, ",") + "\n" + strings.Repeat(whole, 8) + strings.Repeat("1\n", maxCells/columns-7)
	wantError(t, data, Options{}, "limit of 134217728 cells")
}

// endless claims to fill any buffer, which it leaves as it is.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestNoFileUnpacksPast32GB(t *testing.T) {
	in, buffer := Unpacked(endless{}, 1<<30), make([]byte, 1<<20)
	for megabyte := range 32 << 10 {
		if _, err := io.ReadFull(in, buffer); err != nil {
			t.Fatalf("after %d MB: %v", megabyte, err)
		}
	}
	if _, err := in.Read(buffer[:1]); !errors.Is(err, errUnpacksTooFar) {
		t.Errorf("one more byte gives %v", err)
	}
}
