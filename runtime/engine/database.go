package engine

import (
	"context"
	"slices"

	"dosi/backends"
	"dosi/compiler/decl"
	"dosi/compiler/project"
	"dosi/ir"
	"dosi/runtime/access"
	"dosi/runtime/warehouse"
)

// OpenDatabase gives an engine with no model, for the database that the options name.
func OpenDatabase(options Options) *Engine {
	s, _ := newSnapshot(&project.Project{}, &decl.Model{}, nil) // A model with nothing in it has no problem.
	return newEngine(options, s)
}

// Database is the default database as a project's authors use it, with no access rule applied.
type Database struct {
	Name    string `json:"database"`
	Dialect string `json:"dialect"`

	engine *Engine
	target target
}

// Database opens the default database, and says why if it does not answer.
func (e *Engine) Database(ctx context.Context) (*Database, error) {
	t, err := e.target(e.snapshot(), "")
	if err != nil {
		return nil, err
	}
	return &Database{t.name, t.dialect.Name, e, t}, e.Ping(ctx)
}

// Query runs the warehouse's own SQL.
func (d *Database) Query(ctx context.Context, sql string) (rows [][]warehouse.Value, err error) {
	err = d.engine.pools.use(ctx, d.target, func(db warehouse.DB) error {
		return db.Query(ctx, sql, func(row []warehouse.Value) error {
			rows = append(rows, slices.Clone(row))
			return nil
		})
	})
	return rows, err
}

// Run runs a plan. Its values are as the warehouse sent them, whatever types the model declares.
func (d *Database) Run(ctx context.Context, plan *ir.Plan) ([][]warehouse.Value, error) {
	compiled, err := d.target.write(access.Permit{}, false, func(access.Permit) (*ir.Plan, error) { return plan, nil })
	if err != nil {
		return nil, err
	}
	return d.Query(ctx, compiled.sql)
}

// Project is the project's settings.
func (e *Engine) Project() *project.Project { return e.snapshot().project }

// Variants gives the whole model as each dialect sees it that has variants of its own, and under the
// empty name as all others do.
func (e *Engine) Variants() map[string]*ir.Model {
	s := e.snapshot()
	models := map[string]*ir.Model{"": s.portable().Model}
	for _, name := range backends.Names() {
		if dialect, _ := backends.Get(name); s.checkedFor(dialect) != s.portable() {
			models[name] = s.checkedFor(dialect).Model
		}
	}
	return models
}
