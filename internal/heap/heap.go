// Package heap readies the Go heap for a translation, and keeps it within what
// the process may have.
//
// Nearly all that a translation allocates stays live until it ends. So early
// collections take a third of its time and free almost nothing, and much of the
// rest of a large one goes on first touches of new memory.
//
// When Go is refused memory it prints a trace, and nothing can recover from that.
// So the heap is watched, and the program is told while there is room to end well.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

const (
	// growth is how many bytes of heap a byte of input may become, if its run is recorded and compared.
	growth = 330
	// The first collection is put off until the heap is within these sizes.
	least, most = 96 << 20, 1 << 30
	// usualFirst is where the runtime would first collect, at 100 percent.
	usualFirst = 4 << 20
)

var once sync.Once

// Expect readies the heap for an input of that many bytes, and starts to watch it.
// Only the first call counts. If GOGC is set, the heap is only watched.
func Expect(inputSize int) {
	once.Do(func() {
		go watch()
		if os.Getenv("GOGC") != "" {
			return
		}
		need := min(inputSize, most/growth) * growth
		if need >= least/4 {
			useHugePages(int(min(uint64(need), limit(0)/2)))
		}
		usual := debug.SetGCPercent(100 * (max(need, least) / usualFirst))
		runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
	})
}
