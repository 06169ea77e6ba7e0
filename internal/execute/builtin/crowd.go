package builtin

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/compute/parallel"
)

// crowdedFile lies beside a built-in's job while there is a running built-in for each core.
const crowdedFile = "crowded"

func signOf(jobPath string) string { return filepath.Join(filepath.Dir(jobPath), crowdedFile) }

// A Crowd tells the running built-ins when each should keep to one core. Other
// steps do not count, as they may be waiting. It changes no result, only the time.
type Crowd struct {
	Cores int

	mutex sync.Mutex
	jobs  []string
}

// Join counts the built-in with that job as running, until it leaves.
func (c *Crowd) Join(jobPath string) (leave func()) {
	c.change(func() { c.jobs = append(c.jobs, jobPath) })
	return func() {
		c.change(func() { c.jobs = slices.DeleteFunc(c.jobs, func(job string) bool { return job == jobPath }) })
	}
}

func (c *Crowd) change(edit func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	edit()
	for _, job := range c.jobs {
		if len(c.jobs) >= c.Cores {
			_ = os.WriteFile(signOf(job), nil, 0o666) // only a hint
		} else {
			_ = os.Remove(signOf(job))
		}
	}
}

// heedCrowd keeps parallel.Crowded true to the build's sign, for the life of the process.
func heedCrowd(jobPath string) {
	for range time.Tick(50 * time.Millisecond) {
		parallel.Crowded.Store(isCrowded(jobPath))
	}
}

func isCrowded(jobPath string) bool {
	_, err := os.Stat(signOf(jobPath))
	return err == nil
}
