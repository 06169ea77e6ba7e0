package markup

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func shell(options, code string) string { return "```sh {" + options + "}\n" + code + "\n```\n" }

func TestStepsAreFilledAsPagesShowThem(t *testing.T) {
	city := shell("step=s_%city%", "%city%")
	for name, c := range map[string]struct {
		files content
		want  []string
	}{
		"code and options": {
			content{"p.md": "::: include _s.md {a=x b='k: 1'}", "_s.md": shell(`step=s inputs=%a%.csv params="%b%"`, "%a% %Y%m {{ %a% }}")},
			[]string{"s[inputs:x.csv params:k: 1] x %Y%m {{ x }}"},
		},
		"all the options": {
			content{"p.md": "::: include _s.md {how='step=s cpus=2'}", "_s.md": shell("%how%", "x")},
			[]string{"s[cpus:2] x"},
		},
		"twice, and twice alike": {
			content{"p.md": "::: include _s.md {city=b}\n::: include _s.md {city=a}", "q/r.md": "::: include /_s.md {city=a}", "_s.md": city},
			[]string{"s_a[] a", "s_b[] b"},
		},
		"a blank that is not in the step": {
			content{"p.md": "::: include _s.md {a=1 show=hide}\n::: include _s.md {a=2 show=fold}", "_s.md": "%a%\n" + shell("step=s %show%", "x")},
			[]string{"s[] x"},
		},
		"nested, by a name with a blank": {
			content{"p.md": "::: include d/_m.md {f=s c=a}", "d/_m.md": "::: include _%f%.md {city=%c%%c%}", "d/_s.md": city},
			[]string{"s_aa[] aa"},
		},
		"a blank that is not passed on": {
			content{"p.md": "::: include _m.md {a=1}", "_m.md": "%a%\n::: include _s.md", "_s.md": shell("step=s", "%a%")},
			[]string{"s[] %a%"},
		},
		"every branch, and a footnote": {
			content{"p.md": "::: if x\n::: include _s.md {city=a}\n::: else\n- ::: include _s.md {city=b}\n:::\n\n[^n]: a\n    ::: include _s.md {city=c}", "_s.md": city},
			[]string{"s_a[] a", "s_b[] b", "s_c[] c"},
		},
		"quoted or commented out": {
			content{"p.md": "~~~\n::: include _s.md {city=a}\n~~~\n<!--\n::: include _s.md {city=b}\n" + shell("step=t", "") + "-->", "_s.md": city},
			nil,
		},
		"never included": {
			content{"p.md": "", "_s.md": city + shell("step=t", "a %in% b")},
			[]string{"t[] a %in% b"},
		},
		"a cycle and a missing file": {
			content{"p.md": "::: include _no.md\n::: include _s.md {city=a}", "_s.md": city + "::: include _s.md {city=%city%a}\n::: include p.md"},
			[]string{"s_a[] a"},
		},
	} {
		sources, err := c.files.parse()
		var got []string
		for _, step := range sources.InlineSteps() {
			got = append(got, step.Name+spellOptions(step.Options)+" "+strings.TrimSuffix(step.Code, "\n"))
		}
		if !slices.Equal(got, c.want) || err != nil || sources.StepFaults != nil {
			t.Errorf("%s: got %q, want %q; %v, %v", name, got, c.want, err, sources.StepFaults)
		}
	}
}

func TestOneNameForTwoFillingsIsRefused(t *testing.T) {
	for _, step := range []string{shell("step=s", "%a%"), shell("step=s needs=%a%", ""), "```%a% {step=s}\n```"} {
		sources, _ := content{"p.md": "::: include _m.md\n::: include _s.md {a=r}", "_m.md": "\n::: include _s.md {a=sh}", "_s.md": step}.parse()
		wantError(t, sources.StepFaults,
			"content/_s.md:1: step s reads one way as included at content/p.md:1 -> content/_m.md:2, and another way as included at content/p.md:2")
	}
	sources, _ := content{"p.md": shell("step=s", "%a%"), "q.md": "::: include p.md {a=1}"}.parse()
	wantError(t, sources.StepFaults, "step s reads one way on its own page")
}

func TestIncludesThatDoubleComeToAnEnd(t *testing.T) {
	files := content{"p.md": "::: include _0.md {a=x}", "_50.md": shell("step=%a%", "")}
	for i := range 50 {
		files[fmt.Sprintf("_%d.md", i)] = fmt.Sprintf("::: include _%d.md {a=%%a%%0}\n::: include _%[1]d.md {a=%%a%%1}", i+1)
	}
	sources, _ := files.parse()
	if n := len(sources.InlineSteps()); n == 0 || n > MostIncludes {
		t.Errorf("got %d steps", n)
	}
}
