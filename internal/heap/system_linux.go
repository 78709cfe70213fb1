package heap

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// prepare takes the next size bytes of the heap without touching them, asks for
// them in huge pages, and gives them back. Every step is only a hint.
func prepare(size int) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	room := make([]byte, size)
	start := uintptr(unsafe.Pointer(&room[0]))
	if unix.Madvise(room, unix.MADV_HUGEPAGE) == nil && runtime.GOMAXPROCS(0) > 1 {
		defer func() { go populate(start, uint64(size)) }()
	}
	runtime.GC()
}

// populate has an idle core make the kernel supply pages just ahead of the
// heap's growth. It changes no byte, and ends when the heap stops growing.
func populate(start uintptr, size uint64) {
	const ahead, pause, patience = 8 << 20, time.Millisecond, 200
	used := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for done, idle := uint64(0), 0; done < size && idle < patience; idle++ {
		metrics.Read(used)
		if want := min(used[0].Value.Uint64()&^(ahead/4-1)+ahead, size); want > done {
			if _, _, errno := unix.Syscall(unix.SYS_MADVISE, start+uintptr(done), uintptr(want-done),
				unix.MADV_POPULATE_WRITE); errno != 0 {
				return
			}
			done, idle = want, 0
		}
		time.Sleep(pause)
	}
}
