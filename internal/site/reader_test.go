package site_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

var filler = strings.Repeat("Filler.\n\n", 60)

func openProject(t *testing.T, project files, path string) *browsertest.Page {
	t.Helper()
	return browsertest.FromDisk(t, browsertest.Folder(t, render(t, sample(t, project)))).Open(t, path)
}

// inView is true in the page if nothing hides or covers the middle of an element.
func inView(selector string) string {
	return fmt.Sprintf(`((e, {x, y, width, height} = e.getBoundingClientRect()) =>
		e.contains(document.elementFromPoint(x + width / 2, y + height / 2)))(document.querySelector(%q))`, selector)
}

func TestSearchFindsResultsAndLandsOnThem(t *testing.T) {
	long := "name,count\n"
	for i := range 200 {
		long += fmt.Sprintf("row%d,%d\n", i, 500_000+i)
	}
	project := files{
		"compute/frozen/clean/values.json": `{"rows": 1, "start": "x", "flats": 1234, "share": 0.735}`,
		"compute/frozen/clean/long.csv":    long,
		"content/a.md": "## Aside\nThe hit rate, the hit rate, the hit rate and the hit rate rose 173.5% in 91,234 flats.\n\n" +
			"## Hit rate by year\nThe hit rate.\n\n## Hit rate\n" + filler +
			"::: details More\nIt is {{ percent(clean.share, 1) }} of {{ thousands(clean.flats) }}.\n:::\n\n" + filler +
			"## Tables\n::: tab One\nNothing.\n:::\n::: tab Two\n| a | b |\n|-|-|\n| slope | −0.091 |\n:::\n\n" +
			"´´´table\n{id: long, data: clean.long, format: thousands}\n´´´\n\nSee[^n].\n\n" + filler + "[^n]: A walrus.",
	}
	if index := string(render(t, sample(t, project))["search-index.js"]); !strings.Contains(index, "\n\"row3 500,003\",\n") || strings.Contains(index, "row150") {
		t.Errorf("the index should hold the first rows only, one a line:\n%s", index)
	}
	page := openProject(t, project, "index.html")
	for _, c := range []struct{ typed, sections, marked string }{
		{"73.5%", "Hit rate", "73.5%"},
		{"hit rate", "Hit rate|Hit rate by year|Aside", "Hit rate"},
		{"1234", "Hit rate", "1,234"},
		{"-0.091", "Tables", "−0.091"},
		{"row150 500,150", "Tables", "row150500,150"},
		{"walrus", "Footnotes", "walrus"},
	} {
		page.Click(".open-search")
		page.Keys(c.typed)
		page.Wait(fmt.Sprintf(`[...document.querySelectorAll(".search b")].map((b) => b.textContent.split("› ")[1]).join("|") === %q`, c.sections))
		page.Keys(browsertest.Enter)
		page.Wait(fmt.Sprintf(`[...document.querySelectorAll(".found")].map((mark) => mark.textContent).join("") === %q`, c.marked))
		page.Wait(`document.readyState === "complete" && location.search === "" && document.activeElement.matches(".found") && ` + inView(".found"))
	}
}

