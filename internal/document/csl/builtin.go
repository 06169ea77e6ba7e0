package csl

import (
	"archive/zip"
	"cmp"
	_ "embed" // for the styles
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

var (
	//go:embed styles/default.csl
	defaultStyle string
	// packed has published styles and locales, as scripts/pack-csl.sh writes them.
	//go:embed styles/published.zip
	packed string
)

var published = sync.OnceValue(func() fs.FS {
	return must(zip.NewReader(strings.NewReader(packed), int64(len(packed))))
})

// must is for what is embedded, all of which a test reads.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Default returns the style of a page that names none.
var Default = sync.OnceValue(func() *Style { return must(Parse("default.csl", defaultStyle, nil)) })

// Names are those of the styles that need no file.
var Names = []string{"apa", "chicago", "chicago-notes", "ieee", "nature", "vancouver"}

var fileNames = map[string]string{"chicago": "chicago-author-date", "chicago-notes": "chicago-fullnote-bibliography"}

// Published returns the file of one of the styles in Names, which may also go by that file's name.
func Published(name string) (string, error) {
	file := strings.ToLower(name)
	text, err := fs.ReadFile(published(), cmp.Or(fileNames[file], file)+".csl")
	if err != nil {
		return "", fmt.Errorf("no style is named %s; give its .csl file, or one of %s", name, strings.Join(Names, ", "))
	}
	return string(text), nil
}

// Named returns a Published style.
func Named(name string) (*Style, error) {
	text, err := Published(name)
	if err != nil {
		return nil, err
	}
	return Parse(name+".csl", text, nil)
}

// mainDialects are for the languages that have several, the first of which is not the main one.
var mainDialects = map[string]string{"de": "de-DE", "en": "en-US", "es": "es-ES", "fr": "fr-FR", "pt": "pt-PT", "no": "nb-NO"}

func mainDialect(language string) string {
	if dialect := mainDialects[language]; dialect != "" {
		return dialect
	}
	files, _ := fs.ReadDir(published(), ".") // an archive has its root
	for _, file := range files {
		if name := strings.TrimSuffix(file.Name(), ".xml"); strings.HasPrefix(name, "locales-"+language+"-") {
			return strings.TrimPrefix(name, "locales-")
		}
	}
	return language
}

var parsedLocales sync.Map // a dialect to its *element

func publishedLocale(dialect string) *element {
	if known, isKnown := parsedLocales.Load(dialect); isKnown {
		return known.(*element)
	}
	file := "locales-" + dialect + ".xml"
	text, err := fs.ReadFile(published(), file)
	if err != nil {
		return absent
	}
	parsed := must(parseXML(file, string(text))).child("locale")
	parsedLocales.Store(dialect, parsed)
	return parsed
}
