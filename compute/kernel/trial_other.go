//go:build !amd64

package kernel

func pairsAgree() bool { return false }
