package inputs

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Ignores reports whether git ignores a file.
func (f *Finder) Ignores(name string) bool { return f.ignores.match(name, false) }

// leastTelling is the length from which a piece of a name is taken to tell something.
const leastTelling = 4

// Conceal takes out of a record the names that only this machine should know, and keeps what they stood for.
// private are texts that no name may give away, such as the values of variables.
func (f *Finder) Conceal(view *View, r *Record, private []string) {
	stems := map[string]bool{}
	for _, file := range r.Files {
		if strings.HasPrefix(file.Name, project.ExternalDir) {
			stems[stemOf(file.Name)] = true
		}
	}
	tells := func(part string) bool {
		return stems[stemOf(part)] || slices.ContainsFunc(private, func(text string) bool { return len(text) >= leastTelling && strings.Contains(part, text) })
	}
	for name, finding := range r.Found {
		parts := strings.Split(name, "/")
		telling := slices.IndexFunc(parts, tells)
		if finding != frozen.Nothing || telling < 0 {
			continue
		}
		// If it appears, the folder above it changes.
		delete(r.Found, name)
		above := path.Join(append([]string{"."}, parts[:telling]...)...)
		if view.find(above) == frozen.Nothing {
			r.Found[above] = frozen.Nothing
			continue
		}
		for _, part := range parts[telling:] {
			if view.find(above) == frozen.Folder {
				r.Listed[above] = view.Listing(above)
			}
			above = path.Join(above, part)
		}
	}
	for folder, entries := range r.Listed {
		for i, entry := range entries {
			name := path.Join(folder, entry)
			if _, wasLookedAt := r.Found[name]; r.Inputs[name] == "" && !wasLookedAt && !strings.HasSuffix(entry, "/") && f.Ignores(name) {
				entries[i] = mask(entry)
			}
		}
		slices.Sort(entries)
	}
}

func stemOf(name string) string {
	stem, _, _ := strings.Cut(path.Base(name), ".")
	if len(stem) < leastTelling {
		return path.Base(name)
	}
	return stem
}

const maskStart = "(ignored "

// mask stands in a listing for an ignored file that was not read.
func mask(entry string) string { return maskStart + frozen.Hash([]byte(entry))[:12] + ")" }

func isMask(name string) bool { return strings.HasPrefix(path.Base(name), maskStart) }

// maskAs masks the entries that an earlier record masked.
func (r *Record) maskAs(earlier frozen.Reads) {
	for folder, entries := range r.Listed {
		if !slices.ContainsFunc(earlier.Listed[folder], isMask) {
			continue
		}
		for i, entry := range entries {
			if _, wasMasked := slices.BinarySearch(earlier.Listed[folder], mask(entry)); wasMasked {
				entries[i] = mask(entry)
			}
		}
	}
}

// spareDigest is one hash of some files, or "" for none. Secrets and links are followed otherwise.
func (f *Finder) spareDigest(view *View, names []string) (string, error) {
	files := view.Located(slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return view.Has(name) || f.IsSecret(name) || fs.ValidPath(name) && view.find(name) != frozen.File
	}))
	if len(files) == 0 {
		return "", nil
	}
	hashes, err := f.hasher.Exact(files)
	return hashes.Digest(), err
}
