package process

import (
	"errors"
	"fmt"
	"os/exec"
	"testing"
)

func TestKillEndsWhatAForkHasStarted(t *testing.T) {
	command := exec.CommandContext(t.Context(), "sh", "-c", "sleep 6000 & echo $!; wait")
	output, err := command.StdoutPipe()
	if err := errors.Join(err, command.Start()); err != nil {
		t.Fatal(err)
	}
	var id int
	_, err = fmt.Fscan(output, &id)
	shell, shellErr := Follow(command.Process.Pid)
	started, startedErr := Follow(id)
	if err := errors.Join(err, shellErr, startedErr); err != nil {
		t.Fatal(err)
	}
	shell.Kill()
	<-started.Ended
	if command.Wait() == nil {
		t.Error("the shell was not killed")
	}
}
