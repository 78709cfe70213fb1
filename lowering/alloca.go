package lowering

import (
	"fmt"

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
	top, entry := t.allocas, b.Function().Entry()
	switch {
	case top == nil:
		t.Module.Place(entry, "the alloca stack was empty, so allocas go to the function's entry block")
	case top.Point.Block.Func() == b.Function():
		t.placeByFrame(top.Point.Block, "that is the top frame of the alloca stack, pushed by %s")
		return top.Point
	case t.Defect(defect.StaleAllocaPoint):
		t.placeByFrame(top.Point.Block,
			"the top frame of the alloca stack, pushed by %s, was taken though it is in another function")
		return top.Point
	default:
		t.placeByFrame(entry,
			"the top frame of the alloca stack, pushed by %s, is in another function and was passed over")
	}
	if b.Block == entry {
		defer t.Because("to keep the entry block for allocas").End()
		next := entry.NewAfter("entry")
		b.Br(next)
		b.Point = next.End()
	}
	return entry.AfterPhis()
}

// placeByFrame records why allocas go to a block, in words that name the top frame's op.
func (t *Translator) placeByFrame(block *model.Block, format string) {
	if t.Recording() {
		op := t.allocas.Op
		line, _ := t.Source.File.Position(op.Pos)
		t.Module.Place(block, model.Placement(fmt.Sprintf(format, fmt.Sprintf("%s at MLIR line %d", op.Name, line))))
	}
}

// chosenFrame returns the frame that AllocaPoint uses for code in fn, or nil.
func (t *Translator) chosenFrame(fn *model.Func) *model.AllocaFrame {
	if top := t.allocas; top != nil && (top.Point.Block.Func() == fn || t.Replays(defect.StaleAllocaPoint)) {
		return top
	}
	return nil
}
