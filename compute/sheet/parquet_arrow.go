package sheet

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"time"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/reprint-reports/reprint/compute/sheet/parquetfile"
)

// arrowMeaning is what Arrow knows of a column, and Parquet has no type for.
type arrowMeaning struct {
	zone     string
	duration time.Duration // what a column of durations counts
	period   string        // the frequency of a column of pandas' periods
}

// The places of fields in the tables of Arrow's Message.fbs and Schema.fbs, and the numbers of two of its types.
const (
	messageHeader = 2
	schemaFields  = 1
	fieldTypeName = 2
	fieldType     = 3
	fieldChildren = 5
	fieldMetadata = 6
	timestampZone = 1
	durationUnit  = 0
	pairKey       = 0
	pairValue     = 1

	arrowTimestamp = 10
	arrowDuration  = 18
)

var arrowUnits = []time.Duration{time.Second, time.Millisecond, time.Microsecond, time.Nanosecond}

type arrowTable struct{ flatbuffers.Table }

func slot(field int) flatbuffers.VOffsetT { return flatbuffers.VOffsetT(4 + 2*field) }

func (t arrowTable) offset(field int) flatbuffers.UOffsetT {
	return flatbuffers.UOffsetT(t.Offset(slot(field)))
}

func (t arrowTable) tableAt(place flatbuffers.UOffsetT) arrowTable {
	return arrowTable{flatbuffers.Table{Bytes: t.Bytes, Pos: t.Indirect(place)}}
}

func (t arrowTable) child(field int) arrowTable { return t.tableAt(t.Pos + t.offset(field)) }

func (t arrowTable) text(field int) string {
	if at := t.offset(field); at != 0 {
		return t.String(t.Pos + at)
	}
	return ""
}

func (t arrowTable) list(field int) (items []arrowTable) {
	if at := t.offset(field); at != 0 {
		for i := range t.VectorLen(at) {
			items = append(items, t.tableAt(t.Vector(at)+flatbuffers.UOffsetT(i*flatbuffers.SizeUOffsetT)))
		}
	}
	return items
}

// arrowMeanings returns one meaning for each leaf of the Arrow schema that a file may carry, in the order of its columns.
func arrowMeanings(file *parquetfile.File) ([]arrowMeaning, error) {
	encoded, found := file.Lookup("ARROW:schema")
	if !found {
		return nil, nil
	}
	message, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return nil, damaged(err)
	}
	message = bytes.TrimPrefix(message, []byte{0xff, 0xff, 0xff, 0xff})[flatbuffers.SizeUint32:] // a mark, and the length
	root := arrowTable{flatbuffers.Table{Bytes: message}}.tableAt(0)
	var meanings []arrowMeaning
	room := len(message) // more fields than bytes can only be a loop
	var visit func(fields []arrowTable)
	visit = func(fields []arrowTable) {
		if room -= len(fields); room < 0 {
			return
		}
		for _, field := range fields {
			if children := field.list(fieldChildren); children != nil {
				visit(children)
			} else {
				meanings = append(meanings, meaningOfField(field))
			}
		}
	}
	if visit(root.child(messageHeader).list(schemaFields)); room < 0 {
		return nil, damaged(errors.New("its Arrow schema holds itself"))
	}
	return meanings, nil
}

func meaningOfField(field arrowTable) (meaning arrowMeaning) {
	switch field.GetByteSlot(slot(fieldTypeName), 0) {
	case arrowTimestamp:
		meaning.zone = field.child(fieldType).text(timestampZone)
	case arrowDuration:
		const milliseconds = 1
		duration := field.child(fieldType)
		meaning.duration = arrowUnits[duration.GetInt16Slot(slot(durationUnit), milliseconds)]
	}
	metadata := map[string]string{}
	for _, pair := range field.list(fieldMetadata) {
		metadata[pair.text(pairKey)] = pair.text(pairValue)
	}
	var period struct{ Freq string }
	if metadata["ARROW:extension:name"] == "pandas.period" && json.Unmarshal([]byte(metadata["ARROW:extension:metadata"]), &period) == nil {
		meaning.period = period.Freq
	}
	return meaning
}
