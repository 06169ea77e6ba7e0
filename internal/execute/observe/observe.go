// Package observe tells of each system call with which a process, or any that it starts, is about to use a path or an address.
// It needs no special rights. It guards against slips, and is no sandbox.
package observe

import "syscall"

// Call is a use of a path. The process waits until it has been handled.
type Call struct {
	Process int
	Path    string // absolute, but neither clean nor free of links
	Use     Use
	Follow  bool // whether a link at the path's end is followed
}

// Use is what a call does with its path.
type Use int

// The uses.
const (
	Look      Use = iota // asks whether it is there, and what it is
	Read                 // opens a file or a folder
	List                 // reads an open folder's entries
	Execute              // is about to run it
	Running              // has begun to run it, be it as the interpreter of a script
	Update               // opens it to read and to write
	Append               // opens it to write, keeping what it holds
	Overwrite            // opens it to write from nothing
	Make                 // makes it, or fails if it is there
	Alter                // removes or replaces it, or changes its mode or times
	Move                 // gives it another name
)

// Writes reports whether the use may change what lies at the path.
func (u Use) Writes() bool { return u >= Update }

// Contact is a use of a socket's address.
type Contact struct {
	Process int
	// Address is HOST:PORT, with localhost for all of this machine's addresses, or a Unix socket's absolute path, or @NAME.
	Address string
	Own     bool // the observed processes serve it, or are about to
}

// Handler is told what the processes do, one call at a time.
type Handler interface {
	// Handle returns 0 to let the call go on, or else the error with which it fails.
	Handle(Call) syscall.Errno
	// Reach tells of a contact, which cannot be refused.
	Reach(Contact)
	// Blind says that calls are being missed, and why.
	Blind(why string)
}
