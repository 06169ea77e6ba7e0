package browsertest

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"testing"
)

// listener gathers problems in the top window, since WebDriver has no way to ask for them.
const listener = `<script>(() => {
	window.heardProblems = [];
	const tell = (text) => top.postMessage({ problem: location.href + ": " + text }, "*");
	addEventListener("message", ({ data }) => data?.problem && heardProblems.push(data.problem));
	addEventListener("error", ({ message, target }) => tell(message ?? "could not load " + (target.src ?? target.href)), true);
	addEventListener("unhandledrejection", ({ reason }) => tell(reason));
	console.error = (...parts) => tell(parts.join(" "));
})()</script>`

// Listening returns a copy of a site's folder, whose pages tell a Window of their problems.
func Listening(t testing.TB, dir string) string {
	t.Helper()
	const opening = `<meta charset="utf-8">`
	site, files := os.DirFS(dir), map[string][]byte{}
	check(t, fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if files[name], err = fs.ReadFile(site, name); path.Ext(name) == ".html" {
			before, after, found := bytes.Cut(files[name], []byte(opening))
			if !found {
				t.Fatalf("%s lacks %s", name, opening)
			}
			files[name] = []byte(string(before) + opening + listener + string(after))
		}
		return err
	}))
	return Folder(t, files)
}
