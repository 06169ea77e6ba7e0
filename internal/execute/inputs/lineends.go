package inputs

import (
	"cmp"
	"os"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// mostInGit is the size of a file from which git hosts refuse it.
const mostInGit = 100 << 20

// JudgeLineEnds tells git's changes of line ends from an author's, where a hash alone cannot. It gives text that is
// not UTF-8 its earlier hash if only git has changed it, and returns the inputs that have that hash although they were edited.
// Where the step ran, an input that has lost its CRs was mended by the author, as git only adds them to a work tree.
func (f *Finder) JudgeLineEnds(r *Record, earlier frozen.Reads, ranHere bool) (edited []string) {
	for _, name := range earlier.Inputs.Names() {
		then, now := cmp.Or(earlier.Exact[name], earlier.Inputs[name]), cmp.Or(r.Exact[name], r.Inputs[name])
		if then == now {
			continue
		}
		info, err := os.Stat(f.Path(name))
		if err != nil || now == "" || info.Size() > mostInGit {
			continue
		}
		data, _ := os.ReadFile(f.Path(name)) // it was just hashed
		if !frozen.MayBeConverted(data) || ranHere && r.Exact[name] == "" && earlier.Exact[name] != "" {
			if r.Inputs[name] == earlier.Inputs[name] {
				edited = append(edited, name)
			}
		} else if _, wasConverted := frozen.AsWritten(data, then); wasConverted {
			r.Inputs[name] = earlier.Inputs[name]
		}
	}
	return edited
}
