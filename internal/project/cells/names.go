package cells

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
)

// longestStem keeps the paths of frozen files short.
const longestStem = 32

var (
	nonWord = regexp.MustCompile(`[^a-z0-9]+`)
	// fitLabel is a label that is a file's name on every system, as it is.
	fitLabel = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]*$`)
	reserved = regexp.MustCompile(`^(inline|libraries|con|prn|aux|nul|com\d|lpt\d)$`)
)

// Namer names the cells of one page. The zero value is ready.
type Namer struct{ seen map[string]int }

// Name returns a cell's label, or else its first words and a hash of its code. Only equal cells are told apart by their order.
func (n *Namer) Name(cell Cell) string {
	name := cell.Options.Text("label")
	if !fitLabel.MatchString(name) || reserved.MatchString(name) || len(name) > 2*longestStem {
		if name == "" {
			name = cell.Code
		}
		stem := strings.Trim(nonWord.ReplaceAllString(strings.ToLower(name[:min(len(name), longestStem)]), "-"), "-")
		sum := sha256.Sum256(fmt.Append(nil, cell.Inline, name))
		name = strings.TrimPrefix(fmt.Sprintf("%s-%x", stem, sum[:3]), "-")
	}
	if n.seen == nil {
		n.seen = map[string]int{}
	}
	n.seen[name]++
	if n.seen[name] > 1 {
		return fmt.Sprintf("%s+%d", name, n.seen[name])
	}
	return name
}
