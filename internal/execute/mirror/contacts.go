package mirror

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/reprint-reports/reprint/internal/execute/network"
	"github.com/reprint-reports/reprint/internal/execute/observe"
)

// Reach implements observe.Handler.
func (m *Mirror) Reach(contact observe.Contact) {
	address := contact.Address
	if filepath.IsAbs(address) {
		place := m.resolve(observe.Call{Process: contact.Process, Path: address})
		if contact.Own && place.info != nil {
			return // another has that name, so the call fails
		}
		address = m.real(place.path)
	}
	event := Event{Deed: Reached, Path: address}
	if contact.Own {
		event.Deed = Served
	} else if m.journal.written[event] || network.IsAmbient(address) || network.IsInstaller(programOf(contact.Process)) {
		return
	}
	m.journal.add(event)
	m.checkJournal()
}

func programOf(process int) string {
	path, _ := os.Readlink(fmt.Sprintf("/proc/%d/exe", process)) // it may be gone
	return filepath.Base(path)
}

// ReachedOthers reports whether a step turned to an address that it never served itself.
// The order does not matter, as a client may knock before its server is up.
func ReachedOthers(events []Event) bool {
	served := map[string]bool{}
	for _, event := range events {
		if event.Deed == Served {
			served[event.Path] = true
		}
	}
	for _, event := range events {
		if event.Deed == Reached && !served[event.Path] {
			return true
		}
	}
	return false
}
