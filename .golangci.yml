version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, intrange, misspell, nolintlint, unconvert, usestdlibvars, usetesting, wastedassign]
  settings:
    errcheck:
      # These change a diagnostic and return it only for chaining.
      exclude-functions: ["(*dosi/ir.Diagnostic).Retry", "(*dosi/ir.Diagnostic).Offer", "(*dosi/ir.Diagnostic).AsWarning"]
    depguard:
      rules:
        ir:
          files: ["**/ir/**"]
          deny: [{pkg: dosi/, desc: the IR depends on no other part}]
        compiler:
          files: ["**/compiler/**", "!$test"]
          deny:
            - {pkg: dosi/backends, desc: the planner knows no dialect}
            - {pkg: dosi/runtime, desc: imports point from cmd to runtime to compiler and backends to ir}
            - {pkg: dosi/cmd, desc: imports point from cmd to runtime to compiler and backends to ir}
        backends:
          files: ["**/backends/**"]
          deny:
            - {pkg: dosi/compiler, desc: backends see only plans}
            - {pkg: dosi/runtime, desc: imports point from cmd to runtime to compiler and backends to ir}
            - {pkg: dosi/cmd, desc: imports point from cmd to runtime to compiler and backends to ir}
        no-database:
          files: ["**/ir/**", "**/compiler/**", "**/backends/**", "!$test"]
          deny:
            - {pkg: database/sql, desc: compiling needs no database}
            - {pkg: github.com/duckdb, desc: compiling needs no cgo}
        runtime:
          files: ["**/runtime/**"]
          deny: [{pkg: dosi/cmd, desc: imports point from cmd to runtime to compiler and backends to ir}]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
