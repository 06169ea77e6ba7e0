package main

import (
	"bufio"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

// startPreview returns its address.
func startPreview(t *testing.T, dir string) string {
	server := exec.Command("reprint", "serve", "-C", dir, "--port", "0")
	stdout, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		must(t, server.Process.Signal(os.Interrupt))
		must(t, server.Wait())
	})
	greeting, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	return regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(greeting)
}

func TestServeReloadsOnSaveAndShowsFaults(t *testing.T) {
	dir := t.TempDir()
	save := func(opening string) {
		writeFiles(t, dir, map[string]string{"content/index.md": opening + "\n" + strings.Repeat("\nA paragraph.\n", 200)})
	}
	save("First version.")
	address := startPreview(t, dir)

	request, err := http.NewRequest(http.MethodGet, address, nil)
	must(t, err)
	request.Host = "elsewhere.example"
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	if must(t, response.Body.Close()); response.StatusCode != http.StatusForbidden {
		t.Errorf("under another host's name the preview answers %s", response.Status)
	}

	page := browsertest.Site(address).Open(t, "index.html")
	page.WaitText("body", "First version.")
	page.Run(`scrollTo({top: 900, behavior: "instant"})`)
	save("Second version.")
	page.WaitText("body", "Second version.")
	page.Wait("scrollY === 900")

	save("Third {{ vershun }}.")
	page.WaitText("#reprint-faults", `content/index.md:1: `)
	page.WaitText("body", "Second version.")
	save("Second version.")
	page.Wait(`!document.querySelector("#reprint-faults")`)
}

func TestServeKeepsFoldsTabsAndSwitches(t *testing.T) {
	const controls = `
::: details Method
By least squares.
:::

::: details Left shut
Nothing.
:::

::: tab Avon
The larger.
::: tab Brent
The smaller.
:::

~~~chart
id: fig-rents
caption: Rents
type: line
data: rents
x: month
y: [rent, fee]
switches:
  - {label: City, column: city}
  - {label: Rooms, column: rooms, slider: true}
~~~
`
	rents := "city,rooms,month,rent,fee\n"
	for _, key := range []string{"Avon,1", "Avon,2", "Brent,1", "Brent,2"} {
		rents += key + ",1,10,2\n" + key + ",2,12,3\n"
	}
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"reprint.yaml": "data: {rents: rents.csv}", "rents.csv": rents, "content/index.md": "First.\n" + controls})
	page := browsertest.Site(startPreview(t, dir)).Open(t, "index.html")
	page.WaitVisible(".chart-switch")
	page.Click("article summary")
	page.Click("[role=tab]:last-child")
	page.Click(".chart-choices label:last-child")
	page.Focus("[type=range]")
	page.Keys(kb.ArrowRight)
	page.Click("#fig-rents button[aria-pressed]")

	const state = `[
		...[...document.querySelectorAll("article details[open] > summary, [role=tabpanel]:not([hidden]), .chart-switch-value")],
		...[...document.querySelectorAll(":checked")].map((input) => input.parentElement),
		...document.querySelectorAll("#fig-rents [aria-pressed=false]"),
	].map((element) => element.textContent.trim()).join("|") === "Method|The smaller.|2|Brent|rent"`
	page.Wait(state)
	for _, opening := range []string{"Second.", "Third.\n\n::: details A new fold\nText.\n:::"} {
		writeFiles(t, dir, map[string]string{"content/index.md": opening + "\n" + controls})
		page.WaitText("article", opening[:6])
		page.Wait(state)
	}
	writeFiles(t, dir, map[string]string{"assets/custom.css": "h1 { opacity: .5 }"})
	page.Wait(`getComputedStyle(document.querySelector("h1")).opacity === "0.5"`)
	writeFiles(t, dir, map[string]string{"assets/custom.css": "h1 { opacity: .6 }"})
	page.Wait(`getComputedStyle(document.querySelector("h1")).opacity === "0.6"`)
	page.Wait(state)
}

func TestServeShowsProseWhileAStepRuns(t *testing.T) {
	dir, gate := t.TempDir(), make(chan struct{})
	waiter := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		select {
		case <-gate:
		case <-r.Context().Done():
		}
	}))
	t.Cleanup(waiter.Close)
	if _, err := exec.LookPath("curl"); err != nil {
		fixture.Skip(t, "curl")
	}
	save := func(prose string, n int) {
		const page = "%s: {{ slow.n }}.\n\n```sh {step=slow}\ncurl -s --noproxy '*' %s\necho '{\"n\": %d}' >\"$REPRINT_OUT/values.json\"\n```\n"
		writeFiles(t, dir, map[string]string{"content/index.md": fmt.Sprintf(page, prose, waiter.URL, n)})
	}
	save("First", 1)
	page := browsertest.Site(startPreview(t, dir)).Open(t, "index.html")
	page.WaitText("article", "First: ….")
	save("A new line.\n\nSecond", 1)
	page.WaitText("article", "Second: ….")
	page.WaitText("#reprint-progress", "Running slow: ")
	gate <- struct{}{}
	page.WaitText("article", "Second: 1.")
	page.Wait(`!document.querySelector("#reprint-progress, #reprint-faults")`)

	save("Second", 2)
	page.WaitText("#reprint-progress", "results on this page may be old")
	save("Third {{ slip }}", 2)
	page.WaitText("#reprint-faults", "content/index.md:1: ")
	save("Fourth", 2)
	page.WaitText("article", "Fourth: 1.")
	gate <- struct{}{}
	page.WaitText("article", "Fourth: 2.")
	page.Wait(`!document.querySelector("#reprint-progress, #reprint-faults")`)
}
