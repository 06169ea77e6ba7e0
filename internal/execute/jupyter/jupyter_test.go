package jupyter

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func printing(stream, text string) string {
	return fmt.Sprintf("stream {\"name\":%q,\"text\":%q}\n", stream, text)
}

func displaying(kind, id, text string) string {
	return fmt.Sprintf(`%s {"data":{"text/plain":%q},"metadata":[],"transient":{"display_id":%q}}`+"\n", kind, text, id)
}

const raising = `error {"ename":"Oops","evalue":"no","traceback":["\u001b[31mOops\u001b[0m at In[1]:2"]}` + "\n"

func TestRunFollowsTheProtocol(t *testing.T) {
	sources, shows := split([]example{
		{printing("stdout", "a") + printing("stdout", "b\n") + printing("stderr", "c\n") + displaying("execute_result", "", "d"), "text:ab|message:c|text:d"},
		{displaying("display_data", "one", "first"), "text:second"},
		{displaying("update_display_data", "one", "second"), ""},
		{printing("stdout", "gone") + "clear_output {}\n" + printing("stdout", "kept") + `clear_output {"wait":true}`, "text:kept"},
		{printing("stdout", "gone") + `clear_output {"wait":true}` + "\n" + printing("stdout", "kept"), "text:kept"},
		{"#| eval: false\ndie", ""},
		{"#| error: true\n" + raising, "error:Oops at In[1]:2"},
		{"#| tags: [raises-exception]\n" + raising, "error:Oops at In[1]:2"},
		{"`" + displaying("execute_result", "", `'it\'s'`), "text:it's"},
		{"`" + printing("stdout", "3\n"), "text:3"},
		{"`" + `display_data {"data":{"text/markdown":"*a*","text/plain":"b"}}`, "markdown:*a*"},
	})
	tr := standInTrial(t, sources...).run()
	tr.shows(shows...)
	if log := tr.log.String(); !strings.HasPrefix(log, "::progress 0/8 cells\n") || !strings.HasSuffix(log, "7/8 cells\nshut down\n") {
		t.Errorf("the log is %q", log)
	}
}

func TestWidgetsShowTheirLastState(t *testing.T) {
	model := func(id, state string) string {
		return fmt.Sprintf(`comm_msg {"comm_id":%q,"data":{"state":{%s}}}`+"\n", id, state)
	}
	view := func(id string) string {
		return fmt.Sprintf(`display_data {"data":{%q:{"model_id":%q},"text/plain":"first"}}`+"\n", widgetType, id)
	}
	within := func(id, messages string) string {
		return model(id, `"msg_id":"m"`) + messages + model(id, `"msg_id":""`)
	}
	sources, shows := split([]example{
		{model("s", `"_model_name":"IntSliderModel","description":"x:","value":1`) + view("s"), "text:IntSlider x: 2|message:A widget needs…"},
		{model("s", `"value":2`) + model("o", `"_model_name":"OutputModel"`) + printing("stdout", "own\n") + view("o"), "text:own\nkept"},
		{printing("stdout", "a") + within("o", printing("stdout", "gone")+"clear_output {}\n"+printing("stdout", "kept")), "text:a"},
		{model("box", `"children":["IPY_MODEL_box","IPY_MODEL_o"]`) + view("box") + view("o"), "text:keptkept"},
		{model("o", `"msg_id":"never reset"`), ""},
		{model("map", `"_model_module":"jupyter-leaflet"`) + view("map"), "text:first|message:A widget needs…"},
	})
	standInTrial(t, sources...).run().shows(shows...)
}

func TestAnOutputKeepsTheImagesThatItNames(t *testing.T) {
	tr := standInTrial(t, `display_data {"data":{"text/html":"<img src='a.gif'><img src='absent.gif'>"}}`, "#| output: asis\n"+printing("stdout", "![A](a.gif)"))
	must(t, os.WriteFile(filepath.Join(tr.Dir, "a.gif"), []byte("GIF"), 0o666))
	tr.run().shows("html:<img src='data:image/gif;base64,R0lG'><img src='absent.gif'>", "markdown:![A](data:image/gif;base64,R0lG)")
}

func TestRunFails(t *testing.T) {
	for _, c := range []struct {
		source string
		line   int
		start  string
	}{
		{"\n" + raising + "\n\n", 3, "Oops: no\nOops at In[1]:2"},
		{"#| include: false\n" + raising + "\n", 2, "Oops: no"},
		{"`" + raising, 0, "Oops: no"},
		{"die last words", 0, "the kernel failed with exit status 3\nlast words"},
		{"ask", 0, errInput.Error()},
		{"forge", 0, "the kernel sent a message with a wrong signature"},
		{"flood", 0, errEndless.Error()},
		{"#| keep: x\n", 0, "keep works in kernels of"},
		{"#| fig-width: wide\n", 0, "fig-width is wide"},
	} {
		standInTrial(t, "", c.source, "die").fails("c1", c.line, c.start)
	}
}

func TestRunSaysWhyAKernelDoesNotStart(t *testing.T) {
	tr := standInTrial(t, "")
	tr.Program.Argv[2] = "absent.json"
	if err := Run(t.Context(), tr.Job); err == nil || !strings.Contains(err.Error(), "open absent.json") {
		t.Errorf("got %v", err)
	}
}

func TestCancellingLeavesNothing(t *testing.T) {
	tr := standInTrial(t, "hang")
	ctx, cancel := context.WithCancel(t.Context())
	var pid int
	var sockets string
	go func() {
		defer cancel()
		for ; sockets == "" && ctx.Err() == nil; time.Sleep(time.Millisecond) {
			data, _ := os.ReadFile(filepath.Join(tr.Dir, "hangs"))
			_, _ = fmt.Sscan(string(data), &pid, &sockets)
		}
	}()
	if err := Run(ctx, tr.Job); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	if runtime.GOOS == "windows" {
		return
	}
	if kernel, err := os.FindProcess(pid); err == nil && kernel.Signal(syscall.Signal(0)) == nil {
		t.Error("the kernel still runs")
	}
	if !filepath.IsAbs(sockets) || exists(filepath.Dir(sockets)) {
		t.Errorf("the sockets at %s are left", sockets)
	}
}

func TestSocketsFitALongTemporaryFolder(t *testing.T) {
	tr := standInTrial(t, printing("stdout", "a"))
	t.Setenv("TMPDIR", tr.Scratch)
	tr.run().shows("text:a")
}
