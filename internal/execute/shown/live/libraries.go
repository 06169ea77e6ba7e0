package live

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// carried holds our own scripts, and others' libraries, which scripts/vendor-figures.sh packs.
//
//go:embed scripts libraries
var carried embed.FS

// load returns the tag that loads a script or a style.
func load(file *shown.File) fragment {
	element := `<script src="%s"></script>`
	if path.Ext(file.Name) == ".css" {
		element = `<link rel="stylesheet" href="%s">`
	}
	return fragment{html: fmt.Sprintf(element+"\n", file.Name), libraries: []*shown.File{file}}
}

// store keeps a library once. One that differs from an earlier one of its name gets a number.
func (r *Reader) store(name string, data []byte) *shown.File {
	if r.stored == nil {
		r.stored = map[string]*shown.File{}
	}
	stem, ending := strings.TrimSuffix(name, path.Ext(name)), path.Ext(name)
	for n := 2; r.stored[name] != nil; n++ {
		if bytes.Equal(r.stored[name].Data, data) {
			return r.stored[name]
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	r.stored[name] = &shown.File{Name: name, Data: data}
	return r.stored[name]
}

// own loads one of our scripts.
func (r *Reader) own(name string) fragment {
	return load(r.store("reprint/"+name, mustRead("scripts/"+name)))
}

// vendored loads one of the libraries that we carry, into a folder named after its project.
func (r *Reader) vendored(name string) fragment {
	project, _, _ := strings.Cut(name, ".")
	file := r.stored[project+"/"+name]
	if file == nil {
		file = r.store(project+"/"+name, mustRead("libraries/"+name+".gz"))
	}
	return r.licensed(file, project)
}

// licensed loads a library, and puts its project's licence beside it.
func (r *Reader) licensed(file *shown.File, project string) fragment {
	loaded := load(file)
	licence := r.store(path.Dir(file.Name)+"/LICENSE.txt", mustRead("libraries/"+project+".LICENSE.txt"))
	loaded.libraries = append(loaded.libraries, licence)
	return loaded
}

var packedFile = lazy.Pattern(`^data:(?:text|application)/(?:x-)?(javascript|css)[^,]*;base64,`)

// unpacked loads a library that an element holds in its address, as R's kernel sends those of htmlwidgets.
func (r *Reader) unpacked(e element) fragment {
	match := packedFile().FindStringSubmatch(e.source)
	data, err := base64.StdEncoding.DecodeString(e.source[len(match[0]):])
	if err != nil {
		return fragment{html: e.raw}
	}
	return load(r.store(libraryName(string(data))+"."+strings.Replace(match[1], "javascript", "js", 1), data))
}

var (
	bokehVersion = lazy.Pattern(`factory\(root\["Bokeh"\], "([\w.]+)"\)`)
	// bokehBanner is how its loader looks for a banner, which has a random id and is not shown.
	bokehBanner = lazy.Pattern(`getElementById\("[0-9a-f-]{36}"\)`)
)

func (r *Reader) bokeh(script string) fragment {
	version := bokehVersion().FindStringSubmatch(script)[1]
	return load(r.store("bokeh-"+version+"/bokeh.js", []byte(bokehBanner().ReplaceAllString(script, "getElementById(null)"))))
}

func mustRead(name string) []byte {
	data, err := carried.ReadFile(name)
	if packed, notPacked := gzip.NewReader(bytes.NewReader(data)); notPacked == nil {
		data, err = io.ReadAll(packed)
	}
	if err != nil {
		panic(errors.Join(errors.New("the binary is damaged"), err))
	}
	return data
}
