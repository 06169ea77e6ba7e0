// Package parquetfile walks the rows of a Parquet file. The metadata and the encodings are read by parquet-go's
// own parts. Its main package is left out, since that brings a writer and protobuf, a tenth of the whole program.
package parquetfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// File is an open Parquet file.
type File struct {
	Columns []Column
	saved   *io.SectionReader
	footer  format.FileMetaData
}

var (
	errEncrypted = errors.New("it is encrypted")
	errNoFooter  = errors.New("its footer is missing")
	errRowCount  = errors.New("it has another number of rows than the footer gives")
)

// Open reads a file's footer.
func Open(saved *io.SectionReader) (file *File, err error) {
	defer asError(&err)
	footer, err := footerOf(saved)
	if err != nil {
		return nil, err
	}
	file = &File{saved: saved}
	if err := thrift.NewDecoder(new(thrift.CompactProtocol).NewReaderFromBytes(footer)).Decode(&file.footer); err != nil {
		return nil, fmt.Errorf("its footer cannot be read: %v", err) //nolint:errorlint // its io.EOF is no sound end
	}
	if file.footer.EncryptionAlgorithm.Value != nil {
		return nil, errEncrypted
	}
	if file.Columns, err = columnsOf(file.footer.Schema); err != nil {
		return nil, err
	}
	for _, group := range file.footer.RowGroups {
		if len(group.Columns) != len(file.Columns) || group.NumRows < 0 {
			return nil, errors.New("a group of rows does not fit the schema")
		}
	}
	return file, nil
}

// asError is deferred around the library's decoders, which trust the lengths in a file.
func asError(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%v", cause)
	}
}

func footerOf(saved *io.SectionReader) ([]byte, error) {
	var tail [8]byte // the footer's length, and a mark
	end := saved.Size() - int64(len(tail))
	if n, _ := saved.ReadAt(tail[:], end); n < len(tail) {
		return nil, errNoFooter
	}
	length, mark := int64(binary.LittleEndian.Uint32(tail[:])), string(tail[4:])
	if mark == "PARE" {
		return nil, errEncrypted
	} else if mark != "PAR1" || length > end {
		return nil, errNoFooter
	}
	footer := make([]byte, length)
	_, err := saved.ReadAt(footer, end-length)
	return footer, err
}

// RowCount is the number of rows that the footer gives.
func (f *File) RowCount() int64 { return f.footer.NumRows }

// UnpackedSize is the number of bytes that the footer gives for all pages.
func (f *File) UnpackedSize() (size int64) {
	for _, group := range f.footer.RowGroups {
		size += group.TotalByteSize
	}
	return size
}

// Lookup returns what the writer noted under a key.
func (f *File) Lookup(key string) (value string, found bool) {
	for _, pair := range f.footer.KeyValueMetadata {
		if pair.Key == key {
			return pair.Value, true
		}
	}
	return "", false
}

// Rows yields each row's values by column: one for each, or several for a list. The next row overwrites them.
// An error is the last thing yielded.
func (f *File) Rows() iter.Seq2[[]Value, error] {
	every := make([]int, len(f.Columns))
	for i := range every {
		every[i] = i
	}
	return f.RowsOf(every...)
}

// RowsOf is Rows for some of the columns. The others are not read.
func (f *File) RowsOf(columns ...int) iter.Seq2[[]Value, error] {
	return func(yield func([]Value, error) bool) {
		for _, group := range f.footer.RowGroups {
			if group.NumRows == 0 || len(columns) == 0 { // it may have no pages to seek
				continue
			}
			chunks := make([]*chunk, len(columns))
			for i, column := range columns {
				chunks[i] = newChunk(f.saved, f.Columns[column], &group.Columns[column].MetaData)
			}
			var row []Value
			for left := group.NumRows; left > 0; left-- {
				var err error
				if row, err = appendRow(row[:0], chunks, left == 1); !yield(row, err) || err != nil {
					return
				}
			}
		}
	}
}

func appendRow(row []Value, chunks []*chunk, isLast bool) ([]Value, error) {
	for _, c := range chunks {
		var err error
		if row, err = c.appendCell(row); err == nil && isLast {
			err = c.end()
		}
		if err != nil {
			return nil, fmt.Errorf("column %q: %w", c.column.Name(), err)
		}
	}
	return row, nil
}
