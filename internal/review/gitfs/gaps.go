package gitfs

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// Gap is a file of git LFS, or a submodule, whose contents are not here. The file reads as its pointer, and the submodule as an empty folder.
type Gap struct {
	Name        string
	ID          string // the same for the same contents
	IsSubmodule bool
}

// Gaps returns those among all that the tree was asked for.
func (t *Tree) Gaps() []Gap { return t.gaps.sorted() }

// WorkTreeGaps returns those that the work tree has in the same places.
func (t *Tree) WorkTreeGaps() []Gap {
	gaps := t.workTreeGaps.sorted()
	for i, gap := range gaps {
		if gap.IsSubmodule {
			gaps[i].ID = t.stagedCommit(gap.Name)
		}
	}
	return gaps
}

type gapSet struct {
	mutex sync.Mutex
	gaps  map[Gap]bool
}

func (s *gapSet) add(gap Gap) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.gaps == nil {
		s.gaps = map[Gap]bool{}
	}
	s.gaps[gap] = true
}

func (s *gapSet) sorted() []Gap {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.SortedFunc(maps.Keys(s.gaps), func(a, b Gap) int { return strings.Compare(a.Name, b.Name) })
}
