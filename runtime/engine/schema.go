package engine

import (
	"fmt"
	"slices"
	"strings"

	"dosi/compiler/resolve"
	"dosi/ir"
	"dosi/runtime/access"
)

// TableSummary is a dataset as semantic SQL sees it, in a listing.
type TableSummary struct {
	Name        string `json:"name"`
	Kind        string `json:"kind"`
	Description string `json:"description"`
	ColumnCount int    `json:"column_count"`
}

// TableList is a page of those.
type TableList struct {
	Models []TableSummary `json:"models"`
	Listing
}

// TableDetail is a dataset as semantic SQL sees it.
type TableDetail struct {
	Name          string         `json:"name"`
	Description   string         `json:"description,omitempty"`
	Columns       []MemberDetail `json:"columns"`
	PrimaryKey    []string       `json:"primary_key"`
	Relationships []JoinSummary  `json:"relationships"`
	Error         string         `json:"error,omitempty"`
}

// JoinSummary is a relationship, from its many side to its one side.
type JoinSummary struct {
	Name      string    `json:"name"`
	Models    [2]string `json:"models"`
	JoinType  string    `json:"join_type"`
	Condition string    `json:"condition"`
}

// Manifest is all of the model that a caller sees.
type Manifest struct {
	Name          string         `json:"name"`
	DataSource    string         `json:"data_source"`
	Models        []TableDetail  `json:"models"`
	Views         []TableDetail  `json:"views"`
	Relationships []JoinSummary  `json:"relationships"`
	Metrics       []MemberDetail `json:"metrics"`
	Cubes         []CubeDetail   `json:"cubes"`
}

func kindOfDataset(dataset *ir.Dataset) string {
	if dataset.Source.View != nil {
		return "view"
	}
	return "model"
}

// Tables lists the datasets that semantic SQL can read.
func (e *Engine) Tables(page Page) (*TableList, error) {
	c, err := e.visible(access.Want{})
	if err != nil {
		return nil, err
	}
	tables, listing, err := paged(c.datasets(page.Search), page, func(d *ir.Dataset) TableSummary {
		return TableSummary{d.Name, kindOfDataset(d), brief(d.About.Description), len(d.Columns())}
	})
	return &TableList{tables, listing}, err
}

// Table describes one of those.
func (e *Engine) Table(name string) (*TableDetail, error) {
	c, err := e.visible(access.Want{})
	if err != nil {
		return nil, err
	}
	dataset := lookUp(&c.Model.Datasets, name)
	if dataset == nil {
		return nil, resolve.UnknownDataset(c.Model, name).In("name")
	}
	return new(describeTable(dataset)), nil
}

func describeTable(dataset *ir.Dataset) TableDetail {
	d := TableDetail{Name: dataset.Name, Description: dataset.About.Description, PrimaryKey: []string{}, Error: errorOf(&dataset.Member),
		Relationships: summarizeJoins(slices.Concat(dataset.Out, slices.DeleteFunc(slices.Clone(dataset.In), func(rel *ir.Relationship) bool { return rel.From == dataset }))),
		Columns: mapped(dataset.Columns(), func(f *ir.Field) MemberDetail {
			return MemberDetail{Name: f.Name, Type: typeName(f.Type), Description: f.About.Description, Error: errorOf(&f.Member)}
		})}
	if len(dataset.Keys) > 0 && !slices.ContainsFunc(dataset.Keys[0], isSecret) {
		d.PrimaryKey = mapped(dataset.Keys[0], func(f *ir.Field) string { return f.Name })
	}
	return d
}

func summarizeJoins(all []*ir.Relationship) []JoinSummary {
	shown := slices.DeleteFunc(slices.Clone(all), func(rel *ir.Relationship) bool { return rel.Secret || rel.From == nil })
	return mapped(shown, func(rel *ir.Relationship) JoinSummary {
		summary := JoinSummary{rel.Name, [2]string{rel.From.Name, rel.To.Name}, "MANY_TO_ONE", ir.Step{Rel: rel}.Condition()}
		if rel.ManyToMany || rel.Multiplies {
			summary.JoinType = "MANY_TO_MANY"
		}
		if asOf := rel.AsOf; asOf != nil && summary.Condition != "" && !slices.ContainsFunc([]*ir.Field{asOf.At, asOf.From, asOf.To}, isSecret) {
			summary.Condition += fmt.Sprintf(" AND (%[2]s IS NULL OR %[1]s >= %[2]s) AND (%[3]s IS NULL OR %[1]s < %[3]s)", asOf.At.FullName(), asOf.From.FullName(), asOf.To.FullName())
		}
		return summary
	})
}

