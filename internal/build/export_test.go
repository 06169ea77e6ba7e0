package build

// RedlineOf is Workspace.Redline for two projects as they were read.
func RedlineOf(old, now *Source, format, edition string) (Redline, error) {
	return redlineOf(old.revision("the old version"), now.revision("the new version"), format, edition)
}
