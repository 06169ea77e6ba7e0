package project

import (
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// IgnoreRules are lines of .gitignore files, the weakest first. The matcher of go-git differs from git's on such common ones as data/** and !*/.
type IgnoreRules []ignoreRule

type ignoreRule struct {
	folder, glob        string
	onlyFolders, letsIn bool
}

// ParseIgnoreRules reads the .gitignore of a folder.
func ParseIgnoreRules(text, folder string) (rules IgnoreRules) {
	for line := range strings.SplitSeq(text, "\n") {
		if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "#") {
			rules = append(rules, parseIgnoreRule(line, folder))
		}
	}
	return rules
}

var literalBraces = strings.NewReplacer(`\{`, `\{`, `\}`, `\}`, "{", `\{`, "}", `\}`)

func parseIgnoreRule(line, folder string) ignoreRule {
	r := ignoreRule{folder: folder}
	if !strings.HasSuffix(line, `\ `) {
		line = strings.TrimRight(line, " ")
	}
	line, r.letsIn = strings.CutPrefix(line, "!")
	line, r.onlyFolders = strings.CutSuffix(line, "/")
	if !strings.Contains(line, "/") {
		line = "**/" + line
	}
	if strings.HasSuffix(line, "/**") {
		line += "/*" // what is in the folder, and not the folder
	}
	r.glob = literalBraces.Replace(strings.TrimPrefix(line, "/"))
	return r
}

// Exclude reports whether the rules leave out a name, given that they let in its folder.
func (rules IgnoreRules) Exclude(name string, isFolder bool) bool {
	for _, rule := range slices.Backward(rules) {
		if (isFolder || !rule.onlyFolders) && doublestar.MatchUnvalidated(rule.glob, strings.TrimPrefix(name, rule.folder+"/")) {
			return !rule.letsIn
		}
	}
	return false
}
