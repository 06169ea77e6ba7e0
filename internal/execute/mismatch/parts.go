package mismatch

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
)

// part is a member of an archive, an object of a PDF or a chunk of a PNG.
type part struct {
	name string // for people, and to pair it with the other file's; empty if it is the whole
	side
}

// A container is a kind of file that is compared by its parts, without their time stamps and their compression.
type container struct {
	offset int
	magic  string
	open   func(side) ([]part, error)
}

var containers = []container{
	{0, "\x1f\x8b", openGzip},
	{0, "PK\x03\x04", openZip},
	{257, "ustar", openTar},
	{0, "%PDF-", openPDF},
	{0, pngMagic, openPNG},
}

func (c container) holds(data []byte) bool {
	return bytes.HasPrefix(data[min(c.offset, len(data)):], []byte(c.magic))
}

// openBoth opens two files of one kind. Those that are damaged or too large stay closed, and are compared by their bytes.
func openBoth(old, now side, depth int) (oldParts, nowParts []part, opened bool) {
	for _, c := range containers {
		if depth < deepest && c.holds(old.data) && c.holds(now.data) {
			oldParts, oldErr := c.open(old)
			nowParts, nowErr := c.open(now)
			return oldParts, nowParts, cmp.Or(oldErr, nowErr) == nil
		}
	}
	return nil, nil, false
}

func compareParts(old, now []part, depth int) string {
	for i := range min(len(old), len(now)) {
		if old[i].name != now[i].name {
			return otherParts(old[i:], now[i:])
		}
		where := compareFiles(old[i].side, now[i].side, depth+1)
		if where != "" && now[i].name != "" {
			return "in " + now[i].name + ", " + where
		}
		if where != "" {
			return where
		}
	}
	shared := min(len(old), len(now))
	return otherParts(old[shared:], now[shared:])
}

// otherParts tells apart two lists that do not start with the same part.
func otherParts(old, now []part) string {
	lacks := func(parts []part, name string) bool {
		return !slices.ContainsFunc(parts, func(p part) bool { return p.name == name })
	}
	switch {
	case len(old) > 0 && lacks(now, old[0].name):
		return "in that " + old[0].name + " is gone"
	case len(now) > 0 && lacks(old, now[0].name):
		return "in that " + now[0].name + " is new"
	case len(now) > 0:
		return "in that " + now[0].name + " has moved"
	}
	return ""
}

func sortByName(parts []part) {
	slices.SortStableFunc(parts, func(a, b part) int { return strings.Compare(a.name, b.name) })
}

// allowance is how many more bytes may be unpacked from one file, at all depths together.
type allowance struct{ left int64 }

const (
	mostUnpacked = 256 << 20
	// partCost is charged for every part, so that empty ones are bounded too.
	partCost = 256
)

var errTooLarge = errors.New("too large to unpack")

func allowanceFor(data []byte) *allowance {
	return &allowance{min(200*int64(len(data))+16<<20, mostUnpacked)}
}

func (a *allowance) spend(bytes int) error {
	a.left -= int64(bytes) + partCost
	if a.left < 0 {
		return errTooLarge
	}
	return nil
}

// unpack reads a part of s to its end.
func (s side) unpack(packed io.Reader) (side, error) {
	data, err := io.ReadAll(io.LimitReader(packed, s.allowance.left))
	return s.with(data), cmp.Or(s.allowance.spend(len(data)), err)
}

func (s side) with(data []byte) side { return side{data, s.allowance} }
