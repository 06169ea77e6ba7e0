package project

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// FolderColumn is the column of a sweep's table that names each branch's folder.
const FolderColumn = "branch_folder"

const (
	plainKey       = "value" // of a list whose items are no rows
	longestKeyText = 10_000  // bytes, as a key is also a variable of the environment
	longestLegible = 40      // bytes of a folder's name, before its hash
	keyVariable    = "REPRINT_KEY_"
)

// Branch is one run of a sweep.
type Branch struct {
	// ID names its folder on any system, and follows from its keys alone.
	ID   string
	Keys *value.Record
	Row  *value.Record // its keys and the other columns of its row
	Item value.Object  // that row as each gave it, with any tables and files that it answers for
	From string        // the sweep whose row that is, if any
}

// branchesOf makes a branch of each row.
func branchesOf(rows value.List, by []string) ([]*Branch, error) {
	branches, rowOf := make([]*Branch, len(rows)), make(map[string]int, len(rows))
	for i, row := range rows {
		branch, err := newBranch(row, by)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		if first, taken := rowOf[branch.ID]; taken {
			return nil, fmt.Errorf("rows %d and %d both have %s, and each branch needs keys of its own", first+1, i+1, branch)
		}
		branches[i], rowOf[branch.ID] = branch, i
	}
	return branches, nil
}

func newBranch(item value.Any, by []string) (*Branch, error) {
	row, isRow := item.(value.Object)
	if !isRow && len(by) == 1 {
		row = new(value.Record).Set(by[0], item)
	} else if !isRow {
		row = new(value.Record).Set(plainKey, item)
	}
	b := &Branch{Keys: new(value.Record), Item: row}
	keys := row.Names()
	if swept, ok := row.(SweptRow); ok {
		b.From, keys = swept.Origin()
	}
	if len(by) > 0 {
		keys = by
	}
	var err error
	if b.Row, err = value.MapMembers(row, asParameter); err != nil {
		return nil, err
	}
	for _, name := range keys {
		key, known, _ := b.Row.Member(name)
		if !known {
			return nil, fmt.Errorf("there is no column %q%s", name, diag.Suggest(name, row.Names()))
		}
		b.Keys.Set(name, key)
	}
	b.ID = branchID(b.Keys)
	return b, b.checkKeys()
}

// asParameter drops what depends on how a file was saved, and refuses what JSON cannot hold.
func asParameter(v value.Any) (value.Any, error) {
	switch v := v.(type) {
	case string:
		return strings.ReplaceAll(v, "\r\n", "\n"), nil
	case nil, bool, int, float64, value.Spelled:
		return v, nil
	}
	data, err := value.JSON(v)
	if err != nil {
		return nil, err
	}
	return value.FromJSON(data)
}

func (b *Branch) checkKeys() error {
	variables := map[string]string{}
	for _, name := range b.Keys.Names() {
		text, variable := b.key(name), variableOf(name)
		switch {
		case name == FolderColumn:
			return fmt.Errorf("no key can be named %s, which is the column that names the branches' folders", name)
		case len(text) > longestKeyText:
			return fmt.Errorf("the key %s is longer than %d bytes; name the columns that tell the rows apart under by", name, longestKeyText)
		case strings.ContainsRune(text, 0):
			return fmt.Errorf("the key %s holds a NUL character", name)
		case variable != "" && variables[variable] != "":
			return fmt.Errorf("the keys %s and %s would both be $%s; rename one", variables[variable], name, variable)
		}
		variables[variable] = name
	}
	return nil
}

// KeyText spells a key exactly. 1, 1.0 and "1" are one key, so no seed moves when a column's type does.
func KeyText(key value.Any) string {
	if digits, isWhole := value.Digits(key); isWhole {
		return digits
	}
	if value.IsMissing(key) {
		return ""
	}
	if x, err := value.Number(key); err == nil {
		return table.FormatNumber(x)
	}
	if text, isText := key.(string); isText {
		return text
	}
	lines, _ := value.JSON(key) // asParameter has seen it
	var line bytes.Buffer
	_ = json.Compact(&line, lines) // likewise
	return line.String()
}

func (b *Branch) key(name string) string {
	key, _, _ := b.Keys.Member(name)
	return KeyText(key)
}

// branchID gives north-1b2c3d4e5f60: what is legible of the keys, and a hash that tells North from north.
func branchID(keys *value.Record) string {
	hash := sha256.New()
	var words []string
	for _, name := range slices.Sorted(slices.Values(keys.Names())) {
		key, _, _ := keys.Member(name)
		if text := KeyText(key); text != "" {
			fmt.Fprintf(hash, "%d:%s%d:%s", len(name), name, len(text), text)
			words = append(words, strings.FieldsFunc(text, isNotPlain)...)
		}
	}
	legible := strings.ToLower(strings.Join(words, "-"))
	legible = strings.TrimSuffix(legible[:min(len(legible), longestLegible)], "-")
	return strings.TrimPrefix(fmt.Sprintf("%s-%x", legible, hash.Sum(nil)[:6]), "-")
}

var branchIDs = lazy.Pattern(`^([a-z0-9-]+-)?[0-9a-f]{12}$`)

// IsBranchID reports whether a name is one that a branch's folder could have.
func IsBranchID(name string) bool { return branchIDs().MatchString(name) }

// Narrowed returns the branch of a sweep with those keys that goes with this one, if its row has them all.
func (b *Branch) Narrowed(keys []string) (*Branch, bool) {
	narrowed := &Branch{Keys: new(value.Record)}
	for _, name := range keys {
		key, known, _ := b.Row.Member(name)
		if !known {
			return nil, false
		}
		narrowed.Keys.Set(name, key)
	}
	narrowed.ID, narrowed.Row = branchID(narrowed.Keys), narrowed.Keys
	return narrowed, len(keys) > 0
}

func isNotPlain(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// variableOf returns "" for a key whose name has nothing that a variable's can.
func variableOf(key string) string {
	words := strings.FieldsFunc(key, isNotPlain)
	if len(words) == 0 || strings.ContainsFunc(key, func(r rune) bool { return r > unicode.MaxASCII }) {
		return ""
	}
	return keyVariable + strings.ToUpper(strings.Join(words, "_"))
}

// Variables returns the keys as entries of an environment, where no shell takes them for code.
func (b *Branch) Variables() (entries []string) {
	for _, name := range b.Keys.Names() {
		if variable := variableOf(name); variable != "" {
			entries = append(entries, variable+"="+b.key(name))
		}
	}
	return entries
}

// String gives region=north, alpha=0.1.
func (b *Branch) String() string {
	pairs := make([]string, len(b.Keys.Names()))
	for i, name := range b.Keys.Names() {
		pairs[i] = forMessage(name) + "=" + forMessage(b.key(name))
	}
	return strings.Join(pairs, ", ")
}

func forMessage(text string) string {
	if short := fmt.Sprintf("%.60s", text); short != text {
		text = short + "…"
	}
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(",;=[]", r) }) {
		return strconv.Quote(text)
	}
	return text
}
