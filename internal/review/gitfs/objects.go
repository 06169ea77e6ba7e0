package gitfs

import (
	"bufio"
	"bytes"
	"crypto/sha1"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
)

// objects reads files out of the repository through one git process.
type objects struct {
	workTree *os.Root

	mutex     sync.Mutex
	command   *exec.Cmd
	questions io.WriteCloser
	answers   *bufio.Reader
}

func openObjects(dir string) (*objects, error) {
	command := gitCommand(dir, "cat-file", "--batch")
	questions, inErr := command.StdinPipe()
	answers, outErr := command.StdoutPipe()
	workTree, err := os.OpenRoot(dir)
	if err := errors.Join(inErr, outErr, err); err != nil {
		return nil, err
	}
	return &objects{workTree: workTree, command: command, questions: questions, answers: bufio.NewReader(answers)}, command.Start()
}

// readFile returns the object that a file had. Most files have not changed since, and to
// see that by their hash is several times faster than to have git unpack them.
func (o *objects) readFile(object, name string) (data []byte, err error) {
	if info, err := o.workTree.Lstat(name); err == nil && info.Mode().IsRegular() {
		data, _ = o.workTree.ReadFile(name) // what cannot be read has another hash
	}
	if objectOf(data) != object {
		data, err = o.read(object)
	}
	if bytes.HasPrefix(data, []byte("version https://git-lfs.")) {
		return nil, errors.New("it is kept in Git LFS")
	}
	return data, err
}

// objectOf returns git's name for a file's contents.
func objectOf(data []byte) string {
	hash := sha1.New()
	fmt.Fprintf(hash, "blob %d\x00", len(data))
	hash.Write(data)
	return hex.EncodeToString(hash.Sum(nil))
}

func (o *objects) read(object string) ([]byte, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if _, err := fmt.Fprintln(o.questions, object); err != nil {
		return nil, err
	}
	header, err := o.answers.ReadString('\n') // "OBJECT TYPE SIZE", or "OBJECT missing"
	if err != nil {
		return nil, err
	}
	size, err := strconv.Atoi(strings.TrimSpace(header[strings.LastIndexByte(header, ' ')+1:]))
	if err != nil {
		return nil, errors.New("this clone lacks its contents")
	}
	data := make([]byte, size+1) // a line end follows
	_, err = io.ReadFull(o.answers, data)
	return data[:size], err
}

func (o *objects) close() error {
	return errors.Join(o.questions.Close(), o.command.Wait(), o.workTree.Close())
}
