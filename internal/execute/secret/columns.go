package secret

import (
	"bytes"
	"io"

	"github.com/parquet-go/parquet-go/format"
	"github.com/pierrec/lz4/v4"

	"github.com/reprint-reports/reprint/compute/sheet/parquetfile"
)

// inParquet searches the columns of text.
func (s *Set) inParquet(packed whole, _ int) (found string) {
	file, err := parquetfile.Open(io.NewSectionReader(packed, 0, packed.Size()))
	if err != nil {
		return ""
	}
	for i, column := range file.Columns {
		if found == "" && (column.Kind == format.ByteArray || column.Kind == format.FixedLenByteArray) {
			found = s.inColumn(file, i)
		}
	}
	return found
}

// inColumn searches as much of a column as can be read.
func (s *Set) inColumn(file *parquetfile.File, column int) string {
	const batch = 1 << 16
	var text []byte
	for row := range file.RowsOf(column) { //nolint:errcheck // damage ends the rows
		for _, value := range row {
			text = append(append(text, value.Bytes...), '\n')
		}
		if len(text) >= batch {
			if found := s.In(text); found != "" {
				return found
			}
			text = text[:0]
		}
	}
	return s.In(text)
}

const lz4Magic = "\x04\x22\x4d\x18"

// inArrow searches a Feather file, each of whose buffers is a frame of LZ4 or zstd that starts at a multiple of eight.
func (s *Set) inArrow(packed whole, depth int) (found string) {
	data, _ := io.ReadAll(io.NewSectionReader(packed, 0, min(packed.Size(), mostLoaded))) // it has been read once
	for at := 0; at < len(data) && found == ""; at += 8 {
		switch rest := data[at:]; {
		case starts(rest, lz4Magic):
			found = s.unbounded().inBytes(lz4.NewReader(bytes.NewReader(rest)))
		case starts(rest, zstdMagic):
			found = s.unbounded().inZstd(bytes.NewReader(rest), depth)
		}
	}
	if found == "" {
		return s.unbounded().In(data)
	}
	return found
}

// unbounded is for data whose strings have nothing between them.
func (s *Set) unbounded() *Set {
	all := &Set{}
	for _, needle := range s.needles {
		needle.bounded = false
		all.needles = append(all.needles, needle)
	}
	return all
}
