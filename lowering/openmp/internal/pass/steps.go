package pass

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/model"
)

// Mark marks the stage of a construct that has no region.
func (x *Pass) Mark(b *model.Builder, format string, args ...any) {
	name := query.Construct(x.Op())
	x.Stage(b, model.StepKind(name), name, format, args...)
}

// Enter marks the stage of a construct whose region is open at b. Later steps
// go beneath it until Leave.
func (x *Pass) Enter(b *model.Builder, format string, args ...any) {
	x.Mark(b, format, args...)
	x.Descend()
}

// Leave marks the closing of the construct.
func (x *Pass) Leave(b *model.Builder, format string, args ...any) { x.Ascend(b, format, args...) }

// Part marks a step within a construct.
func (x *Pass) Part(b *model.Builder, title, format string, args ...any) {
	x.Step(b, model.StepPart, title, format, args...)
}

// Milestone is Part for a step that does the construct's real work, and so is a stage.
func (x *Pass) Milestone(b *model.Builder, title, format string, args ...any) {
	x.Stage(b, model.StepPart, title, format, args...)
}

// Conclude is Leave for a closing that emits the construct's last call, and so is a stage.
func (x *Pass) Conclude(b *model.Builder, format string, args ...any) {
	x.AscendAsStage(b, format, args...)
}

// Runners says which threads run the code of a teams region, as the subject of a sentence.
func (x *Pass) Runners() string {
	if x.SPMD {
		return "Every thread of every team"
	}
	return "The first thread of each team"
}
