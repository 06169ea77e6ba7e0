package build

import (
	"encoding/binary"
	"errors"
	"hash/maphash"
	"io/fs"
	"slices"
	"sync"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
)

// ledger is a project's files, with a hash of each answer that they gave. Asking again proves what is unchanged.
type ledger struct {
	*project.Rooted
	keeps func(name string) bool

	mutex   sync.Mutex
	entries []entry
	places  map[question]int
}

type question struct {
	about aspect
	name  string
}

// aspect is what can be asked of a name.
type aspect uint8

const (
	contents aspect = iota
	listing
	kind
	ownKind // of a link, and not of what it leads to
	linkTarget
)

type entry struct {
	question
	answer uint64 // 0 if there were several
	asked  int
}

func newLedger(files *project.Rooted, keeps func(name string) bool) *ledger {
	return &ledger{Rooted: files, keeps: keeps, places: map[question]int{}}
}

var answerSeed = maphash.MakeSeed()

func hashOf(answer []byte, err error) uint64 {
	if errors.Is(err, fs.ErrNotExist) {
		return 1
	} else if err != nil {
		return 2
	}
	return maphash.Bytes(answerSeed, answer)
}

func hashOfKind(info fs.FileInfo, err error) uint64 {
	if err != nil {
		return hashOf(nil, err)
	}
	return hashOf([]byte(info.Mode().Type().String()), nil)
}

// hashOfListing passes over the hidden files that editors leave, which no page can use.
func hashOfListing(entries []fs.DirEntry, err error) uint64 {
	var listed []byte
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' || !inputs.Junk(name) {
			listed = binary.LittleEndian.AppendUint32(append(append(listed, name...), '/'), uint32(entry.Type()))
		}
	}
	return hashOf(listed, err)
}

func (l *ledger) note(asked question, answer func() uint64) {
	if !l.keeps(asked.name) {
		return
	}
	hash := answer()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	at, isKnown := l.places[asked]
	if !isKnown {
		at, l.places[asked], l.entries = len(l.entries), len(l.entries), append(l.entries, entry{question: asked})
	}
	known := &l.entries[at]
	if known.asked++; known.asked == 1 {
		known.answer = hash
	} else if known.answer != hash {
		known.answer = 0
	}
}

func (l *ledger) ReadUnlinked(name string, buffer []byte) ([]byte, bool) {
	data, ok := l.Rooted.ReadUnlinked(name, buffer)
	if ok {
		l.note(question{contents, name}, func() uint64 { return hashOf(data, nil) })
	}
	return data, ok
}

func (l *ledger) ReadFile(name string) ([]byte, error) {
	data, err := l.Rooted.ReadFile(name)
	l.note(question{contents, name}, func() uint64 { return hashOf(data, err) })
	return data, err
}

func (l *ledger) Open(name string) (fs.File, error) {
	for _, asked := range []question{{contents, name}, {listing, name}} {
		l.note(asked, func() uint64 { return l.ask(asked, new([]byte)) })
	}
	return l.Rooted.Open(name)
}

func (l *ledger) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := l.Rooted.ReadDir(name)
	l.note(question{listing, name}, func() uint64 { return hashOfListing(entries, err) })
	return entries, err
}

func (l *ledger) Stat(name string) (fs.FileInfo, error) {
	info, err := l.Rooted.Stat(name)
	l.note(question{kind, name}, func() uint64 { return hashOfKind(info, err) })
	return info, err
}

func (l *ledger) Lstat(name string) (fs.FileInfo, error) {
	info, err := l.Rooted.Lstat(name)
	l.note(question{ownKind, name}, func() uint64 { return hashOfKind(info, err) })
	return info, err
}

func (l *ledger) ReadLink(name string) (string, error) {
	target, err := l.Rooted.ReadLink(name)
	l.note(question{linkTarget, name}, func() uint64 { return hashOf([]byte(target), err) })
	return target, err
}

// ask returns the hash of today's answer, and notes nothing.
func (l *ledger) ask(asked question, buffer *[]byte) uint64 {
	switch name := asked.name; asked.about {
	case contents:
		return hashOf(l.ReadInto(name, buffer))
	case listing:
		return hashOfListing(l.Rooted.ReadDir(name))
	case kind:
		return hashOfKind(l.Rooted.Stat(name))
	case ownKind:
		return hashOfKind(l.Rooted.Lstat(name))
	case linkTarget:
	}
	target, err := l.Rooted.ReadLink(asked.name)
	return hashOf([]byte(target), err)
}

// askAgain tells for each entry so far whether it has another answer now. Meanwhile one core does some work, which may read files.
func (l *ledger) askAgain(work func()) (differs []bool) {
	entries, buffers := slices.Clone(l.entries), make([][]byte, parallel.Workers())
	differs = make([]bool, len(entries))
	parallel.For(1+len(entries), func(worker, turn int) {
		if turn == 0 {
			work()
			return
		}
		differs[turn-1] = l.ask(entries[turn-1].question, &buffers[worker]) != entries[turn-1].answer
	})
	return differs
}

// changes turns to the project as it is now, and returns the entries that have another answer.
func (l *ledger) changes(files *project.Rooted) (changed []*entry) {
	l.Rooted = files
	for i, isChanged := range l.askAgain(func() {}) {
		if isChanged {
			changed = append(changed, &l.entries[i])
		}
	}
	return changed
}

// takeEdits returns the files that have other contents, to be read again.
// It reports false if anything else has changed, or if one of them has had more than one reader.
func (l *ledger) takeEdits(files *project.Rooted) (names []string, ok bool) {
	for _, changed := range l.changes(files) {
		if changed.about != contents || changed.asked > 1 {
			return nil, false
		}
		names, changed.asked = append(names, changed.name), 0
	}
	return names, true
}

// takeEditOf is takeEdits for one file, and says nothing of the others.
func (l *ledger) takeEditOf(files *project.Rooted, name string) bool {
	l.Rooted = files
	at, isKnown := l.places[question{contents, name}]
	if !isKnown {
		return false
	}
	known := &l.entries[at]
	if known.asked > 1 || l.ask(known.question, new([]byte)) == known.answer {
		return false
	}
	known.asked = 0
	return true
}
