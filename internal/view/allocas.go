package view

import "github.com/ompscope/ompscope/model"

// Allocas returns the alloca-stack pane of a module that is at step. While
// regions are translated, that is the stack, top first, with the verdict of the
// lookup on each frame. While they are outlined, it is the block saved with the
// region. Once the run is over, or with a nil step, it is where the allocas are.
// The result takes the memory of spare, which may be nil.
func Allocas(m *model.Module, step *model.Step, spare []Row) []Row {
	rows := spare[:0]
	if step == nil {
		return settled(rows, m)
	}
	switch {
	case step.Region != nil:
		rows = outlining(rows, step.Region)
	case step.Allocas != nil || function(step) != nil:
		rows = stack(rows, step)
	case step.Kind == model.StepFinalize || step.Kind == model.StepVerify || step.Kind == model.StepError:
		rows = settled(rows, m)
	default:
		rows = append(rows, remark(0, Faint, "The stack is empty."))
	}
	if len(step.Queue) > 0 {
		rows = append(rows, remark(0, Plain, ""), remark(0, Heading, "Waiting to be outlined"))
	}
	for i, region := range step.Queue {
		row := Row{Kind: Queued, Depth: 1, Op: region.Op, n: i + 1}
		if region.Entry != nil {
			row.Entity = region.Entry
		}
		rows = append(rows, row)
	}
	return rows
}

// function returns the function that the step's code goes to, or nil.
func function(step *model.Step) *model.Func {
	if step.Point.Block == nil {
		return nil
	}
	return step.Point.Block.Func()
}

const chosenText = "◀ allocas go here"

func stack(rows []Row, step *model.Step) []Row {
	fn := function(step)
	for frame := step.Allocas; frame != nil; frame = frame.Below {
		block := frame.Point.Block
		chosen, foreign := frame == step.Chosen, fn != nil && block.Func() != fn
		rows = append(rows, Row{Kind: Frame, Op: frame.Op, Entity: block, Current: chosen, n: frame.Depth})
		switch {
		case chosen && foreign:
			rows = append(rows, remark(1, Bad, chosenText+","), remark(1, Bad, "  in the wrong function"))
		case chosen:
			rows = append(rows, remark(1, Good, chosenText))
		case foreign:
			rows = append(rows, remark(1, Caution, "skipped: other function"))
		case frame != step.Allocas:
			rows = append(rows, remark(1, Faint, "skipped: not on top"))
		}
		rows = appendBlock(rows, block)
	}
	if fn == nil || step.Chosen != nil {
		return rows
	}
	why := "as the stack is empty"
	if step.Allocas != nil {
		why = "as no frame is usable"
	}
	rows = append(rows,
		Row{Entity: fn.Entry(), Current: true, role: Heading, text: "Entry block"},
		remark(1, Good, chosenText+","), remark(1, Good, "  "+why))
	return appendBlock(rows, fn.Entry())
}

func outlining(rows []Row, region *model.Region) []Row {
	rows = append(rows, Row{Op: region.Op, Current: true, role: Heading, text: "Outlining " + Construct(region.Op) + lineSuffix(region.Op)})
	if block := region.AllocaBlock; block != nil {
		rows = append(rows, remark(1, Good, "◀ caller's allocas go to"), remark(1, Good, "  the block saved with it"))
		rows = appendBlock(rows, block)
	}
	if fn := region.Outlined; fn != nil && fn.Live() && fn.Entry() != nil {
		rows = append(rows, remark(0, Heading, "Outlined function"))
		rows = appendBlock(rows, fn.Entry())
		heading := []Row{remark(0, Heading, "Captures")}
		for _, v := range region.Captures {
			// Stand-ins are captured too, and are gone once the call is real.
			if e, ok := v.(model.Entity); ok && model.FuncOfValue(v) != nil {
				rows, heading = append(append(rows, heading...), Row{Kind: Capture, Depth: 1, Entity: e}), nil
			}
		}
	}
	return rows
}

func appendBlock(rows []Row, block *model.Block) []Row {
	if fn := block.Func(); fn != nil {
		rows = append(rows, Row{Kind: Owner, Depth: 1, Entity: fn, text: "in "})
	}
	return appendAllocas(append(rows, Row{Kind: Place, Depth: 1, Entity: block}), block)
}

func appendAllocas(rows []Row, block *model.Block) []Row {
	for in := block.First(); in != nil; in = in.Next() {
		if in.Op() == model.OpAlloca {
			rows = append(rows, Row{Kind: Alloca, Depth: 2, Entity: in})
		}
	}
	return rows
}

// settled lists every alloca under its function and block.
func settled(rows []Row, m *model.Module) []Row {
	rows = append(rows, remark(0, Faint, "The stack is empty."), remark(0, Heading, "Where the allocas are"))
	for fn := range m.Funcs() {
		heading := []Row{{Kind: Owner, Entity: fn}}
		for block := fn.Entry(); block != nil; block = block.Next() {
			for in := block.First(); in != nil; in = in.Next() {
				if in.Op() == model.OpAlloca {
					rows, heading = append(rows, heading...), nil
					rows = appendAllocas(append(rows, Row{Kind: Place, Depth: 1, Entity: block}), block)
					break
				}
			}
		}
	}
	if len(rows) == 2 {
		rows[1] = remark(0, Faint, "There are no allocas.")
	}
	return rows
}
