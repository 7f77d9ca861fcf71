// Package heap trades some memory for time. It is a package apart so that it starts before the
// warehouses' clients, whose own set-up would otherwise be enough to cause a collection.
package heap

import (
	"os"
	"runtime/debug"
)

// Loading a model makes much garbage at once. More room would only make a single command pay for
// touching fresh pages.
func init() { grow(200) }

// Serve suits a process that goes on using its room.
func Serve() { grow(400) }

func grow(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
