package host

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// The host's version of a region takes each variable by address, and knows nothing of
// the clauses that the launch would have applied. Its caller makes up for that.

// A scalar is the value that a variable had at a target construct.
type scalar struct {
	value model.Value
	// present, if not nil, says whether there is a variable: it may be an absent argument.
	present model.Value
}

// takeScalars reads, at b, the scalars that a region gets by value and must not get
// by address: those that it changes, and those that a deferred task would read too late.
func (h *Side) takeScalars(b *model.Builder, k *kernel.Kernel) map[model.Value]scalar {
	defer h.Because("since the region gets the value that a scalar has here, and not the variable").End()
	var values map[model.Value]scalar
	var touched map[*mlir.Value]query.Touch
	deferred := h.offloads && k.Op.Has("nowait")
	for i, arg := range k.Op.GroupArgs("map_vars") {
		m := k.Maps[i]
		// flang passes a string by value too, but OpenMP maps it to and from.
		_, isCharacter := m.Type.(*types.ArrayType)
		isString := isCharacter || len(m.Op.Group("bounds")) > 0
		if isString || !m.ByCopy() || m.ViaPointer() || m.Member || m.Declared != nil {
			continue
		}
		if touched == nil {
			touched, values = query.TouchedIn(k.Op, nil), map[model.Value]scalar{}
		}
		variable, touch := m.Op.Operand("var_ptr"), touched[arg]
		changed := touch&query.MayChange != 0 &&
			!h.DefectBy(defect.FallbackSharesScalar, h.Harm.FallbackSharesScalar(k.Op, variable, touch))
		late := deferred && touch != 0 && h.Flow.ReadsFirst(arg) &&
			!h.DefectBy(defect.FallbackReadsLate, h.Harm.FallbackReadsLate(k.Op, variable))
		if changed || late {
			values[m.Original] = h.takeScalar(b, m)
		}
	}
	return values
}

// takeScalar loads a by-copy scalar where the target stands, so that the host's version
// sees the same value as a kernel would. An absent optional argument is not read.
func (h *Side) takeScalar(b *model.Builder, m *mapinfo.Mapping) scalar {
	var s scalar
	from := m.Original
	if mayBeAbsent(m.Op.Operand("var_ptr")) {
		s.present = b.ICmp(enum.IPredNE, from, b.Zero(from.Type()), "")
		from = b.Select(s.present, from, emit.CursorAt(b, h.AllocaPoint(b)).Alloca(m.Type, "omp.target.absent"), "")
	}
	s.value = b.Load(m.Type, from, "omp.target.scalar")
	return s
}

// mayBeAbsent reports whether an address is an optional argument's, or comes from where one may be.
func mayBeAbsent(address *mlir.Value) bool {
	if address.Def != nil {
		return address.Def.Name != "llvm.alloca" && address.Def.Name != "llvm.mlir.addressof"
	}
	fn := address.Block.Region.Op
	return fn.Name == "llvm.func" &&
		(address.Block != fn.Regions[0].Entry() ||
			fn.Attr("arg_attrs").At(int(address.Index)).Get("fir.optional") != nil)
}

// threadLimit returns the limit that the host's version must be given, or nil. A teams
// construct with a limit of its own needs none.
func (h *Side) threadLimit(b *model.Builder, k *kernel.Kernel) model.Value {
	limit := k.Op.Operand("thread_limit")
	if limit == nil || k.Shape.Teams != nil && k.Shape.Teams.Operand("thread_limit") != nil ||
		!query.Finds(h.Source, k.Op, query.Named("omp.parallel", "omp.teams", "llvm.call")) ||
		h.DefectBy(defect.FallbackUnlimited, h.Harm.FallbackUnlimited(k.Op)) {
		return nil
	}
	defer h.Because("to limit the threads of the host's version of the region").End()
	return emit.Resize(b, h.Value(limit), types.I32)
}

// callFallback runs the region on the host. Its copies of scalars go to allocas.
func (h *Side) callFallback(rt *model.Builder, l *launch, allocas model.Point) {
	defer h.Because("to run the region on the host, if no device does").End()
	args := make([]model.Value, len(l.Inputs))
	for i, input := range l.Inputs {
		args[i] = input.Value
		s, copied := l.scalars[input.Value]
		if !copied {
			continue
		}
		args[i] = emit.CursorAt(rt, allocas).Alloca(s.value.Type(), "omp.target.copy")
		rt.Store(s.value, args[i])
		if s.present != nil {
			args[i] = rt.Select(s.present, args[i], rt.Zero(model.Ptr), "")
		}
	}
	if l.limit != nil { // it holds for the rest of the current task, so the construct has one of its own
		ident, thread := h.runtime.Caller(rt)
		h.runtime.Call(rt, "__kmpc_set_thread_limit", ident, thread, l.limit)
	}
	if !l.alone {
		rt.Call(l.Fn, "", args...)
		return
	}
	ident, thread := h.runtime.Caller(rt)
	h.runtime.Call(rt, "__kmpc_serialized_parallel", ident, thread)
	rt.Call(l.Fn, "", args...)
	h.runtime.Call(rt, "__kmpc_end_serialized_parallel", ident, thread)
}

// needsOwnTeam reports whether the host's version of a region must run in a team of one. A
// region starts with one thread, and without that its constructs bind to the team around it.
func (h *Side) needsOwnTeam(target *mlir.Op) bool {
	if target.Enclosing("omp.parallel") == nil {
		return false
	}
	binds := query.Named("omp.wsloop", "omp.sections", "omp.single", "omp.barrier", "omp.master", "omp.masked")
	asks := query.CallOf("omp_get_thread_num", "omp_get_num_threads")
	for op := range target.Walk() {
		if (binds(op) || asks(op)) && query.EnclosingOnDevice(op, "omp.parallel", "omp.teams") == nil {
			return !h.Defect(defect.FallbackJoinsTeam)
		}
	}
	return false
}
