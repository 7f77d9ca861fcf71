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
	"dosi/compiler/project"
	"dosi/ir"
	"dosi/runtime/access"
	"dosi/runtime/knowledge"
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

// Engine compiles and runs queries on one model. It is safe for concurrent use. Under access control
// it answers only as the caller that As names.
type Engine struct {
	*core
	// session is nil until As is called.
	session *session
}

// core is what all callers share.
type core struct {
	options Options
	current atomic.Pointer[snapshot]
	pools   pools
	// connections reads the file when one is first needed.
	connections func() (*warehouse.Connections, error)
}

// snapshot is one reading of the project's files.
type snapshot struct {
	project   *project.Project
	declared  *decl.Model
	problems  []*ir.Diagnostic
	gate      *access.Gate
	knowledge *knowledge.Base
	portable  func() *checked
	// byDialect maps a dialect's name to a function that checks the model for it, once.
	byDialect sync.Map
}

// checked is a model, whole or as some callers see it.
type checked struct {
	access.View
	problems []*ir.Diagnostic
	// The catalogues are indexed by the first search.
	metrics  catalogue[ir.Metric]
	fields   catalogue[ir.Field]
	datasets catalogue[ir.Dataset]
	cubes    catalogue[ir.Cube]
	// contexts maps the model in which cubes are seen to the index of that one and this one together.
	contexts sync.Map

	// again checks the same declarations once more, for a view. views holds those that were made.
	again func() *ir.Model
	views sync.Map
	// viewCount bounds them, since a permission service can ask for any number.
	viewCount atomic.Int32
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
	e := &Engine{core: &core{options: options, connections: sync.OnceValues(func() (*warehouse.Connections, error) { return warehouse.ReadConnections(options.Connections) })}}
	e.current.Store(s)
	return e
}

func load(options Options) (*snapshot, error) {
	found, problems := project.Find(options.Model)
	if found == nil {
		return nil, Problems(problems)
	}
	found.ModelName = cmp.Or(options.ModelName, found.ModelName)
	declared, problems := found.Read()
	return newSnapshot(found, declared, problems)
}

func newSnapshot(found *project.Project, declared *decl.Model, problems []*ir.Diagnostic) (*snapshot, error) {
	if declared == nil {
		check.Sort(problems)
		return nil, Problems(problems)
	}
	s := &snapshot{project: found, declared: declared, problems: problems, gate: access.NewGate(declared.Access)}
	s.portable = sync.OnceValue(func() *checked { return s.check(nil) })
	s.knowledge = knowledge.Open(found.Knowledge, func() []*knowledge.Query { return knowledge.Seeds(s.portable().Model) })
	if s.restricted() && s.portable().Model.Access.Broken != nil {
		problems = slices.Concat(problems, s.portable().problems)
		check.Sort(problems)
		return nil, Problems(problems)
	}
	return s, nil
}

// restricted reports whether the project has access rules of any kind.
func (s *snapshot) restricted() bool { return s.declared.Restricted() }

func (s *snapshot) check(tags []string) *checked {
	model, problems := check.Model(s.declared, tags)
	c := newChecked(access.View{Model: model})
	c.problems, c.again = problems, func() *ir.Model {
		model, _ := check.Model(s.declared, tags)
		return model
	}
	return c
}

func newChecked(view access.View) *checked {
	model := view.Model
	return &checked{View: view,
		metrics:  newCatalogue(func() []*ir.Metric { return model.Metrics.All }, func(m *ir.Metric) (string, *ir.About) { return m.Name, &m.About }),
		fields:   newCatalogue(func() []*ir.Field { return fieldsOf(model) }, func(f *ir.Field) (string, *ir.About) { return f.FullName(), &f.About }),
		cubes:    newCatalogue(func() []*ir.Cube { return model.Cubes().All }, func(c *ir.Cube) (string, *ir.About) { return c.Name, &c.About }),
		datasets: newCatalogue(func() []*ir.Dataset { return model.Datasets.All }, func(d *ir.Dataset) (string, *ir.About) { return d.Name, &d.About }),
	}
}

// checkedFor is the model as a dialect sees it. Only one that has variants of its own is checked again.
func (s *snapshot) checkedFor(d *sqlgen.Dialect) *checked {
	once, ok := s.byDialect.Load(d.Name)
	if !ok {
		once, _ = s.byDialect.LoadOrStore(d.Name, sync.OnceValue(func() *checked {
			if check.HasVariants(s.declared, d.Tags) {
				return s.check(d.Tags)
			}
			return s.portable()
		}))
	}
	return once.(func() *checked)()
}

// dialect is the default database's.
func (e *Engine) dialect(s *snapshot) *sqlgen.Dialect {
	if t, err := e.target(s, ""); err == nil {
		return t.dialect
	}
	dialect, _ := backends.Get(backends.Default)
	return dialect
}

// Model is the whole model as the default database sees it. It is for the project's authors, and
// never for a caller.
func (e *Engine) Model() *ir.Model {
	s := e.snapshot()
	return s.checkedFor(e.dialect(s)).Model
}

// Path is where the model was read from.
func (e *Engine) Path() string { return e.snapshot().project.Model }

// IsWren reports whether the model is a Wren project.
func (e *Engine) IsWren() bool { return e.snapshot().declared.Wren }
