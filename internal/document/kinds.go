package document

import (
	"strings"

	"github.com/reprint-reports/reprint/internal/base/terms"
)

// referable lists what can be numbered and referred to, by the start of its id.
var referable = map[string]LabelKind{
	"fig": FigureLabel, "tbl": TableLabel, "eq": EquationLabel, "sec": SectionLabel, "lst": ListingLabel,
	"thm": "Theorem", "lem": "Lemma", "cor": "Corollary", "prp": "Proposition", "cnj": "Conjecture", "def": "Definition",
	"exm": "Example", "exr": "Exercise", "sol": "Solution", "rem": "Remark", "alg": "Algorithm", "hyp": "Hypothesis",
	"nte": "Note", "tip": "Tip", "wrn": "Warning", "imp": "Important", "cau": "Caution",
}

var kindTerms = map[string]terms.Term{
	"figure": terms.Figure, "table": terms.Table, "equation": terms.Equation, "section": terms.Section, "listing": terms.Listing,
	"chapter": terms.Chapter, "appendix": terms.Appendix, "theorem": terms.Theorem, "lemma": terms.Lemma, "corollary": terms.Corollary,
	"proposition": terms.Proposition, "conjecture": terms.Conjecture, "definition": terms.Definition, "example": terms.Example,
	"exercise": terms.Exercise, "solution": terms.Solution, "remark": terms.Remark, "algorithm": terms.Algorithm,
	"hypothesis": terms.Hypothesis, "proof": terms.Proof, "note": terms.Note, "tip": terms.Tip, "warning": terms.Warning,
	"important": terms.Important, "caution": terms.Caution, "details": terms.Details,
}

func (k LabelKind) term() terms.Term { return kindTerms[k.noun()] }

// kindOf returns what an id such as fig-map says that it names, or "".
func kindOf(id string) LabelKind {
	if prefix, _, found := strings.Cut(id, "-"); found {
		return referable[prefix]
	}
	return ""
}

// prefix returns how the ids of a kind start, or "".
func (k LabelKind) prefix() string {
	for prefix, kind := range referable {
		if kind == k {
			return prefix + "-"
		}
	}
	return ""
}

func (k LabelKind) isFloat() bool { return k == FigureLabel || k == TableLabel || k == ListingLabel }
