package pdffile

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// ref is the number of an object. A slice of them prints as a PDF array.
type ref int

func (r ref) String() string { return strconv.Itoa(int(r)) + " 0 R" }

func (r ref) append(text []byte) []byte {
	return append(strconv.AppendInt(text, int64(r), 10), " 0 R"...)
}

type object struct {
	text    string // the object, or the entries of a stream's dictionary
	stream  []byte
	deflate bool

	packable bool // it goes into a compressed stream of objects, as the many tags do
	pack     ref  // that stream
	place    int  // within it
}

// objects is the body of a file.
type objects []object

func (o *objects) push(object object) ref {
	*o = append(*o, object)
	return ref(len(*o))
}

func (o *objects) reserve() ref { return o.push(object{}) }

func (o *objects) set(r ref, format string, args ...any) {
	(*o)[r-1].text = fmt.Sprintf(format, args...)
}

func (o *objects) add(format string, args ...any) ref {
	return o.push(object{text: fmt.Sprintf(format, args...)})
}

func (o *objects) addPackable(format string, args ...any) ref {
	return o.push(object{text: fmt.Sprintf(format, args...), packable: true})
}

// pack moves the packable objects into streams.
func (o *objects) pack() {
	const mostInStream = 2000
	var packable []int
	for i := range *o {
		if (*o)[i].packable {
			packable = append(packable, i)
		}
	}
	for members := range slices.Chunk(packable, mostInStream) {
		var index, body []byte
		for place, i := range members {
			member := &(*o)[i]
			index = fmt.Appendf(index, "%d %d ", i+1, len(body))
			body = append(append(body, member.text...), '\n')
			member.pack, member.place = ref(len(*o)+1), place
		}
		o.addDeflated(fmt.Sprintf("/Type/ObjStm/N %d/First %d", len(members), len(index)), append(index, body...))
	}
}

func (o *objects) addDeflated(entries string, data []byte) ref {
	return o.push(object{text: entries + "/Filter/FlateDecode", stream: data, deflate: true})
}

// deflate packs pages of text quickly, and pictures, which make up most of a large file, more tightly.
func (o objects) deflate() {
	const large, tightLevel = 200_000, 4
	writers := make([][tightLevel + 1]*zlib.Writer, parallel.Workers()) // by level
	parallel.For(len(o), func(worker, i int) {
		if !o[i].deflate {
			return
		}
		level := zlib.BestSpeed
		if len(o[i].stream) > large {
			level = tightLevel
		}
		// The level is valid and a buffer takes every write, so nothing here can fail.
		if writers[worker][level] == nil {
			writers[worker][level], _ = zlib.NewWriterLevel(nil, level)
		}
		var packed bytes.Buffer
		writer := writers[worker][level]
		writer.Reset(&packed)
		_, _ = writer.Write(o[i].stream)
		_ = writer.Close()
		o[i].stream = packed.Bytes()
	})
}

func (o objects) bytes(catalog, info ref) []byte {
	const free, inFile, inStream = 0, 1, 2
	o.pack()
	o.deflate()
	file := []byte("%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
	var index []byte
	list := func(kind byte, where, place int) {
		index = binary.BigEndian.AppendUint64(append(index, kind), uint64(where)<<16|uint64(place))
	}
	list(free, 0, math.MaxUint16)
	for i, object := range o {
		if object.packable {
			list(inStream, int(object.pack), object.place)
		} else {
			list(inFile, len(file), 0)
			file = object.appendTo(file, i+1)
		}
	}
	id, start := sha256.Sum256(file), len(file)
	list(inFile, start, 0)
	var last objects
	last.addDeflated(fmt.Sprintf("/Type/XRef/W[1 6 2]/Size %d/Root %v/Info %v/ID[<%x><%[4]x>]", len(o)+2, catalog, info, id[:16]), index)
	last.deflate()
	return fmt.Appendf(last[0].appendTo(file, len(o)+1), "startxref\n%d\n%%%%EOF\n", start)
}

func (o object) appendTo(file []byte, number int) []byte {
	if o.stream == nil {
		return fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", number, o.text)
	}
	return fmt.Appendf(file, "%d 0 obj\n<<%s/Length %d>>\nstream\n%s\nendstream\nendobj\n", number, o.text, len(o.stream), o.stream)
}

// indexOf returns the place of value in list, to which it adds the value if need be.
func indexOf[T comparable](list *[]T, value T) int {
	if i := slices.Index(*list, value); i >= 0 {
		return i
	}
	*list = append(*list, value)
	return len(*list) - 1
}

// textString spells text for a viewer's own display.
func textString(text string) string { return "<FEFF" + utf16Hex(text) + ">" }

func utf16Hex(text string) string {
	var hex []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		hex = appendCode(hex, unit)
	}
	return string(hex)
}

func appendCode(hex []byte, code uint16) []byte {
	const digits = "0123456789ABCDEF"
	return append(hex, digits[code>>12], digits[code>>8&15], digits[code>>4&15], digits[code&15])
}

// appendDecimal writes n/scale, where scale is a power of ten.
func appendDecimal(text []byte, n, scale int64) []byte {
	if n < 0 {
		text, n = append(text, '-'), -n
	}
	text = strconv.AppendInt(text, n/scale, 10)
	if n %= scale; n != 0 {
		text = append(text, '.')
	}
	for ; n != 0; n %= scale {
		scale /= 10
		text = append(text, byte('0'+n/scale))
	}
	return text
}

func appendLength(text []byte, u vector.Unit) []byte {
	return appendDecimal(text, int64(u), vector.PerPoint)
}

func length(u vector.Unit) []byte { return appendLength(nil, u) }

// appendFraction writes n/255.
func appendFraction(text []byte, n uint8) []byte {
	return appendDecimal(text, (int64(n)*1000+127)/255, 1000)
}
