package site

import "testing"

func TestAMenuKeepsItsTextsAsText(t *testing.T) {
	menu := Menu{
		{Text: "A <b>", Links: Menu{{Text: "R&D", URL: `x.html?a="1"&b`, Current: "page"}}},
		{Text: "<i>", URL: "y.html"},
	}
	const want = `<ul>
<li><span>A &lt;b&gt;</span><ul>
<li><a href="x.html?a=&quot;1&quot;&amp;b" aria-current="page">R&amp;D</a></li>
</ul></li>
<li><a href="y.html">&lt;i&gt;</a></li>
</ul>`
	if got := menu.HTML(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
