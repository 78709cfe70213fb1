package heap

import (
	"fmt"
	"math"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// unlimited is the room where the system states none.
const unlimited = math.MaxInt64

// limit returns the most memory that the Go runtime may hold, given what it holds. That
// is short of all the room, since one allocation may be large and the watch looks only
// now and then. It may fall, as each new thread takes address space.
func limit(held uint64) uint64 { return room(held) / 4 * 3 }

var handler atomic.Pointer[func(error)]

// OnFull names the function that must end the program when its memory is nearly used
// up, in place of any other. It is called at most once, on a goroutine of its own.
func OnFull(end func(error)) { handler.Store(&end) }

// watch looks at the heap until that is full. Near the limit it has the collector work
// harder, and takes the heap for full when what is live leaves too little to collect.
func watch() {
	const interval = 25 * time.Millisecond
	collectAt := int64(unlimited)
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/gc/heap/live:bytes"}}
	for {
		time.Sleep(interval)
		metrics.Read(samples)
		held, live := samples[0].Value.Uint64(), samples[1].Value.Uint64()
		most := limit(held)
		if held > most/2 && int64(most/8*7) < collectAt { // and no sooner, since this stops every goroutine
			collectAt = min(int64(most/8*7), debug.SetMemoryLimit(-1))
			debug.SetMemoryLimit(collectAt)
		}
		if end := handler.Load(); end != nil && (held > most || live > most/4*3) {
			(*end)(fmt.Errorf("the input needs more memory than the limit of %d MiB, which is three quarters of "+
				"what this machine and ulimit -v leave; split it, or give it more", most>>20))
			return
		}
	}
}
