package secret

import (
	"bytes"
	"io"
)

// mostHeld is how much of a line without an end is held back.
const mostHeld = 1 << 20

// Writer hides secrets in what passes through it, even if they come in several writes. It holds back a line until that ends.
type Writer struct {
	set  *Set
	to   io.Writer
	held []byte
}

// Hiding returns a Writer to a destination that never fails.
func (s *Set) Hiding(to io.Writer) *Writer { return &Writer{set: s, to: to} }

func (w *Writer) Write(data []byte) (int, error) {
	if w.set.IsEmpty() {
		return w.to.Write(data)
	}
	ended := bytes.LastIndexAny(data, "\r\n") + 1
	w.held = append(w.held, data[:ended]...)
	if ended > 0 {
		w.Flush()
	}
	w.held = append(w.held, data[ended:]...)
	if len(w.held) > mostHeld+w.set.longest() {
		hidden := w.set.Hide(string(w.held))
		cut := max(0, len(hidden)-w.set.longest())
		_, _ = io.WriteString(w.to, hidden[:cut])
		w.held = []byte(hidden[cut:])
	}
	return len(data), nil
}

// Flush passes on what was held back.
func (w *Writer) Flush() {
	if len(w.held) > 0 {
		_, _ = io.WriteString(w.to, w.set.Hide(string(w.held)))
		w.held = w.held[:0]
	}
}
