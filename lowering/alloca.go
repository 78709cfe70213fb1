package lowering

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
)

// PushAllocas makes p the place for allocas until PopAllocas. A construct that
// will be outlined does so, to keep its allocas with its code.
func (t *Translator) PushAllocas(p model.Point) {
	frame := &model.AllocaFrame{Op: t.op, Point: p, Below: t.allocas}
	if t.allocas != nil {
		frame.Depth = t.allocas.Depth + 1
	}
	t.allocas = frame
}

// PopAllocas undoes the last PushAllocas.
func (t *Translator) PopAllocas() { t.allocas = t.allocas.Below }

// AllocaPoint returns where code at b puts its allocas: at the top frame of the
// alloca stack if that is in b's function, and otherwise at the start of that
// function's entry block. A frame of another function would put an alloca in
// one function and its users in another.
//
// The point is never in b's own block: if b is in the entry block, it moves on
// to a new one.
func (t *Translator) AllocaPoint(b *model.Builder) model.Point {
	if top := t.allocas; top != nil {
		if top.Point.Block.Func() == b.Function() || t.Defect(defect.StaleAllocaPoint) {
			return top.Point
		}
	}
	entry := b.Function().Entry()
	if b.Block == entry {
		next := entry.NewAfter("entry")
		b.Br(next)
		b.Point = next.End()
	}
	return entry.AfterPhis()
}

// chosenFrame returns the frame that AllocaPoint uses for code in fn, or nil.
func (t *Translator) chosenFrame(fn *model.Func) *model.AllocaFrame {
	if top := t.allocas; top != nil && (top.Point.Block.Func() == fn || t.Replays(defect.StaleAllocaPoint)) {
		return top
	}
	return nil
}
