//go:build services && unix

package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/fixture"
)

const postgresPassword = "tide/7-Lant3rn"

// postgres is a server of one test's own, on loopback and on a Unix socket in dir.
type postgres struct {
	dir  string
	port int
	stop func()
}

func startPostgres(t *testing.T) *postgres {
	t.Helper()
	fixture.Program(t, "psql")
	program, err := filepath.EvalSymlinks(fixture.Program(t, "postgres"))
	must(t, err)
	dir, err := os.MkdirTemp("", "pg") // a test's own folder is too long for a socket
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	bin, owner := filepath.Dir(program), &syscall.SysProcAttr{}
	if os.Geteuid() == 0 {
		bin, owner.Credential = handToNobody(t, filepath.Dir(bin), dir)
	}
	command := func(name string, args ...string) *exec.Cmd {
		c := exec.Command(filepath.Join(bin, name), args...)
		c.Dir, c.SysProcAttr = dir, owner
		return c
	}
	writeFiles(t, dir, map[string]string{"password": postgresPassword})
	if output, err := command("initdb", "-D", "data", "-U", "ann", "-A", "scram-sha-256", "--pwfile", "password", "--no-sync", "--no-locale").CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v\n%s", err, output)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	p := &postgres{dir: dir, port: listener.Addr().(*net.TCPAddr).Port}
	must(t, listener.Close())
	server := command("postgres", "-D", "data", "-h", "127.0.0.1", "-p", strconv.Itoa(p.port), "-k", dir, "-F")
	must(t, server.Start())
	p.stop = func() { _, _ = server.Process.Signal(os.Interrupt), server.Wait() } // it may have ended already
	t.Cleanup(p.stop)
	for tries := 0; p.psql("select 1") != nil; tries++ {
		if tries == 600 {
			t.Fatal(p.psql("select 1"))
		}
		time.Sleep(100 * time.Millisecond)
	}
	return p
}

// handToNobody gives an ordinary user a copy of the installation, as PostgreSQL does not run as root, and root's folders are private.
func handToNobody(t *testing.T, prefix, dir string) (bin string, credential *syscall.Credential) {
	t.Helper()
	nobody, err := user.Lookup("nobody")
	must(t, err)
	uid, _ := strconv.Atoi(nobody.Uid)
	gid, _ := strconv.Atoi(nobody.Gid)
	must(t, os.Chown(dir, uid, gid))
	bin, credential = filepath.Join(prefix, "bin"), &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	if _, err := os.Stat(filepath.Join(prefix, "conda-meta")); err != nil {
		return bin, credential // the system's own is open to all
	}
	must(t, os.Mkdir(filepath.Join(dir, "bin"), 0o755))
	must(t, exec.Command("cp", filepath.Join(bin, "initdb"), filepath.Join(bin, "postgres"), filepath.Join(dir, "bin")).Run())
	must(t, exec.Command("cp", "-R", filepath.Join(prefix, "lib"), filepath.Join(prefix, "share"), dir).Run())
	return filepath.Join(dir, "bin"), credential
}

func (p *postgres) psql(sql string) error {
	c := exec.Command("psql", "-X", "-h", "127.0.0.1", "-p", strconv.Itoa(p.port), "-U", "ann", "-d", "postgres", "-c", sql)
	c.Env = append(os.Environ(), "PGPASSWORD="+postgresPassword)
	if output, err := c.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}

const salesProject = `steps:
  by_url:
    run: psql "$DATABASE_URL" --csv -c 'select * from sales order by amount' > "$REPRINT_OUT/rows.csv"
    refresh: 1d
  by_socket:
    run: psql --csv -c 'select * from sales order by amount' > "$REPRINT_OUT/rows.csv"
  copy:
    run: cp "$REPRINT_NEEDS/by_url/rows.csv" "$REPRINT_OUT"
    needs: [by_url]
`

func TestPostgresService(t *testing.T) {
	server := startPostgres(t)
	for _, observer := range []string{"on", "off"} {
		t.Run("observer "+observer, func(t *testing.T) {
			t.Setenv("REPRINT_OBSERVER", observer)
			reportFromPostgres(t, server)
		})
	}
}

func reportFromPostgres(t *testing.T, server *postgres) {
	must(t, server.psql("drop table if exists sales; create table sales (region text, amount int); insert into sales values ('north', 1)"))
	dir := t.TempDir()
	dotEnv := fmt.Sprintf("DATABASE_URL=postgres://ann:%s@127.0.0.1:%d/postgres\nPGHOST=%s\nPGPORT=%[2]d\nPGUSER=ann\nPGDATABASE=postgres\nPGPASSWORD=%[4]s\n",
		strings.ReplaceAll(postgresPassword, "/", "%2F"), server.port, server.dir, postgresPassword)
	writeFiles(t, dir, map[string]string{
		".env": dotEnv, "reprint.yaml": salesProject,
		"content/index.md": "# Sales\n\nRows: {{ len(copy.rows) }} and {{ len(by_socket.rows) }}, as of {{ day(history.copy.data_changed) }}.\n",
	})
	says := func(text, want string) {
		t.Helper()
		if !strings.Contains(text, want) || strings.Contains(text, "Lant3rn") {
			t.Fatalf("want %q, and no password, in:\n%s", want, text)
		}
	}
	reprint := func(args ...string) string { return runCommand(t, append(args, "-C", dir)...) }
	fails := func(args ...string) string {
		t.Helper()
		output, err := exec.Command("reprint", append(args, "-C", dir)...).CombinedOutput()
		if err == nil {
			t.Fatalf("reprint %v passed:\n%s", args, output)
		}
		return string(output)
	}
	reprint("build")
	says(readFile(t, dir, "public/index.md"), "Rows: 1 and 1, as of ")
	if status := reprint("status"); strings.Count(status, "live: last changed") != 2 || strings.Count(status, "as current as the live") != 1 {
		t.Fatalf("both ways to the server make a step live:\n%s", status)
	}

	before, err := readTree(dir)
	must(t, err)
	says(reprint("build", "--refresh"), "by_socket: its results are the same as before")
	after, err := readTree(dir)
	must(t, err)
	if differing := differingFiles(before, after); len(differing) > 0 {
		t.Fatalf("equal rows changed %v", differing)
	}

	must(t, server.psql("insert into sales values ('south', 2)"))
	says(reprint("check"), "their sources may have changed")
	says(reprint("build", "--refresh"), "run   copy: the result of by_url changed")
	says(readFile(t, dir, "public/index.md"), "Rows: 2 and 2")

	// Only psql reads this variable, and it leads to other rows.
	writeFiles(t, dir, map[string]string{".env": strings.Replace(dotEnv, "PGDATABASE=postgres", "PGDATABASE=template1", 1)})
	says(reprint("status"), "the variable PGDATABASE changed")
	writeFiles(t, dir, map[string]string{".env": dotEnv})

	must(t, server.psql("insert into sales values ('"+postgresPassword+"', 3)"))
	says(fails("build", "--refresh"), "into rows.csv, so its results are not kept")
	says(readFile(t, dir, "compute/frozen/by_url/rows.csv"), "south,2")

	// A clone has no password, and needs none to check.
	must(t, os.Remove(filepath.Join(dir, ".env")))
	must(t, os.RemoveAll(filepath.Join(dir, ".reprint")))
	says(reprint("check"), "are current")
}
