package builtin

import (
	"bytes"
	"fmt"
	"go/parser"
	"go/scanner"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/mod/modfile"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// module reads the embedded source. Versions come from its go.mod, because test binaries carry none.
type module struct {
	source fs.FS
	goMod  func() (*modfile.File, error)

	mutex    sync.Mutex
	packages map[string]*sourcePackage
}

type sourcePackage struct {
	hash    string
	imports []string
}

func newModule(source fs.FS) *module {
	return &module{source: source, packages: map[string]*sourcePackage{}, goMod: sync.OnceValues(func() (*modfile.File, error) {
		data, err := fs.ReadFile(source, "go.mod")
		if err != nil {
			return nil, err
		}
		return modfile.ParseLax("go.mod", data, nil)
	})}
}

// collect adds an imported package, and all that it imports, to code.
func (m *module) collect(importPath string, code frozen.Hashes) error {
	goMod, err := m.goMod()
	if err != nil {
		return err
	}
	dir, ours := strings.CutPrefix(importPath, goMod.Module.Mod.Path+"/")
	if !ours {
		for _, library := range goMod.Require {
			if strings.HasPrefix(importPath+"/", library.Mod.Path+"/") {
				code[library.Mod.Path] = library.Mod.Version
			}
		}
		return nil
	}
	if code[dir] != "" {
		return nil
	}
	pkg, err := m.read(dir)
	if err != nil {
		return fmt.Errorf("the binary lacks the source of %s: %w", dir, err)
	}
	code[dir] = pkg.hash
	for _, imported := range pkg.imports {
		if err := m.collect(imported, code); err != nil {
			return err
		}
	}
	return nil
}

// read hashes a package's Go and assembly for all platforms, tests aside.
func (m *module) read(dir string) (*sourcePackage, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if pkg, ok := m.packages[dir]; ok {
		return pkg, nil
	}
	entries, err := fs.ReadDir(m.source, dir)
	if err != nil {
		return nil, err
	}
	pkg, files := &sourcePackage{}, frozen.Hashes{}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || strings.HasSuffix(name, "_test.go") {
			continue
		}
		source, err := fs.ReadFile(m.source, path.Join(dir, name))
		if err != nil {
			return nil, err
		}
		if path.Ext(name) != ".go" {
			files[name] = frozen.Hash(bareAssembly(source))
			continue
		}
		files[name] = frozen.Hash(bareGo(source))
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return nil, err
		}
		for _, imported := range file.Imports {
			pkg.imports = append(pkg.imports, strings.Trim(imported.Path.Value, "\"`"))
		}
	}
	pkg.hash = files.Digest()
	m.packages[dir] = pkg
	return pkg, nil
}

var directive = regexp.MustCompile(`^//go:`)

// bareGo returns a file's tokens and directives, without its comments and layout.
func bareGo(source []byte) []byte {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, scanner.ScanComments)
	bare := make([]byte, 0, len(source))
	for {
		switch _, kind, text := tokens.Scan(); {
		case kind == token.EOF:
			return bare
		case kind.IsLiteral() || kind == token.COMMENT && directive.MatchString(text):
			bare = append(append(bare, text...), '\n')
		case kind != token.COMMENT:
			bare = append(append(bare, kind.String()...), '\n')
		}
	}
}

// bareAssembly returns a file's instructions and directives, without its comments.
func bareAssembly(source []byte) []byte {
	bare := make([]byte, 0, len(source))
	for line := range bytes.Lines(source) {
		if !directive.Match(line) {
			line, _, _ = bytes.Cut(line, []byte("//"))
		}
		if line = bytes.TrimSpace(line); len(line) > 0 {
			bare = append(append(bare, line...), '\n')
		}
	}
	return bare
}
