package execute

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/process"
	"github.com/reprint-reports/reprint/internal/project"
)

// launched returns what starts a step through the launcher, if there is one.
func launched(launcher []string, s *project.Step, spec process.Spec) process.Spec {
	if len(launcher) > 0 && filepath.Base(launcher[0]) == "srun" {
		launcher = slices.Concat(launcher, slurmFlags(s))
		spec.Timeout = 0 // Slurm keeps it, and does not count the wait in its queue
	}
	spec.Argv = slices.Concat(launcher, spec.Argv)
	return spec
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
