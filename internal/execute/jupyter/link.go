package jupyter

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/process"
)

// draftFlag has python/launch.py start a kernel that can be forked.
const draftFlag = "--reprint-draft"

// mostForking allows for a large process on a busy machine.
const mostForking = 20 * time.Second

// link is the one socket of such a kernel. python/reprint_drafts.py is its other end.
type link struct {
	kernel  *kernel
	socket  *net.UnixConn
	process int
	own     []int // the kernel's descriptors before any cell ran
}

// greeting is the content of the message by which a process answers its start or a fork.
type greeting struct {
	Process int
	Threads int // that are harmless
}

// startLinked is start for a kernel that can be forked.
func startLinked(ctx context.Context, program cellrun.Program, dir, scratch string) (*kernel, *link, error) {
	l, theirs, err := newLink(scratch)
	if err != nil {
		return nil, nil, err
	}
	argv := append(slices.Clone(replaced(program.Argv, connectionMark, os.DevNull)), draftFlag)
	spec := process.Spec{Argv: argv, Env: program.Env, Dir: dir, Input: theirs}
	connect := func() error {
		go l.listen()
		greeted, err := l.awaitGreeting()
		l.process, l.own = greeted.Process, cellrun.Descriptors(greeted.Process)
		return err
	}
	return l.kernel, l, l.kernel.launch(ctx, spec, connect, func() { _, _ = theirs.Close(), l.socket.Close() })
}

func newLink(scratch string) (l *link, theirs *os.File, err error) {
	l = &link{kernel: newKernel(scratch)}
	l.kernel.shell = func(m message) error { return l.send(m, nil) }
	l.kernel.control = func(m message) error { // which only ever shuts down
		m.content, _ = json.Marshal(map[string][]int{"own": l.own}) // numbers
		return l.send(m, nil)
	}
	l.socket, theirs, err = process.SocketPair()
	return l, theirs, err
}

func (l *link) send(m message, handed *os.File) error {
	line := fmt.Appendf(nil, `{"header":%s,"metadata":{},"content":%s}`+"\n", jsonOf(m.header), m.content)
	if handed != nil {
		return process.SendWithFile(l.socket, line, handed)
	}
	_, err := l.socket.Write(line)
	return err
}

// listen returns when the kernel's end of the socket is closed, or its life is over.
func (l *link) listen() {
	for messages := json.NewDecoder(l.socket); ; {
		var m message
		if cmp.Or(messages.Decode(&m.header), messages.Decode(&m.parent), messages.Decode(&m.content)) != nil {
			return
		}
		select {
		case l.kernel.arrivals <- arrival{message: m}:
		case <-l.kernel.life.Done():
			return
		}
	}
}

func (l *link) awaitGreeting() (greeted greeting, err error) {
	select {
	case a := <-l.kernel.arrivals:
		if a.header.Type != "process" {
			return greeted, errors.New("something is still being shown")
		}
		err = json.Unmarshal(a.content, &greeted)
		return greeted, err
	case <-l.kernel.life.Done():
		return greeted, context.Cause(l.kernel.life)
	}
}

// fork returns a copy of the kernel that lives until it is released or ctx ends, and how many threads the kernel may have meanwhile.
func (l *link) fork(ctx context.Context, scratch string) (copied *link, threads int, err error) {
	copied, theirs, err := newLink(scratch)
	if err != nil {
		return nil, 0, err
	}
	life, end := context.WithCancelCause(ctx)
	copied.own, copied.kernel.life = l.own, life
	copied.kernel.release = func() {
		end(nil)
		_ = copied.socket.Close() // upon which a kernel that waits ends
	}
	go func() {
		copied.listen()
		end(&ending{lastWords: lastLines(copied.kernel.log)})
	}()
	late := time.AfterFunc(mostForking, func() { end(errors.New("its fork did not answer")) })
	defer late.Stop()
	err = errors.Join(l.send(l.kernel.session.compose("fork_request", []byte("{}")), theirs), theirs.Close())
	if err == nil {
		threads, err = copied.follow(l)
	}
	if err != nil {
		copied.kernel.release()
	}
	return copied, threads, err
}

// follow hears from both sides of a fork.
func (l *link) follow(parent *link) (threads int, err error) {
	greeted, err := l.awaitGreeting()
	if err != nil {
		return 0, err
	}
	forked, err := process.Follow(greeted.Process)
	if err != nil {
		return 0, err
	}
	release := l.kernel.release
	l.process, l.kernel.release = greeted.Process, func() {
		forked.Kill()
		release()
	}
	_, err = parent.awaitGreeting()
	return greeted.Threads, err
}
