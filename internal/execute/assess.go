package execute

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"maps"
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
	inputs   inputs.Set
	recipe   frozen.Recipe
	manifest *frozen.Manifest // nil if there is none to be read
	history  *frozen.History  // nil before the first result
	reasons  []string         // why it is stale
	absent   []string         // external inputs, its own or upstream, that could not be checked
}

// assess is called once the step's needs are settled.
func (e *Engine) assess(a *assessment, needs []*node) error {
	s := a.step
	if err := e.readManifest(a); err != nil {
		return err
	}
	var earlier frozen.Recipe
	if a.manifest != nil {
		earlier = a.manifest.Recipe
	}
	if err := e.gatherRecipe(a, needs, earlier); err != nil || a.manifest == nil {
		return err
	}

	now := a.recipe
	if len(a.absent) > 0 && s.Uses != "" {
		now.Code = earlier.Code // without the data, a newer binary could not recompute it
	}
	a.reasons = frozen.Changes(earlier, now)
	for _, name := range a.inputs.Absent {
		if len(ofExternal(earlier.Inputs, name)) == 0 {
			a.reasons = append(a.reasons, fmt.Sprintf("input %s%s was added", project.ExternalDir, name))
		}
	}
	a.reasons = append(a.reasons, e.damage(s.Name, a.manifest)...)
	return nil
}

func (e *Engine) readManifest(a *assessment) error {
	manifest, err := frozen.Read(e.project.FS, a.step.Name)
	if damaged, ok := errors.AsType[*frozen.Damaged](err); ok {
		a.history, a.reasons = &damaged.History, []string{damaged.Why}
	} else if errors.Is(err, fs.ErrNotExist) {
		a.reasons = []string{"it has no results yet"}
	} else if err != nil {
		return a.step.Pos.Errorf("step %s: %v", a.step.Name, err)
	} else {
		a.manifest, a.history = manifest, &manifest.History
	}
	return nil
}

func (e *Engine) gatherRecipe(a *assessment, needs []*node, earlier frozen.Recipe) error {
	s := a.step
	a.recipe = frozen.Recipe{
		Run: strings.TrimSpace(s.Run), Uses: s.Uses, Params: s.ParamsJSON(), Seed: seed(e.project.Seed, s.Name),
		Needs: frozen.Hashes{}, Unseal: s.Unseal,
	}
	var faults diag.List
	var err error
	if s.Uses != "" {
		a.recipe.Code, err = e.builtins.Code(s.Uses)
		faults.Add(s.Pos, err)
	} else if s.Script != nil {
		a.recipe.Code = frozen.Hashes{frozen.BlockCode: frozen.Hash([]byte(s.Script.Code))}
	}
	a.inputs, err = e.finder.Find(s, earlier.Inputs.Names())
	faults.Add(s.Pos, err)
	a.recipe.Inputs, err = e.hasher.All(a.inputs.Files)
	faults.Add(s.Pos, err)

	a.absent = slices.Clone(a.inputs.Absent)
	for _, name := range a.inputs.Absent {
		maps.Copy(a.recipe.Inputs, ofExternal(earlier.Inputs, name))
	}
	for _, need := range needs {
		a.absent = append(a.absent, need.absent...)
		name := need.step.Name
		if a.recipe.Needs[name] = earlier.Needs[name]; need.current() != nil {
			a.recipe.Needs[name] = need.current().Handed(s.Unseal != "").Digest()
		}
	}
	slices.Sort(a.absent)
	a.absent = slices.Compact(a.absent)
	return faults.Err()
}

func ofExternal(hashes frozen.Hashes, external string) frozen.Hashes {
	return hashes.Where(func(name string) bool { return strings.HasPrefix(name, project.ExternalDir+external+"/") })
}

// seed has 31 bits, which every language's generator accepts.
func seed(projectSeed int, stepName string) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d/%s", projectSeed, stepName))
	return uint64(binary.BigEndian.Uint32(sum[:]) >> 1)
}

// damage says which frozen files are not what the manifest recorded.
func (e *Engine) damage(stepName string, manifest *frozen.Manifest) (reasons []string) {
	for _, output := range manifest.Outputs.Where(frozen.Committed).Names() {
		name := frozen.Path(stepName, output)
		if info, err := fs.Stat(e.project.FS, name); err != nil || !info.Mode().IsRegular() {
			reasons = append(reasons, name+" is missing")
		} else if hash, err := e.hasher.Hash(e.frozenPath(stepName, output)); err == nil && hash == manifest.Outputs[output] {
			continue
		} else if data, _ := project.ReadFile(e.project.FS, name); frozen.Conflicted(data) {
			reasons = append(reasons, name+" holds a merge conflict")
		} else {
			reasons = append(reasons, name+" was edited or damaged")
		}
	}
	return reasons
}
