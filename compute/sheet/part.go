package sheet

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// Part is a file, or one of the files in a zip archive.
type Part struct {
	Name string // of a member, the archive's name, a slash and its own

	member    string
	container string // such as "gzip"; empty for plain text
	typed     bool   // the text is CSV that we wrote from a file with typed cells
	size      int64  // unpacked, as far as the container tells
	open      func() (io.ReadCloser, error)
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
			unpacked, err := zstd.NewReader(buffered(whole()), zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(MaxTable))
			return Unpacked(unpacked, saved.Size()), err
		}}}, nil
	case string(magic) == zipMagic:
		return unzip(name, saved, options)
	case string(magic) == parquetMagic:
		return []Part{parquetPart(name, saved)}, nil
	case string(magic) == officeMagic:
		return nil, fmt.Errorf("%w: this is an old .xls workbook, or one with a password; save it as .xlsx or CSV", ErrNoTable)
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

func unzip(name string, saved *io.SectionReader, options Options) ([]Part, error) {
	archive, err := zip.NewReader(saved, saved.Size())
	if err != nil {
		return nil, damaged(err)
	}
	archive.RegisterDecompressor(zip.Deflate, func(packed io.Reader) io.ReadCloser { return flate.NewReader(buffered(packed)) })
	var parts []Part
	for _, file := range archive.File {
		if file.Name == "xl/workbook.xml" {
			part, err := workbookPart(name, saved, options.Sheet)
			return []Part{part}, err
		}
		if file.FileInfo().IsDir() || strings.HasPrefix(path.Base(file.Name), ".") {
			continue
		}
		packed := int64(min(file.CompressedSize64, uint64(saved.Size())))
		size := int64(min(file.UncompressedSize64, uint64(unpackedLimit(packed))))
		parts = append(parts, Part{Name: name + "/" + file.Name, member: file.Name, container: "zip", size: size, open: func() (io.ReadCloser, error) {
			unpacked, err := file.Open()
			if err != nil {
				return nil, damaged(err)
			}
			return Unpacked(unpacked, packed), nil
		}})
	}
	if len(parts) == 0 {
		return nil, fmt.Errorf("%w: the archive is empty", ErrNoTable)
	}
	if options.Sheet == "" || len(parts) == 1 {
		return parts, nil
	}
	chosen := slices.IndexFunc(parts, func(p Part) bool { return p.member == options.Sheet || path.Base(p.member) == options.Sheet })
	if chosen < 0 {
		return nil, chooseMember(parts)
	}
	return parts[chosen : chosen+1], nil
}

func chooseMember(parts []Part) error {
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.member
	}
	return fmt.Errorf("set `sheet` to one of the archive's files: %s", List(names))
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
		return p, chooseMember(parts)
	}
	return parts[0], nil
}

func (p Part) readAll() ([]byte, error) {
	in, err := p.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }()
	data, err := io.ReadAll(io.LimitReader(in, MaxTable+1))
	if len(data) > MaxTable {
		return nil, errTooLarge
	}
	return data, err
}

var (
	errTooLarge      = fmt.Errorf("unpacked, it is larger than the limit of %d MB", MaxTable>>20)
	errUnpacksTooFar = fmt.Errorf("it unpacks past the limit of %d times its size, or of %d GB", MaxRatio, MaxStream>>30)
)

func isContainer(start []byte) bool {
	return slices.ContainsFunc([]string{gzipMagic, zstdMagic, zipMagic, parquetMagic}, func(magic string) bool {
		return bytes.HasPrefix(start, []byte(magic))
	})
}

func section(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

// ErrDamaged is the cause when a packed file cannot be unpacked to its end.
var ErrDamaged = errors.New("the file is truncated or damaged")

func damaged(cause error) error { return fmt.Errorf("%w (%w)", ErrDamaged, cause) }

func unpackedLimit(packed int64) int64 { return min(freeBytes+MaxRatio*packed, MaxStream) }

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
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}

// List spells the first few of some names from a file, for a message.
func List(names []string) string {
	const most = 12
	quoted := make([]string, 0, most+1)
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%.40q", name))
	}
	if len(names) > most {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(names)-most))
	}
	return strings.Join(quoted, ", ")
}
