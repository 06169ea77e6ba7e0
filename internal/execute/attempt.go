package execute

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/observe"
	"github.com/reprint-reports/reprint/internal/execute/process"
	"github.com/reprint-reports/reprint/internal/execute/shellwords"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/execute/supervise"
)

// ObserverVariable switches the observer off when it says "off".
const ObserverVariable = "REPRINT_OBSERVER"

// attempt is one run of a step in a scratch folder. Its errors complete the sentence "The step ...".
type attempt struct {
	*runner
	*node
	progress Progress
	known    frozen.Knowledge
	needed   map[string]step.Results
	result   *result
	draftKey string // of a draft

	given      *inputs.Record    // the files that it has from the start
	everything inputs.Everything // if its reads are assumed
	spelt      map[string]string // likewise: what its code names outside the project, as that was before the run
	neighbours []neighbour       // likewise
	checkpoint string
	pooled     *supervise.Order     // if a supervisor that is kept can take it
	handed     map[string]time.Time // when each file was saved that the pages which it needs wrote
}

// blindness says why an observed run was given up.
type blindness string

func (b blindness) Error() string { return string(b) }

// knowledge says how the reads of a step's next run can be known.
func (r *runner) knowledge(n *node) frozen.Knowledge {
	switch {
	case n.step.Uses != "":
		return frozen.Declared
	case !observe.Possible || os.Getenv(ObserverVariable) == "off" || r.unobservable.Load() || slices.ContainsFunc(words(n.step), software.Delegates):
		return frozen.Assumed
	}
	return frozen.Observed
}

// compute runs a step, and once more if its calls turn out to be hidden.
func (r *runner) compute(n *node, needed map[string]step.Results, progress Progress) (*result, process.Usage, error) {
	a := &attempt{runner: r, node: n, progress: progress, known: r.knowledge(n), needed: needed, result: &result{}}
	usage, err := a.make()
	if why, isBlind := errors.AsType[blindness](err); isBlind {
		r.remove(a.result.scratch)
		progress.Noted(n.step.Name, string(why)+", so it starts again, and all that it might read counts")
		a = &attempt{runner: r, node: n, progress: progress, known: frozen.Assumed, needed: needed, result: &result{}}
		usage, err = a.make()
	}
	return a.result, usage, err
}

func (a *attempt) make() (usage process.Usage, err error) {
	a.result.started = time.Now().UTC().Truncate(time.Second)
	if err := a.chooseGiven(); err != nil {
		return usage, err
	}
	sources := a.hasher.Watch(a.sources())
	scratch := a.state(workDir, a.step.Name+"-"+rand.Text()[:12])
	spec, err := a.stage(scratch, a.state(checkpointDir, a.step.Name, a.checkpointKey()), CellsCommand)
	if edited := cmp.Or(sources.Differing(), sources.Written()); edited != "" {
		return usage, fmt.Errorf("was about to run when %s was edited; build again", edited)
	}
	if err != nil {
		return usage, fmt.Errorf("could not be set up: %w", err)
	}
	usage, err = a.execute(spec)
	if a.step.Uses != "" && sources.Written() != "" {
		// A built-in reads the originals, so even an edit that is undone spoils all its work.
		a.remove(a.state(checkpointDir, a.step.Name))
		return usage, overtaken(sources.Written())
	}
	if err != nil {
		return usage, err
	}
	if err := a.learn(); err != nil {
		return usage, err
	}
	if edited := sources.Differing(); edited != "" {
		return usage, overtaken(edited)
	}
	if err := errors.Join(a.keepWritten(), a.collect(a.result)); err != nil {
		return usage, fmt.Errorf("wrote a result that cannot be kept: %w", err)
	}
	if len(a.result.outputs) == 0 && a.step.Page == nil {
		if name := a.misplaced(spec.Dir); name != "" {
			return usage, fmt.Errorf("wrote %s into its scratch folder, which is not kept; write results into $REPRINT_OUT", name)
		}
	}
	return usage, a.checkSecrets()
}

// execute's error quotes the step's last lines.
func (a *attempt) execute(spec process.Spec) (process.Usage, error) {
	log := a.openLog(a.step.Name, a.progress)
	hiding := a.secretValues().Hiding(log)
	spec.Output, spec.Env = hiding, slices.Concat(a.environment.Added(), spec.Env)
	usage, err := a.start(spec)
	hiding.Flush()
	tail := strings.ReplaceAll(log.close(), spec.Dir+string(filepath.Separator), "")
	if a.step.Uses == "" {
		err = a.heedReport(&usage, err)
	}
	if _, isBlind := errors.AsType[blindness](err); err == nil || isBlind {
		return usage, err
	}
	if fault := a.cellFault(); fault != nil {
		return usage, fault
	}
	lines := slices.DeleteFunc([]string{err.Error(), tail, a.hint(tail)}, func(line string) bool { return line == "" })
	return usage, errors.Join(errors.New(strings.Join(lines, "\n")), a.lackOfRoom())
}

func (a *attempt) start(spec process.Spec) (process.Usage, error) {
	ctx := cmp.Or(a.wanted, a.ctx)
	if a.pooled != nil {
		return a.supervisors.Run(ctx, spec, a.pooled)
	}
	if a.step.Uses != "" && len(a.Launcher) == 0 && a.step.CPUs == 0 {
		defer a.crowd.Join(a.result.path(orderFile))()
	}
	return process.Run(ctx, spec)
}

// lackOfRoom tries the disk, since a step tells of a full one only in words of its own.
func (a *attempt) lackOfRoom() error {
	if err := os.WriteFile(a.result.path("room"), make([]byte, 64<<10), 0o666); errors.Is(err, syscall.ENOSPC) {
		return syscall.ENOSPC
	}
	return nil
}

// heedReport says how a command ended, given how its supervisor did.
func (a *attempt) heedReport(usage *process.Usage, ended error) error {
	report, err := supervise.ReadReport(a.result.path(reportFile))
	if err != nil {
		return cmp.Or(ended, fmt.Errorf("ended, and left no word of how: %w", err))
	}
	if ended != nil && (report.Failure == "" || report.Interrupted) {
		return ended // a timeout, or the launcher's own failure
	}
	if report.Unable {
		a.unobservable.Store(true)
	}
	usage.PeakMemory = report.PeakMemory
	switch {
	case report.Blind != "":
		return blindness(report.Blind)
	case report.Failure != "":
		return errors.New(report.Failure)
	}
	noted, _ := os.ReadFile(a.result.path(failuresFile)) // usually there is none
	return shellwords.FirstFailure(string(noted))
}

func overtaken(edited string) error {
	return fmt.Errorf("ran while %s was edited, so its result is not kept; build again", edited)
}

// sources lists the files that a step is given and that an author or git may write meanwhile, with the hashes that its recipe rests on.
func (a *attempt) sources() ([]step.File, frozen.Hashes) {
	files, hashes := slices.Clone(a.given.Files), maps.Clone(a.given.Hashes)
	for _, need := range giversOf(a.needs) {
		committed := need.current().InGit()
		for _, output := range committed.Names() {
			name := committed.Path(need.step.Name, output)
			files = append(files, step.File{Name: name, Path: join(a.dir, name)})
			sums, _ := a.hasher.Sum(join(a.dir, name)) // what cannot be read is not intact
			hashes[name] = "damaged"
			if sums.Exact == committed[output] || a.isIntact(name, committed[output]) {
				hashes[name] = sums.Hash
			}
		}
	}
	return files, hashes
}
