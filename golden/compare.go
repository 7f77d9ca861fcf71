package golden

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"dosi/runtime/warehouse"
)

// Rows is a result's values.
type Rows = [][]warehouse.Value

// Difference describes how two results differ, or is empty. Doubles may differ by rounding, and
// exact numbers not at all.
func Difference(want, got Rows, ordered bool) string {
	left := slices.Clone(got)
	for _, row := range want {
		at := slices.IndexFunc(left, func(other []warehouse.Value) bool { return slices.EqualFunc(row, other, sameValue) })
		if at < 0 || (ordered && at > 0) {
			return fmt.Sprintf("want the row %s\nwant:\n%sgot:\n%s", Show(Rows{row}), Show(want), Show(got))
		}
		left = slices.Delete(left, at, at+1)
	}
	if len(left) > 0 {
		return "extra rows:\n" + Show(left)
	}
	return ""
}

func sameValue(a, b warehouse.Value) bool {
	switch {
	case a.Numeric() != b.Numeric() || (a.Kind == warehouse.Null) != (b.Kind == warehouse.Null) || (a.Kind == warehouse.Bool) != (b.Kind == warehouse.Bool):
		return false
	case !a.Numeric() || a.String() == b.String():
		return a.String() == b.String()
	case a.Kind == warehouse.Float || b.Kind == warehouse.Float:
		x, _ := strconv.ParseFloat(a.String(), 64)
		y, _ := strconv.ParseFloat(b.String(), 64)
		return math.Abs(x-y) <= 1e-11*max(math.Abs(x), math.Abs(y), 1e-3)
	}
	x, _ := new(big.Rat).SetString(a.String())
	y, _ := new(big.Rat).SetString(b.String())
	return x.Cmp(y) == 0
}

// Show writes rows as JSON, one to a line. Doubles are cut to the digits that do not depend on the
// order of summing.
func Show(rows Rows) string {
	var out strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, value := range row {
			if value.Kind == warehouse.Float {
				value.Float, _ = strconv.ParseFloat(strconv.FormatFloat(value.Float, 'g', 12, 64), 64)
			}
			cells[i] = string(value.AppendJSON(nil))
		}
		fmt.Fprintf(&out, "[%s]\n", strings.Join(cells, ", "))
	}
	return out.String()
}
