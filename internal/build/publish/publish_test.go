package publish

import (
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// folder is texts by name. A name that ends in a slash is an empty folder.
type folder map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f folder) write(t *testing.T, dir string) string {
	for name, text := range f {
		must(t, os.MkdirAll(filepath.Dir(dir+"/"+name), 0o777))
		if !strings.HasSuffix(name, "/") {
			must(t, os.WriteFile(dir+"/"+name, []byte(text), 0o666))
		}
	}
	return dir
}

func read(t *testing.T, dir string) folder {
	files := folder{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func (f folder) plan(dir string) (*Plan, error) {
	files := map[string][]byte{}
	for name, text := range f {
		files[name] = []byte(text)
	}
	return Compare(dir, files)
}

func (f folder) publish(dir string) error {
	plan, err := f.plan(dir)
	if err != nil {
		return err
	}
	return plan.Apply()
}

func TestForeignFilesAreNamedAndNothingChanges(t *testing.T) {
	site := folder{"a.html": "new", "b.html": "new", "c/d/e.js": "new"}
	for want, before := range map[string]folder{
		"a.html b.html": {"a.html": "mine", "b.html": "", "CNAME": "mine"},
		"b.html":        {"a.html": "old", "b.html": "mine", "gone.html": "old", ListFile: "a.html\ngone.html\n"},
		"c":             {"c": "mine"},
		"c/d":           {"c/d": "mine"},
		"a.html/x/y":    {"a.html/x/y": "mine", "a.html/z": "old", ListFile: "a.html\na.html/z\n"},
		"a.html":        {"a.html": "<<<<<<< ours\n=======\n>>>>>>> theirs\n", "b.html": "new"},
	} {
		dir := before.write(t, t.TempDir())
		err := site.publish(dir)
		foreign, ok := errors.AsType[*ForeignError](err)
		if !ok || strings.Join(foreign.Names, " ") != want || !maps.Equal(read(t, dir), before) {
			t.Errorf("want %s: got %v, and %v", want, err, read(t, dir))
		}
	}
}

func TestABuildGoesOnOverWhatIsItsOwn(t *testing.T) {
	site := folder{"a.html": "new\n", "a.md": "", "b/c.png": "new"}
	want := folder{"a.html": "new\n", "a.md": "", "b/c.png": "new", ListFile: "a.html\na.md\nb/c.png\n"}
	for name, before := range map[string]folder{
		"a lost list":         {"a.html": "new\n", "b/c.png": "new"},
		"a conflict":          {"a.html": "<<<<<<<", "x": "", "y": "", ListFile: "a.html\r\n<<<<<<< a\r\nx\r\n=======\r\ny\r\n>>>>>>> b\r\n"},
		"a file for a folder": {"b": "old", ListFile: "b\n"},
		"a folder for a file": {"a.html/x": "old", "b/c.png/empty/too/": "", ListFile: "a.html/x\n"},
		"killed in staging":   {stagingDir + "/0": "ne", stagingDir + "/both": "a.ht"},
		"killed in renaming":  {stagingDir + "/1": "new", "a.html": "killed", ListFile: "gone\na.html\na.html\nb/c.png\n"},
	} {
		dir := before.write(t, t.TempDir())
		if err := site.publish(dir); err != nil || !maps.Equal(read(t, dir), want) {
			t.Errorf("after %s: %v, %v", name, err, read(t, dir))
		}
	}
}

func TestAUsersFileWithTheRightBytesStaysTheirs(t *testing.T) {
	dir := folder{"demo.html": "demo"}.write(t, t.TempDir())
	site := folder{"a.html": "", "demo.html": "demo"}
	must(t, site.publish(dir))
	if plan, err := site.plan(dir); err != nil || len(plan.Write) > 0 {
		t.Errorf("a second build has work to do: %+v, %v", plan, err)
	}
	must(t, folder{"a.html": ""}.publish(dir))
	if read(t, dir)["demo.html"] != "demo" {
		t.Error("it went when the site no longer had it")
	}
}

func TestAFileRenamedByCaseIsWrittenAnew(t *testing.T) {
	// With two names for one file, the folder reads as it would on a file system that ignores case.
	dir := folder{"A.png": "same", ListFile: "A.png\n"}.write(t, t.TempDir())
	if err := os.Link(dir+"/A.png", dir+"/a.png"); !errors.Is(err, fs.ErrExist) {
		must(t, err)
	}
	for _, text := range []string{"same", "other"} {
		plan, err := folder{"a.png": text}.plan(dir)
		if err != nil || !slices.Contains(plan.Remove, "A.png") || !slices.Contains(plan.Write, "a.png") {
			t.Errorf("got %+v, %v", plan, err)
		}
	}
}

func clash(a, b string) bool {
	return strings.HasPrefix(a+"/", b+"/") || strings.HasPrefix(b+"/", a+"/")
}

func (f folder) clashesWith(name string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(f)), func(other string) bool { return clash(name, other) })
}

func TestNoBuildLosesAUsersFileOrRefusesWithoutCause(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 3))
	names := []string{"a", "a/b", "a/b/c", "a/d", "e.html", "f.html", "g/h.html", "g"}
	for range 40 {
		dir, users := t.TempDir(), folder{}
		for range 10 {
			name := names[random.IntN(len(names))]
			if random.IntN(5) == 0 && !read(t, dir).clashesWith(name) {
				users[name] = "mine"
				users.write(t, dir)
			}
			site, blocked := folder{}, false
			for range 3 {
				if name := names[random.IntN(len(names))]; !site.clashesWith(name) {
					site[name] = strings.Repeat("x", random.IntN(2))
					blocked = blocked || users.clashesWith(name)
				}
			}
			want := read(t, dir)
			if !blocked {
				want = folder{ListFile: string(list(site))}
				maps.Copy(want, site)
				maps.Copy(want, users)
			}
			if err := site.publish(dir); (err != nil) != blocked || !maps.Equal(read(t, dir), want) {
				t.Fatalf("%v beside %v gives %v, %v", site, users, read(t, dir), err)
			}
		}
	}
}

func TestALargeFileIsWrittenOnlyIfItDiffers(t *testing.T) {
	text := strings.Repeat("a line\n", largeFile/6)
	for _, c := range []struct {
		old       string
		isWritten bool
	}{
		{text, false}, {strings.ReplaceAll(text, "\n", "\r\n"), false},
		{text + "a", true}, {text[:len(text)-1], true}, {"b" + text[1:], true}, {text[:len(text)-1] + "b", true},
	} {
		plan, err := folder{"large.js": text}.plan(folder{"large.js": c.old, ListFile: "large.js\n"}.write(t, t.TempDir()))
		must(t, err)
		if plan.writes("large.js") != c.isWritten {
			t.Errorf("over %d bytes from %q to %q, the plan writes %v", len(c.old), c.old[0], c.old[len(c.old)-1], plan.Write)
		}
	}
}
