package sheet

import (
	"io"
	"sync"
)

// chunksAhead is how many chunks of a file may be unpacked before they are asked for.
const chunksAhead = 128

type chunk struct {
	bytes [blockBytes]byte
	size  int
	err   error // what ended the file, after these bytes
}

var chunks = sync.Pool{New: func() any { return new(chunk) }}

// UnpackAhead starts to unpack a packed table for its next Scan. One stream can be unpacked
// only by one core, so the way to use more is to start on the files that come next.
// The caller calls stop once it has scanned the table, or will not.
func (r *Reader) UnpackAhead() (stop func()) {
	if r.part.container == "" || r.part.typed {
		return func() {}
	}
	a := &ahead{ready: make(chan *chunk, chunksAhead), stopped: make(chan struct{})}
	go a.unpack(r.part)
	r.ahead.Store(a)
	return func() {
		r.ahead.Store(nil)
		close(a.stopped)
	}
}

// toScan returns the part, reading from what was unpacked ahead if no other scan has taken that.
func (r *Reader) toScan() Part {
	part := r.part
	if a := r.ahead.Swap(nil); a != nil {
		part.open = func() (io.ReadCloser, error) { return io.NopCloser(a), nil }
	}
	return part
}

type ahead struct {
	ready   chan *chunk
	stopped chan struct{}
	current *chunk
	taken   int // bytes of current
}

func (a *ahead) unpack(part Part) {
	in, err := part.open()
	if err != nil {
		a.ready <- &chunk{err: err}
		return
	}
	defer func() { _ = in.Close() }()
	for err == nil {
		next := chunks.Get().(*chunk)
		for next.size = 0; next.size < blockBytes && err == nil; {
			var n int
			n, err = in.Read(next.bytes[next.size:])
			next.size += n
		}
		next.err = err
		select {
		case a.ready <- next:
		case <-a.stopped:
			return
		}
	}
}

func (a *ahead) Read(p []byte) (int, error) {
	if a.current == nil {
		a.current, a.taken = <-a.ready, 0
	}
	n := copy(p, a.current.bytes[a.taken:a.current.size])
	if a.taken += n; a.taken < a.current.size {
		return n, nil
	}
	if a.current.err != nil {
		return n, a.current.err
	}
	chunks.Put(a.current)
	a.current = nil
	return n, nil
}
