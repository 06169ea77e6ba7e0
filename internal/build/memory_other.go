//go:build !linux

package build

func askForHugePages(int64) {}
