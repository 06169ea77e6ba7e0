package parquetfile

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"
)

// Column is a leaf of a file's schema.
type Column struct {
	Path    []string
	Kind    format.Type             // how its values are stored
	Meaning format.LogicalTypeValue // nil if they mean no more than that

	index    int
	length   int   // of a FixedLenByteArray
	lists    uint8 // how many of the path's fields repeat
	optional uint8 // how many of them may be absent or empty
}

// Name is the column's path, joined by dots.
func (c Column) Name() string { return strings.Join(c.Path, ".") }

// IsList reports whether a row can have several values in the column.
func (c Column) IsList() bool { return c.lists > 0 }

// width is the number of bytes in a value, or 0 if that varies.
func (c Column) width() int {
	return [...]int{
		format.Boolean: 1, format.Int32: 4, format.Int64: 8, format.Int96: 12,
		format.Float: 4, format.Double: 8, format.ByteArray: 0, format.FixedLenByteArray: c.length,
	}[c.Kind]
}

var errSchema = errors.New("its schema is broken")

// schemaWalk reads a tree that is stored as a list, with each parent before its children.
type schemaWalk struct {
	left    []format.SchemaElement
	columns []Column
}

func columnsOf(schema []format.SchemaElement) ([]Column, error) {
	if len(schema) == 0 {
		return nil, errSchema
	}
	walk := schemaWalk{left: schema[1:]}
	err := walk.children(Column{}, schema[0].NumChildren.V)
	return walk.columns, err
}

func (w *schemaWalk) children(parent Column, count int32) error {
	for range count {
		if len(w.left) == 0 || len(parent.Path) == math.MaxUint8 {
			return errSchema
		}
		field := w.left[0]
		w.left = w.left[1:]
		if err := w.add(parent.child(field), field); err != nil {
			return err
		}
	}
	return nil
}

func (c Column) child(field format.SchemaElement) Column {
	c.Path = append(slices.Clip(c.Path), field.Name)
	if field.RepetitionType.V != format.Required {
		c.optional++
	}
	if field.RepetitionType.V == format.Repeated {
		c.lists++
	}
	return c
}

func (w *schemaWalk) add(c Column, field format.SchemaElement) error {
	if !field.Type.Valid {
		return w.children(c, field.NumChildren.V)
	}
	c.Kind, c.Meaning, c.index, c.length = field.Type.V, meaningOf(field), len(w.columns), int(field.TypeLength.V)
	if c.Kind < format.Boolean || c.Kind > format.FixedLenByteArray || c.Kind == format.FixedLenByteArray && c.length <= 0 {
		return errSchema
	}
	w.columns = append(w.columns, c)
	return nil
}

func meaningOf(field format.SchemaElement) format.LogicalTypeValue {
	if field.LogicalType.Value != nil || !field.ConvertedType.Valid {
		return field.LogicalType.Value
	}
	milliseconds, microseconds := format.TimeUnit{Value: &format.MilliSeconds{}}, format.TimeUnit{Value: &format.MicroSeconds{}}
	// Older writers have another set of names for the meanings.
	return map[deprecated.ConvertedType]format.LogicalTypeValue{ //nolint:exhaustive // the others are for groups, or say nothing of a value
		deprecated.UTF8:            &format.StringType{},
		deprecated.Enum:            &format.EnumType{},
		deprecated.Json:            &format.JsonType{},
		deprecated.Bson:            &format.BsonType{},
		deprecated.Decimal:         &format.DecimalType{Scale: field.Scale.V, Precision: field.Precision.V},
		deprecated.Date:            &format.DateType{},
		deprecated.TimeMillis:      &format.TimeType{IsAdjustedToUTC: true, Unit: milliseconds},
		deprecated.TimeMicros:      &format.TimeType{IsAdjustedToUTC: true, Unit: microseconds},
		deprecated.TimestampMillis: &format.TimestampType{IsAdjustedToUTC: true, Unit: milliseconds},
		deprecated.TimestampMicros: &format.TimestampType{IsAdjustedToUTC: true, Unit: microseconds},
		deprecated.Uint8:           &format.IntType{BitWidth: 8},
		deprecated.Uint16:          &format.IntType{BitWidth: 16},
		deprecated.Uint32:          &format.IntType{BitWidth: 32},
		deprecated.Uint64:          &format.IntType{BitWidth: 64},
		deprecated.Int8:            &format.IntType{BitWidth: 8, IsSigned: true},
		deprecated.Int16:           &format.IntType{BitWidth: 16, IsSigned: true},
		deprecated.Int32:           &format.IntType{BitWidth: 32, IsSigned: true},
		deprecated.Int64:           &format.IntType{BitWidth: 64, IsSigned: true},
	}[field.ConvertedType.V]
}
