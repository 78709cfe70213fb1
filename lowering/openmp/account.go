package openmp

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
)

// Every operand and attribute of an omp op is accounted for. The op notes which
// of them the lowering asks for, and once the module is finished each of the
// others must be in the table of hints. What is not was dropped, and is reported.

// passes says where a row of the table of hints holds.
type passes uint8

const (
	offloading passes = 1 << iota // the host's pass of a program that has a device
	hostAlone
	onCPU
	onGPU
	onDevice = onCPU | onGPU
	inAll    = offloading | hostAlone | onDevice
)

// passOf returns the one pass that a translation is.
func passOf(offloads, device, gpu bool) passes {
	switch {
	case gpu:
		return onGPU
	case device:
		return onCPU
	case offloads:
		return offloading
	}
	return hostAlone
}

// hint is a clause that may leave no trace in the output, and why.
type hint struct {
	ops    string // without "omp."; * is every op
	clause string
	fields string // its operand groups and attributes; * is all of the op's
	in     passes
	reason string
}

// covers reports whether the row holds for an op in a pass.
func (h hint) covers(op string, in passes) bool {
	return h.in&in != 0 && hasWord(h.ops, strings.TrimPrefix(op, "omp."))
}

func hasWord(list, word string) bool {
	return list == "*" || slices.Contains(strings.Fields(list), word)
}

// watch has each omp op note what is read of it.
func watch(module *mlir.Op) {
	for op := range module.Walk() {
		if strings.HasPrefix(op.Name, "omp.") {
			op.Watch()
		}
	}
}

// account reports what was left unread of the ops that were lowered.
func (x *extension) account() {
	type field struct{ op, name string }
	excused, in := map[field]bool{}, passOf(x.Offloads(), x.Device, x.GPU)
	for _, op := range x.lowered {
		unread, untouched := op.Unread()
		if untouched && rules[op.Name].lower == nil {
			continue // a declaration that nothing uses
		}
		for _, name := range unread {
			is, known := excused[field{op.Name, name}]
			if !known {
				is = slices.ContainsFunc(hints, func(h hint) bool {
					return h.covers(op.Name, in) && hasWord(h.fields, name)
				})
				excused[field{op.Name, name}] = is
			}
			if !is {
				x.Drop(op, name)
			}
		}
	}
}
