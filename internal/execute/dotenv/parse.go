package dotenv

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// The rules are close to python-dotenv's, with which most steps would load the file themselves.
// Go's godotenv expands a bare $, and so cuts passwords short.

const blank = " \t\u00a0\u200b\ufeff"

var (
	assignment = lazy.Pattern(`^(?:(?:export|set|SET)[` + blank + `]+|\$[Ee]nv:)?([A-Za-z_][\w.-]*)[` + blank + `]*=`)
	remark     = lazy.Pattern(`[` + blank + `]#.*`)
	reference  = lazy.Pattern(`\$\{(\w+)(?::-([^}]*))?\}`)
	drive      = lazy.Pattern(`^[A-Za-z]:\\[^\\]`)

	// closers has typographic quotes too, which editors put in unasked.
	closers       = map[string]string{`"`: `"`, `'`: `'`, "“": "”", "‘": "’"}
	doubleEscapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`, `\n`, "\n", `\r`, "\r", `\t`, "\t", `\$`, "$")
	singleEscapes = strings.NewReplacer(`\\`, `\`, `\'`, `'`)
)

// Parse reads the text of a file, which has LF line ends.
func Parse(text string) Environment {
	e := Environment{File: map[string]string{}}
	for line := 1; text != ""; {
		rest, fault := e.take(strings.TrimLeft(text, blank))
		if fault != "" {
			e.Notes = append(e.Notes, fmt.Sprintf("line %d is passed over, as %s", line, fault))
		}
		line += strings.Count(text[:len(text)-len(rest)], "\n")
		text = rest
	}
	return e
}

// take reads the entry that starts text, and returns the lines after it.
func (e Environment) take(text string) (rest, fault string) {
	line, rest, _ := strings.Cut(text, "\n")
	match := assignment().FindStringSubmatch(line)
	switch {
	case strings.Trim(line, "\x1a") == "" || strings.HasPrefix(line, "#"):
		return rest, ""
	case match == nil:
		return rest, "it is not NAME=value"
	case strings.Contains(line, "\x00"):
		return rest, "it holds a NUL; save the file as UTF-8"
	}
	name, written := match[1], text[len(match[0]):]
	for opener, closer := range closers {
		if quoted, isQuoted := strings.CutPrefix(strings.TrimLeft(written, blank), opener); isQuoted {
			value, after, isClosed := cutAtQuote(quoted, closer)
			trailing, after, _ := strings.Cut(after, "\n")
			if trailing = strings.TrimLeft(trailing, blank+";"); !isClosed || trailing != "" && trailing[0] != '#' {
				return rest, "its quotes do not enclose its value"
			}
			e.File[name] = e.unquoted(value, opener)
			return after, ""
		}
	}
	e.File[name] = e.expanded(strings.Trim(remark().ReplaceAllString(line[len(match[0]):], ""), blank))
	return rest, ""
}

func cutAtQuote(text, quote string) (inside, after string, found bool) {
	hasEscapes := !drive().MatchString(text)
	for i := 0; i < len(text) && text[i] != 0; i++ {
		if strings.HasPrefix(text[i:], quote) {
			return text[:i], text[i+len(quote):], true
		}
		if text[i] == '\\' && hasEscapes {
			i++
		}
	}
	return "", "", false
}

// unquoted leaves the backslashes of C:\new\table alone.
func (e Environment) unquoted(value, quote string) string {
	switch {
	case drive().MatchString(value):
		return value
	case quote == "'" || quote == "‘":
		return singleEscapes.Replace(value)
	}
	parts := strings.Split(value, `\${`)
	for i, part := range parts {
		parts[i] = e.expanded(doubleEscapes.Replace(part))
	}
	return strings.Join(parts, "${")
}

// mostValue is the length that Linux allows a variable. References could else double one with each line.
const mostValue = 128 << 10

func (e Environment) expanded(value string) string {
	room := mostValue
	return reference().ReplaceAllStringFunc(value, func(written string) string {
		match := reference().FindStringSubmatch(written)
		meant := cmp.Or(e.Get(match[1]), match[2])
		if room -= len(meant); room < 0 {
			return written
		}
		return meant
	})
}
