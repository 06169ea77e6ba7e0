package sheet

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"
)

// packedZones is lib/time/zoneinfo.zip of Go, with IANA's data 2025c, after zstd -19.
// time.LoadLocation would prefer the machine's own files, which differ between machines.
//
//go:embed zoneinfo.zip.zst
var packedZones []byte

var zoneFiles = sync.OnceValues(func() (*zip.Reader, error) {
	archive, err := zstd.DecodeTo(nil, packedZones)
	if err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
})

// zoneNamed takes a name such as Asia/Tokyo, or an offset such as +09:00.
func zoneNamed(name string) (*time.Location, error) {
	if t := new(Time); t.parseZone([]byte(name)) && t.Zone == OffsetZone {
		return time.FixedZone(name, int(t.Offset)), nil
	}
	files, err := zoneFiles()
	if err != nil {
		return nil, err
	}
	rules, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, fmt.Errorf("the time zone %.40q is unknown; save the times in a zone such as Asia/Tokyo or UTC", name)
	}
	return time.LoadLocationFromTZData(name, rules)
}
