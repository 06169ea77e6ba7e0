package markup

import (
	"bytes"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// Shortcode is one of Quarto's {{< name arguments >}}.
type Shortcode struct {
	inline
	Name      string
	Arguments []string
	Options   Options // the arguments that have names
}

var (
	shortcodePattern = lazy.Pattern(`(?s)\{\{\{+<.*?>\}\}\}+|\{\{<.*?>\}\}`)
	argumentPattern  = lazy.Pattern(`(?:([\w-]+)=)?(?:"([^"]*)"|'([^']*)'|(\S+))`)
)

// shortcodeLength is the measure of a shortcode, which may be escaped.
func shortcodeLength(text []byte) int {
	const longest = 2000
	text = text[:min(len(text), longest)]
	closing := ">}}"
	if bytes.HasPrefix(text, []byte("{{{")) {
		closing = ">}}}"
	}
	end := bytes.Index(text, []byte(closing))
	switch {
	case end < 0 && len(text) < longest:
		return unfinished
	case end < 0:
		return 0
	}
	return len(shortcodePattern().Find(text[:min(end+len(closing)+2, len(text))]))
}

// readShortcode returns nil for an escaped shortcode, and the text that stands for it.
func readShortcode(written string) (*Shortcode, string) {
	if strings.HasPrefix(written, "{{{") {
		return nil, written[1 : len(written)-1]
	}
	inside := written[3 : len(written)-3]
	if commented, ok := strings.CutPrefix(inside, "/*"); ok {
		return nil, "{{<" + strings.TrimSuffix(commented, "*/") + ">}}"
	}
	name, arguments := cutWord(inside)
	shortcode := &Shortcode{Name: name, Options: Options{}}
	for _, match := range argumentPattern().FindAllStringSubmatch(arguments, -1) {
		if value := match[2] + match[3] + match[4]; match[1] == "" {
			shortcode.Arguments = append(shortcode.Arguments, value)
		} else {
			shortcode.Options[match[1]] = value
		}
	}
	return shortcode, ""
}

// ExpandShortcodes fills in the shortcodes of code or an address. Those for which expand returns false stay as they are.
func ExpandShortcodes(text string, expand func(*Shortcode) (string, bool)) string {
	if !strings.Contains(text, "{{<") {
		return text
	}
	return shortcodePattern().ReplaceAllStringFunc(text, func(written string) string {
		shortcode, escaped := readShortcode(written)
		if shortcode == nil {
			return escaped
		}
		if expanded, ok := expand(shortcode); ok {
			return expanded
		}
		return written
	})
}
