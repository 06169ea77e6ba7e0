package value

import "sync"

// Lazy is an Object whose members are loaded when first asked for. Once built it is safe for concurrent use.
type Lazy struct {
	names   []string
	members map[string]func() (Any, error)
}

// Add adds a member that load gives.
func (l *Lazy) Add(name string, load func() (Any, error)) {
	if l.members == nil {
		l.members = map[string]func() (Any, error){}
	}
	l.names = append(l.names, name)
	l.members[name] = sync.OnceValues(load)
}

// Set adds a member that is at hand.
func (l *Lazy) Set(name string, member Any) {
	l.Add(name, func() (Any, error) { return member, nil })
}

// Has reports whether there is such a member, without loading it.
func (l *Lazy) Has(name string) bool { return l.members[name] != nil }

// Names implements Object.
func (l *Lazy) Names() []string { return l.names }

// Member implements Object.
func (l *Lazy) Member(name string) (Any, bool, error) {
	if !l.Has(name) {
		return nil, false, nil
	}
	member, err := l.members[name]()
	return member, true, err
}
