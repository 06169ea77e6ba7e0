package secret

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"io"
	"os"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/reprint-reports/reprint/internal/execute/mismatch"
)

const (
	deepest    = 4         // packed files within one another
	mostLoaded = 256 << 20 // of one that cannot be read as a stream
	chunkSize  = 256 << 10
	headSize   = 512
)

// whole is a file that can be read at any place.
type whole interface {
	io.ReaderAt
	Size() int64
}

// InFile returns the name of a variable whose secret a file holds, even packed, or "".
// What is damaged is searched as far as it can be unpacked.
func (s *Set) InFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // only read
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	contents := io.NewSectionReader(file, 0, info.Size())
	if found := s.inBytes(io.NewSectionReader(file, 0, info.Size())); found != "" {
		return found, nil
	}
	head := make([]byte, headSize)
	_, _ = contents.ReadAt(head, 0) // a short file leaves zeros
	if search := s.byPlace(head); search != nil {
		return search(contents, 1), nil
	}
	if search := s.inOrder(head); search != nil {
		return search(bufio.NewReader(contents), 1), nil
	}
	return "", nil
}

// inPart searches what has been unpacked, which may be packed itself.
func (s *Set) inPart(part io.Reader, depth int) string {
	stream := bufio.NewReader(part)
	head, _ := stream.Peek(headSize) // a short part has a short head
	if depth > deepest {
		return s.inBytes(stream)
	}
	if search := s.inOrder(head); search != nil {
		return search(stream, depth+1)
	}
	search := s.byPlace(head)
	if search == nil {
		return s.inBytes(stream)
	}
	data, _ := io.ReadAll(io.LimitReader(stream, mostLoaded))
	if found := s.inBytes(io.MultiReader(bytes.NewReader(data), stream)); found != "" {
		return found
	}
	return search(bytes.NewReader(data), depth+1)
}

func starts(head []byte, magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }

const zstdMagic = "\x28\xb5\x2f\xfd"

// inOrder returns the search for a packed file that is read from its start to its end, or nil.
func (s *Set) inOrder(head []byte) func(io.Reader, int) string {
	switch {
	case starts(head, "\x1f\x8b"):
		return unpacking(s, gzip.NewReader)
	case starts(head, "\xfd7zXZ\x00"):
		return unpacking(s, xz.NewReader)
	case starts(head, "BZh") && starts(head[min(4, len(head)):], "1AY&SY"):
		return func(packed io.Reader, depth int) string { return s.inPart(bzip2.NewReader(packed), depth) }
	case starts(head, zstdMagic):
		return s.inZstd
	case starts(head[min(257, len(head)):], "ustar"):
		return s.inTar
	}
	return nil
}

// byPlace returns the search for a packed file that is read here and there, or nil.
func (s *Set) byPlace(head []byte) func(whole, int) string {
	switch {
	case starts(head, "PK\x03\x04"):
		return s.inZip
	case starts(head, "PAR1"):
		return s.inParquet
	case starts(head, "ARROW1"):
		return s.inArrow
	case starts(head, "%PDF-"):
		return s.inPDF
	}
	return nil
}

func unpacking[R io.Reader](s *Set, open func(io.Reader) (R, error)) func(io.Reader, int) string {
	return func(packed io.Reader, depth int) string {
		unpacked, err := open(packed)
		if err != nil {
			return ""
		}
		return s.inPart(unpacked, depth)
	}
}

func (s *Set) inZstd(packed io.Reader, depth int) string {
	unpacked, err := zstd.NewReader(packed, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return ""
	}
	defer unpacked.Close()
	return s.inPart(unpacked, depth)
}

func (s *Set) inTar(packed io.Reader, depth int) (found string) {
	for archive := tar.NewReader(packed); found == ""; {
		header, err := archive.Next()
		if err != nil {
			break
		}
		if found = s.In([]byte(header.Name)); found == "" {
			found = s.inPart(archive, depth)
		}
	}
	return found
}

func (s *Set) inZip(packed whole, depth int) string {
	archive, err := zip.NewReader(packed, packed.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return ""
	}
	for _, member := range archive.File {
		contents, err := member.Open()
		if err != nil {
			continue
		}
		found := s.inPart(contents, depth)
		_ = contents.Close() // only read
		if found != "" {
			return found
		}
	}
	return ""
}

func (s *Set) inPDF(packed whole, _ int) string {
	data, _ := io.ReadAll(io.NewSectionReader(packed, 0, min(packed.Size(), mostLoaded))) // it has been read once
	for _, object := range mismatch.PDFObjects(data) {
		if found := s.In(object); found != "" {
			return found
		}
	}
	return ""
}

// inBytes searches a stream in chunks, which overlap by a secret and what stands around it.
func (s *Set) inBytes(stream io.Reader) string {
	const context = 64
	overlap := s.longest() + 2*context
	var chunk bytes.Buffer
	for from := 0; ; from = context {
		_, err := io.CopyN(&chunk, stream, int64(chunkSize+overlap))
		if err != nil {
			return s.startingIn(chunk.Bytes(), from, chunk.Len())
		}
		if found := s.startingIn(chunk.Bytes(), from, chunk.Len()-overlap+context); found != "" {
			return found
		}
		chunk.Next(chunk.Len() - overlap)
	}
}
