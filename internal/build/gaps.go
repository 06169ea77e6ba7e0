package build

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/review/gitfs"
)

// gapsOf tells of the LFS files and submodules that a comparison asked for in vain. One that is the
// same on both sides is worth a note. Any other would pass for a change, or hide one, and so is an error.
func gapsOf(old, now revision) (notes []string, err error) {
	before, after := old.tree.Gaps(), old.tree.WorkTreeGaps()
	if now.tree != nil {
		after = now.tree.Gaps()
	}
	times := map[gitfs.Gap]int{}
	for _, gap := range slices.Concat(before, after) {
		times[gap]++
	}
	isShared := func(gap gitfs.Gap) bool { return times[gap] > 1 }
	shared := slices.DeleteFunc(slices.Clone(after), func(gap gitfs.Gap) bool { return !isShared(gap) })
	for _, lack := range now.lacks(shared) {
		notes = append(notes, "what is the same on both sides, but absent, was not read: "+lack)
	}
	lacks := slices.Concat(old.lacks(slices.DeleteFunc(before, isShared)), now.lacks(slices.DeleteFunc(after, isShared)))
	if len(lacks) > 0 {
		return nil, errors.New("cannot compare, as " + strings.Join(lacks, "\nand "))
	}
	return notes, nil
}

// lacks says how to fetch what is missing from one side.
func (r revision) lacks(gaps []gitfs.Gap) (lacks []string) {
	var files []string
	for _, gap := range gaps {
		switch {
		case !gap.IsSubmodule:
			files = append(files, gap.Name)
		case r.tree == nil:
			lacks = append(lacks, fmt.Sprintf("the submodule %s is not checked out; run git submodule update --init --recursive", gap.Name))
		default:
			lacks = append(lacks, fmt.Sprintf("this clone lacks commit %.12s of the submodule %s, which %s has; "+
				"run git submodule update --init --recursive with that revision checked out", gap.ID, gap.Name, r.Name))
		}
	}
	switch {
	case files == nil:
		return lacks
	case r.tree == nil:
		return append(lacks, fmt.Sprintf("the work tree has only git LFS pointers for %s; run git lfs pull", someOf(files)))
	}
	return append(lacks, fmt.Sprintf("this clone lacks what git LFS holds for %s in %s; run git lfs fetch origin %[2]s", someOf(files), r.Name))
}

// noteVacant names the submodules that are not checked out, as a likely cause of faults.
func (w *Workspace) noteVacant() {
	if tree := gitfs.OpenWorkTree(w.Dir); tree != nil {
		for _, lack := range (revision{}).lacks(tree.Vacant()) {
			fmt.Fprintln(w.log, "note:", lack)
		}
	}
}

// someOf names the first few.
func someOf(names []string) string {
	const most = 3
	if len(names) > most+1 {
		return fmt.Sprintf("%s and %d more files", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
