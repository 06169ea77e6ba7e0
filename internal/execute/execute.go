// Package execute decides which steps are stale, runs them and freezes their results.
package execute

import (
	"io/fs"
	"path"
	"path/filepath"
	"sync"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/builtin"
	"github.com/reprint-reports/reprint/internal/execute/dotenv"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/machine"
	"github.com/reprint-reports/reprint/internal/execute/secret"
	"github.com/reprint-reports/reprint/internal/project"
)

// Engine works on the steps of one project, which has passed its Check.
type Engine struct {
	project *project.Project
	folder
	builtins *builtin.Registry
	finder   *inputs.Finder
	hasher   *inputs.Hasher
	machine  *machine.Memory
	times    *times
	looks    *looks
	programs sync.Map // what programOf has found

	environment  dotenv.Environment
	secretValues func() *secret.Set

	link *link

	thresholds Thresholds
	// Expand must be set before a project with sweeps is worked on.
	Expand Expander
}

// What lies under .reprint/.
const (
	workDir       = "work"        // scratch folders of running steps
	localDir      = "cache"       // each step's cache/ and sealed/ outputs
	checkpointDir = "checkpoints" // what interrupted steps resume from
	draftsDir     = "drafts"      // scratch folders of the preview's drafts
	effectsDir    = "effects"     // what each page's last run did besides giving results
	logDir        = "logs"
	replacedDir   = "replaced" // results on their way out, while new ones move in
	removedDir    = "removed"  // results of steps that left the project
	hashesFile    = "hashes.json"
	machineFile   = "machine.jsonl"
	timesFile     = "times.json"
)

// New returns the engine for a project in the absolute folder dir.
func New(p *project.Project, dir string, builtins *builtin.Registry, thresholds Thresholds) *Engine {
	e := &Engine{project: p, folder: folder{inputs.WithoutLinks(dir)}, builtins: builtins, thresholds: thresholds}
	e.hasher, e.times = inputs.NewHasher(e.readState(hashesFile)), readTimes(e.readState(timesFile))
	e.looks = readLooks(e.readState(looksFile))
	e.finder = inputs.NewFinder(p, e.dir, e.hasher)
	e.machine = machine.NewMemory(e.finder.Place, e.hasher, e.state(machineFile), e.readState(machineFile))
	e.environment = dotenv.Load(p.FS, dotenv.FileName)
	e.machine.Environment, e.secretValues = e.environment, sync.OnceValue(e.findSecrets)
	e.link = &link{lack: errStoreOff}
	return e
}

// Leave has the engine note on a trail what it looks at.
func (e *Engine) Leave(trail *inputs.Trail) { e.hasher.Trail = trail }

// readState returns nothing if the file cannot be read: forgetting only costs time.
func (e *Engine) readState(name string) []byte {
	data, _ := fs.ReadFile(e.project.FS, path.Join(project.StateDir, name))
	return data
}

// folder is a project's place on this machine.
type folder struct{ dir string }

func (f folder) state(names ...string) string {
	return filepath.Join(f.dir, project.StateDir, filepath.Join(names...))
}

func (f folder) frozenPath(stepName, output string) string {
	return filepath.Join(f.dir, filepath.FromSlash(frozen.Path(stepName, output)))
}

// Remember keeps the hashes of large files and the steps' times for later runs. The caller holds the lock.
func (e *Engine) Remember() {
	_, _ = e.hasher.Save(e.state(hashesFile)), e.times.save(e.state(timesFile)) // forgetting only costs time
	_ = e.machine.Tidy()                                                        // likewise
	_ = e.looks.save(e.state(looksFile))                                        // likewise
}

func join(dir, name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }

// filesIn lists outputs that lie in dir.
func filesIn(dir string, outputs []string) []step.File {
	files := make([]step.File, len(outputs))
	for i, output := range outputs {
		files[i] = step.File{Name: output, Path: join(dir, output)}
	}
	return files
}
