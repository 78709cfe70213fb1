package view

import (
	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/model"
)

// Allocas returns the alloca-stack pane of a module that is at step. While
// regions are translated, that is the stack, top first, with the verdict of the
// lookup on each frame. While they are outlined, it is the block saved with the
// region. Once the run is over, it is where the allocas are. The result takes the
// memory of spare, which may be nil.
func Allocas(m *model.Module, c *Constructs, step *model.Step, spare []Row) []Row {
	rows := spare[:0]
	switch {
	case step.Region != nil:
		rows = outlining(rows, c, step.Region)
	case step.Allocas != nil || FuncAt(step) != nil:
		rows = stack(rows, c, step)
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

const (
	chosenText = "◀ allocas go here"
	wrongText  = "  in the wrong function"
)

// misled returns, for each block in another function that a construct on the stack
// was given for its caller's allocas, that construct's frame.
func misled(c *Constructs, top *model.AllocaFrame) map[*model.Block]*model.AllocaFrame {
	var frames map[*model.Block]*model.AllocaFrame
	for frame := top; frame != nil; frame = frame.Below {
		for _, region := range c.Regions(frame.Op) {
			block := region.AllocaBlock
			if block == nil || block.Func() == nil || block.Func() == frame.Point.Block.Func() {
				continue
			}
			if frames == nil {
				frames = map[*model.Block]*model.AllocaFrame{}
			}
			frames[block] = frame
		}
	}
	return frames
}

func stack(rows []Row, c *Constructs, step *model.Step) []Row {
	fn, victims := FuncAt(step), misled(c, step.Allocas)
	for frame := step.Allocas; frame != nil; frame = frame.Below {
		block := frame.Point.Block
		chosen, foreign := frame == step.Chosen, fn != nil && block.Func() != fn
		wrong := chosen && foreign || victims[block] != nil
		rows = append(rows, Row{Kind: Frame, Op: frame.Op, Entity: block, Current: chosen, Wrong: wrong,
			n: frame.Depth})
		switch {
		case chosen && foreign:
			rows = append(rows, remark(1, Bad, "✗ allocas go here,"), remark(1, Bad, wrongText))
		case wrong:
			victim := Titled(Bad, victims[block].Op).String()
			rows = append(rows, remark(1, Bad, "✗ chosen for "+victim+","), remark(1, Bad, wrongText))
		case chosen:
			rows = append(rows, remark(1, Good, chosenText))
		case foreign:
			rows = append(rows, remark(1, Faint, "skipped: other function"))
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
	entry := remark(0, Heading, "Entry block")
	entry.Entity, entry.Current = fn.Entry(), true
	rows = append(rows, entry, remark(1, Good, chosenText+","), remark(1, Good, "  "+why))
	return appendBlock(rows, fn.Entry())
}

func outlining(rows []Row, c *Constructs, region *model.Region) []Row {
	title := NewRow(0, Say(Heading, "Outlining ").Join(Titled(Heading, region.Op)))
	title.Op, title.Current = region.Op, true
	rows = append(rows, title)
	if block := region.AllocaBlock; block != nil {
		if caller := region.Exit.Func(); caller != nil && block.Func() != caller {
			rows = append(rows, remark(1, Bad, "✗ caller's allocas go to"),
				remark(1, Bad, "  the block saved with it,"))
			rows = append(rows, remark(1, Bad, wrongText))
		} else {
			rows = append(rows, remark(1, Good, "◀ caller's allocas go to"),
				remark(1, Good, "  the block saved with it"))
		}
		rows = appendBlock(rows, block)
	}
	fn := region.Outlined
	if fn == nil || !fn.Live() || fn.Entry() == nil {
		return rows
	}
	rows = appendBlock(append(rows, remark(0, Heading, "Outlined function")), fn.Entry())
	heading := []Row{remark(0, Heading, "Captures")}
	for _, capture := range c.Captures(fn) {
		if capture.Inner == nil {
			continue
		}
		about := variableText(capture.Name).Add(Faint, " "+model.TypeString(capture.Inner.Type()))
		rows = append(append(rows, heading...),
			Row{Kind: Captured, Depth: 1, Entity: capture.Inner, cells: []Text{about}})
		heading = nil
	}
	return rows
}

func appendBlock(rows []Row, block *model.Block) []Row {
	if fn := block.Func(); fn != nil {
		rows = append(rows, Row{Kind: Owner, Depth: 1, Entity: fn})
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

func variableText(name string) Text {
	if name == "" {
		return nil
	}
	return Say(Plain, " ("+name+")")
}

func allocaText(alloca *model.Instr, name Namer) Text {
	if user := strayUser(alloca); user != nil {
		return Say(Bad, "✗ "+name(alloca)+" is used in ").Add(Symbol, name(user))
	}
	text := Say(Local, name(alloca)).Join(variableText(debuginfo.VariableName(alloca)))
	return text.Add(Faint, " "+model.TypeString(alloca.Props().Elem))
}

// strayUser returns another function that uses an alloca and never will stop, or
// nil. While a kernel is built it rightly uses those of its parent, but none that
// was made for its own code.
func strayUser(alloca *model.Instr) *model.Func {
	if op := alloca.Origin(); op != nil {
		target := op.Enclosing("omp.target")
		if target == nil || alloca.Func() == nil || target == TargetOf(alloca.Func().Origin()) {
			return nil
		}
	}
	for _, user := range alloca.Users() {
		if fn := user.Func(); fn != nil && fn != alloca.Func() {
			return fn
		}
	}
	return nil
}
