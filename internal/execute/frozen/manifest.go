// Package frozen is the format of compute/frozen: each step's committed results and its manifest.
package frozen

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/project"
)

// Format is the version of the manifest that this release writes.
const Format = 2

// ManifestFile is the manifest's name in a step's folder.
const ManifestFile = "manifest.json"

// Manifest says what went into a step's results, and what they are.
type Manifest struct {
	Format int `json:"format"`
	Recipe
	Machine Machine `json:"machine,omitzero"`
	Live    *Live   `json:"live,omitempty"`
	Outputs Hashes  `json:"outputs"` // by ExactHash; those under cache/ and sealed/ too
	Stored  Stored  `json:"stored,omitempty"`
	// Proof is a hash of all the above. As one line, it keeps a merge from pairing one run's recipe with another's outputs.
	Proof   string  `json:"proof"`
	History History `json:"history"`

	// Secrets are the private inputs that format 1 named. They are never written again.
	Secrets Hashes `json:"-"`
	// Drafted holds the outputs of a preview's draft, which lie in no folder.
	Drafted map[string][]byte `json:"-"`
}

// Folded reports whether a command's result was frozen in format 1, whose
// outputs are known by their Hash and were handed on with LF line ends.
func (m *Manifest) Folded() bool { return m.Run != "" && m.Known == Declared && !m.IsSweep() }

// Prove makes the manifest one of this release's format.
func (m *Manifest) Prove() { m.Format, m.Proof = Format, m.proof() }

func (m *Manifest) proof() string {
	return Hash([]byte(m.Key() + m.Machine.Key() + m.Outputs.Digest() + m.Live.key() + m.Stored.key()))
}

// Recipe is all that can change a step's results. It holds nothing of the machine or the time.
type Recipe struct {
	Run    string          `json:"run,omitempty"`
	Uses   string          `json:"uses,omitempty"`
	Code   Hashes          `json:"code,omitempty"` // a built-in's packages and its libraries' versions, or an inline step's block
	Params json.RawMessage `json:"params"`
	Seed   uint64          `json:"seed"`
	Reads
	Needs  Hashes `json:"needs,omitempty"` // for each, the digest of the outputs that this step receives
	Unseal string `json:"unseal,omitempty"`
	// Each is a sweep's each and by, as written.
	Each json.RawMessage `json:"each,omitempty"`
	// Branches is one hash of the keys and results that a sweep has gathered. Its other fields sum up theirs.
	Branches string `json:"branches,omitempty"`
}

// Hashes maps names to the SHA-256 of their contents.
type Hashes map[string]string

// Names returns the names in order.
func (h Hashes) Names() []string { return slices.Sorted(maps.Keys(h)) }

// Digest is one hash of all the names and their hashes.
func (h Hashes) Digest() string {
	var listing []byte
	for _, name := range h.Names() {
		listing = fmt.Appendf(listing, "%s %q\n", h[name], name)
	}
	return Hash(listing)
}

// Where returns the entries whose names pass the test.
func (h Hashes) Where(test func(name string) bool) Hashes {
	kept := Hashes{}
	for name, hash := range h {
		if test(name) {
			kept[name] = hash
		}
	}
	return kept
}

// Sealed reports whether an output reaches only steps that unseal.
func Sealed(output string) bool { return strings.HasPrefix(output, step.SealedDir) }

// Committed reports whether an output is one that pages can cite. It lies in compute/frozen, unless it is Stored.
func Committed(output string) bool {
	return !Sealed(output) && !strings.HasPrefix(output, step.CacheDir)
}

// Handed returns the outputs that a step downstream receives.
func (m *Manifest) Handed(unseal bool) Hashes {
	return m.Outputs.Where(func(output string) bool { return unseal || !Sealed(output) })
}

// Path returns the name in the project of a step's frozen file.
func Path(stepName, file string) string { return path.Join(project.FrozenDir, stepName, file) }

// Damaged is the error for a manifest that a rerun can replace.
type Damaged struct {
	Why     string
	History History // what could be saved of it
	// Remains are what could be read of it, such as both sides of a conflict. They vouch for no result.
	Remains []*Manifest
}

func (d *Damaged) Error() string { return d.Why }

// Read returns a step's manifest. The error is fs.ErrNotExist if there is none, or a *Damaged,
// or else one that no rerun may paper over, such as a format from a newer release.
func Read(fsys fs.FS, stepName string) (*Manifest, error) {
	name := Path(stepName, ManifestFile)
	data, err := project.ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	data = LF(data)
	if !Conflicted(data) {
		return Parse(name, data)
	}
	damaged := &Damaged{Why: name + " holds a merge conflict"}
	for _, side := range conflictSides(data) {
		manifest, err := Parse(name, side)
		if mixed, ok := errors.AsType[*Damaged](err); ok { // git has merged the lines that only one branch changed
			damaged.History = damaged.History.merge(mixed.History)
			damaged.Remains = append(damaged.Remains, mixed.Remains...)
			continue
		}
		if err != nil {
			return nil, err
		}
		damaged.History = damaged.History.merge(manifest.History)
		damaged.Remains = append(damaged.Remains, manifest)
	}
	return nil, damaged
}

// Parse reads a manifest that has no conflict in it.
func Parse(name string, data []byte) (*Manifest, error) {
	var manifest Manifest
	err := json.Unmarshal(data, &manifest)
	if manifest.Format > Format {
		return nil, fmt.Errorf("%s has format %d, from a newer reprint; this one reads format %d, so upgrade it", name, manifest.Format, Format)
	}
	unsafeName := func(output string) bool { return !fs.ValidPath(output) || strings.Contains(output, `\`) }
	if err != nil || manifest.Format < 1 || manifest.Outputs == nil || slices.ContainsFunc(manifest.Outputs.Names(), unsafeName) {
		return nil, &Damaged{Why: name + " is damaged", History: manifest.History}
	}
	if manifest.Format == 1 && manifest.Proof == "" && manifest.Known == Declared && manifest.Externals == nil {
		manifest.migrate()
	} else if manifest.Proof != manifest.proof() {
		why := name + " was merged or edited, so it records no single run"
		return nil, &Damaged{Why: why, History: manifest.History, Remains: []*Manifest{&manifest}}
	}
	return &manifest, nil
}

// Encode returns the manifest's file, with its proof.
func (m Manifest) Encode() ([]byte, error) {
	m.Prove()
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(m)
	return buffer.Bytes(), err
}

// Orphans lists the steps that have a manifest, and that the project no longer declares.
func Orphans(p *project.Project) (names []string) {
	declared := map[string]bool{}
	for _, step := range p.Steps {
		declared[step.Name] = true
	}
	entries, _ := fs.ReadDir(p.FS, project.FrozenDir) // there may be none
	for _, entry := range entries {
		if declared[entry.Name()] {
			continue
		}
		_, err := fs.Stat(p.FS, Path(entry.Name(), ManifestFile))
		if ofBranches, _ := fs.Glob(p.FS, Path(entry.Name(), "*/"+ManifestFile)); err == nil || slices.ContainsFunc(ofBranches, isOfBranch) {
			names = append(names, entry.Name())
		}
	}
	return names
}
