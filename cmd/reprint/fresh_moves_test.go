package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// number is as often under the steps' limits as over them.
func (s *story) number() string { return fmt.Sprint(1 + s.random.IntN(99)) }

func (s *story) write(name, text string) {
	s.t.Logf("write %s: %.300q", name, text)
	writeFiles(s.t, s.dir, map[string]string{name: text})
}

func (s *story) remove(name string) {
	s.t.Logf("remove %s", name)
	must(s.t, os.RemoveAll(s.path(name)))
}

func (s *story) replace(name, pattern, with string) {
	s.t.Logf("in %s, %s becomes %s", name, pattern, with)
	text := regexp.MustCompile(pattern).ReplaceAllLiteralString(readFile(s.t, s.dir, name), with)
	writeFiles(s.t, s.dir, map[string]string{name: text})
}

// toggle adds a file, or removes it if it is there.
func (s *story) toggle(name string) {
	if _, err := os.Stat(s.path(name)); err == nil {
		s.remove(name)
	} else {
		s.write(name, s.number()+"\n")
	}
}

// edit changes one source.
func (s *story) edit() {
	pick(s,
		func() { s.replace(pick(s, "code/load.sh", "code/weigh.sh"), `limit=\d+`, "limit="+s.number()) },
		func() { s.replace("code/load.sh", `limit=\d+`, "limit="+s.number()) },
		func() { s.replace("helpers/offset.sh", `\d+`, s.number()) },
		s.addRow,
		func() { s.toggle(pick(s, "data/a2.txt", "data/b.txt", "data/notes.dat")) },
		func() { s.toggle(pick(s, "tags/a.txt", "tags/b.txt", "tags/deep/c.txt")) },
		s.toggleOptional,
		func() { s.replace("reprint.yaml", `scale: \d+`, "scale: "+s.number()) },
		func() { s.replace("reprint.yaml", `unused: \d+`, "unused: "+s.number()) },
		func() {
			s.replace("reprint.yaml", `\[.*# of load`, pick(s, "[]", "[data]", "[data/a.txt]", `["data/a*.txt"]`)+" # of load")
		},
		func() {
			s.replace("reprint.yaml", `\[.*# of weigh`, pick(s, "[]", "[raw]", "[raw/a.txt]")+" # of weigh")
		},
		func() { s.replace("content/index.md", `draft \d+`, "draft "+s.number()) },
		s.editDownload,
	)()
}

func (s *story) toggleOptional() { s.toggle("optional/bonus.txt") }

func (s *story) addRow() { s.write("data/a.txt", readFile(s.t, s.dir, "data/a.txt")+s.number()+"\n") }

func (s *story) hasDownload() bool {
	_, err := os.Stat(s.path(ignoredFolder))
	return err == nil
}

func (s *story) noteDownload() { s.downloads = append(s.downloads, s.files(ignoredFolder)) }

func (s *story) download() {
	if !s.hasDownload() {
		s.t.Log("download the ignored data")
		writeFiles(s.t, s.dir, s.downloads[len(s.downloads)-1])
	}
}

func (s *story) editDownload() {
	s.download()
	if s.chance(2) {
		s.write(ignoredFolder+"a.txt", s.number()+"\n")
	} else {
		s.toggle(ignoredFolder + "b.txt")
	}
	s.noteDownload()
}

// forge edits by hand what only a build should write.
func (s *story) forge() {
	generated := s.files("compute/")
	name := pick(s, slices.Sorted(maps.Keys(generated))...)
	lines := slices.Collect(strings.Lines(generated[name]))
	line := s.random.IntN(len(lines))
	switch s.random.IntN(4) {
	case 0:
		s.remove(name)
	case 1:
		s.write(name, strings.Join(slices.Delete(lines, line, line+1), "")+"\n")
	case 2:
		s.withHashesMended(func() { s.replace(name, `\b\d\d?\b`, "1") })
	default:
		s.withHashesMended(s.edit)
	}
}

func (s *story) saveARerun() { s.withHashesMended(s.addRow) }

