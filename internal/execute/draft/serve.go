package draft

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
)

// Engine runs a job from the top, or from a snapshot.
type Engine func(context.Context, *cellrun.Job) error

// server carries out a Session's orders.
type server struct {
	orders    chan received
	reports   *json.Encoder
	snapshots map[int]cellrun.Snapshot
}

type received struct {
	order
	life context.Context // of the latest run
}

// Serve carries out the orders of the Session in a scratch folder, until ctx ends. It starts each run by calling around.
func Serve(ctx context.Context, scratch string, job cellrun.Job, top Engine, around func(context.Context, *cellrun.Job, Engine) error) error {
	orders, reports, err := openPipes(scratch)
	if err != nil {
		return err
	}
	s := &server{orders: make(chan received), reports: json.NewEncoder(reports), snapshots: map[int]cellrun.Snapshot{}}
	go s.listen(ctx, json.NewDecoder(orders))
	for {
		next, err := s.await(ctx)
		if err != nil {
			return nil // it was asked to end
		}
		if next.Verb != run {
			continue // meant for a run that has ended
		}
		own, engine := job, top
		own.Script, own.Pause = next.Script, func(cell int, take func() (cellrun.Snapshot, error)) error { return s.pause(next.life, cell, take) }
		if from := s.snapshots[next.Snapshot]; from != nil {
			engine = from.Resume
		}
		err = around(next.life, &own, engine)
		failure, _ := errors.AsType[*cellrun.Failure](err)
		s.tell(report{Verb: ended, Fault: faultOf(err), Failure: failure})
	}
}

func (s *server) listen(ctx context.Context, orders *json.Decoder) {
	life, end := context.WithCancel(ctx)
	for {
		var next order
		if orders.Decode(&next) != nil {
			end()
			return
		}
		if next.Verb == cancel || next.Verb == run {
			end()
			life, end = context.WithCancel(ctx)
		}
		if next.Verb != cancel {
			s.orders <- received{next, life}
		}
	}
}

// await returns the next order, other than one to drop a snapshot.
func (s *server) await(ctx context.Context) (received, error) {
	for {
		select {
		case next := <-s.orders:
			if next.Verb != drop {
				return next, nil
			}
			if dropped := s.snapshots[next.Snapshot]; dropped != nil {
				dropped.Close()
				delete(s.snapshots, next.Snapshot)
			}
		case <-ctx.Done():
			return received{}, ctx.Err()
		}
	}
}

func (s *server) pause(ctx context.Context, cell int, takeSnapshot func() (cellrun.Snapshot, error)) error {
	s.tell(report{Verb: paused, Cell: cell})
	for {
		next, err := s.await(ctx)
		if err != nil || next.Verb != take {
			return err
		}
		snapshot, err := takeSnapshot()
		told := report{Verb: taken, Fault: faultOf(err)}
		if err == nil {
			s.snapshots[next.Snapshot], told.Process = snapshot, snapshot.Process()
		}
		s.tell(told)
	}
}

func (s *server) tell(told report) { _ = s.reports.Encode(told) } // we hold both ends of the pipe

func faultOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
