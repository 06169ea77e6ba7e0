package site

import (
	"bytes"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// reference is a file that a stylesheet makes a browser load.
type reference struct {
	path string // from the stylesheet's folder
	line int
}

// takeAddresses are the rules and functions in which a bare string is an address.
var takeAddresses = []string{"@import", "image-set(", "-webkit-image-set(", "image(", "src("}

// referencesOf returns the files that a stylesheet names by relative addresses.
func referencesOf(stylesheet []byte) (references []reference) {
	lexer := css.NewLexer(parse.NewInputString(string(stylesheet)))
	var within []string // the at-rule and the brackets around the token
	for line := 1; ; {
		kind, token := lexer.Next()
		address := ""
		switch {
		case kind == css.ErrorToken:
			return references
		case kind == css.AtKeywordToken, kind == css.FunctionToken, kind == css.LeftParenthesisToken:
			within = append(within, strings.ToLower(unescapeCSS(string(token))))
		case kind == css.RightParenthesisToken && len(within) > 0:
			within = within[:len(within)-1]
		case kind == css.SemicolonToken, kind == css.LeftBraceToken, kind == css.RightBraceToken:
			within = nil
		case slices.ContainsFunc(within, loadsNothing):
		case kind == css.URLToken:
			_, address, _ = strings.Cut(strings.TrimSuffix(string(token), ")"), "(")
		case kind == css.StringToken && len(within) > 0 && slices.Contains(takeAddresses, within[len(within)-1]):
			address = string(token)
		}
		if path := relativePath(unescapeCSS(unquoteCSS(address))); path != "" {
			references = append(references, reference{path, line})
		}
		line += bytes.Count(token, []byte("\n"))
	}
}

// loadsNothing reports whether the addresses within a rule or function are only names or tests.
func loadsNothing(opening string) bool {
	return opening == "@namespace" || opening == "@supports" || opening == "supports("
}

func unquoteCSS(text string) string {
	text = strings.TrimSpace(text)
	if text != "" && (text[0] == '"' || text[0] == '\'') {
		return strings.TrimSuffix(text[1:], text[:1])
	}
	return text
}

var cssEscape = regexp.MustCompile(`(?s)\\(?:([[:xdigit:]]{1,6})(?:\r\n|\s)?|\r?\n|(.))`)

// unescapeCSS undoes the escapes that the lexer leaves in its tokens.
func unescapeCSS(text string) string {
	return cssEscape.ReplaceAllStringFunc(text, func(escape string) string {
		parts := cssEscape.FindStringSubmatch(escape)
		if code, err := strconv.ParseInt(parts[1], 16, 32); err == nil {
			return string(rune(code))
		}
		return parts[2]
	})
}

var absoluteAddress = regexp.MustCompile(`^(/|[a-zA-Z][a-zA-Z\d+.-]*:)`)

// relativePath returns the file that an address names, or "" if it is absolute or names none.
// Unlike url.Parse, a browser takes a backslash for a slash, and a bare % for itself.
func relativePath(address string) string {
	address = strings.ReplaceAll(strings.TrimSpace(address), `\`, "/")
	if absoluteAddress.MatchString(address) {
		return ""
	}
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	if path, err := url.PathUnescape(address); err == nil {
		return path
	}
	return address
}
