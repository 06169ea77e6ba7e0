package parquetfile

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/format"
)

// page is a decoded page of data, and how far it has been read.
type page struct {
	count      int     // of its values, with the nulls
	repetition []uint8 // for each, above 0 if it continues a list; nil if the column has no lists
	definition []uint8 // for each, how many optional fields of its path are there; nil if none is optional
	values     values
	places     []int32 // in values, if those are a dictionary

	next, nextValue int
}

func (p *page) continues() bool { return p.repetition != nil && p.repetition[p.next] > 0 }

func (p *page) take(column *Column) Value {
	v := Value{Column: column.index, Continues: p.continues(), IsNull: p.definition != nil && p.definition[p.next] != column.optional}
	p.next++
	if v.IsNull {
		return v
	}
	place := p.nextValue
	if p.nextValue++; p.places != nil {
		place = int(p.places[place])
	}
	v.Bytes = p.values.at(place)
	return v
}

// firstVersion reads a page that is packed as a whole, and gives the length of each kind of levels before them.
func (c *chunk) firstVersion(header *format.DataPageHeader, data []byte, size int) (page, error) {
	data, err := unpack(c.codec, data, size)
	if err != nil {
		return page{}, err
	}
	cut := func(highest uint8, how format.Encoding) (levels []byte) {
		if highest > 0 && how != format.RLE {
			err = fmt.Errorf("levels in the encoding %s cannot be read", how)
		} else if highest > 0 {
			levels, data = cutPrefixed(data)
		}
		return levels
	}
	repetition := cut(c.column.lists, header.RepetitionLevelEncoding)
	definition := cut(c.column.optional, header.DefinitionLevelEncoding)
	if err != nil {
		return page{}, err
	}
	return c.decodePage(int(header.NumValues), repetition, definition, data, header.Encoding)
}

// secondVersion reads a page whose levels are not packed, and have their lengths in the header.
func (c *chunk) secondVersion(header *format.DataPageHeaderV2, data []byte, size int) (page, error) {
	middle := int(header.RepetitionLevelsByteLength)
	end := middle + int(header.DefinitionLevelsByteLength)
	repetition, definition, data := data[:middle], data[middle:end], data[end:]
	if header.IsCompressed.V || !header.IsCompressed.Valid {
		var err error
		if data, err = unpack(c.codec, data, size-end); err != nil {
			return page{}, err
		}
	}
	return c.decodePage(int(header.NumValues), repetition, definition, data, header.Encoding)
}

func (c *chunk) decodePage(count int, repetition, definition, data []byte, how format.Encoding) (p page, err error) {
	if p.count = count; count < 0 {
		return page{}, errShortPage
	}
	if p.repetition, err = decodeLevels(repetition, c.column.lists, count); err != nil {
		return page{}, err
	}
	if p.definition, err = decodeLevels(definition, c.column.optional, count); err != nil {
		return page{}, err
	}
	for _, level := range p.definition {
		if level != c.column.optional {
			count--
		}
	}
	if how == format.PlainDictionary || how == format.RLEDictionary { //nolint:staticcheck // files still have it
		p.values = c.dictionary
		p.places, err = decodePlaces(data, count, c.dictionary.count())
	} else {
		p.values, err = c.column.decode(data, how, count)
	}
	return p, err
}

func decodeLevels(data []byte, highest uint8, count int) ([]uint8, error) {
	if highest == 0 {
		return nil, nil
	}
	levels, err := (&rle.Encoding{BitWidth: bits.Len8(highest)}).DecodeLevels(nil, data)
	if err != nil {
		return nil, err
	} else if len(levels) < count {
		return nil, errShortPage
	}
	return levels[:count], nil
}

func decodePlaces(data []byte, count, entries int) ([]int32, error) {
	places, err := new(rle.DictionaryEncoding).DecodeInt32(nil, data)
	if err != nil {
		return nil, err
	}
	places = append(places, make([]int32, max(count-len(places), 0))...) // some writers leave out the last zeros
	if slices.ContainsFunc(places[:count], func(place int32) bool { return place < 0 || int(place) >= entries }) {
		return nil, errors.New("a page refers to a value that its dictionary lacks")
	}
	return places, nil
}
