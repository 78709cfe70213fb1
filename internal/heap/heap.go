// Package heap readies the Go heap for one translation.
//
// Nearly all that a translation allocates stays live until it ends. So early
// collections take a third of its time and free almost nothing, and most of the
// rest of a large one goes on first touches of new memory.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

const (
	// growth is how many bytes of heap a byte of input may become.
	growth = 110
	// The first collection is put off until the heap is within these sizes.
	least, most = 96 << 20, 352 << 20
	// usualFirst is where the runtime would first collect, at 100 percent.
	usualFirst = 4 << 20
)

var once sync.Once

// Expect readies the heap for an input of that many bytes. Only the first call
// counts, and none does if GOGC is set.
func Expect(inputSize int) {
	once.Do(func() {
		if os.Getenv("GOGC") != "" {
			return
		}
		need := min(inputSize, most/growth) * growth
		if need >= least/4 {
			prepare(need)
		}
		usual := debug.SetGCPercent(100 * (max(need, least) / usualFirst))
		runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
	})
}
