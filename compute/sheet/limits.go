package sheet

import (
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
)

// The limits past which a file is refused.
const (
	maxLine   = 1 << 20   // bytes in one row
	maxTable  = 256 << 20 // unpacked bytes of what is held in memory: a table, or a workbook
	maxStream = 32 << 30  // unpacked bytes of a file that is scanned
	maxWindow = 256 << 20 // bytes that a zstd decoder must remember
	maxCells  = 1 << 27   // in a table, counting those that short rows leave out
	maxRatio  = 200       // unpacked bytes for each packed one, beyond the first freeBytes

	freeBytes = 16 << 20
)

var (
	errLongLine      = fmt.Errorf("the row is longer than the limit of %d MB, or a quote in it is never closed", maxLine>>20)
	errTooLarge      = fmt.Errorf("unpacked, it is larger than the limit of %d MB", maxTable>>20)
	errTooManyCells  = fmt.Errorf("it has more than the limit of %d cells", maxCells)
	errWideWindow    = fmt.Errorf("its zstd window is larger than the limit of %d MB; pack it with a smaller --long", maxWindow>>20)
	errUnpacksTooFar = fmt.Errorf("it unpacks past the limit of %d times its size, or of %d GB", maxRatio, maxStream>>30)
)

func unpackedLimit(packed int64) int64 { return min(freeBytes+maxRatio*packed, maxStream) }

// Unpacked holds a decompressor of so many packed bytes to the limits, and words its failures.
func Unpacked(decompressor io.Reader, packed int64) io.ReadCloser {
	return io.NopCloser(&limited{in: decompressor, left: unpackedLimit(packed)})
}

type limited struct {
	in   io.Reader
	left int64
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.in.Read(p)
	if l.left -= int64(n); l.left < 0 {
		return 0, errUnpacksTooFar
	}
	if errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		err = errWideWindow
	} else if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}
