package jupyter

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-zeromq/zmq4"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/process"
)

const (
	dialEvery = 4 * time.Millisecond
	// mostStart allows for a Julia that compiles its kernel first.
	mostStart = 10 * time.Minute
	// logFile takes what the kernel's process writes.
	logFile = "kernel.log"
	// printedFile takes the standard output of Python's kernel instead.
	printedFile = "printed.log"
	lookEvery   = 100 * time.Millisecond
)

var errInput = errors.New("the cell asks for input, and nobody is there to type it; give the value in the code, or under params")

// kernel is a running Jupyter kernel.
type kernel struct {
	session        session
	shell, control func(message) error
	arrivals       chan arrival // from all sockets

	life    context.Context // ends with the process, or with the run; its cause says which
	log     string
	release func()
}

type arrival struct {
	message
	err error
}

// ending is how a kernel's process ended before it was asked to.
type ending struct {
	cause     error // nil for the status 0
	lastWords string
}

func (e *ending) Error() string {
	return strings.TrimSpace(fmt.Sprintf("the kernel %v\n%s", cmp.Or(e.cause, errors.New("exited")), e.lastWords))
}

func newKernel(scratch string) *kernel {
	return &kernel{session: newSession(), arrivals: make(chan arrival, 1024), log: filepath.Join(scratch, logFile)}
}

// start returns a kernel that is ready for code. It must be closed.
func start(ctx context.Context, program cellrun.Program, dir, scratch string) (*kernel, error) {
	k := newKernel(scratch)
	c, removeSockets, err := newConnection(k.session.key)
	if err != nil {
		return nil, err
	}
	file := filepath.Join(scratch, "connection.json")
	if err := os.WriteFile(file, jsonOf(c), 0o600); err != nil {
		removeSockets()
		return nil, err
	}
	spec := process.Spec{Argv: replaced(program.Argv, connectionMark, file), Env: withParent(program.Env), Dir: dir}
	return k, k.launch(ctx, spec, func() error { return k.connect(c) }, removeSockets)
}

// launch starts the kernel's process and connects to it. It calls tidy when that has ended.
func (k *kernel) launch(ctx context.Context, spec process.Spec, connect func() error, tidy func()) error {
	output, err := os.OpenFile(k.log, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		tidy()
		return err
	}
	spec.Output = output
	life, end := context.WithCancelCause(ctx)
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		defer func() { _ = output.Close() }()
		_, err := process.Run(life, spec)
		end(&ending{err, lastLines(k.log)})
	}()
	k.life, k.release = life, func() {
		end(nil)
		<-gone
		tidy()
	}
	late := time.AfterFunc(mostStart, func() { end(fmt.Errorf("the kernel did not answer within %s\n%s", mostStart, lastLines(k.log))) })
	defer late.Stop()
	if err = connect(); err != nil {
		k.release()
	}
	return err
}

// withParent has a kernel watch for our end. Windows would need a handle for that.
func withParent(env []string) []string {
	if runtime.GOOS == "windows" {
		return env
	}
	return append([]string{"JPY_PARENT_PID=" + strconv.Itoa(os.Getpid())}, env...)
}

func (k *kernel) connect(c connection) error {
	options := []zmq4.Option{
		zmq4.WithID(zmq4.SocketIdentity(k.session.id)), zmq4.WithLogger(log.New(io.Discard, "", 0)),
		zmq4.WithDialerRetry(dialEvery), zmq4.WithDialerMaxRetries(-1),
	}
	shell, control := zmq4.NewDealer(k.life, options...), zmq4.NewDealer(k.life, options...)
	k.shell, k.control = k.sender(shell), k.sender(control)
	iopub, stdin := zmq4.NewSub(k.life, options...), zmq4.NewDealer(k.life, options...)
	for port, socket := range map[int]zmq4.Socket{c.Shell: shell, c.Control: control, c.IOPub: iopub, c.Stdin: stdin} {
		if err := socket.Dial(c.endpoint(port)); err != nil {
			return k.explain(err)
		}
		go k.listen(socket)
	}
	if err := iopub.SetOption(zmq4.OptionSubscribe, ""); err != nil {
		return k.explain(err)
	}
	return k.greet()
}

