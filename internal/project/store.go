package project

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// Store is where a team keeps large results, caches and finished runs.
type Store struct {
	At    Written `yaml:"at,shorthand"` // a folder, or s3://BUCKET/PREFIX
	Above Size    `yaml:"above"`        // see MostCommitted
}

const (
	// BucketScheme starts the address of a store in S3.
	BucketScheme = "s3://"
	// MostInGit is the size of a file from which git hosts refuse it.
	MostInGit = 100 << 20

	usualAbove = 10 << 20
)

// IsSet reports whether the project has a store.
func (s Store) IsSet() bool { return s.At.Text != "" }

// MostCommitted is the size above which a result goes to the store in place of git.
func (s Store) MostCommitted() int64 { return int64(cmp.Or(s.Above, usualAbove)) }

// StoredReader returns a large result by its hash. The name is for showing progress.
type StoredReader func(name, hash string) ([]byte, error)

var bucketAddress = lazy.Pattern(`^s3://([a-z0-9][a-z0-9.-]{1,61}[a-z0-9])(?:/([\w./-]*))?$`)

// SplitBucket returns the parts of s3://BUCKET/PREFIX. The prefix is empty, or ends in a slash.
func SplitBucket(address string) (bucket, prefix string, err error) {
	match := bucketAddress().FindStringSubmatch(strings.TrimSuffix(address, "/"))
	if match == nil || match[2] == "." || match[2] != "" && !fs.ValidPath(match[2]) {
		return "", "", fmt.Errorf("expected a bucket such as s3://team-results/rents, in letters, digits, dots and hyphens, not %q", address)
	}
	return match[1], strings.TrimPrefix(match[2]+"/", "/"), nil
}

// CheckStoreAddress says why a text names no store.
func CheckStoreAddress(address string) error {
	if strings.HasPrefix(address, BucketScheme) {
		_, _, err := SplitBucket(address)
		return err
	}
	if strings.Contains(address, "://") {
		return fmt.Errorf("expected a folder or s3://BUCKET/PREFIX, not %q; a server other than Amazon's is named by the variable AWS_ENDPOINT_URL", address)
	}
	return nil
}

// check looks at nothing but the text, as a stranger may have written it.
func (s Store) check(faults *diag.List, key diag.Pos) {
	if err := CheckStoreAddress(s.At.Text); err != nil {
		faults.Addf(s.At.Pos, "store: %v", err)
	}
	if s.Above != 0 && !s.IsSet() {
		faults.Addf(key, "store: add \"at:\" with a folder or s3://BUCKET/PREFIX")
	}
	if s.Above > MostInGit {
		faults.Addf(key, "store: above can be %d MB at most, as git hosts refuse a larger file", MostInGit>>20)
	}
}
