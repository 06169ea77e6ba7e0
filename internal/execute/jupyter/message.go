package jupyter

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// delimiter stands between a message's routing and its signature.
const delimiter = "<IDS|MSG>"

type header struct {
	ID      string `json:"msg_id"`
	Type    string `json:"msg_type"`
	Session string `json:"session"`
	User    string `json:"username"`
	Date    string `json:"date"`
	Version string `json:"version"`
}

// message is one of Jupyter's protocol.
type message struct {
	header, parent header
	content        json.RawMessage
}

// content has the fields of every message that is read here. A notebook saves its outputs in the same form.
type content struct {
	OutputType string `json:"output_type"` // of a saved output
	size       int    // in bytes, as it was sent

	Stream string    `json:"name"`
	Text   multiline `json:"text"`

	Data      bundle                     `json:"data"`
	Metadata  map[string]json.RawMessage `json:"metadata"`
	Transient struct {
		DisplayID string `json:"display_id"`
	} `json:"transient"`
	Wait bool   `json:"wait"`
	Comm string `json:"comm_id"`

	ErrorName  string   `json:"ename"`
	ErrorValue string   `json:"evalue"`
	Traceback  []string `json:"traceback"`

	State   string `json:"execution_state"`
	Status  string `json:"status"`
	Payload []struct {
		Source string `json:"source"`
	} `json:"payload"`
}

// multiline is text, which a notebook may save as a list of lines.
type multiline string

// UnmarshalJSON implements json.Unmarshaler.
func (m *multiline) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(m))
	}
	var lines []string
	err := json.Unmarshal(data, &lines)
	*m = multiline(strings.Join(lines, ""))
	return err
}

// read passes over fields of another type than the protocol's, such as the [] that R writes for {}.
func (m message) read() (c content, err error) {
	err = json.Unmarshal(m.content, &c)
	if _, isMistyped := errors.AsType[*json.UnmarshalTypeError](err); err == nil || isMistyped {
		return c, nil
	}
	return c, fmt.Errorf("the kernel sent a %s that cannot be read: %w", m.header.Type, err)
}

// session signs and checks the messages of one kernel.
type session struct{ id, key string }

func newSession() session { return session{rand.Text(), rand.Text()} }

func (s session) compose(kind string, content json.RawMessage) message {
	date := time.Now().UTC().Format("2006-01-02T15:04:05.000000Z")
	return message{header: header{rand.Text(), kind, s.id, "reprint", date, "5.3"}, content: content}
}

func (s session) sign(parts [][]byte) []byte {
	mac := hmac.New(sha256.New, []byte(s.key))
	for _, part := range parts {
		mac.Write(part)
	}
	return hex.AppendEncode(nil, mac.Sum(nil))
}

func (s session) encode(m message) [][]byte {
	parent := []byte("{}")
	if m.parent.ID != "" {
		parent = jsonOf(m.parent)
	}
	parts := [][]byte{jsonOf(m.header), parent, []byte("{}"), m.content}
	return append([][]byte{[]byte(delimiter), s.sign(parts)}, parts...)
}

func (s session) decode(frames [][]byte) (m message, err error) {
	at := slices.IndexFunc(frames, func(frame []byte) bool { return string(frame) == delimiter })
	if at < 0 || len(frames) < at+6 {
		return m, errors.New("the kernel sent something that is no Jupyter message")
	}
	parts := frames[at+2 : at+6]
	if !hmac.Equal(frames[at+1], s.sign(parts)) {
		return m, errors.New("the kernel sent a message with a wrong signature")
	}
	_ = json.Unmarshal(parts[1], &m.parent) // kernels spell the lack of one in several ways
	m.content = parts[3]
	return m, json.Unmarshal(parts[0], &m.header)
}

func jsonOf[T header | string | request | connection | figures](v T) []byte {
	data, _ := json.Marshal(v) // none of these can fail
	return data
}
