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

// Text (valid UTF-8 without NUL) has LF line ends wherever it is hashed, staged,
// frozen, published or compared, so that a Windows clone is not stale.

func isText(data []byte) bool { return bytes.IndexByte(data, 0) < 0 && utf8.Valid(data) }

var crlf = []byte("\r\n")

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
func Hash(data []byte) string {
	sum := sha256.Sum256(LF(data))
	return hex.EncodeToString(sum[:])
}

// HashFile is Hash for a file of any size.
func HashFile(file io.ReadSeeker) (string, error) {
	hash, errCRLF := sha256.New(), errors.New("a line end may have to change")
	err := eachChunk(file, func(chunk []byte) error { // most text needs only this one pass
		if bytes.Contains(chunk, crlf) {
			return errCRLF
		}
		_, err := hash.Write(chunk)
		return err
	})
	if errors.Is(err, errCRLF) {
		hash.Reset()
		err = CopyLF(hash, file)
	}
	return hex.EncodeToString(hash.Sum(nil)), err
}

// CopyLF writes LF of a file of any size.
func CopyLF(to io.Writer, file io.ReadSeeker) error {
	errBinary, hasCRLF := errors.New("not text"), false
	err := eachChunk(file, func(chunk []byte) error {
		if !isText(chunk) {
			return errBinary
		}
		hasCRLF = hasCRLF || bytes.Contains(chunk, crlf)
		return nil
	})
	if err != nil && !errors.Is(err, errBinary) {
		return err
	}
	if err == nil && hasCRLF {
		return eachChunk(file, func(chunk []byte) error {
			_, err := to.Write(withoutCR(chunk))
			return err
		})
	}
	if _, err = file.Seek(0, io.SeekStart); err == nil {
		_, err = io.Copy(to, file) // clones the file where the file system can
	}
	return err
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
