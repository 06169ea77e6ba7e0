package execute

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/process"
	"github.com/reprint-reports/reprint/internal/project"
)

// launched returns what starts a step through the launcher, if there is one.
func launched(launcher []string, s *project.Step, spec process.Spec) process.Spec {
	if isSlurm(launcher) {
		launcher = slices.Concat(launcher, slurmFlags(s))
		spec.Timeout = 0 // Slurm keeps it, and does not count the wait in its queue
	}
	spec.Argv = slices.Concat(launcher, spec.Argv)
	return spec
}

func isSlurm(launcher []string) bool {
	return len(launcher) > 0 && filepath.Base(launcher[0]) == "srun"
}

// submitEvery keeps a build within Slurm's defaults, by which it holds 10,000 jobs, each for five minutes after its end.
const submitEvery = 50 * time.Millisecond

// pace spreads the submission of jobs over time.
type pace struct {
	mutex sync.Mutex
	next  time.Time
}

// await returns when the next job may be submitted.
func (p *pace) await(ctx context.Context, launcher []string) error {
	if !isSlurm(launcher) {
		return nil
	}
	p.mutex.Lock()
	wait := max(time.Until(p.next), 0)
	p.next = time.Now().Add(wait + submitEvery)
	p.mutex.Unlock()
	select {
	case <-ctx.Done():
	case <-time.After(wait):
	}
	return ctx.Err()
}

// slurmFlags passes what a step declares on to srun.
func slurmFlags(s *project.Step) []string {
	flags := []string{"--ntasks=1", "--job-name=" + s.Name}
	if s.CPUs > 0 {
		flags = append(flags, fmt.Sprintf("--cpus-per-task=%d", s.CPUs))
	}
	if s.Memory > 0 {
		flags = append(flags, fmt.Sprintf("--mem=%dM", max(s.Memory>>20, 1)))
	}
	if s.Timeout > 0 {
		flags = append(flags, fmt.Sprintf("--time=%.0f", math.Ceil(s.Timeout.Minutes())))
	}
	return flags
}
