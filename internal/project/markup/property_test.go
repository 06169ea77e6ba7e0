package markup

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func pick(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }

// nestedIn puts lines inside a random block.
func nestedIn(random *rand.Rand, lines []string) (nested []string, linesAbove int) {
	marker := pick(random, "- ", "10. ", "> ", "-\t", "* ", "::: note", "::: if false", "::: tab A")
	if strings.HasPrefix(marker, ":::") {
		return append(append([]string{marker}, lines...), ":::"), 1
	}
	indent := map[string]string{"- ": "  ", "10. ": "    ", "> ": "> ", "-\t": "\t", "* ": "\t"}[marker]
	nested = []string{marker + "text", indent}
	for _, line := range lines {
		nested = append(nested, indent+line)
	}
	return nested, 2
}

func TestAStepKeepsItsCodeAndItsLineWhereverItStands(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	for range 2000 {
		var code []string
		for range 1 + random.IntN(4) {
			code = append(code, pick(random, "", "", " ", "    ", "\t", "\t\t", " \t", "\t ")+
				pick(random, "x = '%a%'", ":::", "::: else", "{{ x }}", "$$", "```", "- y\t", "> z", "<!--", "é\\"))
			if random.IntN(4) == 0 {
				code = append(code, "")
			}
		}
		lines := append(append([]string{"````python {step=s_%a%}"}, code...), "````")
		line := 1
		for range random.IntN(3) {
			var above int
			lines, above = nestedIn(random, lines)
			line += above
		}
		if random.IntN(2) == 0 {
			lines, line = append([]string{"---", "title: A", "---"}, lines...), line+3
		}
		text := pick(random, "", "\ufeff") + strings.Join(lines, pick(random, "\n", "\r\n"))
		filling := pick(random, "b", "%a%", "$1")

		sources, err := content{"p.md": fmt.Sprintf("::: include _s.md {a=%s}", filling), "_s.md": text}.parse()
		steps, want := sources.InlineSteps(), strings.ReplaceAll(strings.Join(code, "\n")+"\n", "%a%", filling)
		if err != nil || len(steps) != 1 || steps[0].Code != want || steps[0].Name != "s_"+filling || steps[0].Pos.Line != line {
			t.Fatalf("%q\ngot  %#v, %v\nwant %q on line %d", text, steps, err, want, line)
		}
	}
}

func TestAnyTextReadsAlikeWithWindowsLineEndsAndBelowFrontMatter(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 13))
	for range 3000 {
		text := "a\n"
		for range random.IntN(25) {
			text += pick(random, "\n", "\n", "\n\n", " ", "\t", "a", "1", "é", ":::", "::: if a", "::: else", "::: tab b", "```", "sh {step=s}", "$", "$$",
				"{{", "}}", "{#a}", "[", "]", "](", ")", "![", "[^a]", ":", "@fig-a", "*", "`", "\\", "|", "|-|", "- ", "> ", "# ", "<!--", "-->", `"`)
		}
		page, faults := parsePage(text)
		moved, movedFaults := parsePage(strings.ReplaceAll("---\n---\n"+text, "\n", "\r\n"))
		if outline(page, page.Root) != outline(moved, moved.Root) || len(faults) != len(movedFaults) {
			t.Fatalf("%q reads differently: %v and %v", text, faults, movedFaults)
		}
		for i, fault := range faults {
			if fault.Line < 1 || fault.Line > 1+strings.Count(text, "\n") || movedFaults[i].Line != fault.Line+2 {
				t.Fatalf("%q has the fault %v, and then %v", text, fault, movedFaults[i])
			}
		}
	}
}
