package execute

import (
	"slices"
)

// mostSessions is how many pages have snapshots at a time.
const mostSessions = 4

// ranked returns the sessions that are alive, with the dearest first: those of edited pages, and then the latest. The mutex is held.
func (d *Drafts) ranked() (sessions []*draftSession) {
	for _, p := range d.pages {
		if p.session.isAlive() {
			sessions = append(sessions, p.session)
		}
	}
	slices.SortFunc(sessions, func(a, b *draftSession) int {
		switch this, that := a.lastRun(), b.lastRun(); {
		case this.isUnasked == that.isUnasked:
			return that.began.Compare(this.began)
		case this.isUnasked:
			return 1
		}
		return -1
	})
	return sessions
}

// admit ends the sessions that must make way for a new one, so that browsing a site runs one page at a time. The mutex is held.
func (d *Drafts) admit(added *draftSession) {
	for rank, s := range d.ranked() {
		if last := s.lastRun(); rank >= mostSessions || s != added && last.isUnasked && !last.isDone {
			s.end(nil)
		}
	}
}

// MakeRoom implements draft.Host, at the cost of the sessions that are less dear.
func (s *draftSession) MakeRoom(bytes int64) (room int64) {
	s.bytes.Store(bytes)
	s.drafts.locked(func() {
		left, isAfter := s.drafts.memory, false
		for _, other := range s.drafts.ranked() {
			if other == s {
				room, isAfter = max(left, 0), true
			}
			if left -= other.bytes.Load(); left < 0 && isAfter && other != s {
				other.end(nil)
			}
		}
	})
	return room
}
