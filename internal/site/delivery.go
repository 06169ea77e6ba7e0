package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
)

// publishResults publishes a widget's shards and the script that holds its data, and returns the URL of the latter.
func (p *page) publishResults(widget *document.Widget) string {
	results := []byte("{data: {\n")
	for _, datum := range widget.Data {
		results = fmt.Appendf(results, "%s: %s,\n", quote(datum.Name), p.encode(widget.Pos, datum))
	}
	results = append(results, "}, shards: {\n"...)
	for _, shard := range widget.Shards {
		name, script := p.shard(widget, shard)
		results = fmt.Appendf(results, "%s: %s,\n", quote(shard.Name), quote(p.publish(widget.Pos, name, script)))
	}
	return p.publish(widget.Pos, p.beside(widget.Label, ".js"), delivery(append(results, "}}"...)))
}

// shard returns a shard's file. That of a step's file is made once, however many widgets share it.
func (p *page) shard(widget *document.Widget, shard document.Datum) (name string, script []byte) {
	encode := func() []byte { return delivery(p.encode(widget.Pos, shard)) }
	if shard.Path == "" {
		return p.beside(widget.Label, "/"+shard.Name+".js"), encode()
	}
	shared, _ := p.shards.LoadOrStore(shard.Path, sync.OnceValue(encode))
	return shard.Path + ".js", shared.(func() []byte)()
}

func (p *page) encode(pos diag.Pos, datum document.Datum) []byte {
	encoded, err := datum.JSON()
	p.faults.Add(pos, err)
	return encoded
}

// delivery wraps the parts of some JSON as a classic script, which unlike JSON can be loaded from a page on disk.
func delivery(json ...[]byte) []byte {
	return bytes.Join(slices.Concat([][]byte{[]byte("reprint.deliver(")}, json, [][]byte{[]byte(");\n")}), nil)
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text) // a string always can be
	return quoted
}
