//go:build !windows

package software

func registered(string) string { return "" }
