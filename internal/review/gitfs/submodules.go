package gitfs

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"
)

// mountSubmodule fills a submodule's folder, if the clone has its commit. Its parent has it under name, at the commit parentID.
func (t *Tree) mountSubmodule(folder *entry, parentID, name string) {
	folder.isVacant = isVacant(t.workTree.FS(), folder.name)

	gitDirs := folder.source.moduleDirs(parentID, name)
	if _, err := t.workTree.Lstat(path.Join(folder.name, ".git")); err == nil { // no commit can hold that name
		gitDirs = append(gitDirs, filepath.Join(t.workTree.Name(), folder.name, ".git"))
	}
	for _, gitDir := range gitDirs {
		gitDir, _ = filepath.Abs(gitDir) // if that fails, so does git
		if t.mount(folder.name, repository{folder.source.dir, gitDir}, folder.object) == nil {
			return
		}
	}
	folder.isLacking = true
}

func isVacant(workTree fs.FS, submodule string) bool {
	present, err := fs.ReadDir(workTree, submodule)
	return err == nil && len(present) == 0
}

// moduleDirs returns where git keeps the submodule that lay at a name, even after it was moved or removed.
func (r repository) moduleDirs(id, name string) (dirs []string) {
	prefix, _ := r.git("rev-parse", "--show-prefix")
	settings, _ := r.git("config", "--blob", id+":.gitmodules", "--no-includes", "-z", "--get-regexp", `^submodule\..*\.path$`) // there may be none
	for setting := range strings.SplitSeq(settings, "\x00") {
		key, place, _ := strings.Cut(setting, "\n")
		module := strings.TrimSuffix(strings.TrimPrefix(key, "submodule."), ".path")
		if place == prefix+name && filepath.IsLocal(module) {
			dirs = append(dirs, filepath.Join(r.folder("--git-dir"), "modules", module))
		}
	}
	return dirs
}

// enter notes that something in a folder was asked for.
func (t *Tree) enter(folder *entry) {
	if folder.isLacking {
		t.gaps.add(Gap{Name: folder.name, ID: folder.object, IsSubmodule: true})
	}
	if folder.isVacant {
		t.workTreeGaps.add(Gap{Name: folder.name, IsSubmodule: true})
	}
}

// stagedCommit returns that at which the work tree wants a submodule.
func (t *Tree) stagedCommit(name string) string {
	id, _ := git(t.workTree.Name(), "rev-parse", "--verify", "--quiet", ":./"+name) // one within another is not in this index
	return id
}
