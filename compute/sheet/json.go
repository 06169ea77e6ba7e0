package sheet

import (
	"bytes"
	"encoding/json"
	"regexp"
	"sync"
)

// JSON is the cause when a file holds JSON or JSON Lines, whose values need not make a table.
type JSON struct {
	Text []byte // unpacked, and in UTF-8
}

func (JSON) Error() string {
	return "this is JSON, which only a file under `data` may be; save it as CSV or Parquet"
}

var jsonStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*(\{\s*"|\[\s*[{\[])`) })

func isJSON(start []byte) bool {
	first, _, _ := bytes.Cut(start, []byte{'\n'})
	return jsonStart().Match(start) || bytes.HasPrefix(first, []byte{'['}) && json.Valid(first)
}
