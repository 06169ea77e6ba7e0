package frozen

import (
	"cmp"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/compute/step"
)

// SealedBranches is the output that stands for all that a sweep's branches have sealed. It is no file.
const SealedBranches = step.SealedDir + "branches"

// IsSweep reports whether the manifest gathers the results of branches, which have their own.
func (m *Manifest) IsSweep() bool { return m.Branches != "" }

// SweepManifest returns that of a sweep with these files.
func SweepManifest(recipe Recipe, branches []*Manifest, files map[string][]byte) *Manifest {
	m := &Manifest{Recipe: recipe, Outputs: Hashes{}}
	for name, data := range files {
		m.Outputs[name] = ExactHash(data)
	}
	m.Reads = sharedReads(branches)
	var sealed []byte
	for _, branch := range branches {
		m.Code = branch.Code
		m.Machine.add(branch.Machine)
		m.Live = m.Live.with(branch.Live)
		if outputs := branch.Outputs.Where(Sealed); len(outputs) > 0 {
			sealed = append(sealed, outputs.Digest()...)
		}
	}
	if sealed != nil {
		m.Outputs[SealedBranches] = Hash(sealed)
	}
	return m
}

// sharedReads has the inputs that every branch read, and the scripts and externals that any did.
func sharedReads(branches []*Manifest) Reads {
	shared := Reads{Inputs: Hashes{}, Externals: map[string]External{}}
	readers, ignored := map[string]int{}, map[string]bool{}
	for _, branch := range branches {
		if shared.Known != Assumed {
			shared.Known = branch.Known
		}
		for name, hash := range branch.Inputs {
			if readers[name]++; readers[name] == len(branches) || IsScript(name) {
				shared.Inputs[name] = hash
			}
		}
		for _, name := range branch.Ignored {
			ignored[name] = true
		}
		maps.Copy(shared.Externals, branch.Externals)
	}
	shared.Ignored = shared.Inputs.Where(func(name string) bool { return ignored[name] }).Names()
	return shared
}

// with returns what holds of two sources together.
func (l *Live) with(other *Live) *Live {
	if l == nil || other == nil {
		return cmp.Or(l, other)
	}
	both := &Live{cmp.Or(l.Network, other.Network), l.Changed}
	if other.Changed.After(l.Changed) {
		both.Changed = other.Changed
	}
	return both
}

// add takes in what another run used. Where versions differ, the later branch's stands.
func (m *Machine) add(other Machine) {
	if m.Languages == nil {
		m.Languages = map[string]Language{}
	}
	for name, language := range other.Languages {
		packages := m.Languages[name].Packages
		if packages == nil {
			packages = map[string]string{}
		}
		maps.Copy(packages, language.Packages)
		m.Languages[name] = Language{language.Version, packages}
	}
	m.Variables = slices.Compact(slices.Sorted(slices.Values(append(m.Variables, other.Variables...))))
}

// KnownTo returns a sweep's first history with its marks as they stood for the first of its branches,
// whose results may have been seen long before the last was done.
func (h History) KnownTo(branches []*Manifest) History {
	today := h.Marks
	h.Marks = maps.Clone(today)
	for name, mark := range today {
		for _, branch := range branches {
			recorded, wasRecorded := branch.History.Marks[name]
			if !wasRecorded {
				delete(h.Marks, name)
				break
			}
			if !mark.Keeps(recorded) {
				h.Marks[name] = recorded
			}
		}
	}
	return h
}

// WithUnsealingsOf returns the history with the reads of a sweep's branches in it.
func (h History) WithUnsealingsOf(branches []*Manifest) History {
	known := map[Unsealing]bool{}
	for _, read := range h.Unsealings {
		known[read] = true
	}
	h.Unsealings = slices.Clone(h.Unsealings)
	for _, branch := range branches {
		for _, read := range branch.History.Unsealings {
			if !known[read] {
				h.Unsealings, known[read] = append(h.Unsealings, read), true
			}
		}
	}
	return h
}
