// Package sheet reads tables as people save them: delimited text in any common dialect,
// plain or packed in gzip, zstd or zip, and xlsx and Parquet. What a file leaves ambiguous is
// an error that names the setting that settles it, never a guess.
package sheet

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/transform"
)

// Options settles what a file leaves open. The zero value suits every unambiguous file.
type Options struct {
	Dates     string `json:"dates,omitempty" yaml:"dates"`           // "dmy", "mdy" or "ymd", for dates such as 03/04/05
	FirstYear int    `json:"first_year,omitempty" yaml:"first_year"` // of the hundred in which years of two digits lie
	Decimal   string `json:"decimal,omitempty" yaml:"decimal"`       // "point" or "comma", for numbers such as 148,855
	Encoding  string `json:"encoding,omitempty" yaml:"encoding"`     // such as "windows-1252", for text that is not Unicode
	Sheet     string `json:"sheet,omitempty" yaml:"sheet"`           // one sheet of a workbook, or one file of a zip archive

	asFlags bool
}

// NameAsFlags makes messages name the settings as a command line takes them, and not as a project file does.
func (o *Options) NameAsFlags() { o.asFlags = true }

// Setting spells the name of a setting, such as drop_bad_rows, for a message.
func (o Options) Setting(key string) string {
	if o.asFlags {
		return "--" + strings.ReplaceAll(key, "_", "-")
	}
	return "`" + key + "`"
}

// Validate reports a setting whose value means nothing.
func (o Options) Validate() error {
	if _, ok := dateOrders[o.Dates]; !ok {
		return fmt.Errorf("%s must be dmy, mdy or ymd, not %q", o.Setting("dates"), o.Dates)
	}
	if o.FirstYear != 0 && (o.FirstYear < 1000 || o.FirstYear > 9000) {
		return fmt.Errorf("%s must be a year such as 1930, not %d", o.Setting("first_year"), o.FirstYear)
	}
	if _, ok := decimals[o.Decimal]; !ok {
		return fmt.Errorf("%s must be point or comma, not %q", o.Setting("decimal"), o.Decimal)
	}
	_, err := o.decoder()
	return err
}

// decoder reads text that has no byte-order mark. It is nil for UTF-8.
func (o Options) decoder() (transform.Transformer, error) {
	if o.Encoding == "" {
		return nil, nil
	}
	encoding, err := htmlindex.Get(o.Encoding)
	if err != nil {
		return nil, fmt.Errorf("%s must be a name such as windows-1252, shift_jis or utf-16le, not %q", o.Setting("encoding"), o.Encoding)
	}
	return encoding.NewDecoder(), nil
}
