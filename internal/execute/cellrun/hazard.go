package cellrun

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Forking is what an engine knows to be harmless when it forks its interpreter.
type Forking struct {
	Own     []int // the descriptors that the engine looks after
	Reopens bool  // a fork opens anew each file that is only read, and so has an offset of its own
	Threads int   // without a name and besides the first, of libraries that start them again in a fork
	Spared  []int // the children that the engine has started
}

// Descriptors returns those that a process has open.
func Descriptors(process int) []int { return numbersIn(fmt.Sprintf("/proc/%d/fd", process)) }

func numbersIn(dir string) (numbers []int) {
	entries, _ := os.ReadDir(dir) // a process that has ended holds nothing
	for _, entry := range entries {
		number, _ := strconv.Atoi(entry.Name())
		numbers = append(numbers, number)
	}
	return numbers
}

// Hazard says why a fork of a waiting process would not go on as the process itself, or is nil.
// It is asked just after the fork, for which OpenBLAS stops its threads. That fork must be spared, or no child of the process.
func (f Forking) Hazard(process int) error {
	dir := fmt.Sprintf("/proc/%d", process)
	return cmp.Or(f.tasksHazard(dir), f.filesHazard(dir), memoryHazard(dir))
}

func (f Forking) tasksHazard(dir string) error {
	program, _ := os.ReadFile(dir + "/comm") // memoryHazard notices a process that has ended
	unnamed := 0
	for _, task := range numbersIn(dir + "/task") {
		name, _ := os.ReadFile(fmt.Sprintf("%s/task/%d/comm", dir, task)) // it may just have ended
		children, _ := os.ReadFile(fmt.Sprintf("%s/task/%d/children", dir, task))
		if slices.ContainsFunc(strings.Fields(string(children)), f.isForeign) {
			return errors.New("a process that the cells started still runs")
		}
		switch name := string(name); {
		case name == string(program):
			unnamed++
		case name != "" && !isJanitor(name):
			return fmt.Errorf("the thread %s is running", strings.TrimSpace(name))
		}
	}
	if unnamed > 1+f.Threads {
		return errors.New("the cells have started threads")
	}
	return nil
}

func (f Forking) isForeign(child string) bool {
	id, _ := strconv.Atoi(child) // the kernel wrote it
	return !slices.Contains(f.Spared, id)
}

// isJanitor knows the threads that only tidy up, and for which nothing waits. Importing pandas or Polars starts them.
func isJanitor(name string) bool {
	return strings.HasPrefix(name, "jemalloc") || strings.HasPrefix(name, "polars-ooc-clea")
}

var statelessDevices = []string{os.DevNull, "/dev/zero", "/dev/random", "/dev/urandom"}

func (f Forking) filesHazard(dir string) error {
	for _, descriptor := range numbersIn(dir + "/fd") {
		link := fmt.Sprintf("%s/fd/%d", dir, descriptor)
		target, err := os.Readlink(link)
		if err != nil || slices.Contains(f.Own, descriptor) || slices.Contains(statelessDevices, target) {
			continue
		}
		if !filepath.IsAbs(target) {
			return errors.New("a connection or a pipe is open")
		}
		access, accessErr := os.Lstat(link) // the link's permissions are those that it was opened with
		file, fileErr := os.Stat(link)
		if !f.Reopens || accessErr != nil || fileErr != nil || access.Mode()&0o200 != 0 || !file.Mode().IsRegular() {
			return fmt.Errorf("%s is open", filepath.Base(target))
		}
	}
	return nil
}

func memoryHazard(dir string) error {
	mappings, err := os.ReadFile(dir + "/maps")
	if strings.Contains(string(mappings), " rw-s ") {
		return errors.New("the cells use shared memory, or a file that is mapped for writing")
	}
	return err
}
