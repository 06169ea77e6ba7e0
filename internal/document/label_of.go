package document

func (l *Label) ownLabel() *Label { return l }

// LabelOf returns the Label of a block that has one, or nil.
func LabelOf(block Block) *Label {
	if labelled, ok := block.(interface{ ownLabel() *Label }); ok {
		return labelled.ownLabel()
	}
	return nil
}
