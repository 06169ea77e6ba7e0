package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
)

// namedBlock matches a fenced block whose first line is a comment that names its file.
var namedBlock = regexp.MustCompile("(?ms)^```\\w+\n(?:#|//|<!--) ([\\w/]+\\.\\w+)[^\n]*\n(.*?)^```$")

// This follows docs/extending.md, in a folder outside the checkout.
func TestAFeatureFromPythonAndStatesFromGo(t *testing.T) {
	fixture.Program(t, "python3")
	data := barsFile(t, regimetest.Market(t, 2, 15, 7, synthetic.Trend{}).Bars)
	p := newRegimeProject(t, "--data", data, "--tz", "UTC", "--window-bars", "30", "--name", "Test market")
	files := map[string]string{"reprint.yaml": p.read("reprint.yaml")}
	for _, block := range namedBlock.FindAllStringSubmatch(readFile(t, fixture.Root(t), "docs", "extending.md"), -1) {
		files[block[1]] += block[2]
	}
	writeFiles(t, p.dir, files)
	p.vendorTheCheckout()
	p.replace("content/experiments.yaml", `params: &hmm\n`, "${0}      features: [jump]\n")
	p.replace("content/experiments.yaml", `(uses: regimes/(?:hmm|controls|sweep)\n +needs: \[)`, "${1}jump, ")
	p.replace("content/steps.yaml", `uses: regimes/explorer\n +needs: \[`, "${0}my_states, ")
	p.replace("content/any-hour.md", `\{step: "hmm"`, `{step: "my_states", label: "Shapes", k: my_states.k}, $0`)
	p.run("build")

	p.says("index.md", "Test market")
	p.says("summary.md", "This study adds jump")
	p.says("mine.md", "These 2 states", "“choppy”", "“straight”", "The link to its direction does not")
	if profiles := p.read("compute/frozen/hmm/profiles.csv"); !strings.Contains(profiles, ",jump,") {
		t.Errorf("the model lacks the feature:\n%s", profiles)
	}
	if committed := p.glob("compute/frozen/*/bars.csv"); len(committed) > 0 {
		t.Errorf("bars are committed: %v", committed)
	}
	t.Run("30-bar windows are not called hours", p.saysNoHours)
	t.Run("in a browser", func(t *testing.T) {
		page := p.site(t).Open(t, "any-hour.html?at=2020-01-01T00:00Z")
		page.WaitText(`.widget[data-state="ready"]`, "Shapes")
		page.WaitText(".widget", "30-bar blocks begin after")
	})
	t.Run("every verdict's wording builds", func(t *testing.T) {
		p := p.copyFor(t)
		p.takeBranchesOf("content/_own-states.md")
		p.run("build", "--frozen")
		p.says("mine.md", "could not be tested", "were given no state")
	})
}

// saysNoHours spares the hours of the clock, names of files, and the page that the manual's author wrote.
func (p studyProject) saysNoHours(t *testing.T) {
	spared := regexp.MustCompile(`(?i)hour of the day|clock’s hour|any-hour|choppy hours|\]\([^)]*\)`)
	wrong := regexp.MustCompile(`(?i).{0,30}(\bhours?\b|\{\{).{0,30}`)
	for _, name := range p.glob("public/*.md") {
		if found := wrong.FindAllString(spared.ReplaceAllString(p.read(name), ""), -1); name != "public/provenance.md" && found != nil {
			t.Errorf("%s says %q", name, found)
		}
	}
}

// vendorTheCheckout makes the project a Go module. It starts from the checkout's requirements, so that nothing is downloaded.
func (p studyProject) vendorTheCheckout() {
	const module = "github.com/reprint-reports/reprint"
	root := fixture.Root(p.t)
	writeFiles(p.t, p.dir, map[string]string{"go.mod": readFile(p.t, root, "go.mod"), "go.sum": readFile(p.t, root, "go.sum")})
	p.replace("go.mod", `(?m)^tool (\([^)]*\)|.*)$`, "")
	for _, args := range [][]string{
		{"mod", "edit", "-module", "study", "-require", module + "@v0.0.0", "-replace", module + "=" + root},
		{"mod", "vendor"},
	} {
		command := exec.Command("go", args...)
		command.Dir = p.dir
		if output, err := command.CombinedOutput(); err != nil {
			p.t.Fatalf("go %v: %v\n%s", args, err, output)
		}
	}
}
