package gitfs

import (
	"bufio"
	"crypto/sha1"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"sync"
)

// objects reads files out of one repository through one git process.
type objects struct {
	repository
	lfsObjects func() string

	mutex     sync.Mutex
	command   *exec.Cmd
	questions io.WriteCloser
	answers   *bufio.Reader
}

func openObjects(from repository) (*objects, error) {
	command := gitCommand(from.dir, from.with("cat-file", "--batch")...)
	questions, inErr := command.StdinPipe()
	answers, outErr := command.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	o := &objects{repository: from, command: command, questions: questions, answers: bufio.NewReader(answers)}
	o.lfsObjects = sync.OnceValue(from.findLFSObjects)
	return o, command.Start()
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
	return errors.Join(o.questions.Close(), o.command.Wait())
}