// DataSource names the warehouse's dialect.
func (e *Engine) DataSource() string { return e.dialect(e.snapshot()).Name }

// Manifest describes all that the caller sees.
func (e *Engine) Manifest() (*Manifest, error) {
	named, throughCubes, err := e.bothViews()
	if err != nil {
		return nil, err
	}
	model := named.Model
	m := &Manifest{Name: model.Name, DataSource: e.DataSource(), Models: []TableDetail{}, Views: []TableDetail{}, Relationships: summarizeJoins(model.Relationships.All),
		Cubes: mapped(throughCubes.Model.Cubes().All, describeCube),
		Metrics: mapped(model.Metrics.All, func(metric *ir.Metric) MemberDetail {
			return describeMember(&ir.CubeMember{Name: metric.Name, Metric: metric})
		})}
	for _, dataset := range model.Datasets.All {
		if dataset.Source.View != nil {
			m.Views = append(m.Views, describeTable(dataset))
		} else {
			m.Models = append(m.Models, describeTable(dataset))
		}
	}
	return m, nil
}

// Schema describes one dataset, or with no name all that the caller sees, as text of about so many bytes.
func (e *Engine) Schema(name string, most int) (string, error) {
	m := &Manifest{}
	if name != "" {
		table, err := e.Table(name)
		if err != nil {
			return "", Diagnose(err).In("model")
		}
		m.Models, m.Relationships = []TableDetail{*table}, table.Relationships
	} else if whole, err := e.Manifest(); err != nil {
		return "", err
	} else {
		m = whole
	}
	var text strings.Builder
	line := func(head string, notes ...string) {
		if text.Len() < most {
			text.WriteString(strings.Join(slices.DeleteFunc(append([]string{head}, notes...), func(note string) bool { return note == "" }), " - ") + "\n")
		}
	}
	for _, table := range slices.Concat(m.Models, m.Views) {
		line("Model "+ir.Spell(table.Name), brief(table.Description), strings.TrimSuffix("key ("+strings.Join(table.PrimaryKey, ", ")+")", "key ()"))
		for _, column := range table.Columns {
			line("  "+ir.Spell(column.Name), column.Type, brief(column.Description))
		}
	}
	for _, rel := range m.Relationships {
		line("Relationship "+rel.Name, rel.JoinType, rel.Condition)
	}
	for _, metric := range m.Metrics {
		line("MEASURE("+ir.Spell(metric.Name)+")", brief(metric.Expression), brief(metric.Description))
	}
	for _, cube := range m.Cubes {
		line("Cube "+cube.Name, "on "+cube.BaseObject, brief(cube.Description))
	}
	if text.Len() >= most {
		text.WriteString("The rest is left out. Find what you need with get_context, and give its model.\n")
	}
	return text.String(), nil
}

// BusinessModel is a part of the model that the caller is given.
type BusinessModel struct {
	ir.BusinessModel
	// Models and CubeDetails are left out of a listing.
	Models      []TableDetail `json:"models,omitempty"`
	CubeDetails []CubeDetail  `json:"cube_details,omitempty"`
}

// BusinessModels lists the caller's business models with what it sees of each, or with a name one in full.
func (e *Engine) BusinessModels(name string) ([]BusinessModel, error) {
	s := e.snapshot()
	whole := s.checkedFor(e.dialect(s))
	grants, err := e.grants(whole, access.Want{Cubes: true})
	if err != nil {
		return nil, err
	}
	listed, cubes := []BusinessModel{}, whole.viewFor(grants).Model.Cubes()
	for _, part := range access.BusinessModels(grants) {
		if name != "" && !strings.EqualFold(name, part.Name) {
			continue
		}
		own, err := e.visible(access.Want{BusinessModel: part.Name})
		if err != nil {
			return nil, err
		}
		each := BusinessModel{BusinessModel: *part}
		each.SQLEntries = mapped(own.Model.Datasets.All, func(d *ir.Dataset) string { return d.Name })
		each.Cubes = slices.DeleteFunc(slices.Clone(part.Cubes), func(cube string) bool { return cubes.Get(cube) == nil })
		if name != "" {
			each.Models, each.CubeDetails = mapped(own.Model.Datasets.All, describeTable), mapped(each.Cubes, func(cube string) CubeDetail { return describeCube(cubes.Get(cube)) })
		}
		listed = append(listed, each)
	}
	if name != "" && len(listed) == 0 {
		return nil, ir.NotAvailable()
	}
	return listed, nil
}
