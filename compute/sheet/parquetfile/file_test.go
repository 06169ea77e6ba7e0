package parquetfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
)

// record has each kind of value, in each of its encodings.
type record struct {
	Flag     bool
	Maybe    *bool
	Small    int32 `parquet:",delta"`
	Large    int64 `parquet:",delta"`
	Plain    *int64
	Listed   int64   `parquet:",dict"`
	Single   float32 `parquet:",split"`
	Double   float64 `parquet:",split"`
	Text     string  `parquet:",plain"`
	Lengths  string
	Prefixes string  `parquet:",delta"`
	Word     *string `parquet:",dict"`
	Fixed    [3]byte
	Items    []int32 `parquet:",list"`
	Nested   []struct{ Words []string }
}

func sometimes[T any](r *rand.Rand, value T) *T {
	if r.IntN(3) == 0 {
		return nil
	}
	return &value
}

func randomRecord(r *rand.Rand) record {
	word := func() string { return strings.Repeat(string(rune('a'+r.IntN(3))), r.IntN(5)) }
	return record{
		Flag: r.IntN(9) == 0, Maybe: sometimes(r, r.IntN(2) == 0),
		Small: int32(r.Uint32()), Large: int64(r.Uint64()), Plain: sometimes(r, -r.Int64()), Listed: r.Int64N(4),
		Single: r.Float32(), Double: r.NormFloat64(),
		Text: word(), Lengths: word(), Prefixes: word(), Word: sometimes(r, word()), Fixed: [3]byte{1, byte(r.Int()), 3},
		Items:  []int32{r.Int32(), -2, 3}[:r.IntN(4)],
		Nested: []struct{ Words []string }{{[]string{word(), word()}}, {}, {[]string{word()}}}[:r.IntN(4)],
	}
}

var codecs = []compress.Codec{&parquet.Uncompressed, &parquet.Snappy, &parquet.Gzip, &parquet.Brotli, &parquet.Zstd, &parquet.Lz4Raw}

func written(t *testing.T, records []record, options ...parquet.WriterOption) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := parquet.Write(&data, records, append(options, parquet.PageBufferSize(256), parquet.MaxRowsPerRowGroup(150))...); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func randomRecords(seed uint64, count int) []record {
	r, records := rand.New(rand.NewPCG(seed, 0)), make([]record, count)
	for i := range records {
		records[i] = randomRecord(r)
	}
	return records
}

// read spells each row of a file.
func read(data []byte) (rows []string, err error) {
	file, err := Open(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
	if err != nil {
		return nil, err
	}
	for row, err := range file.Rows() {
		if err != nil {
			return nil, err
		}
		rows = append(rows, fmt.Sprint(row))
	}
	return rows, nil
}

func spelled(records []record) (rows []string) {
	schema := parquet.SchemaOf(record{})
	for _, r := range records {
		var row []Value
		for _, v := range schema.Deconstruct(nil, r) {
			row = append(row, Value{Bytes: v.Bytes(), Column: v.Column(), IsNull: v.IsNull(), Continues: v.RepetitionLevel() > 0})
		}
		rows = append(rows, fmt.Sprint(row))
	}
	return rows
}

func TestRowsAreThoseThatWereWritten(t *testing.T) {
	for i, codec := range codecs {
		for _, version := range []int{1, 2} {
			records := randomRecords(uint64(2*i+version), 200)
			got, err := read(written(t, records, parquet.Compression(codec), parquet.DataPageVersion(version)))
			if err != nil || !slices.Equal(got, spelled(records)) {
				t.Errorf("%s, pages of version %d: the %d rows differ (%v)", codec, version, len(got), err)
			}
		}
	}
}

func TestDamageIsNeverASoundEnd(t *testing.T) {
	r, refused := rand.New(rand.NewPCG(1, 2)), 0
	for _, codec := range codecs {
		sound := written(t, randomRecords(3, 20), parquet.Compression(codec))
		for range 150 {
			data := slices.Clone(sound)
			at := r.IntN(len(data))
			data[at] ^= 1 << r.IntN(8)
			rows, err := read(data)
			if err != nil {
				refused++
			}
			if errors.Is(err, io.EOF) || err == nil && len(rows) != 20 {
				t.Errorf("%s, byte %d: %d rows, and the error %v", codec, at, len(rows), err)
			}
		}
		if _, err := read(sound[:len(sound)-1]); !errors.Is(err, errNoFooter) {
			t.Errorf("%s: a file that is cut off gives %v", codec, err)
		}
	}
	if refused == 0 {
		t.Error("no damage was found")
	}
}

// The checksum would hide what the codecs make of damage.
func TestDamagedPagesDoNotUnpack(t *testing.T) {
	text := []byte(strings.Repeat("to be packed, ", 40))
	for _, codec := range codecs[1:] {
		packed, err := codec.Encode(nil, text)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := unpack(codec.CompressionCodec(), packed, len(text)); err != nil || !bytes.Equal(got, text) {
			t.Errorf("%s: a sound page gives %q, %v", codec, got, err)
		}
		if _, err := unpack(codec.CompressionCodec(), packed[:len(packed)-3], len(text)); err == nil {
			t.Errorf("%s: a page that is cut off unpacks", codec)
		}
	}
}
