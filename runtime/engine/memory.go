package engine

import (
	"cmp"
	"slices"
	"strings"

	"dosi/compiler/cubes"
	"dosi/compiler/decl"
	"dosi/ir"
	"dosi/runtime/access"
	"dosi/runtime/knowledge"
)

// Instructions is the project's business rules.
func (e *Engine) Instructions() (string, error) {
	if _, err := e.visible(access.Want{}); err != nil {
		return "", err
	}
	return e.snapshot().knowledge.Instructions()
}

// queryFilter returns a test of whether the caller may see a query. Under access control it must
// plan for the caller, whose row rules must be its author's. A seed must plan for anyone.
func (e *Engine) queryFilter() (func(*knowledge.Query) bool, error) {
	_, throughCubes, err := e.bothViews()
	if err != nil {
		return nil, err
	}
	s, rules := e.snapshot(), e.rulesID()
	return func(q *knowledge.Query) bool {
		if !e.Restricted() && (q == nil || q.Path != "") {
			return true
		}
		if q == nil || (q.Author != "" && q.Rules != rules) || (q.Cube != "" && throughCubes.Model.Cubes().Get(q.Cube) == nil && q.Path != "") {
			return false
		}
		front := s.sqlPlanner(Statement{SQL: q.SQL}, nil)
		permit, err := e.permit(e.dialect(s), access.Want{Detail: true}, front)
		if err == nil {
			_, err = front(access.Permit{Model: permit.Model})
		}
		return err == nil
	}, nil
}

func (e *Engine) rulesID() string {
	if !e.Restricted() {
		return ""
	}
	return e.session.caller.RulesID(e.snapshot().portable().Model)
}

// KnowledgeFiles lists the knowledge files that the caller may read.
func (e *Engine) KnowledgeFiles(page Page) ([]string, Listing, error) {
	shows, err := e.queryFilter()
	if err != nil {
		return nil, Listing{}, err
	}
	base := e.snapshot().knowledge
	library := base.Library()
	files := slices.DeleteFunc(base.Files(), func(name string) bool {
		return !strings.Contains(ir.Fold(name), ir.Fold(page.Search)) || (knowledge.HoldsQuery(name) && !shows(library.At(name)))
	})
	return paged(files, page, func(name string) string { return name })
}

// Knowledge gives the text of one of those.
func (e *Engine) Knowledge(path string) (string, error) {
	shows, err := e.queryFilter()
	if err != nil {
		return "", err
	}
	base := e.snapshot().knowledge
	if name := knowledge.Clean(path); knowledge.HoldsQuery(name) && !shows(base.Library().At(name)) {
		return "", knowledge.Unknown(path)
	}
	return base.Read(path)
}

// StoredQuery is a question and the semantic SQL that answers it.
type StoredQuery struct {
	Question string   `json:"nl_query"`
	SQL      string   `json:"sql_query"`
	Source   string   `json:"source"`
	Cube     *string  `json:"cube"`
	Tags     []string `json:"tags"`
	Path     *string  `json:"path"`
	Score    float64  `json:"score,omitzero"`
}

func (e *Engine) showQuery(q *knowledge.Query, score float64) StoredQuery {
	shown := StoredQuery{Question: q.Question, SQL: q.SQL, Source: q.Source, Tags: append([]string{}, q.Tags...), Score: score}
	if q.Path != "" {
		shown.Path = &q.Path
	}
	if c, err := e.visible(access.Want{Cubes: true}); q.Cube != "" && err == nil && (q.Path != "" || c.Model.Cubes().Get(q.Cube) != nil) {
		shown.Cube = &q.Cube
	}
	return shown
}

// Recall finds the stored queries and the seeds that resemble a question.
func (e *Engine) Recall(question string, limit int) ([]StoredQuery, error) {
	shows, err := e.queryFilter()
	switch {
	case err != nil:
		return nil, err
	case strings.TrimSpace(question) == "":
		return nil, ir.Errorf(ir.InvalidQuery, "the question is empty").Retry("give the user's question").In("question")
	case limit < 0:
		return nil, ir.Errorf(ir.InvalidQuery, "limit cannot be negative").Retry("give 1 or more").In("limit")
	}
	matches := []StoredQuery{}
	for q, score := range e.snapshot().knowledge.Library().Recall(question) {
		if shows(q) {
			matches = append(matches, e.showQuery(q, score))
		}
		if len(matches) == min(cmp.Or(limit, 3), maxMatches) {
			break
		}
	}
	return matches, nil
}

// StoredQueries lists the queries of one source, or with none of all, and says whether there are more.
func (e *Engine) StoredQueries(source string, limit int) (listed []StoredQuery, more bool, err error) {
	const usual, most = 50, 500
	shows, err := e.queryFilter()
	if err != nil {
		return nil, false, err
	} else if limit < 0 {
		return nil, false, ir.Errorf(ir.InvalidQuery, "limit cannot be negative").Retry("give 1 or more").In("limit")
	}
	listed = []StoredQuery{}
	for _, q := range e.snapshot().knowledge.Library().Queries {
		if (source != "" && !strings.EqualFold(q.Source, source)) || !shows(q) {
			continue
		}
		if len(listed) == min(cmp.Or(limit, usual), most) {
			return listed, true, nil
		}
		listed = append(listed, e.showQuery(q, 0))
	}
	return listed, false, nil
}

// StoreRequest is a confirmed answer to keep.
type StoreRequest struct {
	Question      string      `json:"nl_query"`
	SQL           string      `json:"sql_query"`
	Tags          cubes.Names `json:"tags,omitempty"`
	Datasource    string      `json:"datasource,omitempty"`
	Cube          string      `json:"cube,omitempty"`
	BusinessModel string      `json:"business_model,omitempty"`
}

// Store saves a query that plans within the caller's scope, and returns its path. It touches no database.
func (e *Engine) Store(request StoreRequest) (string, error) {
	if strings.TrimSpace(request.Question) == "" {
		return "", ir.Errorf(ir.InvalidQuery, "the question is empty").Retry("give the question that the SQL answers").In("nl_query")
	}
	s := e.snapshot()
	q := knowledge.Query{Question: strings.TrimSpace(request.Question), SQL: request.SQL, Tags: mapped(request.Tags, strings.TrimSpace), Datasource: request.Datasource, Cube: request.Cube}
	st := Statement{SQL: request.SQL, BusinessModel: request.BusinessModel}
	if e.NeedsCube() {
		st.Cube = request.Cube
	} else if request.Cube != "" {
		// Elsewhere the cube is only a label.
		if _, err := e.Cube(request.Cube); err != nil {
			return "", err
		}
	}
	if err := e.checkStatement(st); err != nil && (st.BusinessModel != "" || e.NeedsCube()) {
		return "", err
	}
	want := st.want()
	want.Offline = true
	if _, err := e.compile(target{dialect: e.dialect(s)}, want, false, s.sqlPlanner(st, nil)); err != nil {
		d := *Diagnose(err)
		if d.Argument = "sql_query"; e.NeedsCube() {
			// The permission service was not asked, so these may be hidden from the caller.
			d.Candidates, d.SuggestedRetry = nil, "correct it with dry_plan first"
		}
		return "", &d
	}
	if e.Restricted() && s.gate.Mode() != decl.APIMode {
		q.Author, q.Rules = cmp.Or(e.session.caller.Name, "anonymous"), e.rulesID()
	}
	return s.knowledge.Store(q)
}
