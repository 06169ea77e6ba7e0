package sheet

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/reprint-reports/reprint/compute/table"
)

// Part is a file, or one of the files in a zip archive.
type Part struct {
	Name string // of a member, the archive's name, a slash and its own

	member    string
	container string // such as "gzip"; empty for plain text
	typed     bool   // the text is CSV that we wrote from a file with typed cells
	size      int64  // unpacked, as far as the container tells
	open      func() (io.ReadCloser, error)

	// Bars and ticks are streamed as text. A table is made from one of these instead, so that its cells keep their types.
	columns func() ([]table.Column, error)
	cells   [][]cell
}

// buffered is for decompressors, which ask for a few bytes at a time. The inflater has a fast path for this type.
func buffered(packed io.Reader) *bufio.Reader { return bufio.NewReaderSize(packed, 64<<10) }

const (
	gzipMagic    = "\x1f\x8b"
	zstdMagic    = "\x28\xb5\x2f\xfd"
	zipMagic     = "PK\x03\x04"
	parquetMagic = "PAR1"
	officeMagic  = "\xd0\xcf\x11\xe0"
)

// Parts returns what may be tables in a file, which it knows by its contents and not by its name.
func Parts(name string, saved *io.SectionReader, options Options) ([]Part, error) {
	parts, err := unpack(name, saved, options)
	return parts, inFile(name, err)
}

func unpack(name string, saved *io.SectionReader, options Options) ([]Part, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	magic := make([]byte, 4)
	if _, err := saved.ReadAt(magic, 0); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	whole := func() io.Reader { return io.NewSectionReader(saved, 0, saved.Size()) }
	switch {
	case string(magic[:2]) == gzipMagic:
		return []Part{{Name: name, container: "gzip", size: gzipSize(saved), open: func() (io.ReadCloser, error) {
			unpacked, err := gzip.NewReader(buffered(whole()))
			if err != nil {
				return nil, damaged(err)
			}
			return Unpacked(unpacked, saved.Size()), nil
		}}}, nil
	case string(magic) == zstdMagic:
		return []Part{{Name: name, container: "zstd", size: saved.Size(), open: func() (io.ReadCloser, error) {
			// Without concurrency the decoder holds nothing that needs closing.
			unpacked, err := zstd.NewReader(buffered(whole()), zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
			return Unpacked(unpacked, saved.Size()), err
		}}}, nil
	case string(magic) == zipMagic:
		return unzip(name, saved, options)
	case string(magic) == parquetMagic:
		return []Part{parquetPart(name, saved)}, nil
	case string(magic) == officeMagic:
		return nil, Advised{fmt.Errorf("%w: this is an old .xls workbook, or one with a password", ErrNoTable), "save it as .xlsx or CSV"}
	}
	return []Part{{Name: name, size: saved.Size(), open: func() (io.ReadCloser, error) { return io.NopCloser(whole()), nil }}}, nil
}

// gzipSize reads the unpacked size from the trailer, where a damaged file holds anything.
func gzipSize(saved *io.SectionReader) int64 {
	const likelyRatio = 20
	var trailer [4]byte
	if _, err := saved.ReadAt(trailer[:], saved.Size()-4); err != nil {
		return 0
	}
	return min(int64(binary.LittleEndian.Uint32(trailer[:])), likelyRatio*saved.Size())
}

// inner unpacks a packed part that is itself packed, such as a workbook in a zip archive.
func (p Part) inner(options Options) (Part, error) {
	data, err := p.readAll()
	if err != nil {
		return p, err
	}
	parts, err := unpack(p.Name, section(data), options)
	if err != nil {
		return p, err
	} else if len(parts) > 1 {
		return p, chooseMember(parts, options)
	}
	return parts[0], nil
}

func (p Part) readAll() ([]byte, error) {
	in, err := p.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }()
	data, err := io.ReadAll(io.LimitReader(in, maxTable+1))
	if len(data) > maxTable {
		return nil, errTooLarge
	}
	return data, err
}

func isContainer(start []byte) bool {
	return slices.ContainsFunc([]string{gzipMagic, zstdMagic, zipMagic, parquetMagic}, func(magic string) bool {
		return bytes.HasPrefix(start, []byte(magic))
	})
}

func section(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}
