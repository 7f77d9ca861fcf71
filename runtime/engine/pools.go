package engine

import (
	"context"
	"errors"
	"sync"

	"dosi/runtime/warehouse"
)

// pools holds the databases that are open. One that fails to open is tried again by the next query.
type pools struct {
	lock sync.Mutex
	open map[string]*pool
}

// pool is a database, which is closed only once the queries that are using it have ended.
type pool struct {
	warehouse.DB
	users sync.WaitGroup
}

// use calls work with a target's database.
func (p *pools) use(ctx context.Context, t target, work func(warehouse.DB) error) error {
	held, err := p.hold(ctx, t)
	if err != nil {
		return err
	}
	defer held.users.Done()
	return work(held)
}

func (p *pools) hold(ctx context.Context, t target) (*pool, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.open[t.name] == nil {
		db, err := t.open(ctx)
		if err != nil {
			return nil, err
		}
		p.put(t.name, db)
	}
	p.open[t.name].users.Add(1)
	return p.open[t.name], nil
}

func (p *pools) put(name string, db warehouse.DB) (old *pool) {
	if p.open == nil {
		p.open = map[string]*pool{}
	}
	old, p.open[name] = p.open[name], &pool{DB: db}
	return old
}

// replace opens a target afresh. If that fails, the old database stays.
func (p *pools) replace(ctx context.Context, t target) error {
	db, err := t.open(ctx)
	if err != nil {
		return err
	}
	p.lock.Lock()
	old := p.put(t.name, db)
	p.lock.Unlock()
	if old != nil {
		go old.retire() //nolint:errcheck // Nothing waits for it, and it was only read.
	}
	return nil
}

func (p *pool) retire() error {
	p.users.Wait()
	return p.Close()
}

// Connect opens the default database now rather than at the first query.
func (e *Engine) Connect(ctx context.Context) error {
	return e.withDefault(ctx, func(warehouse.DB) error { return nil })
}

// Ping runs a trivial query on the default database.
func (e *Engine) Ping(ctx context.Context) error {
	return e.withDefault(ctx, func(db warehouse.DB) error {
		return db.Query(ctx, "SELECT 1", func([]warehouse.Value) error { return nil })
	})
}

func (e *Engine) withDefault(ctx context.Context, work func(warehouse.DB) error) error {
	t, err := e.target(e.current.Load(), "")
	if err != nil {
		return err
	}
	return e.pools.use(ctx, t, work)
}

// Close closes the databases.
func (e *Engine) Close() (err error) {
	e.pools.lock.Lock()
	defer e.pools.lock.Unlock()
	for _, p := range e.pools.open {
		err = errors.Join(err, p.retire())
	}
	e.pools.open = nil
	return err
}
