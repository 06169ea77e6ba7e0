// Package supervise is the process that stands between a build and a step's command, also on a cluster's node.
// It has the command observed, waits for all that it started, and ends all that when the build is gone.
package supervise

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/execute/observe"
	"github.com/reprint-reports/reprint/internal/execute/process"
)

// Command is the first argument with which the binary is started as a supervisor. The path of an Order, as JSON, follows.
const Command = "supervise-step"

// Order says what to run, in the supervisor's own folder and environment.
type Order struct {
	Argv   []string
	Mirror *mirror.Plan // nil if the command is not to be observed
	Out    string       // the folder for results
	Report string       // the file for the Report
}

// Report says how the command ended.
type Report struct {
	Failure    string // completes the sentence "The step ..."
	Blind      string // why its calls could not all be seen; it was then ended
	Unable     bool   // the system shows no calls at all
	PeakMemory int64
}

// Run is what the supervisor does.
func Run(orderPath string) error {
	data, err := os.ReadFile(orderPath)
	if err != nil {
		return err
	}
	var order Order
	if err := json.Unmarshal(data, &order); err != nil {
		return err
	}
	data, _ = json.Marshal(order.carryOut()) // text and numbers
	return os.WriteFile(order.Report, data, 0o666)
}

// ReadReport returns what a supervisor wrote.
func ReadReport(path string) (report Report, err error) {
	data, err := os.ReadFile(path)
	return report, cmp.Or(err, json.Unmarshal(data, &report))
}

func (o *Order) carryOut() Report {
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGTERM, os.Interrupt, syscall.SIGHUP)
	child := exec.Command(o.Argv[0], o.Argv[1:]...)
	child.Stdout, child.Stderr = os.Stdout, os.Stderr
	family := process.NewFamily(child, asked)
	blind := make(chan string, 1)
	err := o.start(child, func(why string) {
		select {
		case blind <- why:
		default:
		}
	})
	if errors.Is(err, errors.ErrUnsupported) {
		return Report{Blind: "this system does not show a process's calls", Unable: true}
	}
	var report Report
	if err != nil {
		report.Failure = process.CannotStart(o.Argv[0], err).Error()
	} else {
		report = o.attend(family, asked, blind)
		family.Kill()
	}
	if len(blind) > 0 {
		report.Blind = <-blind
	}
	return report
}

func (o *Order) start(child *exec.Cmd, blind func(why string)) error {
	if o.Mirror == nil {
		return child.Start()
	}
	mirrored, err := mirror.Open(*o.Mirror, blind)
	if err != nil {
		return err
	}
	return observe.Start(child, mirrored)
}

// attend waits until the command and all that it started have ended, or must be.
func (o *Order) attend(family *process.Family, asked <-chan os.Signal, blind <-chan string) (report Report) {
	exited, gone := family.Watch()
	var checks <-chan time.Time
	var allGone <-chan struct{} // heeded only once the exit is known
	var left stragglers
	for {
		select {
		case why := <-blind:
			return Report{Blind: why}
		case <-asked:
			family.Ask()
			select {
			case <-gone:
			case <-time.After(process.Grace):
			}
			return Report{Failure: "was ended from outside"}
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
			done, err := left.check(family.Names(), o.Out)
			if err != nil {
				report.Failure = err.Error()
			}
			if done {
				return report
			}
		}
	}
}
