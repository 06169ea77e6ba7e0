package jupyter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/go-zeromq/zmq4"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
)

const standInCommand = "stand-in-kernel"

func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == standInCommand {
		fmt.Println(serveStandIn(os.Args[2]))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func standInTrial(t *testing.T, sources ...string) *trial {
	t.Helper()
	tr := newTrial(t, "stand-in", sources...)
	self, err := os.Executable()
	must(t, err)
	tr.Program = cellrun.Program{Argv: []string{self, standInCommand, connectionMark}}
	return tr
}

// standIn is a kernel in whose language a line is a message to publish, as its type and content, or a way to misbehave.
type standIn struct {
	session
	connection
	shell, iopub, stdin, control zmq4.Socket

	client  []byte
	request header
}

func serveStandIn(file string) error {
	ctx := context.Background()
	s := standIn{shell: zmq4.NewRouter(ctx), iopub: zmq4.NewPub(ctx), stdin: zmq4.NewRouter(ctx), control: zmq4.NewRouter(ctx)}
	data, err := os.ReadFile(file)
	err = errors.Join(err, json.Unmarshal(data, &s.connection))
	s.session = session{"stand-in", s.Key}
	for port, socket := range map[int]zmq4.Socket{s.Shell: s.shell, s.IOPub: s.iopub, s.Stdin: s.stdin, s.Control: s.control} {
		err = errors.Join(err, socket.Listen(s.endpoint(port)))
	}
	go func() {
		_, _ = s.control.Recv()
		fmt.Println("shut down")
		os.Exit(0)
	}()
	for greetings := 0; err == nil; greetings++ {
		var received zmq4.Msg
		received, _ = s.shell.Recv()
		var m message
		if m, err = s.decode(received.Frames); err != nil {
			break
		}
		s.client, s.request = received.Frames[0], m.header
		if m.header.Type == "execute_request" {
			var r request
			err = json.Unmarshal(m.content, &r)
			s.execute(r.Code)
			continue
		}
		s.send(s.shell, "kernel_info_reply", `{"status":"ok"}`)
		if greetings > 0 { // as if the subscription had come late
			s.send(s.iopub, "status", `{"execution_state":"idle"}`)
		}
	}
	return err
}

func (s *standIn) send(socket zmq4.Socket, kind, content string) {
	m := s.compose(kind, []byte(content))
	m.parent = s.request
	_ = socket.SendMulti(zmq4.NewMsgFrom(append([][]byte{s.client}, s.encode(m)...)...)) // the test misses what is lost
}

// execute replies before it publishes, which a client must expect of two sockets.
func (s *standIn) execute(code string) {
	s.send(s.iopub, "status", `{"execution_state":"busy"}`)
	status := "ok"
	if strings.Contains(code, `"ename"`) {
		status = "error"
	}
	s.send(s.shell, "execute_reply", `{"status":"`+status+`"}`)
	for line := range strings.Lines(code) {
		switch word, rest, _ := strings.Cut(strings.TrimSpace(line), " "); word {
		case "die":
			fmt.Fprintln(os.Stderr, rest)
			os.Exit(3)
		case "ask":
			s.send(s.stdin, "input_request", `{}`)
			time.Sleep(time.Hour)
		case "hang":
			_ = os.WriteFile("hangs", fmt.Append(nil, os.Getpid(), " ", s.IP), 0o666)
			time.Sleep(time.Hour)
		case "forge":
			s.key = "another"
		case "flood":
			s.send(s.iopub, "stream", `{"name":"stdout","text":"`+strings.Repeat(`y\n`, mostLines+1)+`"}`)
		case "":
		default:
			s.send(s.iopub, word, rest)
		}
	}
	s.send(s.iopub, "status", `{"execution_state":"idle"}`)
}
