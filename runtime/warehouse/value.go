package warehouse

import (
	"bytes"
	"encoding/json/jsontext"
	"math"
	"strconv"
	"strings"
	"time"

	"dosi/ir"
)

// Kind is what a value is, whichever driver it came from.
type Kind uint8

// The kinds. As the kind of a column, Null means that each value's Go type decides.
const (
	Null Kind = iota
	Bool
	Int
	Float
	// Decimal holds exact digits, of a decimal or of an integer past 64 bits, in Text.
	Decimal
	Text
	Date
	TimeOfDay
	// Timestamp is a wall-clock time, and Instant one with a zone.
	Timestamp
	Instant
	// uuidBytes is a column whose 16 bytes become Text.
	uuidBytes
	// unreadable is a column for which the driver would silently drop all rows.
	unreadable
)

// Value is one cell of a result.
type Value struct {
	Kind  Kind
	Int   int64 // 1 or 0 for Bool
	Float float64
	Text  string
	Time  time.Time
}

// Numeric reports whether the value is a number.
func (v Value) Numeric() bool { return v.Kind == Int || v.Kind == Float || v.Kind == Decimal }

// As brings a value to the type that the model gives its column, where a warehouse lacks that type.
// Instants are shown in the zone.
func (v Value) As(t ir.Type, zone *time.Location) Value {
	switch {
	case t == ir.Boolean && v.Numeric():
		return boolean(strings.Trim(v.String(), "0.") != "")
	case t == ir.DateTime && v.Kind == Instant:
		v.Kind, v.Time = Timestamp, v.Time.UTC()
	case v.Kind == Instant, t == ir.DateTimeTz && v.Kind == Timestamp:
		v.Kind, v.Time = Instant, v.Time.In(zone)
	case t == ir.Integer && v.Kind == Float && v.Float == math.Trunc(v.Float) && math.Abs(v.Float) < 1<<53:
		return Value{Kind: Int, Int: int64(v.Float)}
	}
	return v
}

func boolean(b bool) Value {
	if b {
		return Value{Kind: Bool, Int: 1}
	}
	return Value{Kind: Bool}
}

// String is the value as text. NULL is empty.
func (v Value) String() string {
	if v.Kind == Text || v.Kind == Decimal {
		return v.Text
	}
	return string(v.AppendText(make([]byte, 0, 40)))
}

// AppendText appends the value as text.
func (v Value) AppendText(out []byte) []byte {
	switch v.Kind {
	case Bool:
		return strconv.AppendBool(out, v.Int != 0)
	case Int:
		return strconv.AppendInt(out, v.Int, 10)
	case Float:
		if size := math.Abs(v.Float); size != 0 && (size < 1e-6 || size >= 1e21) {
			return strconv.AppendFloat(out, v.Float, 'g', -1, 64)
		}
		return strconv.AppendFloat(out, v.Float+0, 'f', -1, 64)
	case Date:
		// Only the layouts of RFC 3339 are written without being parsed again for each value.
		out = v.Time.AppendFormat(out, time.RFC3339)
		return out[:bytes.LastIndexByte(out, 'T')]
	case Timestamp:
		return bytes.TrimSuffix(v.Time.AppendFormat(out, time.RFC3339Nano), []byte("Z"))
	case Instant:
		return v.Time.AppendFormat(out, time.RFC3339Nano)
	default:
		return append(out, v.Text...)
	}
}

// AppendJSON appends the value as JSON. A number that a 64-bit float would change is a string.
func (v Value) AppendJSON(out []byte) []byte {
	switch {
	case v.Kind == Null:
		return append(out, "null"...)
	case v.Kind == Text || v.Kind == TimeOfDay:
		return AppendJSONString(out, v.Text)
	case v.Kind == Float && v.Float == math.Trunc(v.Float) && math.Abs(v.Float) < 1e21:
		return append(v.AppendText(out), ".0"...)
	case v.Kind == Bool || v.survivesFloat():
		return v.AppendText(out)
	}
	return append(v.AppendText(append(out, '"')), '"')
}

func (v Value) survivesFloat() bool {
	switch v.Kind {
	case Int:
		return -1<<53 <= v.Int && v.Int <= 1<<53
	case Float:
		return !math.IsNaN(v.Float) && !math.IsInf(v.Float, 0)
	case Decimal:
		digits := v.Text
		if strings.Contains(digits, ".") {
			digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
		}
		f, err := strconv.ParseFloat(digits, 64)
		return err == nil && math.Abs(f) <= 1<<53 && (len(digits) <= 15 || strconv.FormatFloat(f, 'f', -1, 64) == digits)
	default:
		return false
	}
}

// AppendJSONString appends text as a JSON string.
func AppendJSONString(out []byte, text string) []byte {
	out, _ = jsontext.AppendQuote(out, text) // It only reports that it replaced a byte that is not UTF-8.
	return out
}

// MarshalJSON implements json.Marshaler.
func (v Value) MarshalJSON() ([]byte, error) { return v.AppendJSON(nil), nil }
