package serve

import (
	"strings"
	"testing"
)

func TestAnEarlyPageSaysAtOnceThatItsResultsMayBeOld(t *testing.T) {
	const page = "index.html"
	s := newShown(func(string) (Files, error) { return Files{page: []byte("early")}, nil })
	s.endBuild(s.startBuild(), Files{page: []byte("first")}, nil)

	s.noteSave()
	if told, _ := s.newsOf(page); !strings.Contains(told.Progress, "may be old") {
		t.Errorf("after a save, the page is told %q", told.Progress)
	}
	s.endBuild(s.startBuild(), Files{page: []byte("second")}, nil)
	if told, _ := s.newsOf(page); told.Progress != "" {
		t.Errorf("after the build, the page is still told %q", told.Progress)
	}
}
