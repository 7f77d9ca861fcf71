# List the recipes.
default:
    @just --list

# Build both programs into dist/.
build:
    go build -o dist/ ./cmd/dosi ./cmd/dosi-server

# Pack the programs, the examples and the manual for this platform.
dist:
    rm -rf dist/dosi
    go build -trimpath -ldflags=-s -o dist/dosi/ ./cmd/dosi ./cmd/dosi-server
    git archive HEAD README.md CHANGELOG.md docs 'examples/*/*' ':!examples/testdata' | tar -x -C dist/dosi
    tar -czf "dist/dosi-$(go env GOOS)-$(go env GOARCH).tar.gz" -C dist dosi

# Run the tests that need no warehouse.
test:
    go test ./...

# Install, start, seed, test and stop the real warehouses.
test-engines:
    golden/engines/run

# Rewrite the golden files and the generated parts of the docs.
update:
    go test ./golden ./examples ./cmd/cli -update

lint:
    go vet ./...
    golangci-lint run

# Measure what docs/performance.md reports. One package at a time, as they would slow each other.
bench:
    go test ./compiler/... ./runtime/... ./cmd/... -p 1 -run '^$' -bench . -benchtime 2s
    go test ./examples -run '^$' -bench . -benchtime 10x

# Fuzz each parser for a while.
fuzz time="1m":
    go test ./compiler/syntax -run '^$' -fuzz FuzzParse -fuzztime {{ time }} -fuzzminimizetime 1s
    go test ./runtime/engine -run '^$' -fuzz FuzzSQL -fuzztime {{ time }} -fuzzminimizetime 1s
    go test ./compiler/check -run '^$' -fuzz FuzzModel -fuzztime {{ time }} -fuzzminimizetime 1s

# Everything that CI runs.
ci:
    bash .ci/run
