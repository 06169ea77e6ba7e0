package frozen

import "bytes"

// Conflicted reports whether git left the marks of a merge conflict in a file.
func Conflicted(data []byte) bool {
	opened := bytes.HasPrefix(data, []byte("<<<<<<< ")) || bytes.Contains(data, []byte("\n<<<<<<< "))
	return opened && bytes.Contains(data, []byte("\n>>>>>>> "))
}

// conflictSides returns the file as each of the two branches had it.
func conflictSides(data []byte) [2][]byte {
	var sides [2][]byte
	ours, theirs := true, true
	for line := range bytes.Lines(data) {
		switch string(line[:min(len(line), 7)]) {
		case "<<<<<<<":
			ours, theirs = true, false
		case "|||||||":
			ours, theirs = false, false
		case "=======":
			ours, theirs = false, true
		case ">>>>>>>":
			ours, theirs = true, true
		default:
			for i, keep := range []bool{ours, theirs} {
				if keep {
					sides[i] = append(sides[i], line...)
				}
			}
		}
	}
	return sides
}
