package builtin

import (
	"math/rand/v2"
	"path/filepath"
	"testing"
)

func TestBuiltInsAreCrowdedExactlyWhileTheyFillTheCores(t *testing.T) {
	crowd, rng := Crowd{Cores: 3}, rand.New(rand.NewPCG(1, 2))
	jobs, running := make([]string, 5), map[int]func(){}
	for range 60 {
		i := rng.IntN(len(jobs))
		if leave, ok := running[i]; ok {
			leave()
			delete(running, i)
		} else {
			jobs[i] = filepath.Join(t.TempDir(), "order.json")
			running[i] = crowd.Join(jobs[i])
		}
		for i := range running {
			if got := isCrowded(jobs[i]); got != (len(running) >= crowd.Cores) {
				t.Fatalf("with %d built-ins on %d cores, crowded is %v", len(running), crowd.Cores, got)
			}
		}
	}
}
