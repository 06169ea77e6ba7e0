// Package secret knows which values of the environment are secrets, finds them in results, and hides them in what steps print.
package secret

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// Set is the secrets of an environment, each in all the ways that it may be spelled. It is safe for concurrent use.
type Set struct {
	needles []needle // the longest first
}

type needle struct {
	variable string
	text     []byte
	bounded  bool // it counts only where no letter or digit adjoins it
}

// leastUnbounded is the length from which a secret is no part of another word by chance.
const leastUnbounded = 16

// Of returns the secrets among variables, which are written NAME=value.
func Of(variables []string) *Set {
	var all []held
	public := map[string]bool{}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		secrets, rest := secretsIn(name, strings.TrimSpace(value))
		for _, secret := range secrets {
			all = append(all, held{name, secret})
		}
		if len(secrets) > 0 || namesLogin(name) {
			for _, word := range words().FindAllString(rest, -1) {
				public[strings.ToLower(word)] = true
			}
		}
	}
	s := &Set{}
	for _, secret := range all {
		s.add(secret, isOrdinary(secret.value, public))
	}
	slices.SortFunc(s.needles, func(a, b needle) int {
		return cmp.Or(cmp.Compare(len(b.text), len(a.text)), bytes.Compare(a.text, b.text), cmp.Compare(a.variable, b.variable))
	})
	s.needles = slices.CompactFunc(s.needles, func(a, b needle) bool { return bytes.Equal(a.text, b.text) })
	return s
}

// namesLogin reports whether a variable names a user or a database, whose name results may well hold.
func namesLogin(name string) bool {
	return slices.ContainsFunc([]string{"USER", "NAME", "DATABASE", "DB"}, func(end string) bool { return strings.HasSuffix(strings.ToUpper(name), end) })
}

func (s *Set) add(secret held, isOrdinary bool) {
	add := func(bounded bool, texts ...string) {
		for _, text := range texts {
			s.needles = append(s.needles, needle{secret.variable, []byte(text), bounded})
		}
	}
	if isOrdinary {
		add(true, asPassword(secret)...)
		return
	}
	for _, piece := range pieces(secret.value) {
		add(len(piece) < leastUnbounded, escapings(piece)...)
		add(false, encodings(piece)...)
	}
}

// IsEmpty reports whether there is nothing to look for.
func (s *Set) IsEmpty() bool { return len(s.needles) == 0 }

// longest is the length of the longest spelling.
func (s *Set) longest() int {
	if s.IsEmpty() {
		return 0
	}
	return len(s.needles[0].text)
}

// index returns where the needle first stands in data, at from or later, or -1.
func (n needle) index(data []byte, from int) int {
	for {
		at := bytes.Index(data[from:], n.text)
		if at < 0 {
			return -1
		}
		at += from
		if !n.bounded || !continues(data[:at], n.text, data[at+len(n.text):]) {
			return at
		}
		from = at + 1
	}
}

// continues reports whether a match is only a part of a longer word or number. An escape such as \n or %3A before it is no letter.
// In binary data, where a length or the next string may adjoin it, a match always counts.
func continues(before, match, after []byte) bool {
	const reach = 64
	before, after = before[max(0, len(before)-reach):], after[:min(len(after), reach)]
	if bytes.IndexByte(before, 0) >= 0 || bytes.IndexByte(after, 0) >= 0 {
		return false
	}
	isAt := func(back int, c byte) bool { return len(before) >= back && before[len(before)-back] == c }
	isEscape := isAt(2, '\\') || isAt(3, '%') || isAt(6, '\\') && isAt(5, 'u')
	return len(before) > 0 && isAlphanumeric(before[len(before)-1]) && isAlphanumeric(match[0]) && !isEscape ||
		len(after) > 0 && isAlphanumeric(after[0]) && isAlphanumeric(match[len(match)-1])
}

func isAlphanumeric(c byte) bool { return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }

// In returns the name of a variable whose secret stands in data, or "".
func (s *Set) In(data []byte) string { return s.startingIn(data, 0, len(data)) }

func (s *Set) startingIn(data []byte, from, to int) string {
	for _, needle := range s.needles {
		if at := needle.index(data, from); at >= 0 && at < to {
			return needle.variable
		}
	}
	return ""
}

// HideIn returns an error with the same causes, whose message holds no secret.
func (s *Set) HideIn(err error) error { return hiddenError{s.Hide(err.Error()), err} }

type hiddenError struct {
	message string
	cause   error
}

func (e hiddenError) Error() string { return e.message }
func (e hiddenError) Unwrap() error { return e.cause }

// Hide puts the name of its variable in the place of each secret.
func (s *Set) Hide(text string) string {
	data := []byte(text)
	for _, needle := range s.needles {
		var hidden []byte
		done := 0
		for at := needle.index(data, 0); at >= 0; at = needle.index(data, done) {
			hidden = append(append(hidden, data[done:at]...), "[secret of "+needle.variable+"]"...)
			done = at + len(needle.text)
		}
		if hidden != nil {
			data = append(hidden, data[done:]...)
		}
	}
	return string(data)
}
