package build

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/review"
	"github.com/reprint-reports/reprint/internal/review/gitfs"
)

// workTree names the side that is no revision.
const workTree = "the work tree"

// Diff reviews the change between two git revisions; an empty now is the work tree.
// old may also be a range as git writes it: A..B, or A...B for what B changed since it left A.
func (w *Workspace) Diff(old, now string) (*review.Review, error) {
	if from, to, isRange := strings.Cut(old, ".."); isRange && now == "" {
		old, now = cmp.Or(from, "HEAD"), cmp.Or(strings.TrimPrefix(to, "."), "HEAD")
		if strings.HasPrefix(to, ".") {
			var err error
			old, err = gitfs.Fork(w.Dir, old, now)
			if err != nil {
				return nil, err
			}
		}
	}
	var sides [2]review.Side
	var notes [2][]string
	var group sync.WaitGroup
	defer group.Wait()
	for i, name := range []string{old, now} {
		if i == 1 && name == "" {
			sides[i], notes[i] = w.side(workTree)
			break
		}
		tree, err := gitfs.Open(w.Dir, name)
		if err != nil {
			return nil, err
		}
		defer tree.Close() //nolint:errcheck // only read
		group.Go(func() { sides[i], notes[i] = Read(tree).side(name) })
	}
	group.Wait()
	var doubts []string
	if now == "" {
		group.Go(func() { doubts = w.doubts() }) // beside the comparison, which keeps only one core busy
	}
	changes := review.Compare(sides[0], sides[1])
	group.Wait()
	changes.Notes = slices.Concat(doubts, notes[1], notes[0])
	return changes, nil
}

// side resolves as much as it can. Its faults become notes, since a review is most wanted when something broke.
func (s *Source) side(name string) (side review.Side, notes []string) {
	side = review.Side{Name: name, Project: s.Project}
	var err error
	side.Results, side.Report, err = s.Resolve()
	if _, statErr := fs.Stat(s.Project.FS, s.Project.ContentDir()); statErr != nil {
		return side, []string{"the project does not exist in " + name}
	}
	faults, _ := errors.AsType[diag.Faults](diag.Join(s.ProjectFaults, err))
	for _, fault := range faults {
		notes = append(notes, fmt.Sprintf("%s does not build: %v", name, fault))
	}
	return side, notes
}

// doubts says where the work tree's frozen results may not be those of its sources.
func (w *Workspace) doubts() (notes []string) {
	if w.ProjectFaults != nil {
		return nil
	}
	statuses, _ := w.Engine.Status() // a step that cannot be assessed is not fresh
	if stale := statuses.Stale(); len(stale) > 0 {
		notes = append(notes, "these steps are stale, so what a build would change in them is not shown: "+strings.Join(stale, ", "))
	}
	return append(notes, w.unchecked(statuses)...)
}
