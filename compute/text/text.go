// Package text turns the bytes of a saved file into UTF-8.
package text

import (
	"bufio"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns data as UTF-8 without a byte-order mark. Data that has no mark
// comes back unchanged, whether or not it is valid UTF-8.
func Decode(data []byte) ([]byte, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return decoded, err
}

// NewReader is Decode for a stream. Without a byte-order mark its encoding is unmarked, or UTF-8 if that is nil.
func NewReader(saved io.Reader, unmarked transform.Transformer) io.Reader {
	in := bufio.NewReaderSize(saved, 32<<10)
	if unmarked == nil {
		// No mark starts in ASCII, and the library would copy each byte twice to change nothing.
		if first, err := in.Peek(1); err == nil && first[0] < utf8.RuneSelf {
			return in
		}
		unmarked = transform.Nop
	}
	return transform.NewReader(in, unicode.BOMOverride(unmarked))
}
