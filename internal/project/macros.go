package project

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// ReadMacros returns, as TeX, what macros: gives: definitions, files of them, or bodies by name.
func ReadMacros(fsys fs.FS, setting *meta.Node, faults *diag.List) (preambles []Written) {
	for _, item := range setting.Items() {
		for _, member := range item.Members() {
			if member.IsMapping() || member.IsList() {
				faults.Addf(member.KeyPos, "%s: expected TeX; put text that starts with { or [ in single quotes", member.Key)
			}
			preambles = append(preambles, Written{MacroDefinition(member.Key, member.Text()), member.KeyPos})
		}
		if strings.Contains(item.Text(), `\`) {
			preambles = append(preambles, WrittenAt(item))
		} else if item.Text() != "" {
			name := path.Join(path.Dir(item.Pos.File), item.Text())
			text, err := ReadText(fsys, name)
			faults.Add(item.Pos, err)
			preambles = append(preambles, Written{text, diag.Pos{File: name, Line: 1}})
		}
	}
	return preambles
}

// MacroDefinition spells in TeX a macro that is given by its name and its body, which has as many arguments as it uses.
func MacroDefinition(name, body string) string {
	count := 0
	for argument := 1; argument <= 9; argument++ {
		if strings.Contains(strings.ReplaceAll(body, `\#`, ""), fmt.Sprint("#", argument)) {
			count = argument
		}
	}
	return fmt.Sprintf(`\newcommand{\%s}[%d]{%s}`, strings.TrimPrefix(name, `\`), count, body)
}
