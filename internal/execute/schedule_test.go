package execute

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/reprint-reports/reprint/internal/project"
)

// plannedStep takes its time on the clock of a synctest bubble.
type plannedStep struct {
	name  string
	takes time.Duration
	needs []string
}

// simulate returns the steps in the order of their starts, and when each started.
func simulate(t *testing.T, plan []plannedStep, jobs int) (order []string, starts map[string]time.Duration) {
	var steps []*project.Step
	takes := map[string]time.Duration{}
	for _, planned := range plan {
		s := &project.Step{}
		s.Name, takes[planned.name] = planned.name, planned.takes
		for _, need := range planned.needs {
			s.Needs = append(s.Needs, project.Written{Text: need})
		}
		steps = append(steps, s)
	}
	starts = map[string]time.Duration{}
	synctest.Test(t, func(*testing.T) {
		var mutex sync.Mutex
		begun := time.Now()
		schedule(graph(steps, func(name string) time.Duration { return takes[name] }), jobs, func(n *node) {
			mutex.Lock()
			order, starts[n.step.Name] = append(order, n.step.Name), time.Since(begun)
			mutex.Unlock()
			time.Sleep(takes[n.step.Name])
		})
	})
	return order, starts
}

func TestTheLongestChainStartsFirst(t *testing.T) {
	order, _ := simulate(t, []plannedStep{
		{"short", 2, nil}, {"equal", 2, nil}, {"long", 5, nil},
		{"head", 1, nil}, {"body", 3, []string{"head"}}, {"tail", 3, []string{"body"}},
	}, 1)
	want := []string{"head", "body", "long", "tail", "short", "equal"}
	if !slices.Equal(order, want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
}

func randomPlan(random *rand.Rand) (plan []plannedStep) {
	for i := range 1 + random.IntN(12) {
		planned := plannedStep{name: fmt.Sprint("s", i), takes: time.Duration(1 + random.IntN(5))}
		for _, earlier := range plan {
			if random.IntN(4) == 0 {
				planned.needs = append(planned.needs, earlier.name)
			}
		}
		plan = append(plan, planned)
	}
	return plan
}

func TestAStepWaitsOnlyForItsNeedsAndForAJob(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		plan, jobs := randomPlan(random), 1+random.IntN(4)
		order, starts := simulate(t, plan, jobs)
		if len(order) != len(plan) || len(starts) != len(plan) {
			t.Fatalf("of %v, %v ran", plan, order)
		}
		ends, busy := map[string]time.Duration{}, make(map[time.Duration]int)
		for _, s := range plan {
			ends[s.name] = starts[s.name] + s.takes
			for tick := range s.takes {
				busy[starts[s.name]+tick]++
			}
		}
		for _, s := range plan {
			var ready time.Duration
			for _, need := range s.needs {
				ready = max(ready, ends[need])
			}
			if starts[s.name] < ready || busy[starts[s.name]] > jobs {
				t.Fatalf("%s starts too early with %d jobs: %v in %v", s.name, jobs, starts, plan)
			}
			for tick := ready; tick < starts[s.name]; tick++ {
				if busy[tick] < jobs {
					t.Fatalf("%s waits beside a free one of %d jobs: %v in %v", s.name, jobs, starts, plan)
				}
			}
		}
	}
}

func TestAStepThatNeverRanCountsAsTheLongest(t *testing.T) {
	expected := readTimes([]byte(`{"quick": 2, "slow": 9}`)).expected()
	if expected("quick") != 2 || expected("new") != 9 {
		t.Errorf("quick takes %v and new takes %v, want 2ns and 9ns", expected("quick"), expected("new"))
	}
}

// meeting lets no step go on until all have started.
type meeting struct {
	diary
	awaited sync.WaitGroup
}

func (m *meeting) Started(step, why string, usual time.Duration) {
	m.diary.Started(step, why, usual)
	m.awaited.Done()
	m.awaited.Wait()
}

func threeSteps(means string) string {
	return strings.ReplaceAll("steps:\n  a: {run: 'true', *}\n  b: {run: 'true', *}\n  c: {run: 'true', *}\n", "*", means)
}

func TestStepsShareTheMachine(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	for _, means := range []string{"cpus: 2", "cpus: 64", "memory: 1000TB"} {
		d, statuses := newWorkshop(t, threeSteps(means)).build(Options{Jobs: 3})
		if len(d.started) != 3 || d.most != 1 || statuses.Err() != nil {
			t.Errorf("with %s, %v ran, and %d at once: %v", means, d.started, d.most, statuses.Err())
		}
	}
	// A launcher's steps run on other machines.
	for means, launcher := range map[string][]string{"cpus: 1": nil, "cpus: 64": {"env"}} {
		m := &meeting{}
		m.awaited.Add(3)
		_, statuses := newWorkshop(t, threeSteps(means)).build(Options{Launcher: launcher, Progress: m})
		if m.most != 3 || statuses.Err() != nil {
			t.Errorf("with %s, %d ran at once: %v", means, m.most, statuses.Err())
		}
	}
}

func TestAFailureStopsOnlyTheStepsDownstream(t *testing.T) {
	w := newWorkshop(t, `steps:
  broken: {run: exit 3, cpus: 64}
  after: {run: "true", needs: [broken]}
  later: {run: "true", needs: [after, beside]}
  beside: {run: "true", cpus: 64}
`)
	d, statuses := w.build(Options{Jobs: 1})
	if !slices.Equal(d.started, []string{"broken", "beside"}) || !slices.Equal(statuses.Stale(), []string{"broken", "after", "later"}) {
		t.Errorf("%v ran, and %v are stale", d.started, statuses.Stale())
	}
	faults := fmt.Sprint(statuses.Err())
	if strings.Count(faults, "reprint.yaml:") != 1 || !strings.Contains(faults, "step broken") {
		t.Errorf("the faults are %s", faults)
	}
}

func TestANamedBuildRunsItsStepsAndTheirNeeds(t *testing.T) {
	w := newWorkshop(t, `steps:
  need: {run: "true"}
  named: {run: "true", needs: [need]}
  other: {run: "true", needs: [need]}
`)
	for _, build := range []struct {
		options Options
		want    []string
	}{
		{Options{Steps: []string{"named"}}, []string{"need", "named"}},
		{Options{Steps: []string{"need"}, Rerun: []string{"named"}}, []string{"named"}},
		{Options{Steps: []string{"named"}, Rerun: []string{RerunAll}}, []string{"need", "named"}},
		{Options{}, []string{"other"}},
	} {
		d, _ := w.build(build.options)
		if !slices.Equal(d.started, build.want) {
			t.Errorf("with %+v, %v ran, want %v", build.options, d.started, build.want)
		}
	}
}
