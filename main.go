// Ompscope steps through the lowering of OpenMP from MLIR to LLVM IR.
package main

import (
	"os"

	"github.com/ompscope/ompscope/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
