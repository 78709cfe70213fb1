package heap

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"golang.org/x/sys/unix"
)

// useHugePages takes the next size bytes of the heap without touching them, asks for
// them in huge pages, and gives them back.
func useHugePages(size int) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE) // it is only a hint
	runtime.GC()
}

// room returns how much memory the Go runtime can have: the machine's, or as much
// of the address space as nothing else has taken.
func room(held uint64) uint64 {
	var machine unix.Sysinfo_t
	var space unix.Rlimit
	var pages uint64
	usage, _ := os.ReadFile("/proc/self/statm") // without it, none counts as used
	_, _ = fmt.Sscan(string(usage), &pages)
	if unix.Sysinfo(&machine) != nil || unix.Getrlimit(unix.RLIMIT_AS, &space) != nil {
		return unlimited
	}
	reserved := pages * uint64(os.Getpagesize())
	memory := uint64(machine.Totalram+machine.Totalswap) * uint64(machine.Unit) //nolint:unconvert // on 32 bits
	return min(memory, space.Cur-min(reserved-min(held, reserved), space.Cur))
}
