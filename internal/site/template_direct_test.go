package site

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
)

func randomText(random *rand.Rand) (text string) {
	pieces := []string{"a", "../b.html", "https://", "javascript:", "%41", "é", "\ufdd0", "#"}
	for range random.IntN(3) {
		if random.IntN(2) == 0 {
			text += pieces[random.IntN(len(pieces))]
		} else {
			text += string([]byte{byte(random.IntN(256))})
		}
	}
	return text
}

// fillAtRandom sets every exported field, so that a new one is tried too.
func fillAtRandom(random *rand.Rand, value reflect.Value, depth int) {
	switch kind := value.Kind(); {
	case !value.CanSet():
	case kind == reflect.String:
		value.SetString(randomText(random))
	case kind == reflect.Bool:
		value.SetBool(random.IntN(2) == 0)
	case kind == reflect.Struct:
		for _, field := range value.Fields() {
			if field.Kind() != reflect.Pointer || random.IntN(2) == 0 {
				fillAtRandom(random, field, depth)
			}
		}
	case kind == reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		fillAtRandom(random, value.Elem(), depth)
	case kind == reflect.Slice:
		length := random.IntN(depth + 1)
		value.Set(reflect.MakeSlice(value.Type(), length, length))
		for i := range length {
			fillAtRandom(random, value.Index(i), depth-1)
		}
	}
}

func TestTheBuiltInPageIsFilledDirectlyAsHTMLTemplateFillsIt(t *testing.T) {
	s := &site{theme: reprint.Theme, assets: map[string]diag.Pos{}}
	s.pageTemplate = s.readLayout("templates/page.html")
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		view := &View{page: &page{site: s, url: urls{root: randomText(random)}}}
		own := make(map[terms.Term]string)
		own[terms.SwitchTheme], own[terms.MadeWith] = randomText(random), randomText(random)
		view.speaker = speaker{terms.In("de", own)}
		fillAtRandom(random, reflect.ValueOf(view).Elem(), 3)
		var got, want bytes.Buffer
		if !s.pageTemplate.fillDirectly(&got, view) {
			t.Fatal("the built-in page has something that only html/template can fill")
		}
		if err := s.pageTemplate.fill(&want, view, 0); err != nil || got.String() != want.String() {
			t.Fatalf("the page is\n%s\nwant\n%s\n%v", &got, &want, err)
		}
	}
}

func TestAProjectsOwnPageIsLeftToHTMLTemplate(t *testing.T) {
	s := &site{theme: fstest.MapFS{"templates/page.html": {Data: []byte("{{.Name}}")}}}
	var out bytes.Buffer
	if s.readLayout("templates/page.html").fillDirectly(&out, &View{Name: "a"}) || out.Len() > 0 {
		t.Errorf("it was filled directly, with %q", &out)
	}
}
