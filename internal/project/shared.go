package project

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// The files of other tools that every build reads, each with either of YAML's endings.
const (
	QuartoFile    = "_quarto"
	MetadataFile  = "_metadata"
	VariablesFile = "_variables"
	siteFile      = "_site"
	bookdownFile  = "_bookdown"
	formatsFile   = "_output"
)

// ReadSettings reads NAME.yml or NAME.yaml, with the files that it lists. It returns nil if there is neither.
func ReadSettings(fsys fs.FS, name string) (*meta.Node, error) {
	for _, ending := range []string{".yml", ".yaml"} {
		settings, err := readMeta(fsys, name+ending)
		if err == nil {
			return WithMetadataFiles(fsys, settings)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return nil, nil
}

func readMeta(fsys fs.FS, name string) (*meta.Node, error) {
	top := diag.Pos{File: name, Line: 1}
	text, err := ReadText(fsys, name)
	if err != nil {
		return nil, err
	}
	settings, err := meta.Parse(top, text)
	if settings.Items() == nil && err == nil {
		return meta.Parse(top, "{}")
	} else if !settings.IsMapping() && err == nil {
		return nil, top.Errorf("expected keys with values")
	}
	return settings, err
}

// WithMetadataFiles returns settings joined with the files that they list under metadata-files.
func WithMetadataFiles(fsys fs.FS, settings *meta.Node) (*meta.Node, error) {
	var faults diag.List
	for _, key := range []string{"metadata-file", "metadata-files"} {
		for _, listed := range settings.Get(key).Items() {
			more, err := readMeta(fsys, path.Join(path.Dir(listed.Pos.File), listed.Text()))
			if errors.Is(err, fs.ErrNotExist) {
				continue // Quarto allows it, for settings that only some machines have
			}
			faults.Add(listed.Pos, err)
			top := settings.Pos
			settings = more.Over(settings)
			settings.Pos = top
		}
	}
	return settings, faults.Err()
}

// WrittenAt returns a value's text with its place.
func WrittenAt(node *meta.Node) Written {
	if node == nil {
		return Written{}
	}
	return Written{node.Text(), node.Pos}
}

// IsSharedSetting reports whether a name is that of a file from which pages take their settings.
func IsSharedSetting(name string) bool {
	ending := path.Ext(name)
	stem, _, _ := strings.Cut(strings.TrimSuffix(path.Base(name), ending), "-")
	return (ending == ".yml" || ending == ".yaml") && slices.Contains([]string{QuartoFile, MetadataFile, VariablesFile, siteFile, bookdownFile, formatsFile}, stem)
}
