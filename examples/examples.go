// Package examples holds the projects that dosi init can write.
package examples

import "embed"

// Files has a folder for each project.
//
//go:embed */dosi.yaml */model.yaml */seed.sql */tests inventory/knowledge
var Files embed.FS
