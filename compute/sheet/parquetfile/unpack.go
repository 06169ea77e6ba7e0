package parquetfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/snappy"
	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go/format"
	"github.com/pierrec/lz4/v4"
)

// unpackers fill the room that a page says it needs. parquet-go's own would also bring each codec's packer.
var unpackers = map[format.CompressionCodec]func(room, packed []byte) ([]byte, error){ //nolint:exhaustive // unpack refuses the others
	format.Snappy: snappy.Decode,
	format.Zstd:   func(room, packed []byte) ([]byte, error) { return zstdDecoder().DecodeAll(packed, room[:0]) },
	format.Brotli: func(room, packed []byte) ([]byte, error) {
		return fill(room, brotli.NewReader(bytes.NewReader(packed)))
	},
	format.Gzip: func(room, packed []byte) ([]byte, error) {
		in, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			return nil, err
		}
		return fill(room, in)
	},
	format.Lz4Raw: func(room, packed []byte) ([]byte, error) {
		n, err := lz4.UncompressBlock(packed, room)
		return room[:n], err
	},
}

var zstdDecoder = sync.OnceValue(func() *zstd.Decoder {
	decoder, _ := zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true)) // only a wrong option fails
	return decoder
})

func unpack(codec format.CompressionCodec, packed []byte, size int) ([]byte, error) {
	if codec == format.Uncompressed || len(packed) == 0 {
		return packed, nil
	}
	unpacker := unpackers[codec]
	if unpacker == nil {
		return nil, fmt.Errorf("the compression %s cannot be read; save it with snappy or zstd", codec)
	}
	data, err := unpacker(make([]byte, size), packed)
	if err != nil {
		return nil, fmt.Errorf("a page cannot be unpacked: %v", err) //nolint:errorlint // its io.EOF is no sound end
	}
	return data, nil
}

// fill reads on to the end, where a stream has its checksum.
func fill(room []byte, in io.Reader) ([]byte, error) {
	if _, err := io.ReadFull(in, room); err != nil {
		return nil, err
	}
	more, err := io.Copy(io.Discard, io.LimitReader(in, 1))
	if more > 0 {
		return nil, errors.New("it is longer than it says")
	}
	return room, err
}
