package parquetfile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// chunk reads one column of one group of rows, a page at a time.
type chunk struct {
	column     Column
	codec      format.CompressionCodec
	in         *bufio.Reader
	size       int64 // no page can be longer
	dictionary values
	page       page
}

func newChunk(saved *io.SectionReader, column Column, stored *format.ColumnMetaData) *chunk {
	size := min(stored.TotalCompressedSize, saved.Size())
	pages := io.NewSectionReader(saved, cmp.Or(stored.DictionaryPageOffset, stored.DataPageOffset), size)
	return &chunk{column: column, codec: stored.Codec, in: bufio.NewReader(pages), size: size}
}

// appendCell adds the values that the next row has in this column.
func (c *chunk) appendCell(row []Value) ([]Value, error) {
	if more, err := c.hasMore(); !more {
		return nil, cmp.Or(err, errRowCount)
	}
	row = append(row, c.page.take(&c.column))
	for c.column.IsList() { // which may go on in the next page
		if more, err := c.hasMore(); !more || !c.page.continues() {
			return row, err
		}
		row = append(row, c.page.take(&c.column))
	}
	return row, nil
}

// end fails if values are left.
func (c *chunk) end() error {
	more, err := c.hasMore()
	if more {
		return errRowCount
	}
	return err
}

func (c *chunk) hasMore() (bool, error) {
	for c.page.next == c.page.count {
		if _, err := c.in.Peek(1); errors.Is(err, io.EOF) {
			return false, nil
		}
		if err := c.readPage(); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (c *chunk) readPage() (err error) {
	defer asError(&err)
	var header format.PageHeader
	if err := thrift.NewDecoder(new(thrift.CompactProtocol).NewReader(c.in)).Decode(&header); err != nil {
		return fmt.Errorf("a page's header cannot be read: %v", err) //nolint:errorlint // its io.EOF is no sound end
	}
	data, err := c.readBody(&header)
	switch {
	case err != nil:
	case header.Type == format.DictionaryPage && header.DictionaryPageHeader.Valid:
		if data, err = unpack(c.codec, data, int(header.UncompressedPageSize)); err == nil {
			c.dictionary, err = c.column.decode(data, format.Plain, int(header.DictionaryPageHeader.V.NumValues))
		}
	case header.Type == format.DataPage && header.DataPageHeader.Valid:
		c.page, err = c.firstVersion(&header.DataPageHeader.V, data, int(header.UncompressedPageSize))
	case header.Type == format.DataPageV2 && header.DataPageHeaderV2.Valid:
		c.page, err = c.secondVersion(&header.DataPageHeaderV2.V, data, int(header.UncompressedPageSize))
	default:
		err = fmt.Errorf("a page of the type %s cannot be read", header.Type)
	}
	return err
}

var errCutOff = errors.New("a page is cut off")

func (c *chunk) readBody(header *format.PageHeader) ([]byte, error) {
	if int64(header.CompressedPageSize) > c.size || header.CompressedPageSize < 0 {
		return nil, errCutOff
	}
	data := make([]byte, header.CompressedPageSize)
	if _, err := io.ReadFull(c.in, data); err != nil {
		return nil, errCutOff
	}
	if header.CRC != 0 && uint32(header.CRC) != crc32.ChecksumIEEE(data) {
		return nil, errors.New("a page does not match its checksum")
	}
	return data, nil
}
