package project

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// misnamed is a likely slip for FileName, which would else pass as a project with no steps.
const misnamed = "reprint.yml"

// Load reads the project in fsys. With faults it still returns what it could read, so
// that one run can report those of the pages too. Call Check once inline steps are added.
func Load(fsys fs.FS) (*Project, error) {
	p := &Project{FS: fsys}
	var faults diag.List
	top := diag.Pos{File: FileName}
	source, err := ReadText(fsys, FileName)
	if !errors.Is(err, fs.ErrNotExist) {
		faults.Add(top, err)
		faults.Add(top, p.decode(FileName, source, p))
	} else if _, err := fs.Stat(fsys, misnamed); err == nil {
		faults.Addf(diag.Pos{File: misnamed}, "the project file is named %s; rename it", FileName)
	}
	for _, include := range p.Include {
		faults.Add(include.Pos, p.include(include.Text))
	}
	p.Lacking = faults.Err() != nil
	p.settleFolders(&faults)
	p.settleMounts(&faults)
	p.settleAddresses()
	p.readShared(&faults)
	if p.Execute != nil {
		options, _ := value.JSON(p.Execute) // what YAML holds, JSON can
		p.Execution, err = meta.Parse(keyPos(source, "execute"), string(options))
		faults.Add(top, err)
	}

	p.Language = cmp.Or(p.Language, "en")
	own := p.looseSettings(source)
	p.readCredits(own, &faults)
	p.readTerms(own, &faults)
	p.Macros = ReadMacros(fsys, own.Get("macros"), &faults)
	if p.URL != "" && !isWebAddress(p.URL) {
		faults.Addf(keyPos(source, "url"), "url is the site's whole address, such as https://example.org/report/, not %q", p.URL)
	}
	if p.Repository != "" && p.CodeFolder() == "" {
		faults.Addf(keyPos(source, "repository"), "repository is a web address, such as https://example.org/team/report, not %q", p.Repository)
	}
	p.Store.check(&faults, keyPos(source, "store"))
	return p, faults.Err()
}

// looseSettings returns the project file with its lines, for the keys whose shapes are another tool's. It is nil if there are none.
func (p *Project) looseSettings(source string) *meta.Node {
	if p.WrittenAuthor == nil && p.OwnTerms == nil && p.WrittenMacros == nil {
		return nil
	}
	top := diag.Pos{File: FileName, Line: 1}
	settings, err := meta.Parse(top, source)
	if err != nil { // this parser is stricter than the one that has decoded the file, and has told of its faults
		decoded := new(value.Record).Set("author", p.WrittenAuthor).Set("affiliations", p.WrittenAffiliations).Set("macros", p.WrittenMacros)
		data, _ := value.JSON(decoded) // what YAML holds, JSON can
		settings, _ = meta.Parse(top, string(data))
	}
	return settings
}

// decode is DecodeYAML for one of the project's own files.
func (p *Project) decode(name, source string, target any) error {
	err := DecodeYAML(diag.Pos{File: name}, source, target)
	p.Unreadable = p.Unreadable || err != nil && !IsYAML(source)
	return err
}

// keyPos finds a top-level key of the project file.
func keyPos(source, key string) diag.Pos {
	before, _, _ := strings.Cut("\n"+source, "\n"+key+":")
	return diag.Pos{File: FileName, Line: 1 + strings.Count(before, "\n")}
}

func (p *Project) include(written string) error {
	name, err := CleanPath(written)
	if err != nil {
		return err
	}
	source, err := ReadText(p.FS, name)
	if err != nil {
		return err
	}
	var parts Parts
	err = p.decode(name, source, &parts)
	p.Data = append(p.Data, parts.Data...)
	p.External = append(p.External, parts.External...)
	p.Steps = append(p.Steps, parts.Steps...)
	p.Marks = append(p.Marks, parts.Marks...)
	p.PDFs = append(p.PDFs, parts.PDFs...)
	p.WordFiles = append(p.WordFiles, parts.WordFiles...)
	return err
}
