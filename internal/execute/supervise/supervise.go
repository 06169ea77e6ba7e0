// Package supervise is the process that stands between a build and a step's command, also on a cluster's node.
// It has the command observed, waits for all that it started, and ends all that when the build is gone.
package supervise

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/execute/observe"
	"github.com/reprint-reports/reprint/internal/execute/process"
)

// Command is the first argument with which the binary is started as a supervisor. The path of an Order,
// as JSON, follows. Without one, it takes such paths from its input, one after another.
const Command = "supervise-step"

// Order says what to run.
type Order struct {
	Argv   []string
	Dir    string
	Env    []string     // added to the supervisor's own
	Mirror *mirror.Plan // nil if the command is not to be observed
	Out    string       // the folder for results
	Report string       // the file for the Report
}

// Report says how the command ended.
type Report struct {
	Failure     string // completes the sentence "The step ..."
	Blind       string // why its calls could not all be seen; it was then ended
	Unable      bool   // the system shows no calls at all
	Interrupted bool
	PeakMemory  int64
}

// ReadReport returns what a supervisor wrote.
func ReadReport(path string) (report Report, err error) {
	data, err := os.ReadFile(path)
	return report, cmp.Or(err, json.Unmarshal(data, &report))
}

type supervisor struct {
	asked    context.Context // to end
	observer func() (*observe.Observer, error)
}

// ErrFailed ends a supervisor of one order whose Report tells of a failure, so that a launcher knows of it too.
var ErrFailed = errors.New("the step failed")

// Run is what the supervisor does.
func Run(orderPaths []string) error {
	asked, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, os.Interrupt, syscall.SIGHUP)
	defer stop()
	process.BecomeGuardian(stop)
	s := supervisor{asked, sync.OnceValues(observe.New)}
	if len(orderPaths) > 0 {
		order, err := readOrder(orderPaths[0])
		if err != nil {
			return err
		}
		report, err := s.carryOut(&order)
		if err == nil && report.Failure != "" {
			return ErrFailed
		}
		return err
	}
	for orders := json.NewDecoder(os.Stdin); asked.Err() == nil; { // its input ends with the build
		var order Order
		if orders.Decode(&order) != nil {
			return nil
		}
		if _, err := s.carryOut(&order); err != nil {
			return err
		}
		if asked.Err() == nil {
			fmt.Print(doneMark)
		}
	}
	return nil
}

func (s supervisor) carryOut(order *Order) (Report, error) {
	report := s.run(order)
	data, _ := json.Marshal(report) // text and numbers
	return report, os.WriteFile(order.Report, data, 0o666)
}

func readOrder(path string) (order Order, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return order, err
	}
	err = json.Unmarshal(data, &order)
	return order, err
}

func (s supervisor) run(order *Order) (report Report) {
	child := exec.Command(order.Argv[0], order.Argv[1:]...)
	child.Dir, child.Stdout, child.Stderr = order.Dir, os.Stdout, os.Stderr
	child.Env = append(child.Environ(), order.Env...)
	family := process.NewFamily(child)
	sight, blind := context.WithCancelCause(context.Background())
	defer blind(nil)
	start := child.Start
	if order.Mirror != nil {
		observer, err := s.observer()
		if err != nil {
			return Report{Blind: "this system does not show a process's calls", Unable: true}
		}
		mirrored, err := mirror.Open(*order.Mirror, func(why string) { blind(errors.New(why)) })
		if err != nil {
			return Report{Failure: fmt.Sprint("could not be set up: ", err)}
		}
		defer mirrored.Close()
		start = func() error { return observer.Start(child, mirrored) }
	}
	if err := start(); err != nil {
		report.Failure = process.CannotStart(order.Argv[0], err).Error()
	} else {
		report = s.attend(family, order.Out, sight.Done())
		family.Kill()
	}
	if why := context.Cause(sight); why != nil {
		report.Blind = why.Error()
	}
	return report
}

// attend waits until the command and all that it started have ended, or must be.
func (s supervisor) attend(family *process.Family, out string, blind <-chan struct{}) (report Report) {
	exited, gone := family.Watch()
	var checks <-chan time.Time
	var allGone <-chan struct{} // heeded only once the exit is known
	var left stragglers
	for {
		select {
		case <-blind:
			return report
		case <-s.asked.Done():
			family.Ask()
			select {
			case <-gone:
			case <-time.After(process.Grace):
			}
			return Report{Failure: "was ended from outside", Interrupted: true}
		case exit := <-exited:
			report.PeakMemory = exit.PeakMemory
			if exit.Err != nil {
				report.Failure = exit.Err.Error()
				return report
			}
			checks, allGone = time.Tick(checkEvery), gone
		case <-allGone:
			return report
		case <-checks:
			done, err := left.check(family.Names(), out)
			if err != nil {
				report.Failure = err.Error()
			}
			if done {
				return report
			}
		}
	}
}
