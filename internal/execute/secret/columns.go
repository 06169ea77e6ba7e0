package secret

import (
	"bytes"
	"io"

	"github.com/parquet-go/parquet-go"
	"github.com/pierrec/lz4/v4"
)

// inParquet searches the columns of text.
func (s *Set) inParquet(packed whole, _ int) (found string) {
	defer func() { _ = recover() }() // the library panics at some damaged files
	file, err := parquet.OpenFile(packed, packed.Size(), parquet.SkipBloomFilters(true), parquet.SkipPageIndex(true))
	if err != nil {
		return ""
	}
	for _, group := range file.RowGroups() {
		for _, column := range group.ColumnChunks() {
			if kind := column.Type().Kind(); found == "" && (kind == parquet.ByteArray || kind == parquet.FixedLenByteArray) {
				found = s.inColumn(column)
			}
		}
	}
	return found
}

func (s *Set) inColumn(column parquet.ColumnChunk) string {
	reader := parquet.NewColumnChunkValueReader(column)
	defer reader.Close() //nolint:errcheck // only read
	var text []byte
	for values := make([]parquet.Value, 1024); ; text = text[:0] {
		count, err := reader.ReadValues(values)
		for _, value := range values[:count] {
			text = append(append(text, value.ByteArray()...), '\n')
		}
		if found := s.In(text); found != "" || err != nil {
			return found
		}
	}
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
