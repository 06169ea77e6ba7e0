package document_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

func TestLoops(t *testing.T) {
	const two = `::: for r in [{name: "North East", n: 1}, {name: "*S*", n: 2}]` + "\n"
	checkOutlines(t, [][2]string{
		{"::: for t in fit.terms\n{{ t.term }}\n:::\nz", "value(b)\nvalue(a)\nvalue(c)\nvalue(d)\nz"},
		{"::: for fit in [1]\n{{ fit }}\n:::\n{{ fit.n }}", "value(1)\nvalue(1200)"},
		{"::: for x in []\n{{ x.y }}\n:::\nz", "z"},
		{two + "- {{ r.name }}\n:::", "List\nvalue(North East)\nvalue(*S*)"},
		{two + "::: tab {{ r.name }}\na\n:::\n:::", "2 tabs\na\na"},
		{two + "::: if r.n > 1\nb\n:::\n:::", "if [\"r.n > 1\"] took -1\nif [\"r.n > 1\"] took 0\nb"},
		{two + "$x^{{ r.n }}$\n:::", "math(x^{1})\nmath(x^{2})"},
		{two + "a[^own][^same]\n:::\n\n[^own]: {{ r.n }}\n[^same]: b", "anote(1)note(2)\nanote(3)note(2)"},
		{"::: for a in 1..2\n::: for b in a..2\n## H {#h}\n:::\n:::", "h2 #h-1-1 H\nh2 #h-1-2 H\nh2 #h-2-2 H"},
		{"::: for t in fit.terms[:1] by t.term + \"!x\"\n## H\n:::", "h2 #h-b-x H"},
		{
			two + "![A](map.svg){#fig-a}\n\n@fig-a [b](#fig-a)\n:::\n@fig-a-s",
			"Figure 1 #fig-a-north-east A map.svg\nlink(Figure 1 -> p.md#fig-a-north-east) link(b -> p.md#fig-a-north-east)\n" +
				"Figure 2 #fig-a-s A map.svg\nlink(Figure 2 -> p.md#fig-a-s) link(b -> p.md#fig-a-s)\nlink(Figure 2 -> p.md#fig-a-s)",
		},
		{
			two + "[a](#h-{{ r.name }})\n:::\n" + two + "## H {#h}\n:::",
			"link(a -> p.md#h-north-east)\nlink(a -> p.md#h-s)\nh2 #h-north-east H\nh2 #h-s H",
		},
		{two + "´´´table\ndata: fit.terms[:r.n]\ncolumns: term\nid: t\n´´´\n:::", "#t-north-east |b\n#t-s |b|a"},
	})
}

func TestValuesInAddresses(t *testing.T) {
	checkOutlines(t, [][2]string{
		{`[a](https://example.org/{{ "a/b c" }}?q={{ "x&y" }})`, "link(a -> https://example.org/a%2Fb%20c?q=x%26y)"},
		{`![]({{ "map" }}.svg) [a]({{ "P" }}.md)`, "image(map.svg) link(a -> p.md)"},
		{`[a]({{ "https://example.org/a?b" }})`, "link(a -> https://example.org/a?b)"},
		{"[a](https://example.org/{{id}})", "link(a -> https://example.org/{{id}})"},
	})
}

func TestAFaultInALoopIsToldOnceWithItsRows(t *testing.T) {
	for _, c := range [][2]string{
		{"::: for i in 1..1000\n::: claim i < 3\n:::\n:::", `^content/p.md:2: the claim i < 3 is false.*\n\s*for i 3; i 4; i 5; and 995 more$`},
		{"::: for t in fit.terms\n::: for i in 1..2\n::: claim t.term != 'c' || i == 1\n:::\n:::\n:::", `:3: .*\n\s*for t c, i 2$`},
		{"::: for i in 1..1000\n[a](q{{ i }}.md)\n:::", `^(.*:2: there is no page q.*\n\s*for i \d\n){5}$|more faults here, for other rows: 995`},
		{"::: for x in []\n{{ y }}\n:::", `^content/p.md:2: unknown name "y"`},
		{"::: for x in [1]\n:::\n{{ x }}", `^content/p.md:3: unknown name "x"`},
		{"::: for x in fit.n\n{{ x }}\n:::", `^content/p.md:1: fit.n: expected a table or a list, not a number$`},
		{"::: for fit\n:::", `^content/p.md:1: ::: for needs a name and a table or list.*$`},
		{"::: for i in 1..100001\n:::", `^content/p.md:1: .* at most 100000 times.*$`},
		{"::: for i in 1..9999\n::: for j in 1..9999\n::: for k in 1..9999\n:::\n:::\n:::", `:3: .* at most 100000 times`},
		{`[a]({{ "javascript:alert(1)" }})`, `^content/p.md:1: `},
		{`[a]({{ "map.svg" }})`, `^content/p.md:1: .*expected a`},
		{`[a]({{ "../reprint" }}.yaml)`, `there is no file content/reprint.yaml`},
	} {
		faults := faultsOf(t, files{"content/p.md": c[0]})
		if len(faults) == 0 || len(faults) > 6 || !regexp.MustCompile(c[1]).MatchString(faults.Error()) {
			t.Errorf("%s\ngives\n%v\nnot\n%s", c[0], faults, c[1])
		}
	}
}

// awkwardKeys returns different texts, of which many would be markup, paths or each other if they were not kept as text.
func awkwardKeys(random *rand.Rand, n int) (keys []string) {
	pieces := []string{
		"a", "A", "é", "e\u0301", "ß", "ss", "東", "1", "-", " ", ".", "..", "/", `\`, "*", "_", "#", "%", "?", "+", "<b>", "[x]", "{{ y }}", ":::",
		"$", "@ab", "con", "index", strings.Repeat("long", 40),
	}
	for len(keys) < n {
		key := ""
		for range 1 + random.IntN(3) {
			key += pieces[random.IntN(len(pieces))]
		}
		if key == strings.TrimSpace(key) && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

func listOf(keys []string) string {
	quoted := make([]string, len(keys))
	for i, key := range keys {
		quoted[i] = strconv.Quote(key)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func TestEachTurnKeepsItsTextAndItsOwnIDInAnyOrder(t *testing.T) {
	idsOf := func(keys []string) map[string]string {
		report := documenttest.Resolve(t, files{
			"reprint.yaml": "data: {d: d.json}", "d.json": `{"keys": ` + listOf(keys) + "}",
			"content/p.md": "::: for key in d.keys\n## {{ key }} {#sec-a}\n\n@sec-a\n:::",
		}).Report
		ids, blocks := map[string]string{}, report.Page("p.md").Blocks
		for i, key := range keys {
			heading, link := blocks[2*i].(*document.Heading), blocks[2*i+1].(*document.Paragraph).Content[0].(*document.Link)
			if got := spell(heading.Content) + " " + link.Anchor; got != fmt.Sprintf("value(%s) %s", key, heading.ID) {
				t.Fatalf("%q has the id %s and gives %s", key, heading.ID, got)
			}
			ids[key] = heading.ID
		}
		return ids
	}
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 1))
		keys := awkwardKeys(random, 20)
		before := idsOf(keys)
		random.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
		for key, id := range idsOf(keys) {
			if before[key] != id {
				t.Fatalf("seed %d: the id of %q moved from %s to %s", seed, key, before[key], id)
			}
		}
	}
}
