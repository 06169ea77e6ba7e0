package execute

import (
	"errors"
	"maps"
	"path"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/machine"
	"github.com/reprint-reports/reprint/internal/execute/network"
	"github.com/reprint-reports/reprint/internal/project"
)

// Refreshing says which live steps a build reruns although they are not stale.
type Refreshing int

// The choices.
const (
	RefreshDue Refreshing = iota
	RefreshAll
	RefreshNone
)

// Liveness is what is known of a step whose source may have changed unseen.
type Liveness struct {
	Network    frozen.Contact `json:"network,omitempty"`
	Changed    time.Time      `json:"changed,omitzero"`
	Looked     time.Time      `json:"looked,omitzero"` // as far as this machine knows
	JustLooked bool           `json:"-"`               // it has run in this very build
	Refresh    string         `json:"refresh,omitempty"`
	Due        bool           `json:"due"`            // the next build reruns it
	Owed       bool           `json:"owed,omitempty"` // its last refresh failed or was interrupted
}

const unfinished = "its last refresh did not finish"

func (l *Liveness) String() string {
	text := "live"
	if l.Network == frozen.PresumedContact {
		text = "presumed live"
	}
	if l.Looked.IsZero() {
		return text + ": the next build looks at its source"
	}
	text += ": last changed " + frozen.Minute(l.Changed) + ", last looked " + frozen.Minute(l.Looked)
	switch {
	case l.Due && l.Owed:
		return text + "; " + unfinished + ", so the next build looks again"
	case l.Due:
		return text + "; the next build looks again"
	case l.Refresh != "":
		return text + "; refreshes after " + l.Refresh
	}
	return text + "; build --refresh looks again"
}

// liveness is nil for a step whose recipe says all.
func (e *Engine) liveness(n *node) *Liveness {
	manifest, refresh := n.current(), n.step.Refresh
	if manifest == nil || !manifest.Live.Reached() && !refresh.IsSet() {
		return nil
	}
	last := e.looks.last(n.step.Name, manifest)
	l := &Liveness{Looked: last.At, Owed: last.IsOwed, JustLooked: e.looks.isNew(n.step.Name), Refresh: refresh.Written}
	if manifest.Live != nil {
		l.Network, l.Changed = manifest.Live.Network, manifest.Live.Changed
	}
	l.Due = (l.Owed || isDue(refresh, time.Since(l.Looked))) && !n.stranded
	return l
}

// liveUpstream names the live steps on which a step rests. Its needs must know theirs.
func (n *node) liveUpstream() (names []string) {
	for _, need := range n.needs {
		if names = append(names, need.status.LiveUpstream...); need.status.Live != nil {
			names = append(names, need.step.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// isDue allows a little, or a daily job that starts a minute sooner than the last would skip a day.
// A look that lies in the future was timed by a wrong clock.
func isDue(refresh project.Refresh, sinceLook time.Duration) bool {
	slack := refresh.Every / 50
	return refresh.IsSet() && (sinceLook >= refresh.Every-slack || sinceLook < -slack)
}

// whyRefresh returns "" unless a step that is not stale should look at its source now.
func (b *builder) whyRefresh(n *node) string {
	switch live := b.liveness(n); {
	case live == nil || b.Refresh == RefreshNone:
	case b.Refresh == RefreshAll:
		return "a refresh was asked for"
	case live.Due && live.Owed:
		return unfinished
	case live.Due:
		return "its refresh (" + live.Refresh + ") is due"
	}
	return ""
}

// refresh reruns a live step. Equal results leave its frozen folder alone, whatever machine this is.
func (b *builder) refresh(n *node, why string) error {
	result, err := b.run(n, why)
	if err != nil {
		b.looks.owe(n.step.Name, n.manifest)
		if b.ctx.Err() == nil {
			n.reasons = []string{"its refresh failed"}
			b.progressOf(n).Noted(n.step.Name, "its last result is kept, and reprint build --no-refresh goes on from that")
		}
		return err
	}
	defer b.remove(result.scratch)
	readsMore := result.recipe.Known == n.manifest.Known && !slices.Equal(result.recipe.Inputs.Names(), n.manifest.Inputs.Names())
	if n.manifest.Live == nil || readsMore || !b.isUnchanged(n, result) {
		return b.freeze(n, result)
	}
	b.progressOf(n).Noted(n.step.Name, "its results are the same as before")
	b.looks.note(n.step.Name, n.manifest, result.started)
	return errors.Join(b.follow(n, result.use), b.keepLocal(n.step.Name, result))
}

// follow remembers what a run took from this machine. A manifest that was written elsewhere stays known as such.
func (e *Engine) follow(n *node, use machine.Use) error {
	if e.machine.Ran(n.manifest.Proof) {
		return e.machine.Remember(n.step.Name, n.manifest.Proof, use)
	}
	return e.machine.Adopt(n.step.Name, n.manifest.Proof, use.Variables(), e.secrets(n.record.Files))
}

// isUnchanged reports whether a run found nothing new. A cent in a billion is news,
// so data must have the same bytes unless the author has given a tolerance.
func (e *Engine) isUnchanged(n *node, r *result) bool {
	isExact := func(output string) bool {
		return isLocal(output) || n.step.Tolerance == nil && (frozen.HoldsResults(output) || path.Ext(output) == ".xml")
	}
	if n.manifest == nil || !maps.Equal(r.outputs.Where(isExact), n.manifest.Outputs.Where(isExact)) {
		return false
	}
	moved, err := e.moved(n, r, 1)
	return err == nil && len(moved) == 0
}

// liveRecord is what the manifest of a new result says of its source, or nil.
func (e *Engine) liveRecord(n *node, r *result) *frozen.Live {
	if r.contact == frozen.NoContact && !n.step.Refresh.IsSet() {
		return nil
	}
	live := &frozen.Live{Network: r.contact, Changed: r.started}
	for _, earlier := range n.earlier {
		if earlier.Live != nil && (maps.Equal(earlier.Outputs, r.outputs) || e.isUnchanged(n, r)) {
			live.Changed = earlier.Live.Changed
		}
	}
	return live
}

// contact says whether a run reached the network.
func (a *attempt) contact(reading *reading, use machine.Use) frozen.Contact {
	if a.known == frozen.Observed {
		if reading.reachedOthers {
			return frozen.ObservedContact
		}
		return frozen.NoContact
	}
	var packages []string
	for _, loaded := range use.Software.Packages {
		packages = append(packages, loaded.Name)
	}
	code := append(a.ownCode(), string(a.recipe.Params))
	wasSeen := slices.ContainsFunc(a.earlier, func(earlier *frozen.Manifest) bool {
		return earlier.Live.Reached() && (earlier.Live.Network == frozen.ObservedContact || !a.revised)
	})
	if wasSeen || network.IsLikely(code, packages, a.machine.Telling(machine.Named(code))) {
		return frozen.PresumedContact
	}
	return frozen.NoContact
}
