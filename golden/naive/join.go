package naive

import (
	"maps"
	"slices"

	"dosi/golden/random"
)

// joined is one row of the home with the row, or none, at the end of each path.
type joined struct {
	home int
	rows map[string]random.Row
}

// reader computes a value from a joined row.
type reader func(joined) random.Value

// join gathers the paths that some expressions read from an aggregate's home.
type join struct {
	*evaluator
	measure measure
	paths   []path
}

// read prepares an expression over rows.
func (j *join) read(e random.Expr) reader {
	return j.readBy(e, func(r random.Ref) (path, *random.Field) { return j.locate(j.measure, r) })
}

func (j *join) readBy(e random.Expr, locate func(random.Ref) (path, *random.Field)) reader {
	switch e := e.(type) {
	case random.Ref:
		return j.field(locate(e))
	case random.Key:
		plain := j.readBy(e.Ref, locate)
		return func(row joined) random.Value {
			if day, ok := plain(row).(random.Date); ok {
				return truncate(day, e.Grain)
			}
			return plain(row)
		}
	case *random.Call:
		var args []reader
		for _, arg := range e.Args {
			args = append(args, j.readBy(arg, locate))
		}
		return func(row joined) random.Value { return apply(e.Name, readAll(args, row)...) }
	case *random.KeyBlock:
		return j.fixedField(e, j.readBy(e.Fields[0], locate))
	case random.Literal:
		return func(joined) random.Value { return e.Value }
	}
	// COUNT(*) has no argument, and counts every row.
	return func(joined) random.Value { return true }
}

func readAll(readers []reader, row joined) []random.Value {
	values := make([]random.Value, len(readers))
	for i, read := range readers {
		values[i] = read(row)
	}
	return values
}

func (j *join) field(p path, f *random.Field) reader {
	for n := range p {
		if prefix := p[:n+1]; !slices.ContainsFunc(j.paths, func(known path) bool { return slices.Equal(known, prefix) }) {
			j.paths = append(j.paths, prefix)
		}
	}
	name := p.String()
	if f.Expr == nil {
		return func(row joined) random.Value { return row.rows[name][f.Name] }
	}
	computed := j.readBy(f.Expr, func(r random.Ref) (path, *random.Field) {
		return p.up(j.UpPaths(f.Dataset, r.Field.Dataset)[0]), r.Field
	})
	return func(row joined) random.Value {
		if row.rows[name] == nil {
			return nil
		}
		return computed(row)
	}
}

// fixedField reads a field that is FIXED at one key.
func (j *join) fixedField(b *random.KeyBlock, key reader) reader {
	s := scope{selected: b.Input, keys: []random.Key{{Ref: b.Fields[0]}}}
	j.check(b.Input, s)
	return func(row joined) random.Value { return j.value(b.Input, s, group{s.keys[0].String(): key(row)}) }
}

// rows joins the home to every path that has been read.
func (j *join) rows() []joined {
	var rows []joined
	for i, row := range j.measure.Home.Rows {
		rows = append(rows, joined{i, map[string]random.Row{"": row}})
	}
	for _, p := range j.paths {
		last, parent, name := p[len(p)-1], p[:len(p)-1].String(), p.String()
		if j.measure.Home.Keyless && last.NonKey {
			j.mayRefuse("fan_out_risk")
		}
		var next []joined
		for _, row := range rows {
			found := last.follow(row.rows[parent])
			if len(found) == 0 && (last.down || !last.Inner) {
				next = append(next, row)
			}
			for _, match := range found {
				wider := joined{row.home, maps.Clone(row.rows)}
				wider.rows[name] = match
				next = append(next, wider)
			}
		}
		rows = next
	}
	return rows
}

func (s step) follow(row random.Row) []random.Row {
	if s.down {
		return those(s.From.Rows, func(from random.Row) bool { return s.matches(from, row) })
	}
	return those(s.To.Rows, func(to random.Row) bool { return s.matches(row, to) })
}

func (s step) matches(from, to random.Row) bool {
	for i, column := range s.FromColumns {
		if !isTrue(apply("=", from[column], to[s.ToColumns[i]])) {
			return false
		}
	}
	if !s.AsOf {
		return true
	}
	at := from[s.From.Axis.Name]
	return (to["begins"] == nil || isTrue(apply(">=", at, to["begins"]))) && (to["expires"] == nil || isTrue(apply("<", at, to["expires"])))
}
