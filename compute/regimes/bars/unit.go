package bars

import (
	"fmt"
	"strings"
)

// Unit is what the pages call one of the back-to-back windows that are tested. The capitals are for the start of a sentence.
type Unit struct {
	One         string `json:"unit"`
	Many        string `json:"units"`
	AnyOne      string `json:"a_unit"`
	OneFirst    string `json:"Unit"`
	ManyFirst   string `json:"Units"`
	AnyOneFirst string `json:"A_unit"`
}

// UnitOf names windows of so many bars.
func UnitOf(bars int) Unit {
	name, article := fmt.Sprintf("%d-bar block", bars), "a "
	if bars == 60 {
		name = "hour"
	}
	if bars == 60 || bars == 11 || bars == 18 || name[0] == '8' {
		article = "an "
	}
	capital := func(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
	return Unit{name, name + "s", article + name, capital(name), capital(name + "s"), capital(article + name)}
}
