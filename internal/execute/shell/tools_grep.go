package shell

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// grep searches one file for one pattern.
func grep(c *call) error {
	isExtended, isFixed, foldsCase := c.flag("E", "extended-regexp"), c.flag("F", "fixed-strings"), c.flag("i", "ignore-case")
	inverts, counts, isQuiet := c.flag("v", "invert-match"), c.flag("c", "count"), c.flag("q", "quiet")
	if err := c.parse(1, 2); err != nil {
		return err
	}
	source := c.Arg(0)
	switch {
	case strings.Contains(source, "\n") || !*isFixed && foreignSyntax.MatchString(source):
		return errors.ErrUnsupported
	case *isFixed:
		source = regexp.QuoteMeta(source)
	case !*isExtended:
		source = extend(source)
	}
	if *foldsCase {
		source = "(?i)" + source
	}
	pattern, err := regexp.Compile(source)
	if err != nil {
		return errors.ErrUnsupported
	}
	matches := 0
	err = c.eachLine(c.Args()[1:], func(line string) error {
		if pattern.MatchString(strings.TrimSuffix(withoutEnd(line), "\r")) == *inverts {
			return nil
		}
		if matches++; *counts || *isQuiet {
			return nil
		}
		return c.println(withoutEnd(line))
	})
	if err == nil && *counts && !*isQuiet {
		err = c.println(strconv.Itoa(matches))
	}
	if err == nil && matches == 0 {
		return failed
	}
	return err
}

var (
	// foreignSyntax is what Go's patterns would read in another way than grep.
	foreignSyntax = regexp.MustCompile(`\\[^sSwWb.*^$\[\]\\+?(){}|/-]|\[[^\]]*\\`)
	// basicPiece is a set in brackets, or a character with its backslash.
	basicPiece = regexp.MustCompile(`\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\?.`)
)

// extend respells a basic pattern. There some operators need the backslash that elsewhere disarms them,
// and ^, $ and * are plain characters wherever they could mean nothing else.
func extend(basic string) string {
	var extended strings.Builder
	pieces, last := basicPiece.FindAllString(basic, -1), "("
	for i, piece := range pieces {
		isFirst := last == "(" || last == "|"
		isLast := i+1 == len(pieces) || pieces[i+1] == `\)` || pieces[i+1] == `\|`
		switch operator, isEscaped := strings.CutPrefix(piece, `\`); {
		case isEscaped && isBasicOperator(operator):
			piece = operator
		case isBasicOperator(piece), piece == "^" && !isFirst, piece == "$" && !isLast, piece == "*" && (isFirst || last == "^"):
			piece = `\` + piece
		}
		extended.WriteString(piece)
		last = piece
	}
	return extended.String()
}

func isBasicOperator(piece string) bool { return len(piece) == 1 && strings.Contains("+?(){}|", piece) }
