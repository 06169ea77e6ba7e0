package jupyter

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
)

// connection is the file that tells a kernel where to listen.
type connection struct {
	Transport string `json:"transport"`
	IP        string `json:"ip"` // for ipc, the start of each socket's path
	Shell     int    `json:"shell_port"`
	IOPub     int    `json:"iopub_port"`
	Stdin     int    `json:"stdin_port"`
	Control   int    `json:"control_port"`
	Heartbeat int    `json:"hb_port"`
	Key       string `json:"key"`
	Scheme    string `json:"signature_scheme"`
}

// longestTemp leaves room for our names within the 104 bytes of a socket's path.
const longestTemp = 70

// newConnection makes room for sockets that only this user can reach.
func newConnection(key string) (c connection, remove func(), err error) {
	c = connection{Transport: "ipc", Shell: 1, IOPub: 2, Stdin: 3, Control: 4, Heartbeat: 5, Key: key, Scheme: "hmac-sha256"}
	if runtime.GOOS == "windows" {
		return c, func() {}, c.useLoopback()
	}
	temp := os.TempDir()
	if len(temp) > longestTemp || !filepath.IsAbs(temp) {
		temp = "/tmp"
	}
	dir, err := os.MkdirTemp(temp, "reprint-")
	c.IP = filepath.Join(dir, "kernel")
	return c, func() { _ = os.RemoveAll(dir) }, err
}

// useLoopback is for Windows, where a kernel cannot be relied on to have ipc.
func (c *connection) useLoopback() error {
	c.Transport, c.IP = "tcp", "127.0.0.1"
	for _, port := range []*int{&c.Shell, &c.IOPub, &c.Stdin, &c.Control, &c.Heartbeat} {
		listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.ParseIP(c.IP)})
		if err != nil {
			return err
		}
		defer func() { _ = listener.Close() }() // only at the end, so that the ports differ
		*port = listener.Addr().(*net.TCPAddr).Port
	}
	return nil
}

func (c connection) endpoint(port int) string {
	if c.Transport == "ipc" {
		return fmt.Sprintf("ipc://%s-%d", c.IP, port)
	}
	return fmt.Sprintf("tcp://%s:%d", c.IP, port)
}
