package frozen

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

func TestOnlyAFragileResultIsLostToGit(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	pieces := []string{"a", "\xe9", "\r", "\n", "\r\n", "\r\n"}
	fragile := 0
	for range 2000 {
		var written []byte
		for range random.IntN(6) {
			written = append(written, pieces[random.IntN(len(pieces))]...)
		}
		committed := bytes.ReplaceAll(written, crlf, lf)
		if Fragile(written) {
			fragile++
			continue
		}
		for _, cloned := range [][]byte{committed, bytes.ReplaceAll(committed, lf, crlf)} {
			got, intact := AsWritten(cloned, ExactHash(written))
			if !intact || !bytes.Equal(got, written) {
				t.Fatalf("%q is cloned as %q, and read as %q", written, cloned, got)
			}
		}
	}
	if fragile == 0 || fragile > 1000 {
		t.Errorf("%d of 2000 are fragile", fragile)
	}
}

func TestMayBeConverted(t *testing.T) {
	for data, want := range map[string]bool{
		"a\nb\n": true, "a\r\nb\r\n": true, "caf\xe9\r\n": true, "\ta\f\n": true,
		"a\r\nb\n": false, "a\rb\n": false, "a\x00\n": false, "\x0c\n\x0b\t": false,
	} {
		if MayBeConverted([]byte(data)) != want {
			t.Errorf("MayBeConverted(%q) is not %v", data, want)
		}
	}
}
