package gitfs

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"

	"github.com/reprint-reports/reprint/internal/project"
)

// withLFS returns the contents for which committed is a pointer, if it is one and the clone has them. The work tree has present.
func (t *Tree) withLFS(file *entry, committed, present []byte) []byte {
	if hash, isPointer := project.LFSPointer(present); isPointer {
		t.workTreeGaps.add(Gap{Name: file.name, ID: hash})
	}
	hash, isPointer := project.LFSPointer(committed)
	if !isPointer {
		return committed
	}
	if hasHash(present, hash) {
		return present
	}
	stored, _ := os.ReadFile(filepath.Join(file.source.lfsObjects(), hash[:2], hash[2:4], hash)) // what cannot be read has another hash
	if hasHash(stored, hash) {
		return stored
	}
	t.gaps.add(Gap{Name: file.name, ID: hash})
	return committed
}

func hasHash(data []byte, hash string) bool {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:]) == hash
}

// findLFSObjects returns the folder in which git LFS keeps what it has fetched.
func (r repository) findLFSObjects() string {
	storage, _ := r.git("config", "--type=path", "lfs.storage") // it is seldom set
	if !filepath.IsAbs(storage) {
		storage = filepath.Join(r.folder("--git-common-dir"), cmp.Or(storage, "lfs"))
	}
	return filepath.Join(storage, "objects")
}
