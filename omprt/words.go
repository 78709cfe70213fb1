package omprt

import (
	"fmt"
	"strconv"
	"strings"
)

// flag is one bit of a word of flags, and its name.
type flag struct {
	bit  uint64
	name string
}

// flagNames returns the names of the bits that are set, and any others in hex.
func flagNames(bits uint64, flags []flag) []string {
	var names []string
	for _, f := range flags {
		if bits&f.bit != 0 {
			names, bits = append(names, f.name), bits&^f.bit
		}
	}
	if bits != 0 {
		names = append(names, fmt.Sprintf("%#x", bits))
	}
	return names
}

// MapType is the flag word of a map entry.
type MapType uint64

// The bits of a MapType that decoding looks at.
const (
	mapTo      MapType = 0x1
	mapFrom    MapType = 0x2
	mapDelete  MapType = 0x8
	mapParam   MapType = 0x20
	mapPrivate MapType = 0x80
	mapLiteral MapType = 0x100

	memberShift = 48
)

var mapFlags = []flag{
	{0x1, "to"}, {0x2, "from"}, {0x4, "always"}, {0x8, "delete"}, {0x10, "pointer and object"},
	{0x20, "kernel argument"}, {0x40, "return address"}, {0x80, "private"}, {0x100, "literal"}, {0x200, "implicit"},
	{0x400, "close"}, {0x1000, "present"}, {0x2000, "hold"}, {0x4000, "attach"}, {1 << 44, "non-contiguous"},
}

// Parent returns the index of the entry that this one is a member of, or -1.
func (t MapType) Parent() int { return int(t>>memberShift) - 1 }

func (t MapType) flags() []string { return flagNames(uint64(t)&(1<<memberShift-1), mapFlags) }

func (t MapType) membership() string {
	if t.Parent() < 0 {
		return "not a member"
	}
	return "member of entry " + strconv.Itoa(t.Parent())
}

// String returns the flags in words: "to, from, kernel argument".
func (t MapType) String() string {
	words := t.flags()
	if t.Parent() >= 0 {
		words = append(words, t.membership())
	}
	if len(words) == 0 {
		return "none"
	}
	return strings.Join(words, ", ")
}

// Against says how t differs from want: 32 against 35 is "to and from lost".
func (t MapType) Against(want MapType) string {
	var parts []string
	if lost := (want &^ t).flags(); len(lost) > 0 {
		parts = append(parts, strings.Join(lost, " and ")+" lost")
	}
	if gained := (t &^ want).flags(); len(gained) > 0 {
		parts = append(parts, strings.Join(gained, " and ")+" gained")
	}
	if t.Parent() != want.Parent() {
		parts = append(parts, t.membership()+" in place of "+want.membership())
	}
	return strings.Join(parts, "; ")
}

// Direction returns the map type as a map clause spells it.
func (t MapType) Direction() string {
	switch {
	case t&mapLiteral != 0, t&(mapPrivate|mapTo) == mapPrivate|mapTo:
		return "firstprivate"
	case t&mapPrivate != 0:
		return "private"
	case t&mapDelete != 0:
		return "delete"
	}
	return [...]string{"storage", "to", "from", "tofrom"}[t&(mapTo|mapFrom)]
}

// ByCopy reports whether the entry's value is passed in place of an address.
func (t MapType) ByCopy() bool { return t&mapLiteral != 0 }

var scheduleKinds = map[int64]string{
	1: "static, in chunks", 2: "static", 3: "dynamic", 4: "guided", 5: "runtime", 6: "auto", 7: "trapezoidal",
	8: "static, greedy", 9: "static, balanced", 10: "guided, iterative", 11: "guided, analytical",
	12: "static, with stealing",
	13: "static, in balanced simd chunks", 14: "guided, simd", 15: "runtime, simd",
	27: "distribute, in chunks", 28: "distribute", 29: "distribute in chunks, then static with chunks of one",
}

func schedule(n int64) string {
	const kindBits, unordered, ordered = 0x1f, 0x20, 0x40
	kind, ok := scheduleKinds[n&kindBits]
	if !ok || n&(unordered|ordered) == 0 {
		return ""
	}
	if strings.HasPrefix(kind, "distribute") {
		n &^= ordered // their numbers only happen to have that bit
	}
	modifiers := []flag{{ordered, "ordered"}, {0x80, "nomerge"}, {1 << 29, "monotonic"}, {1 << 30, "nonmonotonic"}}
	return strings.Join(append([]string{kind}, flagNames(uint64(uint32(n))&^(kindBits|unordered), modifiers)...), ", ")
}

