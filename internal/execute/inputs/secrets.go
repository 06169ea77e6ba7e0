package inputs

import (
	"path"
	"regexp"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
)

var credentialName = regexp.MustCompile(`(?i)^\.?((secret|credential|token|password|api[-_]?key)s?(\.(json|ya?ml|toml|txt|ini|cfg|py|r))?|npmrc|pypirc|id_(rsa|ecdsa|ed25519)|.*\.(pem|key))$`)

// IsSecret reports whether no manifest may hold a file's hash, from which a short secret can be guessed.
// Git decides for the names that could be either: what it tracks is no secret, and must be followed in every clone.
func (f *Finder) IsSecret(name string) bool {
	base := path.Base(name)
	if project.Secret(name) {
		return strings.HasPrefix(base, ".") || !f.ignores.isTracked(name)
	}
	return credentialName.MatchString(base) && f.ignores.match(name, false)
}
