package meta

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// mostNodes stops aliases of aliases from multiplying without end.
const mostNodes = 200_000

// Parse reads YAML whose first line is at start. An empty text gives nil.
func Parse(start diag.Pos, text string) (*Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return nil, syntaxError(start, err)
	}
	if len(document.Content) == 0 {
		return nil, nil
	}
	c := converter{start: start}
	root := c.convert(document.Content[0], 0)
	if c.nodes > mostNodes {
		return nil, start.Errorf("the YAML holds more than %d values, or nests them more than %d deep", mostNodes, value.MostNesting)
	}
	return root, nil
}

func syntaxError(pos diag.Pos, err error) error {
	message, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if _, err := fmt.Sscanf(message, "line %d:", &line); err == nil {
		_, message, _ = strings.Cut(message, ": ")
	}
	pos.Line += line - 1
	return pos.Errorf("this is not valid YAML: %s", message)
}

type converter struct {
	start diag.Pos
	nodes int
}

func (c *converter) pos(source *yaml.Node) diag.Pos {
	return diag.Pos{File: c.start.File, Line: c.start.Line + source.Line - 1}
}

func (c *converter) convert(source *yaml.Node, depth int) *Node {
	if depth > value.MostNesting {
		c.nodes = mostNodes
	}
	if c.nodes += 1 + len(source.Value)/256; c.nodes > mostNodes {
		return &Node{}
	}
	if source.Kind == yaml.AliasNode {
		return c.convert(source.Alias, depth+1)
	}
	n := &Node{Pos: c.pos(source), kind: source.Kind, tag: source.ShortTag(), text: source.Value, isPlain: source.Style == 0}
	if source.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		n.Pos.Line++ // its text starts below the | or the >
	}
	if n.tag == "!!null" {
		n.text = ""
	}
	for i, item := range source.Content {
		if source.Kind == yaml.SequenceNode {
			n.children = append(n.children, c.convert(item, depth+1))
		} else if i%2 == 1 {
			n.add(source.Content[i-1].Value, c.pos(source.Content[i-1]), c.convert(item, depth+1))
		}
	}
	return n
}
