package main

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/execute"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/observe"
)

const (
	// seedsVariable asks for more stories than usualSeeds.
	seedsVariable = "REPRINT_SEEDS"
	usualSeeds    = 6
)

// TestWhatPassesCheckIsWhatABuildGives tells random stories of a project, with the observer and without.
// Whenever check passes, the results are those of a build from nothing, and after a build it passes.
func TestWhatPassesCheckIsWhatABuildGives(t *testing.T) {
	t.Parallel()
	fixture.Program(t, "git")
	seeds := usualSeeds
	if asked := os.Getenv(seedsVariable); asked != "" {
		var err error
		seeds, err = strconv.Atoi(asked)
		must(t, err)
	}
	seen := &tally{counts: map[string]int{}}
	t.Run("seed", func(t *testing.T) {
		for seed := range seeds {
			t.Run(strconv.Itoa(seed), func(t *testing.T) {
				t.Parallel()
				newStory(t, seed, seen).tell()
			})
		}
	})
	t.Log(seen.counts)
	if seen.counts[aStory] < usualSeeds {
		return // one story is being looked into, or has failed
	}
	for _, event := range []string{aPassingCheck, aPassWithoutBuild, aFailingCheck, aCleanMerge, aConflict, aRestore, aClone, aPassWithoutData} {
		if seen.counts[event] == 0 {
			t.Errorf("no story had %s", event)
		}
	}
}

// What the stories must hold, for the test to mean anything.
const (
	aStory            = "an end"
	aPassingCheck     = "a passing check"
	aPassWithoutBuild = "a passing check after a change and no build"
	aPassWithoutData  = "a passing check without the ignored data"
	aFailingCheck     = "a failing check"
	aCleanMerge       = "a clean merge"
	aConflict         = "a conflict"
	aRestore          = "a restored cache"
	aClone            = "a clone"
)

type tally struct {
	mutex  sync.Mutex
	counts map[string]int
}

func (t *tally) add(event string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.counts[event]++
}

// storyProject has steps that lose information, so that many edits leave a result as it was, and merge without a conflict in it.
var storyProject = map[string]string{
	"reprint.yaml": `steps:
  load:
    run: sh -e code/load.sh
    inputs: [] # of load
  weigh:
    run: sh -e code/weigh.sh
    inputs: [] # of weigh
  total:
    run: sh -e code/total.sh
    needs: [load]
    params: {scale: 1}
  both:
    run: cat "$REPRINT_NEEDS"/total/cache/sum "$REPRINT_NEEDS"/weigh/weights.txt "$REPRINT_NEEDS"/load/cache/rows > "$REPRINT_OUT/all.txt"
    needs: [load, total, weigh]
    params: {unused: 1}
`,
	"code/load.sh": `limit=50
mkdir "$REPRINT_OUT/cache"
awk -v limit=$limit '$1 < limit' data/*.txt > "$REPRINT_OUT/cache/rows"
echo "{\"rows\": $(wc -l < "$REPRINT_OUT/cache/rows")}" > "$REPRINT_OUT/values.json"
`,
	"code/total.sh": `. ./helpers/offset.sh
if [ -f optional/bonus.txt ]; then read -r offset < optional/bonus.txt; fi
sum=$(awk '{s += $1} END {print s + 0}' "$REPRINT_NEEDS/load/cache/rows")
mkdir "$REPRINT_OUT/cache"
echo $((sum * $(tr -dc 0-9 < "$REPRINT_PARAMS") + offset / 20)) > "$REPRINT_OUT/cache/sum"
echo "{\"sum\": $sum}" > "$REPRINT_OUT/values.json"
`,
	"code/weigh.sh": `limit=50
awk -v limit=$limit '$1 < limit' raw/*.txt > "$REPRINT_OUT/weights.txt"
echo tags/*.txt tags/*/*.txt >> "$REPRINT_OUT/weights.txt"
`,
	"helpers/offset.sh": "offset=1\n",
	"data/0.txt":        "0\n",
	"raw/b.txt":         "8\n",
	"data/a.txt":        "1\n2\n3\n",
	"tags/a.txt":        "1\n",
	"raw/a.txt":         "7\n",
	".gitignore":        "/raw/\n",
	"content/index.md":  "The sum of {{ load.rows }} rows is {{ total.sum }}, in draft 1.\n",
}

var storySteps = []string{"load", "weigh", "total", "both"}

const ignoredFolder = "raw/"

// story is one project, and the people who work on it.
type story struct {
	t      *testing.T
	random *rand.Rand
	seen   *tally
	dir    string
	// observers are the values of the observer's variable on the machines that build.
	observers []string
	// downloads are the states that the ignored data has had.
	downloads   []map[string]string
	fromNothing map[string]map[string]string // results, by the sources
}

func newStory(t *testing.T, seed int, seen *tally) *story {
	s := &story{t: t, random: rand.New(rand.NewPCG(uint64(seed), 1)), seen: seen, dir: t.TempDir(), fromNothing: map[string]map[string]string{}}
	s.observers = [][]string{{"off"}, {"on"}, {"on"}, {"off", "on"}}[seed%4]
	if !observe.Possible {
		s.observers = []string{"off"}
	}
	return s
}

