package scaffold

import (
	"os"
	"testing"

	"github.com/reprint-reports/reprint/internal/project"
)

func TestThisRepositoryHasTheWorkflowThatInitWrites(t *testing.T) {
	workflow := Workflow{Host: "github", Source: ".", Project: ".", Site: project.DefaultSite}
	if own, err := project.ReadText(os.DirFS("../.."), workflow.File()); err != nil || own != workflow.Text() {
		t.Errorf("remove %s, and run: reprint init . --ci github --source .", workflow.File())
	}
}
