package build

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/filename"
	"github.com/reprint-reports/reprint/internal/build/publish"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/review/gitfs"
)

// checkCommittable reports the files that a clone needs and would not get. Rendering the site has read the given ones.
func (w *Workspace) checkCommittable(site Files, read []string, faults *diag.List) {
	generated := w.frozenFiles()
	filename.Faults(slices.Concat(generated, read), func(name string, err error) { faults.Add(diag.Pos{File: name}, err) })

	tree := gitfs.OpenWorkTree(w.Dir)
	if tree == nil {
		return
	}
	if tree.IsLeftOut() {
		fmt.Fprintln(w.log, "note: git ignores this whole folder, so nothing of the project can be committed")
		return
	}
	dir := w.Project.SiteDir()
	if list := path.Join(dir, publish.ListFile); w.Project.CommitsSite() {
		generated = append(generated, list)
		for name := range site {
			generated = append(generated, path.Join(dir, name))
		}
	} else if tree.Tracks(list) {
		faults.Addf(diag.Pos{File: dir}, "is committed, though commit-site is false; run git rm -r --cached %s, and add /%[1]s/ to .gitignore", dir)
	}
	sources := slices.DeleteFunc(slices.Clone(read), w.Project.Generated)
	ignored, err := tree.Ignored(slices.Concat(generated, sources))
	faults.Add(diag.Pos{}, err)

	sources = slices.DeleteFunc(sources, func(name string) bool { return ignored[name] == gitfs.Rule{} })
	if len(sources) > 0 && w.rendersWithout(sources, site) { // such as drafts and private notes
		for _, name := range sources {
			delete(ignored, name)
		}
	}
	scripts, err := w.ignoredScripts(tree)
	faults.Add(diag.Pos{}, err)
	maps.Copy(scripts, ignored)
	w.reportIgnored(scripts, faults)
}

// frozenFiles lists those that the manifests name, with the manifests. The folder may also hold a system's litter.
func (w *Workspace) frozenFiles() (names []string) {
	_ = fs.WalkDir(w.Project.FS, project.FrozenDir, func(name string, entry fs.DirEntry, err error) error { // there may be none
		if err != nil || entry.Name() != frozen.ManifestFile {
			return err
		}
		step := path.Dir(name)[min(len(project.FrozenDir)+1, len(path.Dir(name))):]
		if manifest, err := frozen.Read(w.Project.FS, step); err == nil {
			names = append(names, name)
			for _, output := range manifest.InGit().Names() {
				names = append(names, manifest.Outputs.Path(step, output))
			}
		}
		return nil
	})
	return names
}

func (w *Workspace) rendersWithout(names []string, site Files) bool {
	source := w.read(newSieve(w.Project.FS, names...))
	files, err := source.Render()
	return source.ProjectFaults == nil && err == nil && maps.EqualFunc(files, site, bytes.Equal)
}

// reportIgnored gives one fault for each rule and way of mending it.
func (w *Workspace) reportIgnored(ignored map[string]gitfs.Rule, faults *diag.List) {
	type cause struct {
		rule   gitfs.Rule
		remedy string
	}
	groups := map[cause][]string{}
	for _, name := range slices.Sorted(maps.Keys(ignored)) {
		key := cause{ignored[name], w.howToLetIn(name, ignored)}
		groups[key] = append(groups[key], name)
	}
	for cause, names := range groups {
		faults.Addf(diag.Pos{File: names[0]}, "must be committed, but git ignores it%s by the rule %v; %s", andMore(len(names)-1), cause.rule, cause.remedy)
	}
}

func andMore(count int) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprintf(" and %d more", count)
}

func (w *Workspace) howToLetIn(name string, ignored map[string]gitfs.Rule) string {
	site := w.Project.SiteDir()
	_, isSiteIgnored := ignored[path.Join(site, publish.ListFile)]
	switch {
	case !w.Project.Generated(name):
		return "remove the rule, or use git add --force"
	case project.Generated(project.FrozenDir, name):
		return fmt.Sprintf("remove the rule, or end the project's .gitignore with !/%s/**", project.FrozenDir)
	case isSiteIgnored:
		return "remove the rule, or write commit-site: false in " + project.FileName
	}
	return fmt.Sprintf("remove the rule, or end the project's .gitignore with !/%s/**", site)
}
