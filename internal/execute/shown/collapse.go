package shown

import "slices"

// Collapsed returns outputs in which code has taken in the text and the code that follow it, as with knitr's option collapse.
func Collapsed(outputs []Output) (joined []Output) {
	for _, output := range outputs {
		last := len(joined) - 1
		isText := output.Kind == Text || output.Kind == Message || output.Kind == Error
		if last >= 0 && joined[last].Kind == Code && (isText || output.Kind == Code && output.Language == joined[last].Language) {
			joined[last].Lines = append(joined[last].Lines, output.Lines...)
			continue
		}
		output.Lines = slices.Clone(output.Lines)
		joined = append(joined, output)
	}
	return joined
}
