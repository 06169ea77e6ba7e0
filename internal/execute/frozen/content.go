package frozen

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"sync"
	"unicode/utf8"
)

// Git changes the line ends of text (valid UTF-8 without NUL) between systems. So a source is
// hashed as if it had LF line ends, and a result is hashed as it was written and read as that again.

func isText(data []byte) bool { return !hasNUL(data) && utf8.Valid(data) }

func hasNUL(data []byte) bool { return bytes.IndexByte(data, 0) >= 0 }

var lf, crlf = []byte("\n"), []byte("\r\n")

// LF returns text with LF line ends, and anything else untouched.
func LF(data []byte) []byte {
	if !bytes.Contains(data, crlf) || !isText(data) {
		return data
	}
	return withoutCR(data)
}

// withoutCR drops every CR before an LF, so that doing it again changes nothing.
func withoutCR(data []byte) []byte {
	out := make([]byte, 0, len(data))
	for line := range bytes.Lines(data) {
		if body, ended := bytes.CutSuffix(line, []byte("\n")); ended {
			out = append(append(out, bytes.TrimRight(body, "\r")...), '\n')
		} else {
			out = append(out, line...)
		}
	}
	return out
}

// Hash returns the hash of LF(data).
func Hash(data []byte) string { return ExactHash(LF(data)) }

// ExactHash returns the hash of the bytes as they are.
func ExactHash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Sums are a file's Hash and its ExactHash.
type Sums struct{ Hash, Exact string }

// SumFile hashes a file of any size. It reads most files once.
func SumFile(file io.ReadSeeker) (Sums, error) {
	exact, hasCRLF := sha256.New(), false
	err := eachChunk(file, func(chunk []byte) error {
		hasCRLF = hasCRLF || bytes.Contains(chunk, crlf)
		_, err := exact.Write(chunk)
		return err
	})
	sum := hex.EncodeToString(exact.Sum(nil))
	if err != nil || !hasCRLF {
		return Sums{sum, sum}, err
	}
	folded, errBinary := sha256.New(), errors.New("not text")
	err = eachChunk(file, func(chunk []byte) error {
		if !isText(chunk) {
			return errBinary
		}
		_, err := folded.Write(withoutCR(chunk))
		return err
	})
	if errors.Is(err, errBinary) {
		return Sums{sum, sum}, nil
	}
	return Sums{hex.EncodeToString(folded.Sum(nil)), sum}, err
}

const chunkSize = 1 << 16

var chunkReaders = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, chunkSize) }}

// eachChunk cuts a whole file into pieces that split neither a character nor a line end.
func eachChunk(file io.ReadSeeker, visit func(chunk []byte) error) error {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	reader := chunkReaders.Get().(*bufio.Reader)
	defer chunkReaders.Put(reader)
	reader.Reset(file)
	for {
		chunk, err := reader.Peek(chunkSize)
		if errors.Is(err, io.EOF) {
			return visit(chunk)
		} else if err != nil {
			return err
		}
		cut := len(chunk) - 1
		for cut > chunkSize/2 && (!utf8.RuneStart(chunk[cut]) || chunk[cut-1] == '\r') {
			cut--
		}
		if err := visit(chunk[:cut]); err != nil {
			return err
		}
		_, _ = reader.Discard(cut) // cannot fail after Peek
	}
}
