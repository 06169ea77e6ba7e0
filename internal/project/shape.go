package project

import (
	"fmt"

	"github.com/goccy/go-yaml/token"

	"github.com/reprint-reports/reprint/internal/base/value"
)

const (
	// mostYAMLNodes stops aliases of aliases from multiplying without end.
	mostYAMLNodes = 1_000_000
	// textPerValue is how many bytes of a long text count as one more value.
	textPerValue = 256

	mostKeys   = 100_000 // of one mapping
	longestKey = 1024    // bytes
)

var errTooMuchYAML = fmt.Errorf("the YAML holds more than %d values, or nests them more than %d deep", mostYAMLNodes, value.MostNesting)

// checkShape refuses what the parser would take too long over: its work grows with the
// square of the nesting and of a mapping's keys, and each value holds all the keys above it.
func checkShape(tokens token.Tokens) (at *token.Token, err error) {
	type block struct{ column, keys int }
	var blocks []block // the open lists and mappings that indents make
	brackets := 0
	enter := func(start *token.Token) *block {
		for len(blocks) > 0 && blocks[len(blocks)-1].column > start.Position.Column {
			blocks = blocks[:len(blocks)-1]
		}
		if len(blocks) == 0 || blocks[len(blocks)-1].column < start.Position.Column {
			blocks = append(blocks, block{column: start.Position.Column})
		}
		return &blocks[len(blocks)-1]
	}
	for _, at := range tokens {
		switch key := at.Prev; {
		case at.Type == token.SequenceStartType || at.Type == token.MappingStartType:
			brackets++
		case at.Type == token.SequenceEndType || at.Type == token.MappingEndType:
			brackets = max(brackets-1, 0)
		case at.Type == token.SequenceEntryType || at.Type == token.MappingKeyType:
			enter(at)
		case at.Type != token.MappingValueType || key == nil:
		case len(key.Value) > longestKey:
			return at, fmt.Errorf("this key has more than %d bytes", longestKey)
		case brackets == 0:
			mapping := enter(key)
			if mapping.keys++; mapping.keys > mostKeys {
				return at, fmt.Errorf("this mapping has more than %d keys; keep such data as a table or as JSON", mostKeys)
			}
		}
		if len(blocks)+brackets > value.MostNesting {
			return at, errTooMuchYAML
		}
	}
	return nil, nil
}
