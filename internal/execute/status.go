package execute

import (
	"fmt"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
)

// Status is the state of one step.
type Status struct {
	Step    string   `json:"step"`
	Fresh   bool     `json:"fresh"`
	Reasons []string `json:"reasons"` // why it is not
	// Live is set if its source may have changed unseen, so that Fresh says only that its recipe has not.
	Live *Liveness `json:"live,omitempty"`
	// LiveUpstream names the live steps among its needs and theirs, than which it is no more current.
	LiveUpstream []string `json:"live_upstream,omitempty"`
	// Unchecked names the data that it depends on and that this machine lacks.
	Unchecked []inputs.Absence `json:"unchecked,omitempty"`
	// Differences says how the machine on which it ran differs from this one. Only Compare fills it.
	Differences []string `json:"differences,omitempty"`
	// Unwatched says that its result is from a release that knew only declared inputs. Only Compare fills it.
	Unwatched bool `json:"unwatched,omitempty"`

	// Branches counts those of a sweep, if they are known.
	Branches *BranchCount `json:"branches,omitempty"`

	fault error // what keeps it from being fresh, unless only a need does
}

// Statuses lists steps, each after its needs.
type Statuses []Status

// Err returns a fault for each step that is not fresh.
func (statuses Statuses) Err() error {
	var faults diag.List
	for _, status := range statuses {
		faults.Add(diag.Pos{}, status.fault)
	}
	return faults.Err()
}

// Stale returns the names of the steps that are not fresh.
func (statuses Statuses) Stale() (names []string) {
	for _, status := range statuses {
		if !status.Fresh {
			names = append(names, status.Step)
		}
	}
	return names
}

// Status says which of the named steps and their needs are fresh. It runs nothing and writes nothing.
func (e *Engine) Status(names ...string) (Statuses, error) {
	return e.walk(Options{Steps: names}, (*node).staleness)
}

// Compare adds to fresh steps what does not make them stale, but may make them come out otherwise here.
func (e *Engine) Compare(statuses Statuses) {
	for i, status := range statuses {
		manifest, err := frozen.Read(e.project.FS, status.Step)
		if err != nil || !status.Fresh || manifest.Run == "" || e.machine.Ran(manifest.Proof) {
			continue
		}
		statuses[i].Differences = e.machine.Differences(append(words(&project.Step{Run: manifest.Run}), e.engineOf(e.project.Step(status.Step))), manifest.Machine)
		statuses[i].Unwatched = manifest.Folded()
	}
}

func (n *node) staleness() error {
	if len(n.reasons) == 0 {
		return nil
	}
	return n.step.Pos.Errorf("step %s is stale: %s\nreprint build brings it up to date", n.step.Name, why(n.reasons))
}

// Orphans lists the frozen results of steps that the project no longer has.
func (e *Engine) Orphans() []string { return frozen.Orphans(e.project) }

// mostReasons is how many reasons a line can carry.
const mostReasons = 4

// why joins the reasons for staleness.
func why(reasons []string) string {
	if more := len(reasons) - mostReasons; more > 0 {
		return fmt.Sprintf("%s; and %d more", strings.Join(reasons[:mostReasons], "; "), more)
	}
	return strings.Join(reasons, "; ")
}
