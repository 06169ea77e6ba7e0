package terms

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryLanguageHasEveryTerm(t *testing.T) {
	if len(Languages()) < 10 {
		t.Errorf("there are only %v", Languages())
	}
	for _, code := range Languages() {
		texts := translations()[code]()
		if len(texts) != len(english()) {
			t.Errorf("%s has %d terms, and English %d", code, len(texts), len(english()))
		}
		for term, text := range english() {
			blanks := strings.Count(text, blank)
			if texts[term] == "" || blanks > 0 && strings.Count(texts[term], blank) != blanks {
				t.Errorf("%s has %q for %q", code, texts[term], text)
			}
		}
	}
}

func matches(t *testing.T, glob, pattern string) (found []string) {
	t.Helper()
	names, _ := filepath.Glob(glob)
	for _, name := range names {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(source, -1) {
			found = append(found, string(match[1]))
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryTermHasAName(t *testing.T) {
	if named := matches(t, "names.go", `Term = "(.*)"`); !slices.Equal(named, Keys()) {
		t.Errorf("the constants are %v, and the English terms %v", named, Keys())
	}
}

func TestScriptsSayWhatIsTranslatedForThem(t *testing.T) {
	said := matches(t, "../../../assets/*.js", `\bsay\("([^"]*)"`)
	if given := slices.Sorted(maps.Keys(In("ja", nil).ForScripts())); !slices.Equal(said, given) {
		t.Errorf("scripts say %q, and are given %q", said, given)
	}
}

func TestSay(t *testing.T) {
	own := In("de-CH", map[Term]string{Figure.prefix(): "Abb.", Equation.prefix(): "", Table: "Tafel"}) //nolint:exhaustive // an author overrides a few
	for want, got := range map[string]string{
		"Figure 3": In("xx", nil).Say(Figure, "3"), "第2章": In("ja", nil).Say(Chapter, "2"), "The first {} of 9 rows.": In("en", nil).Say(FirstRows, "{}", "9"),
		"Abbildung 3": own.Say(Figure, "3"), "Abb. 3": own.Refer(Figure, "3"), "4": own.Refer(Equation, "4"), "Tafel 1": own.Refer(Table, "1"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
