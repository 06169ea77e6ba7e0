package frozen

import "bytes"

// AsWritten undoes what git did to the line ends of a result that had the given hash.
// If more than that was changed, it returns the data as it is, and false.
func AsWritten(data []byte, hash string) ([]byte, bool) {
	if ExactHash(data) == hash {
		return data, true
	}
	unix := withoutCR(data)
	if ExactHash(unix) == hash {
		return unix, true
	}
	windows := bytes.ReplaceAll(unix, lf, crlf)
	if ExactHash(windows) == hash {
		return windows, true
	}
	return data, false
}

// SameLines reports whether two files are equal but for what git does to line ends, in text of any encoding.
func SameLines(a, b []byte) bool {
	return bytes.Equal(a, b) || !hasNUL(a) && bytes.Equal(withoutCR(a), withoutCR(b))
}

// Fragile reports whether git could change a file's line ends so that AsWritten cannot undo it, as when they are mixed.
func Fragile(data []byte) bool { return !hasNUL(data) && !hasOneLineEnd(data) }

// A step with a Fragile result has an AttributesFile beside its manifest, which holds KeepBytes.
const (
	AttributesFile = ".gitattributes"
	KeepBytes      = "* -text\n"
)

// MayBeConverted reports whether git could have given a file its line ends.
// It leaves them all alike, and only in what it takes for text.
func MayBeConverted(data []byte) bool {
	controls := 0
	for _, b := range data {
		if b == 0x7f || b < ' ' && bytes.IndexByte([]byte("\b\t\n\f\r\x1a\x1b"), b) < 0 {
			controls++
		}
	}
	const textPerControl = 128
	hasLoneCR := bytes.Count(data, []byte("\r")) > bytes.Count(data, crlf)
	return !hasNUL(data) && !hasLoneCR && controls*textPerControl <= len(data) && hasOneLineEnd(data)
}

func hasOneLineEnd(data []byte) bool {
	windows := bytes.Count(data, crlf)
	return windows == 0 || windows == bytes.Count(data, lf) && !bytes.Contains(data, []byte("\r\r\n"))
}
