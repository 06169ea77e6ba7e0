package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// unreachable is an error after which the store is left alone.
type unreachable struct{ error }

func (u unreachable) Unwrap() error { return u.error }

// IsDown reports whether an error is that of a store which cannot be reached at all.
func IsDown(err error) bool {
	_, isDown := errors.AsType[unreachable](err)
	return isDown
}

// watched does some work for as long as that shows signs of life, however slow it is.
// The work has a goroutine of its own, since nothing ends a call to a network drive that hangs.
func watched[T any](ctx context.Context, s *Store, work func(ctx context.Context, alive func()) (T, error)) (none T, err error) {
	if down := s.down.Load(); down != nil {
		return none, *down
	}
	working, cancel := context.WithCancel(ctx)
	defer cancel()
	silence := time.NewTimer(s.patience)
	defer silence.Stop()
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		value, err := work(working, func() { silence.Reset(s.patience) })
		done <- outcome{value, err}
	}()
	select {
	case ended := <-done:
		if ended.err == nil {
			return ended.value, nil
		}
		err = ended.err
	case <-silence.C:
		err = unreachable{fmt.Errorf("has not answered for %s; %s sets how long to wait", s.patience, TimeoutVariable)}
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	err = s.fault(err)
	if IsDown(err) {
		s.down.CompareAndSwap(nil, &err)
	}
	return none, err
}
