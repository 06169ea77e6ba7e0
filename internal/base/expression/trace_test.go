package expression

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/value"
)

func notAResult(name string) bool { return name != "fit" }

// Manifests record thresholds under these names, so they may never be spelled otherwise.
func TestGivensByName(t *testing.T) {
	for source, want := range map[string]string{
		`fit.r2 >= 0.5 && [1, 2][0] == 1`:                              ``,
		`fit.r2 >= limits.min`:                                         `limits.min`,
		`fit.r2 >= limit`:                                              `limit`,
		`fit.r2 >= limits["min"] * limits['a b'].c`:                    `limits.min; limits["a b"].c`,
		`0 < params.fit.alpha < fit.p`:                                 `params.fit.alpha`,
		`fit.r2 >= (limits?.min ?? 0.5)`:                               `limits?.min`,
		`fit.r2 >= t[-1].min + t.max[0]`:                               `t.max[0]; t[-1].min`,
		`fit.r2 >= find(t, .name == params.fit.kind).min`:              `find(t, .name == params.fit.kind).min`,
		`fit.r2 >= (t | filter(.name == 'a') | first()).min`:           `first(filter(t, .name == "a")).min`,
		`let l = limits; let m = l.min; fit.r2 >= m`:                   `limits.min`,
		`let k = "a"; let r = find(t, .name == k); fit.r2 >= r.min`:    `find(t, .name == "a").min`,
		`let r = find(t, .name == fit.best); fit.r2 >= r.min`:          `t.min; t.name`,
		`all(filter(t, .on), fit.r2 >= .min)`:                          `filter(t, .on).min`,
		`all(fit.rows, .r2 >= limits[.name].min)`:                      `limits[*].min`,
		`all(fit.rows, let n = .name; .r2 >= find(t, .name == n).min)`: `t.min; t.name`,
		`len(filter(t, .min > fit.r2)) < len(u)`:                       `len(u); t.min`,
		`count(t, fit.ok) > 1`:                                         `t`,
		`fit.r2 >= (fit.big ? limits.a : limits.b).min`:                `limits.a.min; limits.b.min`,
		`fit.ok && all(t, .x < sqrt(limits.max))`:                      `limits.max; t.x`,
		`fit.r2 >= {a: limits.a, b: fit.b}.a + sum(t.x[:fit.n])`:       `limits.a; t.x`,
	} {
		givens, err := Givens(source, notAResult)
		var names []string
		for _, given := range givens {
			names = append(names, given.Name())
		}
		if got := strings.Join(names, "; "); got != want || err != nil {
			t.Errorf("%s reads %s (%v), want %s", source, got, err, want)
		}
	}
}

func TestGivensOfLetsThatDouble(t *testing.T) {
	for _, doubling := range []string{"let v%d = v%d[v%[2]d.k]; ", "let v%d = fit.ok ? v%d.a : v%[2]d.b; "} {
		source := "let v0 = limits; "
		for i := range 60 {
			source += fmt.Sprintf(doubling, i+1, i)
		}
		givens, err := Givens(source+"fit.r2 > v60", notAResult)
		if err != nil || len(givens) == 0 || len(givens) > 2*mostCandidates {
			t.Errorf("%s gives %d givens: %v", doubling, len(givens), err)
		}
	}
}

// randomNumber writes an expression whose value is a number.
func randomNumber(random *rand.Rand, depth int) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	text := pick("fit.x", "limits.a.min", `limits["in"].min`, "limits[fit.kind].min", "t[0].min", "t.max[fit.x]", "t[fit.x].max", "1")
	if depth > 0 {
		text = pick("(@ - @)", "max(@, @)", "(@ > @ ? limits.a : limits.in).max", "(find(t, .min >= @)?.max ?? @)",
			"count(t, .max > @)", "len(filter(t, .min > @))", "sum(filter(t, .max >= @), .min)", "[@, @][fit.x]", "{k: @}.k",
			"(let $ = @; $ * @)", "(let $ = t; sortBy($, .min * @)[0].max)", "(let $ = limits[fit.kind]; $.max + @)", "sum(map(t[fit.x:], .min + @))")
	}
	text = strings.ReplaceAll(text, "$", fmt.Sprint("v", random.Uint32()))
	for strings.Contains(text, "@") {
		text = strings.Replace(text, "@", randomNumber(random, random.IntN(depth)), 1)
	}
	return text
}

func TestOnlyAnEditOfAGivenChangesTheValue(t *testing.T) {
	const shape = `{"fit": {"x": %d, "kind": %q}, "limits": {"a": {"min": %d, "max": %d}, "in": {"min": %d, "max": %d}, "unread": %d},
		"t": [{"min": %d, "max": %d}, {"min": %d, "max": %d}]}`
	random := rand.New(rand.NewPCG(5, 6))
	changedValues, ignoredEdits := 0, 0
	for range 1000 {
		source := randomNumber(random, 3)
		givens, err := Givens(source, notAResult)
		if err != nil {
			t.Fatal(err)
		}
		program, _ := Compile(source) // Givens has
		cells := []value.Any{random.IntN(2), []string{"a", "in"}[random.IntN(2)]}
		for range 9 {
			cells = append(cells, random.IntN(4))
		}
		evaluate := func() (outcome, read string) {
			scope, _ := value.FromJSON(fmt.Appendf(nil, shape, cells...))
			for _, given := range givens {
				v, _ := given.Eval(scope.(value.Object))
				spelled, _ := value.JSON(v)
				read += string(spelled) + ";"
			}
			return fmt.Sprint(program.Eval(scope.(value.Object))), read
		}
		outcome, read := evaluate()
		cells[2+random.IntN(9)] = 7
		editedOutcome, editedRead := evaluate()
		switch {
		case outcome != editedOutcome && read == editedRead:
			t.Fatalf("%s went from %s to %s, and its givens stayed %s", source, outcome, editedOutcome, read)
		case outcome != editedOutcome:
			changedValues++
		case read == editedRead:
			ignoredEdits++
		}
	}
	if changedValues < 100 || ignoredEdits < 100 {
		t.Errorf("only %d edits changed a value, and %d were ignored", changedValues, ignoredEdits)
	}
}
