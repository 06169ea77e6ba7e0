package sheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/compute/parallel"
)

var errOpenQuote = errors.New("a quote is never closed, as in a truncated file")

// blocks spares each of many small files the growing of its own.
var blocks = sync.Pool{New: func() any { return new(Block) }}

// Scan reads the rows in blocks. It calls parse for several blocks at once, each with the state of
// its worker, and then use with that state, for one block at a time and in the file's order.
func Scan[State any](r *Reader, parse func(*State, *Block), use func(*State) error) error {
	in, err := r.toScan().lines(r.options)
	if err != nil {
		return inFile(r.Name, err)
	}
	defer func() { _ = in.close() }()

	// Each block takes the outcome of those before it from one channel and passes it on through the next.
	var reading sync.Mutex
	latest := make(chan error, 1)
	latest <- nil
	// Reading and use are serial, so more workers than this would only wait.
	const mostWorkers = 8
	parallel.For(min(parallel.Workers(), mostWorkers), func(_, _ int) {
		var state State
		block := blocks.Get().(*Block)
		defer blocks.Put(block)
		for outcome := error(nil); outcome == nil; {
			reading.Lock()
			piece, line, err := in.next(block.text, blockBytes, r.separator)
			last, before, after := in.done, latest, make(chan error, 1)
			latest = after
			reading.Unlock()

			if err == nil {
				err = r.load(block, piece, line, last)
			}
			if err == nil {
				parse(&state, block)
			}
			if outcome = cmp.Or(<-before, err); outcome == nil {
				outcome = use(&state)
			}
			after <- outcome
		}
	})
	if err := <-latest; !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func (r *Reader) load(b *Block, piece []byte, line int, last bool) error {
	if err := r.split(b, piece, line); err != nil {
		return err
	}
	b.dropBefore(r.dataLine)
	if last {
		r.dropFooter(b)
	}
	return nil
}

func (r *Reader) split(b *Block, piece []byte, line int) error {
	if !utf8.Valid(piece) {
		for text := range bytes.Lines(piece) {
			if !utf8.Valid(text) {
				break
			}
			line++
		}
		err := fmt.Errorf("the text is not UTF-8: save it as that, or set %s, such as to windows-1252", r.options.Setting("encoding"))
		return &Error{r.Name, line, err}
	}
	if unclosed := b.split(piece, r.separator, line); unclosed > 0 {
		return &Error{r.Name, unclosed, errOpenQuote}
	}
	return nil
}
