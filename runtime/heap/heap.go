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

// ballast is never touched, so it takes no memory, but it counts as live and so spaces collections.
var ballast []byte //nolint:unused // Holding it is its use.

// Serve suits a process that goes on using its room. The MCP library leaves 300 kB of garbage for each call.
func Serve() {
	ballast = make([]byte, 24<<20)
	grow(300)
}

func grow(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
