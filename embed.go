// Package reprint holds the files that the binary carries.
package reprint

import "embed"

// Theme holds templates/ and assets/, which a project overrides file by file.
//
//go:embed templates assets
var Theme embed.FS

// Studies holds content/, from which init copies a study.
//
//go:embed all:content
var Studies embed.FS

// Source holds the code of the built-in steps and the versions of their libraries, which enter the steps' keys.
//
//go:embed go.mod compute/*/*.go compute/*/*.s compute/*/*.zst compute/*/*/*.go compute/*/*/*/*.go
var Source embed.FS
