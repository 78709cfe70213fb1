// Package pass is what every part of the OpenMP extension stands on: the
// translator, which pass of the program this is, and the few moves that all
// constructs make, such as translating a region and marking a step.
//
// It holds no state of its own beyond facts about the input. Each part embeds a [Pass], and
// reaches another part only if its constructor was given it.
package pass

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/flow"
	"github.com/ompscope/ompscope/lowering/openmp/internal/harm"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Pass is one translation of an OpenMP program, for the host or for a device.
type Pass struct {
	*lowering.Translator
	// SPMD says that the kernel being built is run by all its threads from the start.
	SPMD  bool
	names names
	// Device is true in a device's pass, and GPU if that device is a GPU.
	Device, GPU bool
	// Flow tells what the input does when it runs.
	Flow *flow.Facts
	// Harm tells what the input suffers from a defect.
	Harm *harm.Judge
	// Site is the block in which the construct at work began.
	Site          *model.Block
	recipeAllocas []recipeAlloca
}

// New returns the pass that a translator's input is for.
func New(t *lowering.Translator) *Pass {
	facts := flow.New(t.Source)
	return &Pass{
		Translator: t, Device: ForDevice(t.Source), GPU: t.Source.Op.Attr("omp.is_gpu").Bool(),
		Flow: facts, Harm: harm.New(t.Source, facts),
	}
}

// DefectBy is [lowering.Translator.Defect] for a defect that does this harm to the op at work.
func (x *Pass) DefectBy(id defect.ID, h harm.Harm) bool { return h.Switch(x.Translator, id) }

// Offloads reports whether this is the host's pass of a program that has a device.
func (x *Pass) Offloads() bool {
	return !x.Device && len(x.Source.Op.Attr("omp.target_triples").List()) > 0
}

// ForDevice reports whether a module is the input of a device's pass.
func ForDevice(src *mlir.Module) bool { return src.Op.Attr("omp.is_target_device").Bool() }

// ClauseInt32 converts a clause's value, of any kind, to the integer that the runtime takes.
func (x *Pass) ClauseInt32(b *model.Builder, v model.Value) model.Value {
	if v.Type() != types.I32 {
		x.Defect(defect.ClauseKindInvalid)
	}
	return emit.Resize(b, v, types.I32)
}
