package software

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestProgramsOnWindows(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the machine's own registry would answer")
	}
	top := t.TempDir()
	for _, name := range []string{
		"stub/WindowsApps/python3", "stub/WindowsApps/python", "store/WindowsApps/python3", "store/WindowsApps/PythonSoftwareFoundation.Python.3.13_x/python",
		"Python313/python", "msys/python3", "Windows/py", "Windows/System32/sort", "Windows/System32/curl", "Git/cmd/git", "Git/usr/bin/sort",
		"venv/Scripts/python", "conda/python",
	} {
		path := filepath.Join(top, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, nil, 0o777)); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ word, path, want string }{
		{"python3", "stub/WindowsApps Python313", "Python313/python"},
		{"python3", "venv/Scripts msys", "venv/Scripts/python"},
		{"python", "Windows stub/WindowsApps", "Windows/py"},
		{"python3", "stub/WindowsApps", ""},
		{"python3", "store/WindowsApps Python313", "store/WindowsApps/python3"},
		{"python3.11", "Python313 Windows", ""},
		{"sort", "Windows/System32", ""},
		{"sort", "Windows/System32 Git/cmd", "Git/usr/bin/sort"},
		{"curl", "Windows/System32", "Windows/System32/curl"},
		{top + "/venv/bin/python3", "", "venv/Scripts/python"},
		{top + "/conda/bin/python", "", "conda/python"},
	} {
		path := top + "/" + strings.ReplaceAll(c.path, " ", ":"+top+"/")
		if got := strings.TrimPrefix(OnWindows(c.word, path), top+"/"); got != c.want {
			t.Errorf("%s with %s on the PATH: got %q, want %q", c.word, c.path, got, c.want)
		}
	}
}
