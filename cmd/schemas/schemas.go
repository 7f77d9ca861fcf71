// Package schemas holds the JSON Schemas of the files that users write. They describe the usual
// spelling, for editors; the readers accept more.
package schemas

import "embed"

// Files holds model.json, project.json and tests.json.
//
//go:embed *.json
var Files embed.FS
