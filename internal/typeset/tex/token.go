package tex

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// token is a character, or a command with its backslash. All white space is " ".
type token string

// endOfFormula has no type, or the linter would take tokens for a closed set.
const endOfFormula = ""

func (t token) isCommand() bool { return strings.HasPrefix(string(t), `\`) }

// char returns the first character.
func (t token) char() rune {
	char, _ := utf8.DecodeRuneInString(string(t))
	return char
}

func (t token) describe() string {
	if t == endOfFormula {
		return "the end of the formula"
	}
	return string(t)
}

// raised are the characters in which an inline result writes a power of ten.
const raised = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"

var lowered = strings.NewReplacer("⁻", "-", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")

// tokenize drops comments and, as TeX does, the spaces after a command made of letters.
func tokenize(whole string, display bool) []token {
	source := whole
	tokens := make([]token, 0, len(source))
	for source != "" {
		char, size := utf8.DecodeRuneInString(source)
		next, rest := token(source[:size]), source[size:]
		switch {
		case char == '%' && startsComment(whole, len(whole)-len(source), display):
			_, source, _ = strings.Cut(source, "\n")
			continue
		case strings.ContainsRune(raised, char):
			rest = strings.TrimLeft(source, raised)
			exponent := "^{" + lowered.Replace(source[:len(source)-len(rest)]) + "}"
			tokens, source = append(tokens, tokenize(exponent, display)...), rest
			continue
		case char == '%':
			next = `\%`
		case unicode.IsSpace(char):
			next, rest = " ", strings.TrimLeftFunc(rest, unicode.IsSpace)
		case char == '\\':
			next, rest = cutCommand(source)
		}
		tokens, source = append(tokens, next), rest
	}
	return tokens
}

func cutCommand(source string) (command token, rest string) {
	first, size := utf8.DecodeRuneInString(source[1:])
	switch {
	case unicode.IsSpace(first):
		return `\ `, source[1+size:]
	case !isLatin(first):
		return token(source[:1+size]), source[1+size:]
	}
	rest = strings.TrimLeftFunc(source[1:], isLatin)
	return token(source[:len(source)-len(rest)]), strings.TrimLeftFunc(rest, unicode.IsSpace)
}

// stream hands out tokens. After a failure it is empty, so that the parser unwinds by itself.
type stream struct {
	pending []token // the next is last
	err     error
}

func (s *stream) fail(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf(format, args...)
	}
	s.pending = nil
}

// push puts tokens in front of the rest.
func (s *stream) push(tokens []token) {
	if s.err == nil {
		s.pending = append(s.pending, tokens...)
		slices.Reverse(s.pending[len(s.pending)-len(tokens):])
	}
}

func (s *stream) peek() token {
	if len(s.pending) == 0 {
		return endOfFormula
	}
	return s.pending[len(s.pending)-1]
}

func (s *stream) take() token {
	next := s.peek()
	s.pending = s.pending[:max(0, len(s.pending)-1)]
	return next
}

func (s *stream) skipSpaces() {
	for s.peek() == " " {
		s.take()
	}
}

// accept takes the next token, spaces aside, if it is the wanted one.
func (s *stream) accept(wanted token) bool {
	if s.skipSpaces(); s.peek() != wanted {
		return false
	}
	s.take()
	return true
}

// until takes the tokens up to a closer that lies outside any braces, and drops the closer.
func (s *stream) until(opener, closer token) []token {
	var tokens []token
	for depth := 0; ; {
		next := s.take()
		switch {
		case next == closer && depth == 0:
			return tokens
		case next == endOfFormula:
			s.fail("%s has no closing %s", opener, closer)
			return nil
		case next == "{":
			depth++
		case next == "}":
			depth--
		}
		tokens = append(tokens, next)
	}
}

// rawArgument takes one token or a group, unparsed.
func (s *stream) rawArgument(command token) []token {
	if s.accept("{") {
		return s.until("{", "}")
	}
	if next := s.peek(); next == endOfFormula || next == "}" {
		s.fail("%s needs an argument, but found %s", command, next.describe())
		return nil
	}
	return []token{s.take()}
}

// word takes an argument that is a name or a length.
func (s *stream) word(command token) string { return spell(s.rawArgument(command)) }

func spell(tokens []token) string {
	var word strings.Builder
	for _, t := range tokens {
		if t != " " {
			word.WriteString(string(t))
		}
	}
	return word.String()
}
