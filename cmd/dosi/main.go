// Command dosi checks a semantic model, compiles queries on it to SQL, runs them and serves them.
package main

import (
	"os"

	"dosi/cmd/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
