package site_test

import (
	"strings"
	"testing"
)

func TestAStylesheetBringsWhatABrowserWouldLoad(t *testing.T) {
	project := files{"content/index.md": "![A](shown.svg)", "content/shown.svg": "<svg/>", "assets/parts/a.css": `a { mask: url(../nested.svg) }`}
	project["assets/custom.css"] = `@import/**/"parts/a.css" supports(mask: url(none.svg)); @IMPORT URL( 'b.css?v=2' ) print;
		@namespace url(none); @import "https://example.org/none.css";
		/* a { background: url(none.png) } @import "none.css"; */
		@supports (mask: url(none.svg)) { a { mask: url(supported.svg#part) } }
		@font-face { src: url(font.eot?#iefix) format("none"), local("none") }
		a::after { content: "url(none.png)"; background: url("a (1).png"), url(a\ \(2\).png), url(a%203.png), url("\e9 t\0000e9.png") }
		a { background: url("it's.png"), url(50%.png), url(./a:b.png), url( spaced.png ), url("bro\
ken.png"), url(../shown.svg) }
		a { background: image-set("1x.avif" type("none"), url(2x.png) 2x); filter: url(#none), url(""), url(//example.org/none), url(/none) }
		a { background: url("data:image/svg+xml,<svg fill='url(%23none)'/>"), url(DATA:image/png;base64,none), my-url(none) }`
	loaded := []string{
		"b.css", "supported.svg", "font.eot", "a (1).png", "a (2).png", "a 3.png", "été.png", "it's.png", "50%.png", "a:b.png",
		"spaced.png", "broken.png", "1x.avif", "2x.png", "nested.svg",
	}
	for _, name := range loaded {
		project["assets/"+name] = "contents"
	}
	rendered := render(t, project)
	for _, name := range loaded {
		holds(t, rendered, "assets/"+name, "contents")
	}

	project["assets/parts/a.css"] = "/* one\ntwo */\na { mask: url(lost.svg) }"
	if _, err := tryRender(t, project); err == nil || !strings.Contains(err.Error(), "assets/parts/a.css:3: there is no asset assets/parts/lost.svg") {
		t.Errorf("got %v", err)
	}
}
