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

// revision is one side of a diff, resolved as far as it can be.
type revision struct {
	review.Side
	faults diag.Faults
	absent bool        // it lacks the project
	tree   *gitfs.Tree // nil for the work tree
}

// Diff reviews the change between two git revisions; an empty now is the work tree.
// old may also be a range as git writes it: A..B, or A...B for what B changed since it left A.
func (w *Workspace) Diff(old, now string) (changes *review.Review, err error) {
	err = w.withRevisions(old, now, func(old, now revision) error {
		var doubts []string
		var group sync.WaitGroup
		if now.Name == workTree {
			group.Go(func() { doubts = w.doubts() }) // beside the comparison, which keeps only one core busy
		}
		changes = review.Compare(old.Side, now.Side)
		group.Wait()
		gaps, err := gapsOf(old, now)
		changes.Notes = slices.Concat(gaps, doubts, now.notes(), old.notes())
		return err
	})
	return changes, err
}

// withRevisions keeps both sides open while they are used.
func (w *Workspace) withRevisions(old, now string, use func(old, now revision) error) error {
	if from, to, isRange := strings.Cut(old, ".."); isRange && now == "" {
		old, now = cmp.Or(from, "HEAD"), cmp.Or(strings.TrimPrefix(to, "."), "HEAD")
		if strings.HasPrefix(to, ".") {
			var err error
			old, err = gitfs.Fork(w.Dir, old, now)
			if err != nil {
				return err
			}
		}
	}
	var sides [2]revision
	var group sync.WaitGroup
	defer group.Wait()
	for i, name := range []string{old, now} {
		if i == 1 && name == "" {
			sides[i] = w.revision(workTree)
			break
		}
		tree, err := gitfs.Open(w.Dir, name)
		if err != nil {
			return err
		}
		defer tree.Close() //nolint:errcheck // only read
		group.Go(func() {
			sides[i] = w.read(tree).revision(name)
			sides[i].tree = tree
		})
	}
	group.Wait()
	return use(sides[0], sides[1])
}

func (s *Source) revision(name string) revision {
	r := revision{Side: review.Side{Name: name, Project: s.Project}}
	var err error
	r.Results, r.Report, err = s.Resolve()
	r.faults, _ = errors.AsType[diag.Faults](diag.Join(s.ProjectFaults, err))
	_, err = fs.Stat(s.Project.FS, s.Project.ContentDir())
	r.absent = err != nil
	return r
}

// notes tells of the faults, which do not stop a review: it is most wanted when something broke.
func (r revision) notes() (notes []string) {
	if r.absent {
		return []string{"the project does not exist in " + r.Name}
	}
	for _, fault := range r.faults {
		notes = append(notes, fmt.Sprintf("%s does not build: %v", r.Name, fault))
	}
	return notes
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
