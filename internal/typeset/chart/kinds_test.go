package chart

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint"
)

func TestOnlyItsOwnFileNamesAKind(t *testing.T) {
	owners := map[string]string{}
	for _, k := range kinds {
		for _, name := range []string{reflect.TypeOf(k.duties).Name(), strconv.Quote(k.name)} {
			owners[name] = "kind_" + k.name + ".go"
		}
	}
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		tree, err := parser.ParseFile(token.NewFileSet(), file, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(tree) {
			var word string
			switch node := node.(type) {
			case *ast.Ident:
				word = node.Name
			case *ast.BasicLit:
				word = node.Value
			}
			if owner := owners[word]; owner != "" && owner != file {
				t.Errorf("%s names %s, which belongs in %s", file, word, owner)
			}
		}
	}
}

func TestEachScriptDefinesTheMarkOfItsKind(t *testing.T) {
	for _, k := range kinds {
		if k.script() == "" {
			continue
		}
		text, err := fs.ReadFile(reprint.Theme, k.script())
		if want := "chartKinds.define(" + strconv.Quote(k.markName()); !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %s (%v)", k.script(), want, err)
		}
	}
}
