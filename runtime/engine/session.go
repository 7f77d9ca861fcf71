package engine

import (
	"context"
	"errors"
	"slices"
	"sync"

	"dosi/backends/sqlgen"
	"dosi/ir"
	"dosi/runtime/access"
)

// session is one caller's use of the engine. It keeps to one reading of the project, so that the
// rules which identified the caller are those that apply.
type session struct {
	snapshot *snapshot
	// caller is nil where no rule applies.
	caller *access.Caller
	trace  Trace
}

// Trace is what a session did, for its audit line.
type Trace struct {
	Caller, Question, SQL string
	Rows                  int
}

// As returns the engine as one caller may use it, for one call and while ctx lasts.
func (e *Engine) As(ctx context.Context, credentials access.Credentials) (*Engine, error) {
	s := e.current.Load()
	caller, err := s.gate.Identify(ctx, credentials)
	if err != nil {
		return nil, err
	}
	own := &session{snapshot: s}
	if caller != nil && s.restricted() {
		own.caller, own.trace.Caller = caller, caller.Name
	}
	return &Engine{e.core, own}, nil
}

// Trace is what the session has done so far.
func (e *Engine) Trace() *Trace { return &e.session.trace }

func (e *Engine) note(sql string, rows int) {
	if e.session != nil {
		e.session.trace.SQL, e.session.trace.Rows = e.session.trace.SQL+sql, e.session.trace.Rows+rows
	}
}

func (e *Engine) snapshot() *snapshot {
	if e.session != nil {
		return e.session.snapshot
	}
	return e.current.Load()
}

// Gate says how callers are identified.
func (e *Engine) Gate() *access.Gate { return e.snapshot().gate }

// Restricted reports whether access rules apply to what the engine answers.
func (e *Engine) Restricted() bool {
	if e.session != nil {
		return e.session.caller != nil
	}
	return e.snapshot().restricted()
}

// grants lists what the caller holds for a purpose. It is empty where no rule applies.
func (e *Engine) grants(whole *checked, want access.Want) ([]access.Grant, error) {
	switch {
	case !e.Restricted():
		return nil, nil
	case e.session == nil:
		return nil, ir.Errorf(ir.Unauthorized, "the project has access rules, and no caller is named")
	case whole.Model.Access.Broken != nil:
		return nil, access.Denial{Diagnostic: ir.NotAvailable(), Reason: whole.Model.Access.Broken.Error()}
	}
	return e.session.caller.Grants(whole.Model, want)
}

// visible is the model as the caller sees it in listings.
func (e *Engine) visible(want access.Want) (*checked, error) {
	s := e.snapshot()
	whole := s.checkedFor(e.dialect(s))
	grants, err := e.grants(whole, want)
	if err != nil {
		return nil, err
	}
	return whole.viewFor(grants), nil
}

const maxViews = 64

// viewFor shows what any of the grants shows, and with none everything.
func (c *checked) viewFor(grants []access.Grant) *checked {
	if len(grants) == 0 {
		return c
	}
	key := grants[0].Key
	for _, grant := range grants[1:] {
		key += "\x02" + grant.Key
	}
	once, known := c.views.Load(key)
	if !known {
		if c.viewCount.Add(1)%maxViews == 0 {
			c.views.Clear()
		}
		once, _ = c.views.LoadOrStore(key, sync.OnceValue(func() *checked { return newChecked(*access.NewView(c.again(), grants)) }))
	}
	return once.(func() *checked)()
}

// planner plans one query with the names and the rows that it is given.
type planner func(access.Permit) (*ir.Plan, error)

// permit settles what a query is planned with. Of several roles, those count that read it alike by
// themselves, and so see every member that it uses.
func (e *Engine) permit(dialect *sqlgen.Dialect, want access.Want, front planner) (access.Permit, error) {
	whole := e.snapshot().checkedFor(dialect)
	grants, err := e.grants(whole, want)
	if err != nil || grants == nil {
		return access.Permit{Model: whole.Model}, err
	}
	view := whole.viewFor(grants)
	if len(grants) > 1 {
		meant, err := front(access.Permit{Model: view.Model})
		if err != nil {
			return access.Permit{}, err
		}
		grants = slices.DeleteFunc(slices.Clone(grants), func(grant access.Grant) bool {
			own, err := front(access.Permit{Model: whole.viewFor([]access.Grant{grant}).Model})
			return err != nil || !slices.Equal(own.Reads, meant.Reads) || !slices.Equal(own.Labels, meant.Labels)
		})
	}
	if len(grants) == 0 {
		denied := ir.NotAvailable()
		denied.PartlyVisible = true
		return access.Permit{}, denied
	}
	return view.Permit(e.session.caller, grants)
}

// mask keeps a warehouse's own words from a caller under access control, since they can quote a forbidden row.
func (e *Engine) mask(err error) error {
	d, ok := errors.AsType[*ir.Diagnostic](err)
	if !ok || !e.Restricted() || d.Code.Stage() != ir.InWarehouse || d.Code == ir.Timeout || d.Code == ir.Cancelled {
		return err
	}
	return access.Denial{Diagnostic: ir.Errorf(d.Code, "%s; the server's log has the details", d.Code.Meaning()), Reason: d.Message}
}
