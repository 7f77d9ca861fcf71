package inspect

import (
	"context"
	"slices"
	"strings"

	"dosi/compiler/check"
	"dosi/compiler/plan"
	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

// Report is the outcome of checking a model against its database.
type Report struct {
	*engine.Database
	engine.Report
	Orphans []Orphans `json:"orphans"`
}

type checker struct {
	inspector
	*Report
	calendar ir.Calendar
	// failed holds what does not work, so that what rests on it is not reported too.
	failed map[ir.Reference]bool
}

// Check tests that all of a model binds, and that the data is as the model says. Its error is a
// failure of the database itself.
func Check(ctx context.Context, e *engine.Engine, progress Progress) (report *Report, err error) {
	db, err := e.Database(ctx)
	if err != nil {
		return nil, err
	}
	linted, err := e.Lint(nil, false)
	if err != nil {
		return nil, err
	}
	defer ir.Catch(&err)
	c := &checker{inspector{ctx, db, e.Model(), progress}, &Report{db, *linted, []Orphans{}}, e.Project().Calendar, map[ir.Reference]bool{}}
	members := slices.DeleteFunc(c.model.Members(), func(member ir.Reference) bool {
		_, isField := member.(*ir.Field)
		return isField
	})
	// A field of one dataset may read any other, so all sources come first.
	for _, dataset := range c.model.Datasets.All {
		if progress(dataset.Name, 0, len(members)); c.sound(dataset) {
			_, err := c.sample(dataset, nil, 0, false)
			c.works(dataset, "the source of "+dataset.Name+" cannot be read", err)
		}
	}
	for i, member := range members {
		if progress(member.Common().Name, i, len(members)); !c.sound(member) {
			continue
		}
		switch m := member.(type) {
		case *ir.Dataset:
			c.checkFields(m)
			c.checkKeys(m)
		case *ir.Relationship:
			c.checkRelationship(m)
		case *ir.Metric:
			c.works(m, m.Name+" cannot be computed", c.try(plan.Probe(m), 0))
		}
	}
	check.Sort(c.Problems)
	return c.Report, nil
}

func (c *checker) sound(members ...ir.Reference) bool {
	return !slices.ContainsFunc(ir.Reached(members...), func(member ir.Reference) bool { return c.failed[member] || member.Common().Broken != nil })
}

func (c *checker) fail(pos ir.Pos, d *ir.Diagnostic) {
	c.Valid, c.Problems = false, append(c.Problems, d.At(pos))
}

// rejected reports whether the warehouse refused the SQL. It abandons the check if the database itself
// has failed. What the planner refuses for want of a range or a parameter is not the database's fault.
func rejected(err error) bool {
	if err == nil {
		return false
	}
	d := engine.Diagnose(err)
	if d.Code != ir.MissingTable && d.Code != ir.ExecutionFailed && d.Code.Stage() != ir.InQuery && d.Code.Stage() != ir.InModel {
		ir.Refuse(d)
	}
	return d.Code.Stage() == ir.InWarehouse
}

// works reports a member on which the warehouse failed.
func (c *checker) works(member ir.Reference, what string, err error) bool {
	if rejected(err) {
		reason, _, _ := strings.Cut(engine.Diagnose(err).Message, "\n")
		c.failed[member] = true
		c.fail(placeOf(member), ir.Errorf(ir.SourceMismatch, "%s: %s", what, reason).Retry("correct the model, or check that this is the right database"))
	}
	return err == nil
}

func placeOf(member ir.Reference) ir.Pos {
	if field, ok := member.(*ir.Field); ok && field.Pos.File == nil {
		return field.Dataset.Pos
	}
	return member.Common().Pos
}

func (c *checker) checkFields(dataset *ir.Dataset) {
	const sampleRows = 100
	fields := slices.DeleteFunc(dataset.Columns(), func(field *ir.Field) bool { return !c.sound(field) })
	if _, err := c.sample(dataset, fields, 0, false); err != nil {
		fields = slices.DeleteFunc(fields, func(field *ir.Field) bool {
			_, err := c.sample(dataset, []*ir.Field{field}, 0, false)
			return !c.sound(field) || !c.works(field, field.FullName()+" cannot be read", err)
		})
	}
	// One that reads other rows would cost a whole pass, and has a type that Dosi has worked out.
	fields = slices.DeleteFunc(fields, func(field *ir.Field) bool {
		return !field.Type.Known() || ir.Has[*ir.Window](field.Expr) || ir.ReadsFixedField(field.Ref())
	})
	rows, err := c.sample(dataset, fields, sampleRows, false)
	for i, field := range fields {
		var seen []warehouse.Value
		for _, row := range rows {
			seen = append(seen, row[i])
		}
		if err != nil || (len(rows) == sampleRows && !slices.ContainsFunc(seen, func(v warehouse.Value) bool { return v.Kind != warehouse.Null })) {
			own, err := c.sample(dataset, []*ir.Field{field}, 1, true)
			if c.works(field, field.FullName()+" cannot be read", err) && len(own) > 0 {
				seen = own[0][:1]
			}
		}
		if at := slices.IndexFunc(seen, func(v warehouse.Value) bool { return !fits(field.Type, v, c.Dialect) }); at >= 0 {
			c.fail(placeOf(field), ir.Errorf(ir.TypeMismatch, "%s is of type %s in the model, and the database gives %s", field.FullName(), field.Type, kindName(seen[at].Kind)).
				Retry("correct the datatype, or convert the value with CAST"))
		} else if field.Format != nil && c.sound(field) {
			c.works(field, field.FullName()+" does not fit its time format", c.try(&ir.Query{GroupBy: []ir.KeyRequest{{Field: ir.Key{Field: field.Ref()}.String(), Grain: "year"}}}, 1))
		}
	}
}

func kindName(kind warehouse.Kind) string {
	return map[warehouse.Kind]string{warehouse.Bool: "a Boolean", warehouse.Int: "an Integer", warehouse.Float: "a Float", warehouse.Decimal: "a Decimal", warehouse.Text: "a String",
		warehouse.Date: "a Date", warehouse.TimeOfDay: "a Time", warehouse.Timestamp: "a DateTime", warehouse.Instant: "a DateTimeTz"}[kind]
}

func fits(t ir.Type, v warehouse.Value, dialect string) bool {
	// These have no boolean, or drivers that do not tell an instant from a wall-clock time.
	loose := slices.Contains([]string{"mysql", "tidb", "starrocks", "doris", "clickhouse", "databricks"}, dialect)
	switch v.Kind {
	case warehouse.Null:
		return true
	case warehouse.Int:
		return t.Numeric() || (loose && t == ir.Boolean)
	case warehouse.Float, warehouse.Decimal:
		return t.Numeric() && (t != ir.Integer || !strings.Contains(strings.TrimRight(v.String(), "0."), "."))
	case warehouse.Timestamp, warehouse.Instant:
		if loose {
			return t == ir.DateTime || t == ir.DateTimeTz
		}
	default:
	}
	return strings.HasSuffix(kindName(v.Kind), " "+t.String())
}

func references(fields []*ir.Field) (members []ir.Reference) {
	for _, field := range fields {
		members = append(members, field)
	}
	return members
}

func (c *checker) checkKeys(dataset *ir.Dataset) {
	for i, key := range dataset.Keys {
		if c.sound(references(key)...) && !slices.ContainsFunc(dataset.Keys[:i], func(other []*ir.Field) bool { return slices.Equal(other, key) }) {
			// The first key tells rows apart where a join repeats them, so NULL may not repeat in it either.
			c.checkUnique(dataset, dataset, key, i == 0, "a key of "+dataset.Name)
		}
	}
}

func (c *checker) checkUnique(owner ir.Reference, dataset *ir.Dataset, key []*ir.Field, nullsCount bool, what string) {
	if repeat, err := c.repeat(dataset, key, nullsCount); c.works(owner, what+" cannot be read", err) && repeat != "" {
		c.fail(placeOf(owner), ir.Errorf(ir.RepeatedKey, "%s is not unique: %s", what, repeat).Retry("sums will be wrong until the rows are removed, or the columns that tell them apart are added"))
	}
}

func (c *checker) checkRelationship(rel *ir.Relationship) {
	if rel.ManyToMany {
		return
	}
	orphans, err := c.orphans(rel)
	if !c.works(rel, rel.Name+" cannot be joined", err) {
		return
	}
	c.Orphans = append(c.Orphans, orphans)
	if rel.AsOf != nil {
		if key, err := c.overlap(rel); c.works(rel, rel.Name+" cannot be joined", err) && key != "" {
			c.fail(rel.Pos, ir.Errorf(ir.OverlappingPeriods, "in %s, the periods of %s overlap", rel.To.Name, key).Retry("end each version when the next begins, or sums across %s will be wrong", rel.Name))
		}
	} else if len(rel.To.Keys) == 0 || rel.Multiplies {
		c.checkUnique(rel, rel.To, rel.ToColumns, false, "the target of "+rel.Name)
	}
}

func (c *checker) try(query *ir.Query, limit int) error {
	query.Limit, query.Calendar = &limit, c.calendar
	planned, err := plan.Query(c.model, query, plan.Options{})
	if err == nil {
		_, err = c.db.Run(c.ctx, planned)
	}
	return err
}