func (s *story) tell() {
	writeFiles(s.t, s.dir, storyProject)
	s.noteDownload()
	s.git("init", "-q", "-b", "main")
	s.build()
	moves := []func(){s.edit, s.toggleOptional, s.editDownload, s.forge, s.saveARerun, s.merge, s.merge, s.clone, s.loseCache, s.buildPart, s.goBack}
	for _, move := range s.random.Perm(len(moves)) {
		moves[move]()
		s.checkUnbuilt()
		if !s.chance(3) {
			s.build()
		}
	}
	s.download()
	s.build()
	s.seen.add(aStory)
}

func pick[T any](s *story, choices ...T) T { return choices[s.random.IntN(len(choices))] }

func (s *story) chance(oneIn int) bool { return s.random.IntN(oneIn) == 0 }

func (s *story) path(name string) string { return filepath.Join(s.dir, name) }

func (s *story) reprint(dir string, args ...string) (string, error) {
	command := exec.Command("reprint", append(args, "-C", dir)...)
	command.Env = append(os.Environ(), execute.ObserverVariable+"="+pick(s, s.observers...))
	output, err := command.CombinedOutput()
	return string(output), err
}

// inspect runs a command that starts no step, and so needs no process of its own.
func (s *story) inspect(args ...string) (string, error) {
	var output strings.Builder
	err := dispatch(&session{ctx: context.Background(), stdout: &output, stderr: &output}, append(args, "-C", s.dir))
	return output.String(), err
}

// tryBuild reports whether a build succeeded. Only the lack of the ignored data may stop one.
func (s *story) tryBuild(args ...string) bool {
	output, err := s.reprint(s.dir, append([]string{"build", "--jobs", pick(s, "1", "3")}, args...)...)
	s.t.Logf("build %v\n%s", args, output)
	if err != nil && (s.hasDownload() || !strings.Contains(output, "raw")) {
		s.t.Fatalf("the build failed: %v", err)
	}
	if strings.Contains(output, "needs its cache") {
		s.seen.add(aRestore)
	}
	return err == nil
}

func (s *story) build() {
	if !s.tryBuild() {
		s.download()
		s.tryBuild()
	}
	if err := s.check(); err != nil {
		s.t.Fatalf("check fails after a build: %v", err)
	}
}

func (s *story) buildPart() {
	s.edit()
	s.tryBuild(pick(s, storySteps...))
}

// checkUnbuilt first writes the site from the results as they are, so that no outdated page hides a stale result.
func (s *story) checkUnbuilt() {
	_, _ = s.inspect("build", "--frozen") // it fails if a step is stale
	if s.check() == nil {
		s.seen.add(aPassWithoutBuild)
	}
}

func (s *story) check() error {
	output, err := s.inspect("check")
	s.t.Logf("check: %s%v", output, err)
	if err != nil {
		s.seen.add(aFailingCheck)
		return err
	}
	s.seen.add(aPassingCheck)
	downloads := []map[string]string{nil}
	if !s.hasDownload() {
		s.seen.add(aPassWithoutData)
		downloads = s.downloads // the results stand, on whichever they were made from
	}
	got := resultsIn(s.t, s.dir)
	var want map[string]string
	for _, download := range slices.Backward(downloads) {
		want = s.builtFromNothing(download)
		if maps.Equal(got, want) {
			return nil
		}
	}
	s.t.Fatalf("check passes with\n%q\nand a build from nothing gives\n%q", got, want)
	return nil
}

// files returns those whose names start with one of the prefixes.
func (s *story) files(prefixes ...string) map[string]string {
	files, err := readTree(s.dir)
	must(s.t, err)
	maps.DeleteFunc(files, func(name, _ string) bool {
		return !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	})
	return files
}

func (s *story) builtFromNothing(download map[string]string) map[string]string {
	sources := s.files("reprint.yaml", "code/", "helpers/", "data/", "tags/", "optional/", ignoredFolder)
	maps.Copy(sources, download)
	key := fmt.Sprintf("%q", sources)
	if s.fromNothing[key] == nil {
		dir := s.t.TempDir()
		sources["content/index.md"] = "No step reads this.\n"
		writeFiles(s.t, dir, sources)
		output, err := s.reprint(dir, "build")
		if err != nil {
			s.t.Fatalf("a build from nothing fails: %v\n%s", err, output)
		}
		s.fromNothing[key] = resultsIn(s.t, dir)
	}
	return s.fromNothing[key]
}

// resultsIn returns the text of each committed output, and the hash of each other one.
func resultsIn(t *testing.T, dir string) map[string]string {
	results := map[string]string{}
	for _, step := range storySteps {
		manifest, err := frozen.Read(os.DirFS(dir), step)
		must(t, err)
		for output, hash := range manifest.Outputs {
			name := frozen.Path(step, output)
			results[name] = hash
			if frozen.Committed(output) {
				results[name] = readFile(t, dir, name)
			}
		}
	}
	return results
}
