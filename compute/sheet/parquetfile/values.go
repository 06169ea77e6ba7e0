package parquetfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/encoding/bytestreamsplit"
	"github.com/parquet-go/parquet-go/encoding/delta"
	"github.com/parquet-go/parquet-go/encoding/plain"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/format"
)

// Value is a cell, or an item of a cell that is a list.
type Value struct {
	Bytes     []byte // a number is little-endian, and a Boolean is 0 or 1
	Column    int
	IsNull    bool
	Continues bool // it is not the first of its list
}

// Int is a value of the kind Int32 or Int64.
func (v Value) Int() int64 {
	if len(v.Bytes) == 4 {
		return int64(int32(binary.LittleEndian.Uint32(v.Bytes)))
	}
	return int64(binary.LittleEndian.Uint64(v.Bytes))
}

// Float is a value of the kind Float or Double.
func (v Value) Float() float64 {
	if len(v.Bytes) == 4 {
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(v.Bytes)))
	}
	return math.Float64frombits(binary.LittleEndian.Uint64(v.Bytes))
}

// values are those of a page that are not null, one after another.
type values struct {
	data   []byte
	width  int      // of each, or 0
	starts []uint32 // of each if they have no one width, and then the end
}

func (v *values) count() int {
	if v.width == 0 {
		return max(len(v.starts)-1, 0)
	}
	return len(v.data) / v.width
}

func (v *values) at(i int) []byte {
	if v.width == 0 {
		return v.data[v.starts[i]:v.starts[i+1]]
	}
	return v.data[i*v.width : (i+1)*v.width]
}

var errShortPage = errors.New("a page holds fewer values than it says")

var encodings = map[format.Encoding]encoding.Encoding{ //nolint:exhaustive // the others hold levels, bits or places in a dictionary
	format.Plain:                &plain.Encoding{},
	format.DeltaBinaryPacked:    &delta.BinaryPackedEncoding{},
	format.DeltaLengthByteArray: &delta.LengthByteArrayEncoding{},
	format.DeltaByteArray:       &delta.ByteArrayEncoding{},
	format.ByteStreamSplit:      &bytestreamsplit.Encoding{},
}

func (c Column) decode(data []byte, how format.Encoding, count int) (v values, err error) {
	v.width = c.width()
	switch decoder := encodings[how]; {
	case count == 0:
	case c.Kind == format.Boolean && how == format.Plain:
		v.data = bitsAsBytes(data)
	case c.Kind == format.Boolean && how == format.RLE:
		runs, _ := cutPrefixed(data)
		v.data, err = (&rle.Encoding{BitWidth: 1}).DecodeLevels(nil, runs)
	case decoder == nil:
		err = fmt.Errorf("values in the encoding %s cannot be read", how)
	case c.Kind == format.ByteArray:
		v.data, v.starts, err = decoder.DecodeByteArray(make([]byte, 0, len(data)), data, nil)
	case how == format.Plain:
		v.data = data
	case how == format.DeltaBinaryPacked && c.Kind == format.Int32:
		v.data, err = littleEndian(decoder.DecodeInt32(nil, data))
	case how == format.DeltaBinaryPacked && c.Kind == format.Int64:
		v.data, err = littleEndian(decoder.DecodeInt64(nil, data))
	default:
		v.data, err = decoder.DecodeFixedLenByteArray(nil, data, v.width)
	}
	if err == nil && v.count() < count {
		err = errShortPage
	}
	return v, err
}

func bitsAsBytes(bits []byte) []byte {
	spread := make([]byte, 8*len(bits))
	for i := range spread {
		spread[i] = bits[i/8] >> (i % 8) & 1
	}
	return spread
}

func littleEndian[T int32 | int64](numbers []T, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return binary.Append(nil, binary.LittleEndian, numbers)
}

// cutPrefixed splits off as many bytes as the first four say.
func cutPrefixed(data []byte) (first, rest []byte) {
	end := 4 + int(binary.LittleEndian.Uint32(data))
	return data[4:end], data[end:]
}
