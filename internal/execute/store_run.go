package execute

import (
	"encoding/json"
	"errors"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/machine"
	"github.com/reprint-reports/reprint/internal/execute/store"
)

// storedRun is what the store keeps of a run, so that others need not repeat it.
type storedRun struct {
	Manifest  json.RawMessage    `json:"manifest"`            // without a history, which is each branch's own
	Footprint *machine.Footprint `json:"footprint,omitempty"` // nil if it must stay on its machine
}

// mostRunSize bounds a storedRun.
const mostRunSize = 256 << 20

// runsOf returns the folder of the runs that were declared alike. What they read is known only from each.
func runsOf(recipe frozen.Recipe) string {
	recipe.Reads = frozen.Reads{}
	declared := recipe.Key()
	if recipe.Uses == "" {
		declared += runtime.GOOS // the system's own programs have no version in a manifest
	}
	return path.Join(runsFolder, frozen.Hash([]byte(declared)))
}

// runLabel starts a run's name with short hashes of which files it read, and of what they held.
// So once one run is fetched, all that read the same files with other contents can be passed over.
func runLabel(reads frozen.Reads) string {
	contents := frozen.Hashes{}
	for name, external := range reads.Externals {
		contents[name] = external.Contents
	}
	const short = 12
	names := frozen.Hash([]byte(strings.Join(slices.Concat(reads.Inputs.Names(), contents.Names()), "\n")))
	return names[:short] + "-" + frozen.Hash([]byte(reads.Inputs.Digest() + contents.Digest()))[:short] + "-"
}

// isRepeatable reports whether a step's recipe says all about its result, and running it leaves no record that is due.
func isRepeatable(n *node) bool {
	isLive := func(manifest *frozen.Manifest) bool { return manifest != nil && manifest.Live != nil }
	return !n.step.Refresh.IsSet() && n.step.Unseal == "" && !isLive(n.current()) && !slices.ContainsFunc(n.earlier, isLive)
}

func encodeRun(manifest frozen.Manifest, footprint *machine.Footprint) ([]byte, error) {
	manifest.History = frozen.History{}
	data, err := manifest.Encode()
	if err != nil {
		return nil, err
	}
	return json.Marshal(storedRun{data, footprint})
}

var errUnsound = errors.New("the store has a run of it that no build could have made")

// decodeRun accepts only outputs that a step could have written into its own folder.
func decodeRun(data []byte) (*frozen.Manifest, *machine.Footprint, error) {
	var run storedRun
	if json.Unmarshal(data, &run) != nil {
		return nil, nil, errUnsound
	}
	manifest, err := frozen.Parse("its manifest", run.Manifest)
	if err != nil || manifest.Format != frozen.Format || manifest.Folded() || manifest.Live != nil || manifest.IsSweep() {
		return nil, nil, errUnsound
	}
	for output, hash := range manifest.Outputs {
		isGits := strings.Contains(strings.ToLower("/"+output), "/.git")
		if !store.IsHash(hash) || output == "." || !filepath.IsLocal(output) || isGits && !isLocal(output) {
			return nil, nil, errUnsound
		}
	}
	if slices.ContainsFunc(manifest.Stored, func(output string) bool { return manifest.Outputs[output] == "" || !frozen.Storable(output) }) {
		return nil, nil, errUnsound
	}
	return manifest, run.Footprint, nil
}
