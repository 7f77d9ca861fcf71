// Command dosi-server is dosi serve --mcp, under the name that existing .mcp.json files use.
package main

import (
	"os"

	"dosi/cmd/cli"
)

func main() { os.Exit(cli.ServerMain(os.Args[1:])) }
