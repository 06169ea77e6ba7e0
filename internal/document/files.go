package document

import (
	"errors"
	"io/fs"
	"net/url"
	"path"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

var imageTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp", ".svg": "image/svg+xml",
}

// ImageType returns the media type of an image by its file's name, or "" for any other file.
func ImageType(name string) string { return imageTypes[extension(name)] }

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// isHidden reports whether a path leaves the project, or passes through something like .git or .env.
func isHidden(name string) bool {
	return project.Hidden(name) || strings.Contains(name, `\`)
}

// publish returns the File at a path of the site. Its source, a path in the project, is read once however many pages use it.
func (whole *resolver) publish(source, name string, read func() ([]byte, error)) (*File, error) {
	load, _ := whole.files.LoadOrStore(source, sync.OnceValues(func() (*File, error) {
		data, err := read()
		if err != nil {
			return nil, err
		}
		return &File{name, data}, nil
	}))
	return load.(func() (*File, error))()
}

// projectFile publishes a file of the folder of pages, or of assets/.
func (r *pageResolver) projectFile(pos diag.Pos, name string) *File {
	if step := r.results.Writer(name, r.step); step != "" {
		return r.cellFile(pos, step, shown.WrittenFile(name))
	}
	inSite, inContent := r.project.InContent(name)
	if isHidden(name) || project.Secret(name) || r.project.Generated(name) || !inContent && !strings.HasPrefix(name, AssetsDir+"/") {
		folders := r.project.ContentDir() + "/ and " + AssetsDir + "/"
		if r.project.ContentDir() == "." {
			folders = "the project that no build writes"
		}
		r.complainf(pos, "%s cannot be published: only the visible files of %s can", name, folders)
		return nil
	}
	if external := r.project.ExternalHolding(name); external != "" {
		r.faults.Addf(pos, "%s cannot be published, as it is part of the external data %s", name, external)
		return nil
	}
	file, err := r.publish(name, r.publishedName(inSite), func() ([]byte, error) {
		data, err := project.ReadFile(r.project.FS, name)
		return frozen.LF(data), err
	})
	if errors.Is(err, fs.ErrNotExist) {
		r.complainf(pos, "there is no file %s", name)
	} else if err != nil && r.isFolder(name) {
		r.complainf(pos, "%s is a folder that holds no page", name)
	} else {
		r.faults.Add(pos, err)
	}
	return file
}

// cellFile publishes one of the results of a page's step.
func (r *pageResolver) cellFile(pos diag.Pos, step, name string) *File {
	file, err := r.publish(frozen.Path(step, name), path.Join(ResultsDir, step, name), func() ([]byte, error) {
		reader, err := r.results.Shown(step)
		if err != nil {
			return nil, err
		}
		return reader.Read(name)
	})
	r.faults.Add(pos, err)
	return file
}

func (r *pageResolver) isFile(name string) bool {
	info, err := fs.Stat(r.project.FS, name)
	return err == nil && !info.IsDir() || r.results.Writer(name, r.step) != ""
}

func (whole *resolver) isFolder(name string) bool {
	info, err := fs.Stat(whole.project.FS, name)
	return err == nil && info.IsDir()
}

// publishedName keeps the files of a shared folder clear of the names that the site has a use for.
func (whole *resolver) publishedName(name string) string {
	if !whole.project.IsShared() {
		return name
	}
	_, notInTheme := fs.Stat(reprint.Theme, name)
	inResults, isResult := strings.CutPrefix(name, ResultsDir+"/")
	step, _, _ := strings.Cut(inResults, "/")
	if notInTheme == nil || isResult && whole.project.Step(step) != nil || whole.isOurs(name) {
		return path.Join(sharedFilesDir, name)
	}
	return name
}

const sharedFilesDir = "project-files"

func resultPath(file value.File) string { return path.Join(ResultsDir, file.Step, file.Name) }

// stepFile publishes the file that an expression names.
func (r *pageResolver) stepFile(pos diag.Pos, expr string) (*File, Origin) {
	file, origin, _ := eval(r, pos, expr, r.resultFile)
	return file, origin
}

func (whole *resolver) resultFile(result results.Value) (*File, error) {
	file, err := result.File()
	if err != nil {
		return nil, err
	}
	return whole.publish(frozen.Path(file.Step, file.Name), resultPath(file), file.Read)
}

func (r *pageResolver) label(link *markup.ValueLink) []Inline {
	if !r.descend(link) {
		return nil
	}
	defer r.ascend()
	return r.phrase(project.Written{Text: link.Label, Pos: r.pos(link)})
}

// image resolves a node for which isImage holds, and its text. After a fault the image has no File.
func (r *pageResolver) image(node ast.Node) (*Image, []Inline) {
	image := &Image{Pos: r.pos(node)}
	var text []Inline
	switch node := node.(type) {
	case *markup.ValueLink:
		text = r.label(node)
		if node.Address == "" {
			image.File, image.Origin = r.stepFile(image.Pos, node.Expr)
		} else if destination, ok := r.filledAddress(image.Pos, node); ok {
			image = r.imageAt(image.Pos, destination)
		}
	case *ast.Image:
		text = r.inlines(node)
		image = r.imageAt(image.Pos, r.expand(image.Pos, unescape(node.Destination)))
	}
	if err := pictureFault(image.File); err != nil {
		r.faults.Add(image.Pos, err)
		image.File = nil
	}
	image.Alt = Plain(text)
	return image, text
}

// parseAddress reads a link's destination. What is no URL, such as "50%.png", is a file's name.
func parseAddress(destination string) *url.URL {
	address, err := url.Parse(destination)
	if err == nil {
		return address
	}
	if scheme, _, found := strings.Cut(destination, "://"); found {
		return &url.URL{Scheme: scheme}
	}
	return &url.URL{Path: destination}
}
