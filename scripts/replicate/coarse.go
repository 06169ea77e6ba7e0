package main

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/value"
)

const (
	mostRows      = 200 // fewer than a year has days, or a session has minutes
	mostBytes     = 100_000
	earliestStamp = 1e8 // seconds since 1970; no count in a study is as large
)

var (
	timeOfDay   = regexp.MustCompile(`\d{4}-\d\d-\d\d[T ]\d\d`)
	machinePath = regexp.MustCompile(`(^|[\s"=])(/\w|~/|\.\./|[A-Za-z]:[\\/])`)

	// finerColumns place a row in time, or hold its price.
	finerColumns = []string{"start", "time", "date", "day", "hour", "minute", "second", "open", "close", "price", "vwap"}
)

// checkCoarse refuses a summary that holds a bar, a row for a day, an hour or a minute, or a path of this machine.
// The data's licences let none of those be committed.
func checkCoarse(summary []byte) error {
	if len(summary) > mostBytes {
		return fmt.Errorf("a summary of %d bytes is too long to be one", len(summary))
	}
	parsed, err := value.FromJSON(summary)
	if err != nil {
		return err
	}
	return finer("summary", parsed, false)
}

func finer(name string, v value.Any, isRow bool) error {
	var faults []error
	if items, isList := value.Items(v); isList {
		if len(items) > mostRows {
			return fmt.Errorf("%s has %d rows", name, len(items))
		}
		for _, item := range items {
			if err := finer(name, item, true); err != nil {
				return err
			}
		}
	} else if group, isGroup := v.(value.Object); isGroup {
		for _, key := range group.Names() {
			if isRow && slices.Contains(finerColumns, key) {
				return fmt.Errorf("%s has the column %s", name, key)
			}
			member, _, err := group.Member(key)
			faults = append(faults, err, finer(name+"."+key, member, false))
		}
	} else if text, isText := v.(string); isText && (timeOfDay.MatchString(text) || machinePath.MatchString(text)) {
		return fmt.Errorf("%s is %q, which names a single moment or a path", name, text)
	} else if x, err := value.Number(v); err == nil && math.Abs(x) >= earliestStamp {
		return fmt.Errorf("%s is %g, which could be a time", name, x)
	}
	return errors.Join(faults...)
}
