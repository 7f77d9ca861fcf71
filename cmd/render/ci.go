package render

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"dosi/ir"
)

// GitHub writes problems as workflow commands, which annotate a pull request.
func GitHub(problems []*ir.Diagnostic) string {
	message := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	var out strings.Builder
	for _, d := range problems {
		place := ""
		if d.File != "" {
			place = fmt.Sprintf("file=%s,line=%d,col=%d,", property.Replace(filepath.ToSlash(d.File)), d.Line, d.Column)
		}
		fmt.Fprintln(&out, Safe(fmt.Sprintf("::%s %stitle=%s::%s", d.Severity, place, d.Code, message.Replace(d.Message+"\n"+d.Hint))))
	}
	return out.String()
}

// SARIFLog is the part of SARIF 2.1.0 that a check fills.
type SARIFLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver struct {
			Name    string      `json:"name"`
			Version string      `json:"version"`
			Rules   []sarifRule `json:"rules"`
		} `json:"driver"`
	} `json:"tool"`
	ColumnKind string        `json:"columnKind"`
	Results    []sarifResult `json:"results"`
}

type sarifText struct {
	Text string `json:"text"`
}

type sarifRule struct {
	ID               ir.Code   `json:"id"`
	ShortDescription sarifText `json:"shortDescription"`
}

type sarifResult struct {
	RuleID    ir.Code         `json:"ruleId"`
	Level     ir.Severity     `json:"level"`
	Message   sarifText       `json:"message"`
	Locations []sarifLocation `json:"locations,omitempty"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			StartLine   int `json:"startLine"`
			StartColumn int `json:"startColumn"`
		} `json:"region"`
	} `json:"physicalLocation"`
}

// SARIF puts problems in the format that code scanning reads.
func SARIF(problems []*ir.Diagnostic, version string) SARIFLog {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	driver := &run.Tool.Driver
	driver.Name, driver.Version, driver.Rules = "dosi", version, []sarifRule{}
	for _, d := range problems {
		if rule := (sarifRule{d.Code, sarifText{d.Code.Meaning()}}); !slices.Contains(driver.Rules, rule) {
			driver.Rules = append(driver.Rules, rule)
		}
		result := sarifResult{RuleID: d.Code, Level: d.Severity, Message: sarifText{d.Message + "\n" + d.Hint}}
		if d.File != "" {
			var at sarifLocation
			uri := url.URL{Path: filepath.ToSlash(d.File)}
			if filepath.IsAbs(d.File) {
				uri.Scheme = "file"
			}
			at.Physical.Artifact.URI, at.Physical.Region.StartLine, at.Physical.Region.StartColumn = uri.String(), d.Line, d.Column
			result.Locations = []sarifLocation{at}
		}
		run.Results = append(run.Results, result)
	}
	return SARIFLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}}
}
