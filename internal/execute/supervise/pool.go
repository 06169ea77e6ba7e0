package supervise

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/process"
)

// doneMark ends what an order printed. Nothing can follow it, as all of that order's processes have ended.
const doneMark = "\x00\x04\x1e\x17\x00\x04\x1e\x17"

// Pool keeps supervisors for further steps, since one takes longer to start than a short step does to run. It is safe for concurrent use.
type Pool struct {
	// Env is added for every step. Unlike that of an Order it is not written down, so it may hold secrets.
	Env []string

	mutex sync.Mutex
	idle  []*worker
}

type worker struct {
	orders *os.File
	stop   context.CancelFunc
	ended  chan struct{}
	err    error // why, once it has ended

	mutex  sync.Mutex
	output io.Writer
	tail   []byte
	done   chan struct{}
}

// CanPool is false where only a supervisor's end ends its step's processes.
const CanPool = runtime.GOOS != "windows"

// Run is process.Run for a spec that starts a supervisor, which is then given the order.
func (p *Pool) Run(ctx context.Context, spec process.Spec, order *Order) (process.Usage, error) {
	w, err := p.take(spec.Argv)
	if err != nil {
		return process.Usage{}, err
	}
	var timeout <-chan time.Time
	if spec.Timeout > 0 {
		timeout = time.After(spec.Timeout)
	}
	started := time.Now()
	w.direct(spec.Output)
	_ = json.NewEncoder(w.orders).Encode(order) // it fails only if the supervisor has ended
	select {
	case <-w.done:
		p.put(w)
		return process.Usage{Time: time.Since(started)}, ctx.Err()
	case <-w.ended:
		err = cmp.Or(w.err, errors.New("was ended from outside"))
	case <-timeout:
		err = process.TimedOut(spec.Timeout)
	case <-ctx.Done():
	}
	w.stop()
	w.close()
	return process.Usage{Time: time.Since(started)}, cmp.Or(ctx.Err(), err)
}

func (p *Pool) take(argv []string) (*worker, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		w := p.idle[last]
		p.idle = p.idle[:last]
		return w, nil
	}
	input, orders, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	w := &worker{orders: orders, stop: stop, ended: make(chan struct{}), output: io.Discard, done: make(chan struct{}, 1)}
	go func() {
		defer close(w.ended)
		defer input.Close() //nolint:errcheck // only handed on
		_, w.err = process.Run(ctx, process.Spec{Argv: argv, Env: p.Env, Input: input, Output: w})
	}()
	return w, nil
}

func (p *Pool) put(w *worker) {
	w.direct(io.Discard)
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, w)
}

// Close ends the supervisors, of which none is at work.
func (p *Pool) Close() {
	for _, w := range p.idle {
		w.close()
	}
	p.idle = nil
}

func (w *worker) close() {
	_ = w.orders.Close() // nothing is buffered
	<-w.ended
	w.stop()
}

func (w *worker) direct(output io.Writer) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.output = output
}

// Write passes on what the supervisor prints, up to the mark.
func (w *worker) Write(data []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.tail = append(w.tail, data[max(0, len(data)-len(doneMark)):]...)
	w.tail = w.tail[max(0, len(w.tail)-len(doneMark)):]
	if printed := bytes.TrimSuffix(data, []byte(doneMark)); len(printed) > 0 {
		_, _ = w.output.Write(printed) // a lost log must not fail a step
	}
	if string(w.tail) == doneMark {
		w.tail = nil
		w.done <- struct{}{}
	}
	return len(data), nil
}
