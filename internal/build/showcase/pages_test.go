package showcase

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

func TestEveryPageIsAccessibleAndFitsAPhone(t *testing.T) {
	s := findStudy(t)
	pages, err := filepath.Glob(filepath.Join(s.root, s.folder, "*.html"))
	if err != nil {
		t.Fatal(err)
	}
	for i, page := range pages {
		if filepath.Base(page) == "404.html" {
			continue // it is made for a server, which shows it at any depth
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			r := open(t, filepath.Base(page), browsertest.Phone)
			r.SetDark(i%2 == 0) // the pages share their styles, so each takes one theme
			if width := browsertest.Eval[int](r.Page, "document.documentElement.scrollWidth"); width > 390 {
				t.Errorf("the page is %d pixels wide", width)
			}
			r.Axe()
		})
	}
}

func TestWithoutScriptsTheFallbacksShow(t *testing.T) {
	s := findStudy(t)
	page := browsertest.FromDisk(t, s.root).Open(t, s.folder+"index.html", browsertest.NoScripts)
	page.WaitVisible("#fig-outcomes table")
	for name, fallback := range map[string]string{
		"pipeline-1.html": "#fig-pca-map img", "pipeline-2.html": "#fig-cae-map img", "pipeline-3.html": "#fig-hmm-timeline img", "any-hour.html": ".fallback table",
	} {
		page.Go(s.folder + name)
		page.WaitVisible(fallback)
	}
}

func TestAMissingShardIsReported(t *testing.T) {
	s := findStudy(t)
	rest := map[string][]byte{}
	err := filepath.WalkDir(s.root, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Base(filepath.Dir(path)) == "shards" {
			return err
		}
		name, _ := filepath.Rel(s.root, path) // it lies below
		rest[filepath.ToSlash(name)], err = os.ReadFile(path)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	page := browsertest.FromDisk(t, browsertest.Folder(t, rest)).Open(t, s.folder+"any-hour.html")
	page.WaitText(".widget-status", "could not be loaded")
	page.WaitVisible(".fallback table")
	if len(page.Problems()) == 0 {
		t.Error("the console says nothing of it")
	}
}