// greet asks until an answer is also published, as what is published before our subscription has arrived is lost.
func (k *kernel) greet() error {
	again := time.NewTimer(0)
	defer again.Stop()
	for {
		select {
		case <-again.C:
			if _, err := k.send(k.shell, "kernel_info_request", []byte("{}")); err != nil {
				return err
			}
		case a := <-k.arrivals:
			if a.err != nil || a.header.Type == "status" && a.parent.Session == k.session.id {
				return a.err
			}
			if a.header.Type == "kernel_info_reply" {
				again.Reset(dialEvery)
			}
		case <-k.life.Done():
			return context.Cause(k.life)
		}
	}
}

func (k *kernel) listen(socket zmq4.Socket) {
	defer func() { _ = socket.Close() }()
	for {
		received, err := socket.Recv()
		if err != nil {
			return // the end of the process tells more
		}
		m, err := k.session.decode(received.Frames)
		select {
		case k.arrivals <- arrival{m, err}:
		case <-k.life.Done():
			return
		}
	}
}

func (k *kernel) sender(socket zmq4.Socket) func(message) error {
	return func(m message) error { return socket.SendMulti(zmq4.NewMsgFrom(k.session.encode(m)...)) }
}

func (k *kernel) send(channel func(message) error, kind string, content json.RawMessage) (id string, err error) {
	m := k.session.compose(kind, content)
	if err := channel(m); err != nil {
		return "", k.explain(err)
	}
	return m.header.ID, nil
}

// explain returns why a socket failed, which is most often that the kernel is ending.
func (k *kernel) explain(err error) error {
	select {
	case <-k.life.Done():
		return context.Cause(k.life)
	case <-time.After(process.Patience):
		return fmt.Errorf("cannot reach the kernel: %w", err)
	}
}

// request asks a kernel to run some code.
type request struct {
	Code        string   `json:"code"`
	Silent      bool     `json:"silent"`
	Counts      bool     `json:"store_history"`
	Expressions struct{} `json:"user_expressions"`
	AllowStdin  bool     `json:"allow_stdin"`
	StopOnError bool     `json:"stop_on_error"`
}

// execute runs some code, hands what it shows to take, and returns the kernel's reply.
func (k *kernel) execute(r request, take func(kind string, c content) error) (reply content, err error) {
	id, err := k.send(k.shell, "execute_request", jsonOf(r))
	look := time.NewTicker(lookEvery)
	defer look.Stop()
	for hasReplied, isIdle := false, false; err == nil && (!hasReplied || !isIdle); {
		select {
		case <-k.life.Done():
			return reply, context.Cause(k.life)
		case <-look.C:
			if k.floodsDisk() {
				return reply, errEndless
			}
		case a := <-k.arrivals:
			c, unreadable := a.read()
			switch kind := a.header.Type; {
			case a.err != nil || unreadable != nil:
				err = cmp.Or(a.err, unreadable)
			case kind == "input_request":
				err = errInput
			case kind == "execute_reply" && a.parent.ID == id:
				reply, hasReplied = c, true
			case kind == "status" && a.parent.ID == id:
				isIdle = c.State == "idle"
			default: // whatever its parent, as a thread that an earlier cell started may work for this one
				c.size = len(a.content)
				err = take(kind, c)
			}
		}
	}
	return reply, err
}

// floodsDisk reports whether the kernel, or a process that it started, writes to its streams without end.
func (k *kernel) floodsDisk() bool {
	return slices.ContainsFunc([]string{logFile, printedFile}, func(name string) bool {
		info, err := os.Stat(filepath.Join(filepath.Dir(k.log), name))
		return err == nil && info.Size() > mostBytes
	})
}

// shutDown lets the kernel end as a script would, closing its files.
func (k *kernel) shutDown() {
	if _, err := k.send(k.control, "shutdown_request", []byte(`{"restart":false}`)); err == nil {
		select {
		case <-k.life.Done():
		case <-time.After(process.Grace):
		}
	}
}

// close ends the kernel and all that it started, and copies what its process wrote.
func (k *kernel) close(log io.Writer) {
	k.release()
	if written, err := os.Open(k.log); err == nil {
		defer func() { _ = written.Close() }()
		_, _ = io.CopyN(log, written, mostText) // the results do not depend on it
	}
}

// lastLines returns the end of a file.
func lastLines(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	_, _ = file.Seek(-4096, io.SeekEnd) // a shorter file is read whole
	data, _ := io.ReadAll(file)
	return tail(string(data))
}

func tail(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.Join(lines[max(0, len(lines)-20):], "\n")
}
