package secret

import (
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

var (
	// secretName is held against a name in capitals, with underscores between its words.
	secretName = lazy.Pattern(`PASS(WORD|WD|PHRASE)|(SECRET|TOKEN|CREDENTIALS?|(API|ACCESS|PRIVATE|SECRET|ACCOUNT)_?KEY|._(PASS|PWD|PW)|^(DB)?PASS)(_?\d+|_(PROD|PRODUCTION|DEV|TEST|STAGING|RO|RW|BASE))?$`)
	// doubtfulName may as well be that of a column to sort by, so its value must look drawn by chance.
	doubtfulName = lazy.Pattern(`(^|_)(KEYS?|SECRETS?|TOKENS?|CREDENTIALS?|PASS|PWD|PAT|AUTH|AUTHORIZATION|COOKIE|SIG|SIGNATURE|WEBHOOK)(_|$)|KEY$`)
	// aboutSecret ends the name of a variable that only says where or how a secret is kept.
	aboutSecret = lazy.Pattern(`_(FILE|PATH|DIR|SOCK|ID|NAME|USER|USERNAME|TYPE|METHOD|MODE|HOST|URL|URI|ENDPOINT|ARN|REGION|HEADER|PREFIX|COLUMN|FIELD|LENGTH|LIMIT|COUNT|TTL|EXPIRY|EXPIRATION|VERSION|STORE|BACKEND|ADDRESS|MODEL|PROMPT|POLICY)$|(FIRST|SECOND|LOW|HIGH|BAND|SINGLE|MULTI)_PASS$|PUBLIC|PUBLISHABLE|(^|_)(PAD|EOS|BOS|UNK|SEP|MASK|CLS)_TOKEN`)
	wordBreak   = lazy.Pattern(`([a-z])([A-Z])`)

	knownToken = lazy.Pattern(`^(gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-|sk_live_|hf_|AIza)[\w-]{20,}$|^-----BEGIN [A-Z ]*PRIVATE KEY`)
	drawn      = lazy.Pattern(`[A-Za-z0-9]{12,}|[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}`)

	// login finds user:password@ in a URL or in the address of a MySQL driver. A password may hold a bare @.
	login = lazy.Pattern(`(?:://|^)([^\s:/@]*)(?::([^\s/@][^\s@]*(?:@[^\s@/?]*)*))?@[\w(\[/%]`)
	// port is what login takes for a password in https://host:8443/@ann.
	port = lazy.Pattern(`^\d{1,5}[/?]`)
	// setting finds a part of a query, of a connection string or of JSON.
	setting = lazy.Pattern(`([A-Za-z][\w-]*)(?:\s*=|":)\s*(?:'([^']*)'|"([^"]*)"|\{([^}]*)\}|([^\s;&]+))`)
	words   = lazy.Pattern(`[\pL\pN_]+`)
)

// placeholders are the passwords of tutorials and of containers.
var placeholders = strings.Fields(`password postgres postgresql changeme changeit required disabled optional undefined localhost
	database readonly development production placeholder anonymous`)

// held is a secret with the variable that holds it.
type held struct{ variable, value string }

// secretsIn returns those of one variable, and its text without them.
func secretsIn(name, value string) (secrets []string, rest string) {
	if isSecret(name, value) {
		secrets = append(secrets, value)
	}
	for _, match := range login().FindAllStringSubmatch(value, -1) {
		isAddress := strings.Contains(value, "://") || strings.Contains(value, "@tcp(")
		if isAddress && match[2] != "" && !port().MatchString(match[2]) {
			secrets = append(secrets, match[2], unescaped(match[2]))
		} else if strings.HasPrefix(match[0], "://") && looksDrawn(match[1]) {
			secrets = append(secrets, match[1])
		}
	}
	for _, match := range setting().FindAllStringSubmatch(value, -1) {
		if part := strings.Join(match[2:], ""); isSecret("IN_"+match[1], part) {
			secrets = append(secrets, part, unescaped(part))
		}
	}
	secrets = slices.Compact(secrets)
	for _, secret := range secrets {
		value = strings.Replace(value, secret, " ", 1)
	}
	return secrets, value
}

func unescaped(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func isSecret(name, value string) bool {
	name = strings.ToUpper(strings.ReplaceAll(wordBreak().ReplaceAllString(name, "${1}_$2"), "-", "_"))
	switch {
	case value == "" || name == "PWD" || name == "OLDPWD":
		return false
	case knownToken().MatchString(value) || strings.Contains(name, "WEBHOOK") && looksDrawn(value):
		return true
	case aboutSecret().MatchString(name):
		return false
	}
	return (secretName().MatchString(name) || doubtfulName().MatchString(name) && looksDrawn(value)) && !isPath(value)
}

func isPath(value string) bool {
	_, err := os.Stat(value)
	return err == nil && strings.ContainsAny(value, "/"+string(filepath.Separator))
}

func looksDrawn(value string) bool {
	return slices.ContainsFunc(drawn().FindAllString(value, -1), func(run string) bool {
		// A name with a year or a version has its digits at the end.
		inner := strings.TrimRightFunc(run, unicode.IsDigit)
		return strings.ContainsFunc(inner, unicode.IsDigit) && strings.ContainsFunc(inner, unicode.IsLetter)
	})
}

// The lengths below which a secret is as likely to be ordinary data.
const (
	leastMixed  = 6
	leastWord   = 8
	leastNumber = 12
)

// isOrdinary reports whether a value may well stand in results by chance. public has the words of all other variables.
func isOrdinary(value string, public map[string]bool) bool {
	isNumber := strings.Trim(value, "0123456789.-") == ""
	isWord := !strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsLetter(r) })
	lower := strings.ToLower(value)
	return len(value) < leastMixed || isWord && len(value) < leastWord || isNumber && len(value) < leastNumber ||
		strings.Trim(value, value[:1]) == "" || slices.Contains(placeholders, lower) || public[lower] && len(value) < leastUnbounded
}
