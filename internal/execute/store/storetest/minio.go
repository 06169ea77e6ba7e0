package storetest

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// The bucket that a Server has, and the made-up keys that it takes.
const (
	Bucket    = "team"
	KeyID     = "test-key"
	KeySecret = "test-secret"
	Region    = "eu-test-1"
)

// Server starts MinIO on loopback until the test ends, and returns its address.
func Server(t testing.TB) string {
	t.Helper()
	fixture.Program(t, "minio")
	dir := t.TempDir()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().String()
	_ = listener.Close() // it only found a port
	if err := os.MkdirAll(filepath.Join(dir, "data", Bucket), 0o777); err != nil {
		t.Fatal(err)
	}
	server := exec.Command("minio", "server", "--quiet", "--address", address, filepath.Join(dir, "data"))
	server.Env = []string{
		"HOME=" + dir, "MINIO_ROOT_USER=" + KeyID, "MINIO_ROOT_PASSWORD=" + KeySecret, "MINIO_SITE_REGION=" + Region,
		"MINIO_UPDATE=off", "MINIO_BROWSER=off", "MINIO_CALLHOME_ENABLE=off", // so it opens no other socket
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	for range 1200 {
		if response, err := http.Get("http://" + address + "/minio/health/cluster"); err == nil {
			_ = response.Body.Close()
			if response.StatusCode == http.StatusOK {
				return "http://" + address
			}
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Fatal("MinIO did not start")
	return ""
}
