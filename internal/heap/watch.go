package heap

import (
	"fmt"
	"math"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
)

// unlimited is the room where the system states none.
const unlimited = math.MaxInt64

// limit is the most memory that the Go runtime may hold. It is short of all the room
// that there is, since one allocation may be large and the watch looks only now and then.
var limit = sync.OnceValue(func() uint64 { return room() / 4 * 3 })

var handler atomic.Pointer[func(error)]

// OnFull names the function that must end the program when its memory is nearly used
// up, in place of any other. It is called at most once, on a goroutine of its own.
func OnFull(end func(error)) { handler.Store(&end) }

// watch looks at the heap until that is full. Near the limit it has the collector work
// harder, and takes the heap for full when what is live leaves too little to collect.
func watch() {
	const interval = 20 * time.Millisecond
	time.Sleep(interval) // most runs have ended by then
	collectAt := limit() / 8 * 7
	debug.SetMemoryLimit(min(int64(collectAt), debug.SetMemoryLimit(-1)))
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/gc/heap/live:bytes"}}
	for ; ; time.Sleep(interval) {
		metrics.Read(samples)
		held, live := samples[0].Value.Uint64(), samples[1].Value.Uint64()
		if end := handler.Load(); end != nil && (held > limit() || live > collectAt/8*7) {
			(*end)(fmt.Errorf("the input needs more memory than the limit of %d MiB, which is three quarters of "+
				"what this machine and ulimit -v leave; split it, or give it more", limit()>>20))
			return
		}
	}
}
