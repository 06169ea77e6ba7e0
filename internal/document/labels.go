package document

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// target is a Label with what is needed to name and number it.
type target struct {
	*Label
	pos              diag.Pos
	suffix           string // of the ids in its turn of a loop
	about            string // from which an ID is made if the author gave none
	numbered         bool   // of a heading: if its page numbers sections
	heading          *Heading
	depth            int // of a heading: 1 for a chapter's
	startsAppendices bool
	isAppendix       bool      // or lies within one
	isSection        bool      // or was, before its heading became a title
	title            []Inline  // what a reference shows if there is neither a number nor a heading
	lead             *Text     // where the thing itself shows its name
	parts            []*target // the floats within a float
}

var idPattern = regexp.MustCompile(`^[\pL\pN][\pL\pN_-]*$`)

func (r *pageResolver) addTarget(t *target) {
	if r.isDraft {
		return // branches may share ids
	}
	t.terms, t.suffix = r.page.Terms, r.current().suffix
	r.targets, r.byLabel[t.Label] = append(r.targets, t), t
	r.claimID(t)
}

// targetOf returns the target that a Label was registered as, or nil in a draft.
func (r *pageResolver) targetOf(label *Label) *target {
	return r.byLabel[label]
}

func (r *pageResolver) claimID(t *target) {
	written := t.ID
	if written == "" {
		return
	}
	t.ID += t.suffix
	switch first := r.byID[t.ID]; {
	case r.file.IsPandoc() && first != nil:
		r.faults.Notef(t.pos, "the id %s is already used at %s, where links to it lead", t.ID, first.pos)
	case r.file.IsPandoc() && len(written) <= 2*mostID && !strings.ContainsAny(t.ID, `/\`):
		r.byID[t.ID] = t
		return
	case !isID(written):
		r.faults.Addf(t.pos, "the id %q may hold only letters, digits, - and _, and at most 100 of them", written)
	case first != nil:
		r.faults.Addf(t.pos, "the id %s is already used at %s", t.ID, first.pos)
	case markup.IsReference(t.ID) && t.Kind == "":
		r.faults.Addf(t.pos, "only a %s can have an id that starts as %s does", kindOf(t.ID).noun(), written)
	case markup.IsReference(t.ID) && kindOf(t.ID) != t.Kind:
		r.faults.Addf(t.pos, "the id of this %s should start with %s, not as %s does", t.Kind.noun(), t.Kind.prefix(), written)
	default:
		r.byID[t.ID] = t
		return
	}
	t.ID = ""
}

// addFloat registers a figure, chart, table or widget.
func (r *pageResolver) addFloat(float *Float, kind LabelKind, about string) {
	r.takeCaptionLabel(float)
	if float.Kind = kind; r.isPandoc && kindOf(float.ID).isFloat() {
		float.Kind = kindOf(float.ID)
	}
	r.addTarget(&target{Label: &float.Label, pos: float.Pos, about: about, numbered: r.isNumbered(float)})
}

// isNumbered follows Quarto in its files, where a caption alone gives no number.
func (r *pageResolver) isNumbered(float *Float) bool {
	return kindOf(float.ID) != "" || float.Caption != nil && !r.file.IsPandoc()
}

// dropTarget forgets a heading that has left the page, and leads the links to it to another anchor.
func (r *pageResolver) dropTarget(heading *Heading, anchor string) *target {
	r.targets = slices.DeleteFunc(r.targets, func(t *target) bool { return t.heading == heading })
	id := cmp.Or(heading.ID, r.slug(&target{about: Fixed(heading.Content), isSection: true}))
	successor := &target{Label: &Label{ID: anchor, terms: r.page.Terms}, heading: heading}
	if r.byID[id] == nil || heading.ID != "" {
		r.byID[id] = successor
	}
	return successor
}

// nameTargets gives an ID to all that lacks one. It comes from what the thing is and
// not from its place, so that adding another leaves links and file names as they were.
func (r *pageResolver) nameTargets() {
	repeats := map[string]int{}
	for _, t := range r.targets {
		if t.ID != "" {
			continue
		}
		base := cmp.Or(strings.TrimPrefix(r.slug(t)+t.suffix, "-"), t.Kind.noun(), "section")
		for t.ID = base; r.byID[t.ID] != nil && r.byID[t.ID].ID != ""; {
			repeats[base]++
			t.ID = base + "-" + strconv.Itoa(repeats[base])
		}
		r.byID[t.ID] = t
	}
}

func (r *pageResolver) slug(t *target) string {
	if r.isPandoc && t.isSection {
		return markup.HeadingID(t.about)
	}
	return slug(t.about)
}

// longestSlug keeps the names of files, in bytes, well within what systems allow.
const longestSlug = 120

// slug makes an ID as GitHub does from a heading.
func slug(text string) string {
	var id strings.Builder
	for _, c := range strings.Trim(text, " …") {
		switch {
		case id.Len() >= longestSlug:
			return id.String()
		case c == ' ' || c == '-':
			id.WriteByte('-')
		case c == '_' || unicode.In(c, unicode.L, unicode.N, unicode.M):
			id.WriteRune(unicode.ToLower(c))
		}
	}
	return id.String()
}

// words joins the words of some expressions and names with spaces.
func words(texts ...string) string {
	return strings.Join(strings.FieldsFunc(strings.Join(texts, " "), func(c rune) bool {
		return c != '_' && !unicode.In(c, unicode.L, unicode.N)
	}), " ")
}

// mostID is counted apart, as a pattern that counts takes milliseconds to compile at every start.
const mostID = 100

func isID(text string) bool {
	return utf8.RuneCountInString(text) <= mostID && idPattern.MatchString(text)
}
