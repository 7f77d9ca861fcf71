package engine

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"dosi/backends"
	"dosi/backends/sqlgen"
	"dosi/ir"
	"dosi/runtime/warehouse"
)

// target is where a query runs.
type target struct {
	// name tells targets apart.
	name    string
	dialect *sqlgen.Dialect
	source  func([]ir.Name) []ir.Name
	open    func(context.Context) (warehouse.DB, error)
}

func (e *Engine) target(s *snapshot, connection string) (target, error) {
	if connection != "" {
		return target{}, ir.Errorf(ir.InvalidQuery, "there is no connection %q", connection).Retry("leave connection out")
	}
	path := cmp.Or(e.options.DB, s.project.DB)
	dialect, err := backends.Get(backends.Default)
	return target{name: "db:" + path, dialect: dialect, open: func(ctx context.Context) (warehouse.DB, error) {
		return warehouse.OpenDuckDB(ctx, path, e.options.PoolSize)
	}}, err
}

// pools holds the databases that are open. One that fails to open is tried again by the next query.
type pools struct {
	lock sync.Mutex
	open map[string]warehouse.DB
}

func (p *pools) get(ctx context.Context, t target) (warehouse.DB, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if db := p.open[t.name]; db != nil {
		return db, nil
	}
	db, err := t.open(ctx)
	if err != nil {
		return nil, err
	}
	if p.open == nil {
		p.open = map[string]warehouse.DB{}
	}
	p.open[t.name] = db
	return db, nil
}

// Connect opens the default database now rather than at the first query.
func (e *Engine) Connect(ctx context.Context) error {
	t, err := e.target(e.current.Load(), "")
	if err == nil {
		_, err = e.pools.get(ctx, t)
	}
	return err
}

// Close closes the databases.
func (e *Engine) Close() (err error) {
	e.pools.lock.Lock()
	defer e.pools.lock.Unlock()
	for _, db := range e.pools.open {
		err = errors.Join(err, db.Close())
	}
	e.pools.open = nil
	return err
}
