package sheet

import (
	"fmt"
	"time"

	"github.com/parquet-go/parquet-go/format"

	"github.com/reprint-reports/reprint/compute/sheet/parquetfile"
)

// parquetLeaf is a column as it is stored, with how to spell its values.
type parquetLeaf struct {
	parquetfile.Column
	spell      func(parquetfile.Value) string
	countsTime bool // its integers are periods or durations
}

func parquetLeaves(file *parquetfile.File) ([]parquetLeaf, error) {
	meanings, err := arrowMeanings(file)
	if err != nil {
		return nil, err
	} else if len(meanings) != len(file.Columns) {
		meanings = make([]arrowMeaning, len(file.Columns))
	}
	leaves := make([]parquetLeaf, len(file.Columns))
	for i, column := range file.Columns {
		leaves[i] = parquetLeaf{Column: column, spell: parquetSpeller(column)}
		if err := leaves[i].adopt(meanings[i]); err != nil {
			return nil, fmt.Errorf("column %q: %w", column.Name(), err)
		}
	}
	return leaves, nil
}

func (l *parquetLeaf) adopt(meaning arrowMeaning) error {
	stamp, isStamp := l.Meaning.(*format.TimestampType)
	switch {
	case l.Kind != format.Int64:
	case isStamp && stamp.IsAdjustedToUTC && meaning.zone != "":
		zone, err := zoneNamed(meaning.zone)
		l.spell = func(v parquetfile.Value) string {
			return spellInZone(sinceEpoch(v.Int(), stamp.Unit.Value.Duration()), zone)
		}
		return err
	case meaning.duration != 0:
		l.countsTime = true
		l.spell = func(v parquetfile.Value) string { return spellElapsed(v.Int(), meaning.duration) }
	case meaning.period != "":
		spell, err := periodSpeller(meaning.period)
		l.countsTime = true
		l.spell = func(v parquetfile.Value) string { return spell(v.Int()) }
		return err
	}
	return nil
}

func sinceEpoch(count int64, unit time.Duration) time.Time {
	if unit >= time.Second {
		return time.Unix(count*int64(unit/time.Second), 0).UTC()
	}
	perSecond := int64(time.Second / unit)
	return time.Unix(count/perSecond, count%perSecond*int64(unit)).UTC()
}

func spellInZone(t time.Time, zone *time.Location) string {
	if _, offset := t.In(zone).Zone(); offset%60 != 0 { // an old local time, whose seconds ISO 8601 has no place for
		zone = time.FixedZone("", offset-offset%60)
	}
	return t.In(zone).Format(time.RFC3339Nano)
}

// spellElapsed spells a length of time as hours, minutes and seconds: 30:00:00.
func spellElapsed(count int64, unit time.Duration) string {
	sign := ""
	if count < 0 {
		sign, count = "-", -count
	}
	t := sinceEpoch(count, unit)
	return fmt.Sprintf("%s%02d:%s", sign, t.Unix()/3600, t.Format("04:05.999999999"))
}
