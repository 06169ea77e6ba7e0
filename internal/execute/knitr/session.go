package knitr

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/process"
)

// session is a process of R in a draft. Between two cells it waits for orders, as driver/snapshots.R describes.
type session struct {
	*process.Fork
	pipes           *pipes
	number          int
	orders, answers *os.File
	told            chan answer
}

// answer is what a session says when it comes to a cell, and when it has followed any other order.
type answer struct {
	Process int
	Cell    int    // the index of the cell that is next
	Copy    int    // the process that it has forked
	Refusal string // why it could not follow the order
}

var errEnded = errors.New("the process of R has ended")

// pipes is the folder in which the sessions of a draft have theirs.
type pipes struct {
	dir  string
	made int
}

// newSession makes the pipes for a process that is yet to start.
func (p *pipes) newSession() (*session, error) {
	s := &session{pipes: p, number: p.made, told: make(chan answer, 1)}
	p.made++
	var ordersErr, answersErr error
	s.orders, ordersErr = p.open("orders", s.number)
	s.answers, answersErr = p.open("answers", s.number)
	if err := errors.Join(ordersErr, answersErr); err != nil {
		s.hangUp()
		return nil, err
	}
	go s.listen()
	return s, nil
}

// open holds both ends, so that R can open and close its own without waiting.
func (p *pipes) open(kind string, number int) (*os.File, error) {
	path := filepath.Join(p.dir, fmt.Sprintf("%s-%d", kind, number))
	if err := process.MakePipe(path); err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_RDWR, 0)
}

// descriptors sorts those of a session that has just answered, and by now opens no more.
func (p *pipes) descriptors(id int) (ofPipes, others []int) {
	dir, _ := filepath.EvalSymlinks(p.dir) // we have made it
	for _, descriptor := range cellrun.Descriptors(id) {
		target, err := os.Readlink(fmt.Sprintf("/proc/%d/fd/%d", id, descriptor))
		if err != nil || filepath.Dir(target) == dir { // it may just have closed the pipe of its answers
			ofPipes = append(ofPipes, descriptor)
		} else {
			others = append(others, descriptor)
		}
	}
	return ofPipes, others
}

func (s *session) listen() {
	for decoder := json.NewDecoder(s.answers); ; {
		var next answer
		if decoder.Decode(&next) != nil {
			return
		}
		s.told <- next
	}
}

func (s *session) await(ctx context.Context) (answer, error) {
	select {
	case next := <-s.told:
		if next.Refusal != "" {
			return next, errors.New(next.Refusal)
		}
		return next, nil
	case <-s.Ended:
		return answer{}, errEnded
	case <-ctx.Done():
		return answer{}, ctx.Err()
	}
}

func (s *session) ask(ctx context.Context, order ...string) (answer, error) {
	if _, err := fmt.Fprintln(s.orders, strings.Join(order, " ")); err != nil {
		return answer{}, err
	}
	return s.await(ctx)
}

// fork returns a copy of the session, which is its child.
func (s *session) fork(ctx context.Context) (*session, error) {
	child, err := s.pipes.newSession()
	if err != nil {
		return nil, err
	}
	forked, err := s.ask(ctx, "fork", strconv.Itoa(child.number))
	if err == nil {
		child.Fork, err = process.Follow(forked.Copy)
	}
	if err == nil {
		_, err = child.await(ctx)
	}
	if err != nil {
		child.end()
		return nil, err
	}
	return child, nil
}

// end kills the process, and what it has started.
func (s *session) end() {
	if s.Fork != nil {
		s.Kill()
	}
	s.hangUp()
}

// endAlone leaves the session's copies.
func (s *session) endAlone() {
	s.KillAlone()
	s.hangUp()
}

func (s *session) hangUp() {
	for _, pipe := range []*os.File{s.orders, s.answers} {
		if pipe != nil {
			_, _ = os.Remove(pipe.Name()), pipe.Close() // in this order, a late R cannot wait for ever to open it
		}
	}
}
