package flow

import (
	"math"
	"slices"

	"github.com/ompscope/ompscope/mlir"
)

// span is the least and the greatest value of an integer, if those are known.
type span struct {
	low, high int64
	known     bool
}

// The limits of a search for a span.
const (
	maxDepth   = 24
	maxSources = 16 // stores to one variable, or calls of one function
)

// Range returns the least and the greatest value that an integer may have. It
// follows constants through arithmetic, variables and the calls in this module,
// whatever order those run in. Bounds beyond 32 bits are not known.
func (f *Facts) Range(v *mlir.Value) (low, high int64, known bool) {
	s := f.spanOf(v, maxDepth)
	return s.low, s.high, s.known
}

// Runs reports whether each loop of an omp.loop_nest is known to have an iteration.
func (f *Facts) Runs(nest *mlir.Op) bool {
	gap := int64(1)
	if nest.Has("loop_inclusive") {
		gap = 0
	}
	for i, v := range nest.Group("loop_steps") {
		step := f.spanOf(v, maxDepth)
		start := f.spanOf(nest.Group("loop_lower_bounds")[i], maxDepth)
		stop := f.spanOf(nest.Group("loop_upper_bounds")[i], maxDepth)
		up, down := step.low > 0 && start.high+gap <= stop.low, step.high < 0 && stop.high+gap <= start.low
		if !step.known || !start.known || !stop.known || !up && !down {
			return false
		}
	}
	return true
}

// between returns the span of some values, unless one is too wide to compute with.
func between(values ...int64) span {
	low, high := slices.Min(values), slices.Max(values)
	return span{low, high, low >= math.MinInt32 && high <= math.MaxInt32}
}

// union returns the span that covers one for each item, and is unknown if there are none.
func union[T any](items []T, of func(T) span) span {
	if len(items) == 0 || len(items) > maxSources {
		return span{}
	}
	var ends []int64
	for _, item := range items {
		s := of(item)
		if !s.known {
			return span{}
		}
		ends = append(ends, s.low, s.high)
	}
	return between(ends...)
}

// spanOf returns the span of an integer or, given an address, of what is there.
func (f *Facts) spanOf(v *mlir.Value, depth int) span {
	if s, met := f.ranges[v]; met || depth == 0 {
		return s
	}
	if f.ranges == nil {
		f.ranges = map[*mlir.Value]span{}
	}
	f.ranges[v] = span{} // so a value that depends on itself is unknown
	of := func(v *mlir.Value) span { return f.spanOf(v, depth-1) }
	var s span
	switch {
	case v.Type.Kind == mlir.TypePtr:
		s = f.contents(v, of)
	case isParameter(v):
		s = union(f.arguments(v), of)
	case v.Def != nil:
		s = computed(v.Def, of)
	}
	f.ranges[v] = s
	return s
}

// computed returns the span of an op's result.
func computed(op *mlir.Op, of func(*mlir.Value) span) span {
	switch op.Name {
	case "llvm.mlir.constant":
		if value := op.Attr("value"); value.Kind() == mlir.AttrInt {
			return between(value.Int())
		}
	case "llvm.load", "llvm.sext", "llvm.trunc":
		return of(op.Operands[0])
	case "llvm.zext":
		if s := of(op.Operands[0]); s.low >= 0 {
			return s
		}
	case "llvm.icmp":
		return compared(op.Attr("predicate"), of(op.Operands[0]), of(op.Operands[1]))
	case "llvm.select":
		return union(op.Operands[1:], of)
	case "llvm.add", "llvm.sub", "llvm.mul":
		a, b := of(op.Operands[0]), of(op.Operands[1])
		switch {
		case !a.known || !b.known:
		case op.Name == "llvm.add":
			return between(a.low+b.low, a.high+b.high)
		case op.Name == "llvm.sub":
			return between(a.low-b.high, a.high-b.low)
		default:
			return between(a.low*b.low, a.low*b.high, a.high*b.low, a.high*b.high)
		}
	}
	return span{}
}

// compared returns the span of a comparison, with true as 1.
func compared(predicate *mlir.Attr, a, b span) span {
	// The answer for a value that is less than, equal to and greater than the other.
	answers, signed := map[string][3]int64{
		"eq": {0, 1, 0}, "ne": {1, 0, 1}, "slt": {1, 0, 0}, "sle": {1, 1, 0}, "sgt": {0, 0, 1}, "sge": {0, 1, 1},
	}[predicate.Str()]
	if !signed || !a.known || !b.known {
		return span{}
	}
	var possible []int64
	for i, happens := range [...]bool{a.low < b.high, a.low <= b.high && b.low <= a.high, a.high > b.low} {
		if happens {
			possible = append(possible, answers[i])
		}
	}
	return between(possible...)
}

// contents returns the span of all that a variable is ever given.
func (f *Facts) contents(variable *mlir.Value, of func(*mlir.Value) span) span {
	a := f.accessesOf(variable)
	if len(a.stored) > maxSources || !f.onlyStored(a, maxDepth/8) {
		return span{}
	}
	sources := slices.Clip(a.stored)
	switch {
	case isParameter(variable):
		arguments := f.arguments(variable)
		if len(arguments) == 0 {
			return span{}
		}
		sources = append(sources, arguments...)
	case globalName(variable) != "":
		global := f.src.Symbol(globalName(variable))
		if global == nil || len(global.Regions) == 0 || len(global.Regions[0].Blocks) == 0 {
			return span{}
		}
		// A variable that starts as zero bytes is one that the program sets before it reads it.
		if start := global.Regions[0].Entry().Terminator().Operands[0]; owner(start).Name != "llvm.mlir.zero" {
			sources = append(sources, start)
		}
	case copiedFrom(variable) != nil:
		sources = append(sources, copiedFrom(variable))
	case !isLocal(variable):
		return span{}
	}
	return union(sources, of)
}

// isLocal reports whether an address is an alloca's. On an AMD GPU flang uses each through one cast.
func isLocal(address *mlir.Value) bool {
	if owner(address).Name == "llvm.addrspacecast" {
		address = address.Def.Operands[0]
	}
	return owner(address).Name == "llvm.alloca"
}

// onlyStored reports whether a variable changes by nothing but its own stores.
func (f *Facts) onlyStored(a *accesses, depth int) bool {
	if a.escapes || a.changes || len(a.passed) > maxSources || len(a.passed) > 0 && depth == 0 {
		return false
	}
	for _, call := range a.passed {
		fn := f.src.Symbol(call.op.Attr("callee").Str())
		if fn == nil || len(fn.Regions) == 0 || len(fn.Regions[0].Blocks) == 0 {
			return false
		}
		for i, param := range fn.Regions[0].Entry().Args {
			if call.op.Operands[i] != call.address {
				continue
			}
			if inner := f.accessesOf(param); len(inner.stored) > 0 || !f.onlyStored(inner, depth-1) {
				return false
			}
		}
	}
	return true
}

// arguments returns what each call passes for a parameter, or nil if that is not known.
func (f *Facts) arguments(param *mlir.Value) []*mlir.Value {
	calls := f.CallsOf(owner(param))
	if len(calls) > maxSources {
		return nil
	}
	var list []*mlir.Value
	for _, call := range calls {
		list = append(list, call.Operands[param.Index])
	}
	return list
}
