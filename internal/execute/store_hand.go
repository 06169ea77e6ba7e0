package execute

import (
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// mostTransfers is how many files of one kind move at once.
const mostTransfers = 8

// outputsFor returns where the outputs lie that a need hands to a step, with their hashes.
// What is not on this machine is fetched, or else computed again.
func (r *runner) outputsFor(n *assessment, need *node) (step.Results, frozen.Hashes, error) {
	unseal, manifest := n.step.Unseal != "", need.current()
	restored, ok := "", r.fetchHanded(need, manifest, need.files(manifest.Handed(unseal)))
	if !ok {
		var err error
		if restored, err = need.restore(); err != nil {
			return nil, nil, err
		}
		manifest = need.current()
	}
	results, handed := step.Results{}, manifest.Handed(unseal)
	for output := range need.files(handed) {
		key := keyOf(manifest, output)
		switch {
		case isLocal(output) && restored != "":
			results[output] = join(restored, output)
		case !isLocal(output) && !manifest.Stored.Has(output):
			results[output] = join(r.dir, manifest.Outputs.Path(need.step.Name, output))
		case ok || r.hasCopy(key):
			results[output] = r.copyPath(key)
		case r.holds(restored, frozen.Hashes{output: key.Hash}, manifest):
			results[output] = join(restored, output)
		default:
			return nil, nil, need.step.Pos.Errorf("step %s gives another %s now, and the store cannot give the frozen one", need.step.Label(), output)
		}
	}
	return results, handed, nil
}

// fetchHanded reports whether each of the outputs is now in git or among the copies.
func (r *runner) fetchHanded(need *node, manifest *frozen.Manifest, handed frozen.Hashes) bool {
	name, local := need.step.Name, handed.Where(isLocal).Names()
	takesLocal := len(local) > 0 && (r.link.Store == nil || need.isVerified || !mayShareCache(manifest) ||
		slices.ContainsFunc(local, frozen.Sealed) || need.refrozen.Load() != nil || r.hasLocal(name, manifest))
	wanted := slices.Clone(manifest.Stored)
	if !takesLocal {
		wanted = append(wanted, local...)
	}
	var group errgroup.Group
	group.SetLimit(mostTransfers)
	for _, output := range wanted {
		group.Go(func() error { return r.fetchCopy(keyOf(manifest, output), name+"/"+output) })
	}
	err := group.Wait()
	if err != nil {
		r.link.tell(need.step.Sweep(), err, "what a step downstream needs of it is computed again")
	}
	return err == nil && !takesLocal
}

// mayShareCache is false where the cache may hold sealed data, or is known by other hashes than those of its bytes.
func mayShareCache(manifest *frozen.Manifest) bool {
	return manifest.Unseal == "" && !manifest.Folded()
}

// regainsStored reports whether a new result has each of a manifest's large results that this machine lacks.
func (e *Engine) regainsStored(manifest *frozen.Manifest, r *result) bool {
	return !slices.ContainsFunc(manifest.Stored, func(output string) bool {
		return r.outputs[output] != manifest.Outputs[output] && !e.hasCopy(keyOf(manifest, output))
	})
}

// hasStored reports whether this machine has all of a manifest's large results.
func (e *Engine) hasStored(manifest *frozen.Manifest) bool {
	return !slices.ContainsFunc(manifest.Stored, func(output string) bool { return !e.hasCopy(keyOf(manifest, output)) })
}
