package warehouse

// DuckDB's bindings export all of its symbols, and searching them costs each start 7 MB of pages.
// Its official extensions carry their own copy of what they call.

// #cgo LDFLAGS: -Wl,--no-export-dynamic
import "C"
