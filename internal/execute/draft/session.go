package draft

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/reprint-reports/reprint/internal/project/cells"
)

// worthSaving is the least work for which a snapshot is taken, as that takes about as long.
const worthSaving = 30 * time.Millisecond

// ErrSuperseded ends a run for which another is wanted.
var ErrSuperseded = errors.New("the cells were edited again")

// ErrNoSnapshots ends a run that would only repeat a clean one.
var ErrNoSnapshots = errors.New("no snapshot can be taken")

// Host is what a Session needs of the preview.
type Host interface {
	// SaveFiles notes what the cells have written so far, and returns what puts that back.
	SaveFiles() (restore func() error, err error)
	// MakeRoom is told how many bytes the snapshots hold, and returns how many they may.
	MakeRoom(bytes int64) int64
	// Refused tells why there is no snapshot before a cell.
	Refused(cell cells.Cell, why string)
}

// Session has the snapshots of one page, whose runs differ in nothing but their cells. Only Want may be called during another call.
type Session struct {
	life    context.Context
	host    Host
	orders  *json.Encoder
	reports chan report

	wanted atomic.Pointer[cells.Script]
	woken  chan struct{}

	snapshots []*snapshot // in the order of their cells
	count     int         // of all that were ever asked for
	hasRun    bool
}

type snapshot struct {
	id, process int
	after       []cells.Cell  // that have run
	work        time.Duration // which they took
	restore     func() error
}

// Open begins a session with the process that will Serve in a scratch folder. Both last until life ends.
func Open(life context.Context, scratch string, host Host) (*Session, error) {
	if err := makePipes(scratch); err != nil {
		return nil, err
	}
	orders, reports, err := openPipes(scratch)
	context.AfterFunc(life, func() { _, _ = orders.Close(), reports.Close() })
	s := &Session{life: life, host: host, orders: json.NewEncoder(orders), reports: make(chan report, 4), woken: make(chan struct{}, 1)}
	go func() {
		for decoder := json.NewDecoder(reports); ; {
			var told report
			if decoder.Decode(&told) != nil {
				return
			}
			s.reports <- told // no more than two await an answer
		}
	}()
	return s, err
}

// Want says which cells are to run next. A run of others goes on only while it is of use for them.
func (s *Session) Want(script *cells.Script) {
	s.wanted.Store(script)
	select {
	case s.woken <- struct{}{}:
	default:
	}
}

// Run runs the cells, which leave their results where the job says.
// After an error other than ErrSuperseded or a *cellrun.Failure, the session is of no more use.
func (s *Session) Run(script *cells.Script) error {
	from, err := s.rewind(script)
	if err != nil {
		return err
	}
	s.send(order{Verb: run, Snapshot: from.id, Script: script})
	c := &course{Session: s, script: script, cell: -1, work: from.work, tried: from.work}
	return c.follow()
}

// rewind drops the snapshots that the script has no use for, and puts the files back for the last of the others.
func (s *Session) rewind(script *cells.Script) (*snapshot, error) {
	if !s.hasRun {
		s.hasRun = true
		return &snapshot{}, nil
	}
	for _, last := range slices.Backward(slices.Clone(s.snapshots)) {
		if shared(last.after, script.Cells) == len(last.after) && last.restore() == nil {
			return last, nil
		}
		s.drop(last)
	}
	return nil, errors.New("no snapshot is left")
}

func (s *Session) drop(dropped *snapshot) {
	s.snapshots = slices.DeleteFunc(s.snapshots, func(other *snapshot) bool { return other == dropped })
	s.send(order{Verb: drop, Snapshot: dropped.id})
}

func (s *Session) send(next order) { _ = s.orders.Encode(next) } // it fails only once life has ended

// shared returns how many cells are the same at the start of both.
func shared(these, those []cells.Cell) (count int) {
	for ; count < min(len(these), len(those)); count++ {
		this, _ := json.Marshal(these[count]) // their options were JSON already
		that, _ := json.Marshal(those[count])
		if !bytes.Equal(this, that) {
			break
		}
	}
	return count
}
