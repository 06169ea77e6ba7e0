package execute

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
)

// assessment is a step's recipe as it stands, held against its frozen result.
type assessment struct {
	step     *project.Step
	view     *inputs.View
	record   *inputs.Record // what lies now where the step is known to look
	recipe   frozen.Recipe
	manifest *frozen.Manifest // nil if there is none that can be trusted
	// earlier has the manifest, or else what could be read of a damaged one.
	earlier []*frozen.Manifest
	history *frozen.History  // nil before the first result
	reasons []string         // why it is stale
	absent  []inputs.Absence // its own data, or upstream's, that could not be checked
	// amendable says that the result stands, though its manifest must be written again.
	amendable bool
	// stranded says that it has a result which this machine cannot compute again, so that no change of the machine counts.
	stranded bool
	// revised says that its author has changed it since its result, or has so changed what its needs hand it.
	revised bool
}

// assess is called once the step's needs are settled.
func (e *Engine) assess(a *assessment, needs []*node) error {
	if err := e.readManifest(a); err != nil {
		return err
	}
	a.revised = a.manifest == nil
	last := &frozen.Manifest{}
	if len(a.earlier) > 0 {
		last = a.earlier[0]
	}
	if err := e.gatherRecipe(a, needs, last); err != nil || a.manifest == nil {
		return err
	}
	if len(a.absent) > 0 && a.step.Uses != "" {
		a.recipe.Code = last.Code // without the data, a newer binary could not recompute it
	}
	earlier := a.frozenRecipe()
	others := slices.Concat(newModules(a.view, earlier.Reads), e.hiddenEdits(a), e.newlyWanted(a), e.damage(a.step.Name, a.manifest))
	a.stranded = e.cannotRun(a, needs)
	if !a.stranded {
		others = append(others, e.machine.Changes(a.manifest.Proof, e.engineOf(a.step))...)
	}
	changes := frozen.Changes(earlier, a.recipe)
	if !a.stranded && a.step.Uses == "" && len(changes) == 0 {
		others = append(others, e.machine.ChangedPermissions(a.manifest.Proof, a.record)...)
	}
	a.reasons = append(changes, others...)
	a.revised = len(a.reasons) > 0 && e.isRevised(a, needs)
	if len(a.reasons) == 0 {
		_, lacksThresholds := e.completed(a.manifest.History)
		a.amendable = a.manifest.Format < frozen.Format || lacksThresholds
	} else if len(others) == 0 {
		a.amendable = len(frozen.Changes(repointed(earlier, a), a.recipe)) == 0
	}
	return nil
}

// frozenRecipe is the manifest's recipe, to be held against today's.
func (a *assessment) frozenRecipe() frozen.Recipe {
	recipe := a.manifest.Recipe
	recipe.Inputs = stillCounted(a, recipe.Reads)
	return recipe
}

// hiddenEdits names the inputs that have changed, although no hash of the recipe shows it.
func (e *Engine) hiddenEdits(a *assessment) (reasons []string) {
	edited := e.finder.JudgeLineEnds(a.record, a.manifest.Reads, e.machine.Ran(a.manifest.Proof))
	if a.manifest.Format == frozen.Format && !a.manifest.Folded() { // format 1 did not know an input's exact bytes
		for _, name := range edited {
			reasons = append(reasons, "input "+name+" changed")
		}
	}
	for _, name := range a.manifest.Secrets.Names() {
		now := a.record.Hashes[name]
		if now != "" && now != a.manifest.Secrets[name] {
			reasons = append(reasons, name+" changed on this machine")
		}
	}
	return reasons
}

// repointed returns a recipe with today's paths for the externals that can be checked, and that the step would follow there.
// It has today's selection of ignored data too, if that can be checked.
func repointed(recipe frozen.Recipe, a *assessment) frozen.Recipe {
	externals := map[string]frozen.External{}
	for name, external := range recipe.Externals {
		if !external.ByPath && !slices.Contains(a.record.Absent, inputs.Absence{Name: name, Of: inputs.ExternalInput}) {
			external.Paths = a.recipe.Externals[name].Paths
		}
		externals[name] = external
	}
	recipe.Externals = externals
	if !slices.ContainsFunc(a.record.Absent, func(absence inputs.Absence) bool { return absence.Of == inputs.IgnoredData }) {
		recipe.Selecting = a.recipe.Selecting
	}
	return recipe
}

