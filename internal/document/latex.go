package document

import (
	"strings"

	"github.com/reprint-reports/reprint/internal/project/markup"
)

// command resolves a command of LaTeX in prose. One that is unknown and has no argument is likelier part of a path.
func (r *pageResolver) command(node *markup.Command) []Inline {
	pos := r.pos(node)
	if r.macros.Has(node.Name) {
		text, err := r.macros.Expand(node.Source)
		if err != nil {
			r.faults.Notef(pos, "%s is shown as it is written: %v", node.Name, err)
			return plainText(pos, node.Source)
		}
		if !r.borrowText(len(text)) {
			return nil
		}
		if content := r.affix(pos, text); content != nil || strings.TrimSpace(text) == "" || node.Source != node.Name {
			return content
		}
	}
	if node.Source == node.Name {
		return plainText(pos, node.Source)
	}
	r.leaveOut(pos, "LaTeX", node.Source)
	return nil
}
