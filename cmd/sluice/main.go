// Sluice judges an AI agent's tool calls before they run.
package main

import (
	"os"

	"sluice/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