func (e *Engine) readManifest(a *assessment) error {
	manifest, err := frozen.Read(e.project.FS, a.step.Name)
	damaged, isDamaged := errors.AsType[*frozen.Damaged](err)
	switch {
	case isDamaged:
		a.history, a.earlier, a.reasons = &damaged.History, damaged.Remains, []string{damaged.Why}
	case errors.Is(err, fs.ErrNotExist):
		a.reasons = []string{"it has no results yet"}
	case err != nil:
		return a.step.Pos.Errorf("step %s: %v", a.step.Label(), err)
	default:
		a.manifest, a.history, a.earlier = manifest, &manifest.History, []*frozen.Manifest{manifest}
	}
	return nil
}

func (e *Engine) gatherRecipe(a *assessment, needs []*node, last *frozen.Manifest) error {
	s := a.step
	a.recipe = frozen.Recipe{
		Run: strings.TrimSpace(s.Run), Uses: s.Uses, Params: s.ParamsJSON(), Seed: seed(e.project.Seed, s.Name),
		Needs: frozen.Hashes{}, Unseal: s.Unseal,
	}
	var faults diag.List
	var err error
	a.recipe.Code, err = e.code(s)
	faults.Add(s.Pos, err)
	a.view, err = e.finder.Declared(s, last.Reads)
	faults.Add(s.Pos, err)
	sought, err := e.soughtAgain(a, last)
	faults.Add(s.Pos, err)
	a.record, err = e.finder.Record(a.view, sought)
	faults.Add(s.Pos, err)
	e.finder.StandIn(a.record, last.Reads, e.machine.Ran(last.Proof))
	a.recipe.Reads = a.record.Reads
	a.recipe.Selecting = inputs.Selecting(s, last.Ignored)

	a.absent = slices.Clone(a.record.Absent)
	for _, need := range needs {
		a.absent = append(a.absent, need.absent...)
		name := need.step.Sweep()
		a.recipe.Needs[name] = last.Needs[name]
		if need.current() != nil {
			a.recipe.Needs[name] = need.current().Handed(s.Unseal != "").Digest()
		}
	}
	slices.SortFunc(a.absent, func(a, b inputs.Absence) int { return cmp.Or(cmp.Compare(a.Of, b.Of), cmp.Compare(a.Name, b.Name)) })
	a.absent = slices.Compact(a.absent)
	return faults.Err()
}

// code hashes what a step runs that lies in no file of its own.
func (e *Engine) code(s *project.Step) (frozen.Hashes, error) {
	switch {
	case s.Uses != "":
		return e.builtins.Code(s.Uses)
	case s.Page != nil:
		return frozen.Hashes{frozen.PageCode: frozen.Hash(s.Page.JSON())}, nil
	case s.Script != nil:
		return frozen.Hashes{frozen.BlockCode: frozen.Hash([]byte(s.Script.Code))}, nil
	}
	return nil, nil
}

// seed has 31 bits, which every language's generator accepts.
func seed(projectSeed int, stepName string) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d/%s", projectSeed, stepName))
	return uint64(binary.BigEndian.Uint32(sum[:]) >> 1)
}

// damage says which frozen files are not what the manifest recorded.
func (e *Engine) damage(stepName string, manifest *frozen.Manifest) (reasons []string) {
	for _, output := range manifest.InGit().Names() {
		name := manifest.Outputs.Path(stepName, output)
		if e.isIntact(name, manifest.Outputs[output]) {
			continue
		}
		data, err := project.ReadFile(e.project.FS, name)
		_, isPointer := errors.AsType[project.PointerError](err)
		switch {
		case isPointer:
			reasons = append(reasons, err.Error())
		case err != nil:
			reasons = append(reasons, name+" is missing")
		case frozen.Conflicted(data):
			reasons = append(reasons, name+" holds a merge conflict")
		default:
			reasons = append(reasons, name+" was edited or damaged")
		}
	}
	return reasons
}

// isIntact reports whether a frozen file is as it was written, but for what git does to line ends.
func (e *Engine) isIntact(name, hash string) bool {
	info, err := fs.Stat(e.project.FS, name)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	sums, err := e.hasher.Sum(join(e.dir, name))
	if err != nil || sums.Pointer {
		return false
	}
	if sums.Exact == hash || sums.Hash == hash {
		return true
	}
	data, _ := project.ReadFile(e.project.FS, name) // what cannot be read has another hash
	_, intact := frozen.AsWritten(data, hash)
	return intact
}
