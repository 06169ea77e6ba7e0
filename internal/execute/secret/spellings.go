package secret

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"html"
	"net/url"
	"slices"
	"strings"
	"unicode/utf16"
)

// pieces returns a secret, the token in "Bearer TOKEN", and each long line of a key, as those may be printed apart.
func pieces(value string) []string {
	all := []string{value}
	parts := strings.Fields(strings.ReplaceAll(value, `\n`, "\n"))
	for _, part := range parts {
		if len(parts) > 1 && len(part) >= leastUnbounded && looksDrawn(part) {
			all = append(all, part)
		}
	}
	return all
}

// asPassword returns the settings in which even an ordinary word is plainly the password.
func asPassword(secret held) []string {
	const leastTelling = 4
	if len(secret.value) < leastTelling || slices.Contains([]string{"true", "false", "none", "null"}, strings.ToLower(secret.value)) {
		return nil
	}
	settings := []string{":" + secret.value + "@"}
	if secret.value == "password" { // as code spells an argument
		return settings
	}
	for _, name := range []string{"password", "PASSWORD", "PGPASSWORD", "Pwd", "PWD"} {
		settings = append(settings, name+"="+secret.value)
	}
	return settings
}

var (
	backslashed = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)
	pythonic    = strings.NewReplacer(`\`, `\\`, `'`, `\'`)
	marked      = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	quoteMarked = strings.NewReplacer(`"`, "&quot;", "'", "&#x27;")
	scriptSafe  = strings.NewReplacer("&", `\u0026`, "<", `\u003c`, ">", `\u003e`)
)

// escapings spells a text as CSV, Python, HTML and URLs do, and each of those as JSON does, in which cells' outputs are kept.
func escapings(text string) []string {
	inQuery := url.QueryEscape(text)
	inPath := strings.ReplaceAll(inQuery, "+", "%20")
	plain := []string{
		text, strings.ReplaceAll(text, `"`, `""`), pythonic.Replace(text), backslashed.Replace(text), strings.ReplaceAll(text, "/", `\/`),
		html.EscapeString(text), marked.Replace(text), quoteMarked.Replace(marked.Replace(text)),
		inQuery, inPath, strings.ReplaceAll(inPath, "%2F", "/"),
	}
	all := slices.Clone(plain)
	for _, each := range plain {
		inJSON := backslashed.Replace(each)
		all = append(all, inJSON, scriptSafe.Replace(inJSON), inASCII(inJSON))
	}
	return all
}

func inASCII(text string) string {
	var spelled []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if unit < 0x80 {
			spelled = append(spelled, byte(unit))
		} else {
			spelled = fmt.Appendf(spelled, `\u%04x`, unit)
		}
	}
	return string(spelled)
}

// encodings spells a text in UTF-16, as NumPy's UTF-32, and in base 64 at each of the three places where it may start.
func encodings(text string) (all []string) {
	var wide, wider []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	for _, r := range text {
		wider = binary.LittleEndian.AppendUint32(wider, uint32(r))
	}
	for skipped := range 3 {
		whole := text[skipped : skipped+(len(text)-skipped)/3*3]
		if len(whole) >= leastMixed {
			all = append(all, base64.StdEncoding.EncodeToString([]byte(whole)))
		}
	}
	return append(all, string(wide), string(wider))
}
