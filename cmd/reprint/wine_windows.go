//go:build wine

package main

import _ "unsafe" // for linkname

// Wine 8 lacks the call with which Go deletes files, and does not say so as an old Windows would.
// This is Go's own switch to the older call. Only scripts/wine.sh builds with it.
//
//go:linkname deletesTheOldWay internal/syscall/windows.TestDeleteatFallback
var deletesTheOldWay bool

func init() { deletesTheOldWay = true }