func taskFlags(n int64) string {
	words := []string{"untied"}
	if n&1 != 0 {
		words[0] = "tied"
	}
	return strings.Join(append(words, flagNames(uint64(uint32(n))&^1, []flag{
		{0x2, "final"}, {0x4, "mergeable"}, {0x8, "has destructors"}, {0x10, "proxy"},
		{0x20, "has a priority"}, {0x40, "detachable"}, {0x80, "may run on a free-agent thread"},
	})...), ", ")
}

func lockHint(n int64) string {
	if n == 0 {
		return "none"
	}
	return strings.Join(flagNames(uint64(n), []flag{{1, "uncontended"}, {2, "contended"}, {4, "nonspeculative"},
		{8, "speculative"}}), ", ")
}

// identFlags returns the flags of an ident_t, less the one that all have.
func identFlags(n int64) []string {
	const always, barrierBits = 0x2, 0x1e0
	words := flagNames(uint64(n)&^(always|barrierBits), []flag{
		{0x10, "may reduce atomically"}, {0x200, "loop"}, {0x400, "sections"}, {0x800, "distribute"},
	})
	if barrier := map[int64]string{
		0x20: "explicit barrier", 0x40: "implicit barrier", 0xc0: "implicit barrier of sections",
		0x140: "implicit barrier of single", 0x1c0: "implicit barrier of workshare",
	}[n&barrierBits]; barrier != "" {
		words = append(words, barrier)
	}
	return words
}

// oneOf returns the decoder of an enum whose names start at first.
func oneOf(first int64, names ...string) func(int64) string {
	return func(n int64) string {
		if n < first || n-first >= int64(len(names)) {
			return ""
		}
		return names[n-first]
	}
}

var (
	memoryOrder = oneOf(0, "relaxed", "consume", "acquire", "release", "acq_rel", "seq_cst")
	execMode    = oneOf(0, "bare", "generic", "SPMD", "generic-SPMD", "", "", "SPMD with no loop")
	dependKind  = oneOf(1, "in", "out", "out or inout", "mutexinoutset", "", "", "", "inoutset")
	yesOrNo     = oneOf(0, "no", "yes")
)

// MemoryOrder returns the name of one of C's memory orders, or "".
func MemoryOrder(n int64) string { return memoryOrder(n) }

// enums holds the decoder of each parameter for which only some numbers have a
// meaning. For any other it returns "".
var enums = map[string]func(int64) string{
	"schedule":      schedule,
	"order":         memoryOrder,
	"failure_order": memoryOrder,
	"cancel_kind":   oneOf(0, "none", "parallel", "loop", "sections", "taskgroup"),
	"grain_kind":    oneOf(0, "the runtime's choice", "grainsize", "num_tasks"),
	"interop_type":  oneOf(1, "target", "targetsync"),
	"severity":      oneOf(1, "warning", "fatal"),
	"proc_bind": oneOf(-1, "not given", "false", "true", "primary", "close", "spread", "primary", "default",
		"default"),
}

func unlessDefault(n int64) string {
	if n == 0 || n == -1 {
		return "the runtime's choice"
	}
	return ""
}

func byteCount(n int64) string {
	if n == 1 {
		return "1 byte"
	}
	return strconv.FormatInt(n, 10) + " bytes"
}

// numbers holds the decoders of the parameters that may be any number.
var numbers = map[string]func(int64) string{
	"task_flags": taskFlags, "hint": lockHint,
	"map_type":  func(n int64) string { return MapType(n).String() },
	"device_id": oneOf(-1, "the default device"),
	"if_value":  oneOf(0, "false", "true"), "cond": oneOf(0, "false", "true"),
	"nogroup": oneOf(0, "the runtime adds a taskgroup", "the runtime adds no taskgroup"),
	"strict":  yesOrNo, "has_nowait": yesOrNo, "is_worksharing": yesOrNo, "one_iteration_per_thread": yesOrNo,
	"num_teams":   oneOf(-1, "no teams construct", "the runtime's choice"),
	"num_threads": unlessDefault, "thread_limit": unlessDefault, "num_teams_lower": unlessDefault,
	"num_teams_upper": unlessDefault,
	"thread_chunk":    unlessDefault, "block_chunk": unlessDefault,
	"size": byteCount, "sizeof_task": byteCount, "sizeof_shareds": byteCount, "reduce_size": byteCount,
	"copy_size": byteCount,
}

// Meaning puts a constant argument into words, or returns "". known is false if
// the parameter is an enum that has no such value.
func (p Param) Meaning(n int64) (words string, known bool) {
	if decode := enums[p.Name]; decode != nil {
		return decode(n), decode(n) != ""
	}
	if decode := numbers[p.Name]; decode != nil {
		return decode(n), true
	}
	return "", true
}
