package live

import (
	"bytes"
	"encoding/json"
	"strings"
)

// node is a JSON value that keeps the order of its members and the spelling of its numbers.
type node struct {
	key      string // within an object
	scalar   string // as JSON; "" for an object or a list
	brackets string // "{}" or "[]"
	members  []*node
}

// parse reads the value at the start of text, and returns the text after it.
func parse(text string) (*node, string, error) {
	var raw json.RawMessage // decoding it first bounds the depth
	decoder := json.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(&raw); err != nil {
		return nil, text, err
	}
	tokens := json.NewDecoder(bytes.NewReader(raw))
	tokens.UseNumber()
	return nextNode(tokens), text[decoder.InputOffset():], nil
}

// nextNode reads from tokens that are known to be valid.
func nextNode(tokens *json.Decoder) *node {
	token, _ := tokens.Token()
	opening, isDelimiter := token.(json.Delim)
	if !isDelimiter {
		return &node{scalar: spell(token)}
	}
	n := &node{brackets: "[]"}
	if opening == '{' {
		n.brackets = "{}"
	}
	for tokens.More() {
		var key json.Token
		if opening == '{' {
			key, _ = tokens.Token()
		}
		member := nextNode(tokens)
		member.key, _ = key.(string)
		n.members = append(n.members, member)
	}
	_, _ = tokens.Token()
	return n
}

// spell writes a scalar as JSON that cannot end a script element.
func spell(token json.Token) string {
	if number, ok := token.(json.Number); ok {
		return number.String()
	}
	spelled, _ := json.Marshal(token) // text, a truth value or null
	return string(spelled)
}

// member returns nil if there is none, or if n is nil.
func (n *node) member(key string) *node {
	if n != nil {
		for _, member := range n.members {
			if member.key == key {
				return member
			}
		}
	}
	return nil
}

// text returns a string's value, a number's spelling, or "".
func (n *node) text() string {
	if n == nil {
		return ""
	}
	text := n.scalar
	_ = json.Unmarshal([]byte(n.scalar), &text) // leaves a number as it is
	return text
}

// lineLength is how long a value may be and still stand on one line, as a row of data should.
const lineLength = 200

// roomLeft returns what remains of room once n is written on one line. It stops counting below zero.
func (n *node) roomLeft(room int) int {
	room -= len(n.key) + len(n.scalar) + len(`"": `)
	for _, member := range n.members {
		if room < 0 {
			break
		}
		room = member.roomLeft(room)
	}
	return room
}

// String returns JSON in which a changed row or point is a changed line.
func (n *node) String() string {
	var out strings.Builder
	n.write(&out, "\n")
	return out.String()
}

func (n *node) write(out *strings.Builder, lineStart string) {
	if n.brackets == "" {
		out.WriteString(n.scalar)
		return
	}
	first, between, last := "", ", ", ""
	if len(n.members) > 0 && n.roomLeft(lineLength) < 0 {
		first, between, last = lineStart+" ", ","+lineStart+" ", lineStart
	}
	out.WriteString(n.brackets[:1] + first)
	for i, member := range n.members {
		if i > 0 {
			out.WriteString(between)
		}
		if n.brackets == "{}" {
			out.WriteString(spell(member.key) + ": ")
		}
		member.write(out, first)
	}
	out.WriteString(last + n.brackets[1:])
}

// Data returns the JSON from which an interactive output draws, or "" if none is found.
func Data(html string) string {
	for _, e := range readPage(html).elements {
		if e.kind == "application/json" {
			return e.text
		}
		if start := dataStart().FindStringIndex(e.text); start != nil {
			_, rest, _ := parse(e.text[start[1]:]) // what is no JSON is all left
			return strings.TrimSuffix(e.text[start[1]:], rest)
		}
	}
	return ""
}

// asData returns the element from which one of our scripts reads a figure.
func (n *node) asData() fragment {
	return fragment{html: `<script type="application/json" id="description">` + "\n" + n.String() + "\n</script>\n"}
}
