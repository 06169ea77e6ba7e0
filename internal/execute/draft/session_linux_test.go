package draft

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// toy is an interpreter whose state is the cells that it has run. One named "!" fails, "#" forbids the next snapshot, and "~" hangs.
type toy struct {
	state   string
	results chan string
	starts  chan int
}

func (y toy) Process() int { return 0 }
func (y toy) Close()       {}

func (y toy) Resume(ctx context.Context, job *cellrun.Job) error {
	y.starts <- len(y.state)
	for i := len(y.state); ; i++ {
		err := job.Pause(i, func() (cellrun.Snapshot, error) {
			if strings.HasSuffix(y.state, "#") {
				return nil, errors.New("unsafe")
			}
			return y, nil
		})
		if err != nil {
			return err
		}
		if i == len(job.Script.Cells) {
			y.results <- y.state
			return nil
		}
		switch y.state += job.Script.Cells[i].Code; y.state[i] {
		case '!':
			return &cellrun.Failure{Message: "failed"}
		case '~':
			y.results <- "hangs"
			<-ctx.Done()
			return ctx.Err()
		case 'W':
			time.Sleep(worthSaving)
		}
	}
}

type roomyHost struct{}

func (roomyHost) SaveFiles() (func() error, error) { return func() error { return nil }, nil }
func (roomyHost) MakeRoom(int64) int64             { return 1 << 40 }
func (roomyHost) Refused(cells.Cell, string)       {}

func scriptOf(letters string) *cells.Script {
	script := &cells.Script{}
	for _, letter := range letters {
		script.Cells = append(script.Cells, cells.Cell{Code: string(letter)})
	}
	return script
}

func openToy(t *testing.T) (*Session, toy) {
	scratch, y := t.TempDir(), toy{results: make(chan string, 1), starts: make(chan int, 1)}
	s, err := Open(t.Context(), scratch, roomyHost{})
	if err != nil {
		t.Fatal(err)
	}
	around := func(ctx context.Context, job *cellrun.Job, engine Engine) error { return engine(ctx, job) }
	go Serve(t.Context(), scratch, cellrun.Job{}, y.Resume, around) //nolint:errcheck // Run would never return
	return s, y
}

func (s *Session) try(letters string) error {
	s.Want(scriptOf(letters))
	return s.Run(scriptOf(letters))
}

func TestRunsEqualThoseFromTheTopAfterRandomEdits(t *testing.T) {
	s, y := openToy(t)
	random, letters := rand.New(rand.NewPCG(5, 6)), []byte("aWbW")
	for range 40 {
		at := random.IntN(len(letters) + 1)
		added := []byte("aabW#!")[random.IntN(6):][:random.IntN(2)]
		letters = slices.Replace(letters, at, min(at+random.IntN(2), len(letters)), added...)
		err := s.try(string(letters))
		<-y.starts
		if _, failed := errors.AsType[*cellrun.Failure](err); failed && slices.Contains(letters, '!') {
			letters = slices.DeleteFunc(letters, func(letter byte) bool { return letter == '!' })
		} else if err != nil || <-y.results != string(letters) {
			t.Fatalf("%s gives another result (%v)", letters, err)
		}
	}
}

func TestAnEditEndsAHungRunAndResumesAfterTheWork(t *testing.T) {
	s, y := openToy(t)
	go func() {
		<-y.results
		s.Want(scriptOf("aWb"))
	}()
	if err := s.try("aW~"); !errors.Is(err, ErrSuperseded) || <-y.starts != 0 {
		t.Fatal(err)
	}
	if err := s.try("aWb"); err != nil || <-y.starts != 2 || <-y.results != "aWb" {
		t.Errorf("it does not resume before the edited cell (%v)", err)
	}
}
