// Ompscope steps through the lowering of OpenMP from MLIR to LLVM IR.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/ompscope/ompscope/internal/cli"
)

func main() {
	if os.Getenv("GOGC") == "" {
		delayFirstCollection()
	}
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// delayFirstCollection lets the heap reach 96 MiB before it is first collected.
// Nearly all that a translation allocates stays live, so early collections take a
// third of its time and free almost nothing.
func delayFirstCollection() {
	const firstAt, usuallyAt = 96 << 20, 4 << 20 // the second is the runtime's, at 100 percent
	usual := debug.SetGCPercent(100 * firstAt / usuallyAt)
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
