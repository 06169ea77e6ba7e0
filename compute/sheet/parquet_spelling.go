package sheet

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/parquet-go/parquet-go/format"

	"github.com/reprint-reports/reprint/compute/sheet/parquetfile"
)

func parquetSpeller(column parquetfile.Column) func(parquetfile.Value) string {
	switch meaning := column.Meaning.(type) {
	case *format.DateType:
		return func(v parquetfile.Value) string {
			return time.Unix(v.Int()*secondsPerDay, 0).UTC().Format(time.DateOnly)
		}
	case *format.TimestampType:
		if meaning.IsAdjustedToUTC {
			return timeSpeller(meaning.Unit, time.RFC3339Nano)
		}
		return timeSpeller(meaning.Unit, isoLayout)
	case *format.TimeType:
		return timeSpeller(meaning.Unit, clockLayout)
	case *format.DecimalType:
		return func(v parquetfile.Value) string { return spellDecimal(unscaled(v, column.Kind), int(meaning.Scale)) }
	case *format.Float16Type:
		return spellHalf
	case *format.UUIDType:
		return func(v parquetfile.Value) string {
			id := v.Bytes
			return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
		}
	case *format.IntType:
		if mask := ^uint64(0) >> (64 - meaning.BitWidth); !meaning.IsSigned {
			return func(v parquetfile.Value) string { return strconv.FormatUint(uint64(v.Int())&mask, 10) }
		}
	}
	return plainSpellers[column.Kind]
}

// plainSpellers are for values that mean what they are stored as.
var plainSpellers = map[format.Type]func(parquetfile.Value) string{
	format.Boolean: func(v parquetfile.Value) string { return strconv.FormatBool(v.Bytes[0] != 0) },
	format.Int32:   spellInteger,
	format.Int64:   spellInteger,
	format.Int96:   spellJulian,
	format.Float:   func(v parquetfile.Value) string { return strconv.FormatFloat(v.Float(), 'g', -1, 32) },
	// Without an exponent, which in a Unix time is the mark of rounding.
	format.Double:            func(v parquetfile.Value) string { return strconv.FormatFloat(v.Float(), 'f', -1, 64) },
	format.ByteArray:         spellBytes,
	format.FixedLenByteArray: spellBytes,
}

func spellInteger(v parquetfile.Value) string { return strconv.FormatInt(v.Int(), 10) }

func spellBytes(v parquetfile.Value) string { return string(v.Bytes) }

// spellHalf gives the exact value of a float16: a sign, five bits of exponent and ten of fraction.
func spellHalf(v parquetfile.Value) string {
	const hiddenBit, bias, notFinite = 1 << 10, 15 + 10, 31
	bits := int(binary.LittleEndian.Uint16(v.Bytes))
	exponent, fraction := bits>>10&notFinite, bits%hiddenBit
	var size float64
	switch {
	case exponent == 0:
		size = math.Ldexp(float64(fraction), 1-bias)
	case exponent < notFinite:
		size = math.Ldexp(float64(hiddenBit+fraction), exponent-bias)
	case fraction == 0:
		size = math.Inf(1)
	default:
		size = math.NaN()
	}
	return strconv.FormatFloat(math.Copysign(size, float64(int16(bits))), 'f', -1, 64)
}

// spellJulian spells nanoseconds into a Julian day, as Spark writes times.
func spellJulian(v parquetfile.Value) string {
	const unixEpoch = 2440588
	nanoseconds, day := binary.LittleEndian.Uint64(v.Bytes), binary.LittleEndian.Uint32(v.Bytes[8:])
	return time.Unix((int64(day)-unixEpoch)*secondsPerDay, int64(nanoseconds)).UTC().Format(isoLayout)
}

func timeSpeller(unit format.TimeUnit, layout string) func(parquetfile.Value) string {
	return func(v parquetfile.Value) string { return sinceEpoch(v.Int(), unit.Value.Duration()).Format(layout) }
}

// spellDecimal gives all the digits of a decimal, without the zeros that only fill its scale.
func spellDecimal(digits *big.Int, scale int) string {
	const mostPlaces = 76 // of Arrow's widest decimal
	if scale == 0 {
		return digits.String()
	} else if scale < 0 || scale > mostPlaces {
		return fmt.Sprintf("%de%d", digits, -scale)
	}
	padded := fmt.Sprintf("%+0*d", scale+len("+0"), digits)
	point := len(padded) - scale
	fraction := strings.TrimRight("."+padded[point:], "0")
	return strings.TrimPrefix(padded[:point], "+") + strings.TrimSuffix(fraction, ".")
}

// unscaled returns the digits of a decimal, which a long one holds in big-endian two's complement.
func unscaled(v parquetfile.Value, kind format.Type) *big.Int {
	if kind == format.Int32 || kind == format.Int64 {
		return big.NewInt(v.Int())
	}
	digits := v.Bytes
	n := new(big.Int).SetBytes(digits)
	if len(digits) > 0 && digits[0] >= 0x80 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(digits))))
	}
	return n
}
