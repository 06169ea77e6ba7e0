package project

// ByColumn is a setting for each of a table's columns. In YAML, one value stands for that of every column.
type ByColumn map[string]Written

// EveryColumn is the key of the setting for the columns that have none of their own.
const EveryColumn = "*"

// Of returns a column's setting.
func (b ByColumn) Of(column string) (Written, bool) {
	if own, ok := b[column]; ok {
		return own, true
	}
	common, ok := b[EveryColumn]
	return common, ok
}
