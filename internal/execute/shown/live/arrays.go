package live

import (
	"encoding/base64"
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"
)

// mostUnpacked is the length, in base64, of the largest array that is worth reading in a diff.
const mostUnpacked = 200_000

// numberTypes read one number of each of Plotly's types of array, whose digit is its size in bytes.
var numberTypes = map[string]func([]byte) float64{
	"i1": func(b []byte) float64 { return float64(int8(b[0])) },
	"u1": func(b []byte) float64 { return float64(b[0]) },
	"i2": func(b []byte) float64 { return float64(int16(binary.LittleEndian.Uint16(b))) },
	"u2": func(b []byte) float64 { return float64(binary.LittleEndian.Uint16(b)) },
	"i4": func(b []byte) float64 { return float64(int32(binary.LittleEndian.Uint32(b))) },
	"u4": func(b []byte) float64 { return float64(binary.LittleEndian.Uint32(b)) },
	"f4": func(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) },
	"f8": func(b []byte) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(b)) },
}

// unpackArrays writes out the arrays that Plotly packs in base64, so that a diff shows the number that moved.
func (n *node) unpackArrays() {
	if numbers := n.unpacked(); numbers != nil {
		n.brackets, n.members = "[]", numbers
		return
	}
	for _, member := range n.members {
		member.unpackArrays()
	}
}

// unpacked returns nil unless n is a packed array that JSON can spell.
func (n *node) unpacked() (members []*node) {
	kind, packed := n.member("dtype").text(), n.member("bdata").text()
	read := numberTypes[kind]
	if read == nil || len(packed) > mostUnpacked {
		return nil
	}
	size := int(kind[1] - '0')
	data, err := base64.StdEncoding.DecodeString(packed)
	if err != nil || len(data)%size != 0 {
		return nil
	}
	for bits := range slices.Chunk(data, size) {
		switch number := read(bits); {
		case math.IsInf(number, 0):
			return nil
		case math.IsNaN(number):
			members = append(members, &node{scalar: "null"})
		default:
			members = append(members, &node{scalar: spell(number)})
		}
	}
	if n.member("shape") == nil {
		return members
	}
	for _, written := range slices.Backward(strings.Split(n.member("shape").text(), ",")) {
		length, err := strconv.Atoi(strings.TrimSpace(written))
		if err != nil || length < 1 {
			return nil
		}
		var rows []*node
		for row := range slices.Chunk(members, length) {
			rows = append(rows, &node{brackets: "[]", members: row})
		}
		members = rows
	}
	if len(members) != 1 {
		return nil
	}
	return members[0].members
}
