//go:build amd64 || arm64

package observe

import (
	"encoding/binary"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

// socketCalls always stop. So does sendto, if it has an address.
var socketCalls = []uint32{unix.SYS_CONNECT, unix.SYS_BIND, unix.SYS_LISTEN, unix.SYS_SENDMSG, unix.SYS_SENDMMSG}

const (
	sendToAddress = 4   // the index of that argument
	messageSize   = 64  // of struct mmsghdr, which starts with an address and its length, as struct msghdr does
	mostMessages  = 64  // of one call that are looked at
	addressSize   = 128 // of struct sockaddr_storage
)

// sockets tells the addresses that the observed processes serve themselves from those of others.
type sockets struct {
	inodes  map[string]bool // of those that they have used with an address
	serving bool            // one of those was bound to a port
	owners  map[uint16]bool // for each port of this machine that was found in use, whether by them
}

func newSockets() sockets { return sockets{inodes: map[string]bool{}, owners: map[uint16]bool{}} }

func (r *reader) handleSocket(call *notice) {
	thread, arguments := int(call.thread), call.arguments
	switch call.number {
	case unix.SYS_LISTEN:
		r.noteSocket(call)
		r.serving = true
	case unix.SYS_CONNECT, unix.SYS_BIND:
		r.tellAddress(call, arguments[1], arguments[2])
	case unix.SYS_SENDTO:
		r.tellAddress(call, arguments[sendToAddress], arguments[sendToAddress+1])
	case unix.SYS_SENDMSG, unix.SYS_SENDMMSG:
		count := uint64(1)
		if call.number == unix.SYS_SENDMMSG {
			count = min(arguments[2], mostMessages)
		}
		for i := range count {
			message := arguments[1] + i*messageSize
			if address := r.readWord(thread, message); address != 0 {
				r.tellAddress(call, address, r.readWord(thread, message+8))
			}
		}
	}
}

func (r *reader) tellAddress(call *notice, at, length uint64) {
	raw := make([]byte, min(uint32(length), addressSize))
	if len(raw) <= 2 || !r.read(int(call.thread), at, raw) {
		return // the call will fail, or lets the system choose
	}
	switch family := binary.NativeEndian.Uint16(raw); {
	case family == unix.AF_UNIX:
		r.tellName(call, string(raw[2:]))
	case family == unix.AF_INET && len(raw) >= unix.SizeofSockaddrInet4:
		r.tellPort(call, netip.AddrFrom4([4]byte(raw[4:])), binary.BigEndian.Uint16(raw[2:]))
	case family == unix.AF_INET6 && len(raw) >= 24:
		r.tellPort(call, netip.AddrFrom16([16]byte(raw[8:])).Unmap(), binary.BigEndian.Uint16(raw[2:]))
	}
}

// tellName is for a Unix socket, whose name is a path or else starts with a NUL.
func (r *reader) tellName(call *notice, name string) {
	contact := Contact{Process: int(call.thread), Own: call.number == unix.SYS_BIND}
	if abstract, isAbstract := strings.CutPrefix(name, "\x00"); isAbstract {
		contact.Address = "@" + strings.TrimRight(abstract, "\x00")
	} else {
		contact.Address, _, _ = strings.Cut(name, "\x00")
		if !strings.HasPrefix(name, "/") {
			contact.Address = r.readLink(contact.Process, "cwd") + "/" + contact.Address
		}
	}
	r.handler.Reach(contact)
}

func (r *reader) tellPort(call *notice, host netip.Addr, port uint16) {
	r.noteSocket(call)
	if call.number == unix.SYS_BIND {
		r.serving = true
		return // whether it gets the port shows when that is reached
	}
	contact := Contact{Process: int(call.thread), Address: netip.AddrPortFrom(host, port).String()}
	if host.IsLoopback() || host.IsUnspecified() || slices.Contains(localAddresses(), host) {
		contact.Address, contact.Own = fmt.Sprint("localhost:", port), r.serving && r.owns(contact.Process, port)
	}
	r.handler.Reach(contact)
}

func (r *reader) noteSocket(call *notice) {
	link, _ := os.Readlink(fmt.Sprintf("/proc/%d/fd/%d", call.thread, int32(call.arguments[0]))) // the call may be about to fail
	if inode, isSocket := strings.CutPrefix(link, "socket:["); isSocket {
		r.inodes[strings.TrimSuffix(inode, "]")] = true
	}
}

// The columns of /proc/net/tcp and its kin.
const (
	localColumn = 1
	inodeColumn = 9
)

// owns reports whether one of the observed processes has a port of this machine.
func (s *sockets) owns(thread int, port uint16) bool {
	if isOwn, known := s.owners[port]; known {
		return isOwn
	}
	for _, protocol := range []string{"tcp", "tcp6", "udp", "udp6"} {
		table, _ := os.ReadFile(fmt.Sprintf("/proc/%d/net/%s", thread, protocol)) // a system may lack one
		for line := range strings.Lines(string(table)) {
			row := strings.Fields(line)
			if len(row) <= inodeColumn || portOf(row[localColumn]) != port || row[inodeColumn] == "0" {
				continue
			}
			s.owners[port] = s.inodes[row[inodeColumn]]
			if s.owners[port] {
				return true
			}
		}
	}
	return false
}

func portOf(column string) uint16 {
	_, digits, _ := strings.Cut(column, ":")
	port, _ := strconv.ParseUint(digits, 16, 16) // the header has none
	return uint16(port)
}

var localAddresses = sync.OnceValue(func() (addresses []netip.Addr) {
	all, _ := net.InterfaceAddrs() // without them, only loopback is known to be this machine
	for _, each := range all {
		if prefix, err := netip.ParsePrefix(each.String()); err == nil {
			addresses = append(addresses, prefix.Addr())
		}
	}
	return addresses
})