func TestSortingIsByWhatCellsMean(t *testing.T) {
	columns := [][]string{
		{"-0.091 ± 0.002", "-0.087 ± 0.001", "−0.01 ± 0.3", "0.5 ± 0.01", "0.5 ± 0.1"},
		{"-1.5\\*\\*\\*", "-0.25 (0.1)", "0.125\\*", "0.5†", "10"},
		{"[-0.5, -0.3]", "[-0.5, -0.1]", "[-0.25, 0]", "(0,200]", "(100,200]"},
		{"(\\$1,200.50)", "\\$(300)", "-€5", "\\$0.5", "\\$1,000"},
		{"(0.02)", "(0.1)", "(0.35)", "(1.5)", "(12)"},
		{"900 µs", "1.5 ms", "2 s", "1.5 min", "2 hours"},
		{"5 mm", "2 cm", "1.5 m", "900 m", "1 km"},
		{"950", "1.2k", "900k", "1.5M", "2bn"},
		{"-9007199254740993", "-9007199254740992", "5", "9,007,199,254,740,992", "9,007,199,254,740,993"},
		{"< 0.001", "0.001", "2.5e-3", "3 × 10^-2^", "$4 \\times 10^{-1}$"},
		{"-∞", "9[^n]", "12", "> 12", "inf"},
		{"-1,5", "0,25", "0,3", "12", "1.200,5"},
		{"31 December 2023", "Feb 1, 2024", "9 Mar 2024", "10 March 2024", "April 2024"},
		{"31/12/2023", "02/01/2024", "01/02/2024", "13/02/2024", "01/03/2024"},
		{"12/31/2023", "1/2/2024", "2/1/2024 9:00 AM", "2/1/2024 1:00 PM", "2/13/2024"},
		{"2023-12-31", "2024-01-01T01:00+05:00", "2024-01-01", "2024-01-01 09:30", "2024-02"},
		{"2:10", "9:59.5", "59:30", "1:05:00", "10:00:00"},
		{"09:30", "09:30:15", "10:00", "13:05:00", "23:00"},
		{"-02:00:00", "-01:00:00", "00:30:00", "30:00:00", "100:00:00"},
		{"1999-00", "2009-10", "2010-11", "2011-12", "2012-13"},
		{"-1 200", "950", "1 200.5", "12 000", "1 200 000"},
		{"1.2.9", "1.2.10", "1.9", "1.10", "2.0.0"},
		{"Alpha 9", "alpha 10", "COVID-2", "COVID-19", "May"},
		{"-2", "-1.5", "10–20", "100+", "not stated"},
	}
	var source strings.Builder
	for _, cells := range columns {
		source.WriteString("| cell | rank |\n|-|-|\n| n/a | 5 |\n")
		for _, rank := range []int{4, 1, 3, 0, 2} {
			fmt.Fprintf(&source, "| %s | %d |\n", cells[rank], rank)
		}
		source.WriteString("\n")
	}
	page := openProject(t, files{"content/a.qmd": source.String() + "[^n]: A note."}, "a.html")
	const sortAll = `[...document.querySelectorAll("table")].map((table) => {
		table.querySelector("button").click();
		return [...table.tBodies[0].rows].map((row) => row.cells[1].textContent).join("");
	})`
	rising, falling := browsertest.Eval[[]string](page, sortAll), browsertest.Eval[[]string](page, sortAll)
	for i, cells := range columns {
		want := "432105"
		if slices.Contains(cells, "not stated") {
			want = "321045"
		}
		if rising[i] != "012345" || falling[i] != want {
			t.Errorf("%q sort as %s and %s", cells, rising[i], falling[i])
		}
	}
}

func TestLinksLandAndStay(t *testing.T) {
	page := openProject(t, files{"content/a.md": "[go](#été)\n\n" + filler +
		"::: tab One\nNothing.\n:::\n:::: tab Two\n::: details More\n## Été\nText.\n:::\n::::\n\n" + filler}, "a.html#%C3%A9t%C3%A9")
	const landed = `Math.abs(document.getElementById("été").getBoundingClientRect().top - 24) < 3`
	const nextFrames = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`
	// Not every browser anchors its scrolling, and none does for what grows within the window.
	const grow = `document.documentElement.style.overflowAnchor = "none"; document.querySelector("article p").style.marginTop = `
	page.Wait(landed + " && " + inView("#été"))
	page.Run(grow + `"700px"`)
	page.Wait(landed)

	page.Click("[role=tab]")
	page.Click("article a")
	page.Wait(landed + " && " + inView("#été"))

	browsertest.Eval[bool](page, "scrollTo(0, 100), "+nextFrames)
	page.Run(grow + `"900px"`)
	if !browsertest.Eval[bool](page, nextFrames+".then(() => scrollY === 100)") {
		t.Error("the page pulls the reader back to the target")
	}
}

func TestAValuesPopoverKeepsTheKeyboardsPlace(t *testing.T) {
	page := openProject(t, files{"content/a.md": "Of {{ fit.n }}, see [this](index.md)."}, "a.html")
	page.Click(".show-sources")
	for keys, focused := range map[string]string{browsertest.Escape: ".value", browsertest.Tab: "article a"} {
		page.Focus(".value")
		page.Keys(browsertest.Enter)
		page.Wait(`document.activeElement.matches(".origin a")`)
		page.Keys(keys)
		page.Wait(fmt.Sprintf(`document.activeElement.matches(%q) && !document.querySelector(":popover-open")`, focused))
	}
}
