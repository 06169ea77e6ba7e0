package serve

import "context"

// Drafter is a Site that can show what a page's edited cells give, before its build has run them.
type Drafter interface {
	// Look is told of an open page, once after each save and each build, and returns at once.
	// The page isBuilt if no build is to follow. It calls changed whenever Page would give another draft.
	Look(ctx context.Context, name string, isBuilt bool, changed func())
	// Notice returns what a page must say of its draft, or "" if it has none.
	Notice(name string) string
}

// drafts is nil for a site that has none. The mutex of shown guards it.
type drafts struct {
	Drafter
	ctx    context.Context
	built  int                 // the saves that the last build had, or -1
	looked map[string]occasion // the last, by page
}

type occasion struct {
	saves   int
	isBuilt bool
}

func draftsOf(ctx context.Context, site Site) *drafts {
	if drafter, ok := site.(Drafter); ok {
		return &drafts{drafter, ctx, -1, map[string]occasion{}}
	}
	return nil
}

func (d *drafts) noteBuilt(saves int) {
	if d != nil {
		d.built = saves
	}
}

func (d *drafts) notice(page string) string {
	if d == nil {
		return ""
	}
	return d.Notice(page)
}

// look tells the site that a page is open.
func (s *shown) look(page string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	d := s.drafts
	if d == nil {
		return
	}
	now := occasion{s.saves, d.built == s.saves}
	if last, isKnown := d.looked[page]; !isKnown || last != now {
		d.looked[page] = now
		d.Look(d.ctx, page, now.isBuilt, func() { s.update(s.outdatePages) })
	}
}
