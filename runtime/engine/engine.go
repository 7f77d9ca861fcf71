// Package engine is the one API behind the CLI and the servers.
package engine

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"dosi/backends"
	"dosi/backends/sqlgen"
	"dosi/compiler/check"
	"dosi/compiler/decl"
	"dosi/compiler/ossie"
	"dosi/compiler/project"
	"dosi/ir"
	"dosi/runtime/warehouse"
)

// Options says which model to load and where to run its queries. What is empty comes from dosi.yaml.
type Options struct {
	Model, ModelName string
	DB               string
	// Connection names an entry of the Connections file, in place of DB.
	Connection, Connections string
	// AllowedConnections, unless it is nil, lists the only other connections that a query may pick.
	AllowedConnections []string
	// PoolSize bounds the sessions of each database.
	PoolSize int
}

// Engine compiles and runs queries on one model. It is safe for concurrent use.
type Engine struct {
	options Options
	current atomic.Pointer[snapshot]
	pools   pools
	// connections reads the file when one is first needed.
	connections func() (*warehouse.Connections, error)
}

// snapshot is one reading of the project's files.
type snapshot struct {
	project  *project.Project
	declared *decl.Model
	problems []*ir.Diagnostic
	portable func() checked
	// byDialect maps a dialect's name to a function that checks the model for it, once.
	byDialect sync.Map
}

type checked struct {
	model    *ir.Model
	problems []*ir.Diagnostic
	// The catalogues are indexed by the first search.
	metrics  catalogue[ir.Metric]
	fields   catalogue[ir.Field]
	datasets catalogue[ir.Dataset]
}

// Problems is the error of a project that cannot be used at all.
type Problems []*ir.Diagnostic

func (p Problems) Error() string { return p.Unwrap().Error() }

// Unwrap returns the first error.
func (p Problems) Unwrap() error {
	return p[max(slices.IndexFunc(p, func(d *ir.Diagnostic) bool { return d.Severity == ir.SeverityError }), 0)]
}

// Open loads a project. It opens no database. Its error is Problems.
func Open(options Options) (*Engine, error) {
	s, err := load(options)
	if err != nil {
		return nil, err
	}
	return newEngine(options, s), nil
}

func newEngine(options Options, s *snapshot) *Engine {
	options.PoolSize = cmp.Or(options.PoolSize, 8)
	e := &Engine{options: options, connections: sync.OnceValues(func() (*warehouse.Connections, error) { return warehouse.ReadConnections(options.Connections) })}
	e.current.Store(s)
	return e
}

func load(options Options) (*snapshot, error) {
	found, problems := project.Find(options.Model)
	if found == nil {
		return nil, Problems(problems)
	}
	files, problem := found.Files()
	if problem != nil {
		return nil, Problems{problem}
	}
	found.ModelName = cmp.Or(options.ModelName, found.ModelName)
	return read(found, files)
}

func read(found *project.Project, files []*ir.File) (*snapshot, error) {
	declared, problems := ossie.Read(files, found.ModelName)
	if declared == nil {
		check.Sort(problems)
		return nil, Problems(problems)
	}
	s := &snapshot{project: found, declared: declared, problems: problems}
	s.portable = sync.OnceValue(func() checked { return s.check(nil) })
	return s, nil
}

func (s *snapshot) check(tags []string) checked {
	model, problems := check.Model(s.declared, tags)
	return checked{model, problems,
		newCatalogue(func() []*ir.Metric { return model.Metrics.All }, func(m *ir.Metric) (string, *ir.About) { return m.Name, &m.About }),
		newCatalogue(func() []*ir.Field { return fieldsOf(model) }, func(f *ir.Field) (string, *ir.About) { return f.FullName(), &f.About }),
		newCatalogue(func() []*ir.Dataset { return model.Datasets.All }, func(d *ir.Dataset) (string, *ir.About) { return d.Name, &d.About }),
	}
}

// checkedFor is the model as a dialect sees it. Only one that has variants of its own is checked again.
func (s *snapshot) checkedFor(d *sqlgen.Dialect) checked {
	once, ok := s.byDialect.Load(d.Name)
	if !ok {
		once, _ = s.byDialect.LoadOrStore(d.Name, sync.OnceValue(func() checked {
			if check.HasVariants(s.declared, d.Tags) {
				return s.check(d.Tags)
			}
			return s.portable()
		}))
	}
	return once.(func() checked)()
}

// dialect is the default database's.
func (e *Engine) dialect(s *snapshot) *sqlgen.Dialect {
	if t, err := e.target(s, ""); err == nil {
		return t.dialect
	}
	dialect, _ := backends.Get(backends.Default)
	return dialect
}

func (e *Engine) checked() checked {
	s := e.current.Load()
	return s.checkedFor(e.dialect(s))
}

// Model is the model as the default database sees it.
func (e *Engine) Model() *ir.Model { return e.checked().model }

// Path is where the model was read from.
func (e *Engine) Path() string { return e.current.Load().project.Model }
