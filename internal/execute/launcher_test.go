package execute

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestSubmissionsToSlurmAreSpreadOut(t *testing.T) {
	for launcher, want := range map[string]time.Duration{"/usr/bin/srun": 999 * submitEvery, "nice": 0} {
		synctest.Test(t, func(t *testing.T) {
			var submissions pace
			var group sync.WaitGroup
			began := time.Now()
			for range 1000 {
				group.Go(func() { _ = submissions.await(t.Context(), []string{launcher}) })
			}
			if group.Wait(); time.Since(began) != want {
				t.Errorf("1000 jobs of %s took %v, want %v", launcher, time.Since(began), want)
			}
		})
	}
}
