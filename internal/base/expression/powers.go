package expression

import (
	"cmp"

	"github.com/reprint-reports/reprint/internal/base/portable"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// power is the operator ^.
func power(arguments ...value.Any) (value.Any, error) {
	x, xErr := value.Number(arguments[0])
	y, yErr := value.Number(arguments[1])
	return portable.Pow(x, y), cmp.Or(xErr, yErr)
}