// withHashesMended writes the new hashes of edited files into the manifests.
func (s *story) withHashesMended(edit func()) {
	hashed := []string{"code/", "helpers/", "data/", ignoredFolder, "compute/"}
	before := s.files(hashed...)
	edit()
	after := s.files(hashed...)
	for _, name := range slices.Sorted(maps.Keys(after)) {
		for _, step := range storySteps {
			manifest := frozen.Path(step, frozen.ManifestFile)
			if before[name] != after[name] && after[manifest] != "" {
				s.replace(manifest, frozen.Hash([]byte(before[name])), frozen.Hash([]byte(after[name])))
			}
		}
	}
}

func (s *story) loseCache() {
	s.remove(pick(s, ".reprint", ".reprint/cache", ".reprint/cache/load", ".reprint/cache/total/cache/sum"))
	if s.chance(3) {
		s.write(".reprint/cache/load/cache/rows", s.number()+"\n")
	}
	s.replace("reprint.yaml", `unused: \d+`, "unused: "+s.number())
}

func (s *story) tryGit(args ...string) (string, error) {
	command := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "maintenance.auto=false"}, args...)...)
	command.Dir = s.dir
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	output, err := command.CombinedOutput()
	return string(output), err
}

func (s *story) git(args ...string) string {
	output, err := s.tryGit(args...)
	if err != nil {
		s.t.Fatalf("git %v: %v\n%s", args, err, output)
	}
	return output
}

func (s *story) commit() {
	s.git("add", "-A")
	s.git("commit", "-q", "--allow-empty", "-m", "work")
}

func (s *story) clone() {
	s.commit()
	dir := s.t.TempDir()
	s.git("clone", "-q", ".", dir)
	s.dir = dir
	s.t.Log("clone")
	s.seen.add(aClone)
	s.checkUnbuilt()
	if s.chance(2) {
		s.edit()
	}
}

// goBack takes the results, or the sources, from an earlier commit.
func (s *story) goBack() {
	s.commit()
	commits := strings.Fields(s.git("rev-list", "--topo-order", "HEAD"))
	back := s.random.IntN(len(commits))
	part := pick(s, ".", "compute", "compute/frozen/load", "data", "code")
	s.t.Logf("take %s from %d commits back", part, back)
	s.git("restore", "--source", commits[back], part)
}

// work is what happens on one branch.
func (s *story) work() {
	for range 1 + s.random.IntN(2) {
		s.edit()
	}
	if !s.chance(4) {
		s.tryBuild()
	}
	s.commit()
}

func (s *story) merge() {
	s.commit()
	s.t.Log("on a branch")
	s.git("checkout", "-q", "-B", "side")
	s.work()
	s.t.Log("on main")
	s.git("checkout", "-q", "main")
	s.work()
	output, err := s.tryGit("merge", "--no-edit", "-X", "no-renames", "side")
	s.t.Log(output)
	if err == nil {
		s.seen.add(aCleanMerge)
		return
	}
	s.seen.add(aConflict)
	way := pick(s, keepOurs, keepTheirs, mixHunks, mixHunks, mixFiles, leaveMarks)
	s.t.Log(way)
	for name := range strings.FieldsSeq(s.git("diff", "--name-only", "--diff-filter=U")) {
		s.resolve(name, way)
	}
	s.commit()
}

// resolution is a way to end a merge conflict.
type resolution string

const (
	keepOurs   resolution = "keep our side of each hunk"
	keepTheirs resolution = "keep their side of each hunk"
	mixHunks   resolution = "choose hunk by hunk"
	mixFiles   resolution = "choose whole files"
	leaveMarks resolution = "leave the marks in generated files"
)

var hunk = regexp.MustCompile(`(?ms)^<<<<<<< HEAD\n(.*?)^=======\n(.*?)^>>>>>>> side\n`)

func (s *story) resolve(name string, way resolution) {
	isGenerated := strings.HasPrefix(name, "compute/") || strings.HasPrefix(name, "public/")
	if way == leaveMarks && isGenerated {
		return
	}
	if way == mixFiles {
		_, _ = s.tryGit("checkout", pick(s, "--ours", "--theirs"), name) // that side may have deleted it
		return
	}
	resolved := hunk.ReplaceAllStringFunc(readFile(s.t, s.dir, name), func(both string) string {
		sides := hunk.FindStringSubmatch(both)
		if way == keepOurs || way != keepTheirs && s.chance(2) {
			return sides[1]
		}
		return sides[2]
	})
	writeFiles(s.t, s.dir, map[string]string{name: resolved})
}
