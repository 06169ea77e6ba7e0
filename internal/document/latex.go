package document

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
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

// environment resolves a figure of one picture, a theorem or a proof that is written in LaTeX. Any other is left out.
func (r *pageResolver) environment(node *markup.Passed) Block {
	pos, e := r.pos(node), node.Environment()
	read := func(text string) []Block { return r.passage(project.Written{Text: text, Pos: pos}) }
	var blocks []Block
	switch {
	case e == nil:
	case e.Name == "figure" && len(e.Pictures) == 1 && !rawWords.MatchString(e.Rest):
		blocks = read(figureInMarkdown(e))
	case slices.Contains(statements, e.Name):
		options := markup.Options{"." + e.Name: "true", "id": labelID(e.Label), "name": e.Title}
		blocks = r.div(div{pos, options, func() []Block { return read(strings.TrimRight(e.Body, "\n")) }})
	}
	if len(blocks) != 1 {
		r.leftOut++
		r.faults.Notef(pos, "%s is left out, as on Quarto's web pages", node.What)
		return nil
	}
	return blocks[0]
}

func figureInMarkdown(e *markup.Environment) string {
	var options string
	if e.Label != "" {
		options = "#fig-" + strings.TrimPrefix(labelID(e.Label), "fig-")
	}
	picture := e.Pictures[0]
	if _, isLength := ParseLength(picture.Width); isLength {
		options += " width=" + strings.ReplaceAll(picture.Width, " ", "")
	}
	if options != "" {
		options = "{" + strings.TrimSpace(options) + "}"
	}
	return "![" + e.Caption + "](<" + picture.Path + ">)" + options
}
