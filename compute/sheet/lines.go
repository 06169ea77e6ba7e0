package sheet

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/reprint-reports/reprint/compute/text"
)

// footerBytes is how much text is kept for the last piece, so that a footer is never cut in two.
const footerBytes = 4 << 10

// lines cuts a part into pieces of whole rows, in UTF-8 with LF line ends.
type lines struct {
	name    string
	in      io.Reader
	close   func() error
	rest    []byte // read, but not yet handed out
	line    int    // of the start of rest
	afterCR bool   // the last byte read was a CR, so an LF that follows is part of it
	done    bool
	failure error // why the part ended early, to be returned after the rows before it
}

func (p Part) lines(options Options) (*lines, error) {
	if p.typed {
		options.Encoding = ""
	}
	decoder, err := options.decoder()
	if err != nil {
		return nil, err
	}
	in, err := p.open()
	if err != nil {
		return nil, err
	}
	return &lines{name: p.Name, in: text.NewReader(in, decoder), close: in.Close, line: 1}, nil
}

// next returns about size bytes, in buffer if they fit, and the number of their first line.
// After the last piece it returns io.EOF.
func (l *lines) next(buffer []byte, size int, separator byte) (piece []byte, line int, err error) {
	if l.done {
		if l.failure != nil {
			return nil, 0, &Error{l.name, l.line, l.failure}
		}
		return nil, 0, io.EOF
	}
	piece = append(buffer[:0], l.rest...)
	whole := 0
	for whole == 0 && !l.done {
		if len(piece) > maxLine+footerBytes {
			return nil, 0, &Error{l.name, l.line, errLongLine}
		}
		piece = l.fill(piece, size+footerBytes)
		switch {
		case !l.done:
			whole = wholeRows(piece[:max(0, len(piece)-footerBytes)], separator)
		case l.failure != nil:
			whole = wholeRows(piece, separator)
		default:
			if len(piece) > 0 && piece[len(piece)-1] != '\n' {
				piece = append(piece, '\n')
			}
			whole = len(piece)
		}
	}
	if bytes.IndexByte(piece[:whole], '\n') > maxLine {
		return nil, 0, &Error{l.name, l.line, errLongLine}
	}
	line = l.line
	l.line += bytes.Count(piece[:whole], []byte{'\n'})
	l.rest = append(l.rest[:0], piece[whole:]...)
	return piece[:whole], line, nil
}

// fill appends up to size bytes to piece.
func (l *lines) fill(piece []byte, size int) []byte {
	start := len(piece)
	piece = slices.Grow(piece, size)
	for len(piece) < start+size && !l.done {
		n, err := l.in.Read(piece[len(piece) : start+size])
		piece = piece[:len(piece)+n]
		if l.done = err != nil; l.done && !errors.Is(err, io.EOF) {
			l.failure = err
		}
	}
	return piece[:start+l.unifyLineEnds(piece[start:])]
}

// unifyLineEnds turns CRLF and CR into LF in place, and returns the new length.
func (l *lines) unifyLineEnds(data []byte) int {
	from, to := 0, 0
	for from < len(data) {
		if l.afterCR && data[from] == '\n' {
			from++
		}
		length := bytes.IndexByte(data[from:], '\r')
		if l.afterCR = length >= 0; !l.afterCR {
			if from == to {
				return len(data)
			}
			return to + copy(data[to:], data[from:])
		}
		to += copy(data[to:], data[from:from+length])
		data[to] = '\n'
		from, to = from+length+1, to+1
	}
	return to
}
