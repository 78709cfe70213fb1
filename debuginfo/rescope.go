package debuginfo

import (
	"slices"

	"github.com/ompscope/ompscope/model"
)

// Rescope mends the debug info of fn, whose code was moved out of parent.
//
// If parent has a subprogram, fn gets one of its own, and every location,
// lexical block, variable and label that belonged to the old one is remade in
// it. Records that describe a value left behind are dropped. If parent has no
// subprogram, fn is stripped of debug info. Either way, records outside fn that
// describe a value in it are dropped.
func Rescope(fn, parent *model.Func) {
	defer fn.Module().Because("since a location must lie in its own function's subprogram").End()
	if old := parent.Subprogram(); old != nil {
		r := rescoper{m: fn.Module(), to: outlinedSubprogram(fn, old), remade: map[*model.MDNode]*model.MDNode{}}
		fn.SetMetadata("dbg", r.to)
		for in := range fn.Instrs() {
			r.instr(in)
		}
	} else {
		Strip(fn)
	}
	for in := range fn.Instrs() {
		for _, record := range model.RecordsOf(in) {
			if record.Func() != fn {
				record.Erase()
			}
		}
	}
}

// outlinedSubprogram makes the subprogram of a function that has no source of
// its own: it has no line, and its parameters are not described.
func outlinedSubprogram(fn *model.Func, parent *model.MDNode) *model.MDNode {
	m, name := fn.Module(), model.MDString(fn.Name())
	fields := []model.Field{{Name: "name", Value: name}, {Name: "linkageName", Value: name}, {Name: "scope"}}
	if file := parent.Ref("file"); file != nil {
		fields = append(fields, model.Field{Name: "file", Value: file})
	}
	return m.FreshNode(model.DISubprogram, true, append(fields,
		model.Field{Name: "type", Value: m.Node("DISubroutineType", model.Field{Name: "types", Value: m.Tuple()})},
		model.Field{Name: "spFlags",
			Value: model.MDWord("DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized")},
		model.Field{Name: "unit", Value: parent.Get("unit")},
	)...)
}

// rescoper remakes debug metadata in the subprogram to.
type rescoper struct {
	m      *model.Module
	to     *model.MDNode
	remade map[*model.MDNode]*model.MDNode
}

func (r *rescoper) instr(in *model.Instr) {
	if op := in.Op(); op.IsDebugRecord() {
		described := 0 // the operand that holds the label or the variable
		if op != model.OpDbgLabel {
			described = 1
			if leftBehind(in.Operand(0), in.Func()) {
				in.Erase()
				return
			}
		}
		// What was inlined belongs to the callee's subprogram, and stays there.
		if operand, ok := in.Operand(described).(*model.MetadataOperand); ok && in.Loc().Ref("inlinedAt") == nil {
			if node, ok := operand.Metadata.(*model.MDNode); ok {
				in.SetOperand(described, &model.MetadataOperand{Metadata: r.local(node)})
			}
		}
	}
	if loc := in.Loc(); loc != nil {
		in.SetLoc(r.location(loc))
	}
	if loop := in.Metadata("llvm.loop"); loop != nil {
		in.SetMetadata("llvm.loop", remakeLoop(loop, r.location))
	}
}

func leftBehind(v model.Value, fn *model.Func) bool {
	switch v.(type) {
	case *model.Instr, *model.Param, nil:
		return model.FuncOfValue(v) != fn
	}
	return false
}

// location re-scopes the outermost of a chain of inlined locations.
func (r *rescoper) location(loc *model.MDNode) *model.MDNode {
	made := r.remade[loc]
	if made == nil {
		scope, at := loc.Ref("scope"), loc.Ref("inlinedAt")
		if at != nil {
			at = r.location(at)
		} else {
			scope = r.scope(scope)
		}
		made = r.m.Location(uint32(loc.Int("line")), uint32(loc.Int("column")), scope, at)
		r.remade[loc] = made
	}
	return made
}

func (r *rescoper) scope(scope *model.MDNode) *model.MDNode {
	if scope == nil || scope.Kind() == model.DISubprogram {
		return r.to
	}
	return r.local(scope)
}

// local remakes a lexical block, a variable or a label. A variable is no longer
// an argument, and loses its flags.
func (r *rescoper) local(node *model.MDNode) *model.MDNode {
	made := r.remade[node]
	if made == nil {
		fields := slices.DeleteFunc(node.FieldsWith("scope", r.scope(node.Ref("scope"))), func(f model.Field) bool {
			return f.Name == "arg" || f.Name == "flags" || f.Name == "annotations"
		})
		made = r.m.Node(node.Kind(), fields...)
		r.remade[node] = made
		// LLVM gives a subprogram its empty list along with its first variable.
		if node.Kind() == "DILocalVariable" && r.to.Get("retainedNodes") == nil {
			r.to.SetFields(r.to.FieldsWith("retainedNodes", r.m.Tuple())...)
		}
	}
	return made
}

// Strip takes the locations and debug records out of a function that has no subprogram.
func Strip(fn *model.Func) {
	for in := range fn.Instrs() {
		stripInstr(in)
	}
}

func stripInstr(in *model.Instr) {
	if in.Op().IsDebugRecord() {
		in.Erase()
		return
	}
	in.SetLoc(nil)
	if loop := in.Metadata("llvm.loop"); slices.ContainsFunc(loop.Fields(), holdsLocation) {
		if loop = remakeLoop(loop, func(*model.MDNode) *model.MDNode { return nil }); len(loop.Fields()) == 1 {
			loop = nil
		}
		in.SetMetadata("llvm.loop", loop)
	}
}

func holdsLocation(f model.Field) bool {
	node, ok := f.Value.(*model.MDNode)
	return ok && node != nil && node.Kind() == model.DILocation
}

// remakeLoop copies a loop's self-referring node with each location changed,
// or dropped where change returns nil.
func remakeLoop(loop *model.MDNode, change func(*model.MDNode) *model.MDNode) *model.MDNode {
	made := loop.Module().FreshNode(model.Tuple, true)
	fields := []model.Field{{Value: made}}
	for i, f := range loop.Fields() {
		switch {
		case i == 0:
		case !holdsLocation(f):
			fields = append(fields, f)
		default:
			if loc := change(f.Value.(*model.MDNode)); loc != nil {
				fields = append(fields, model.Field{Value: loc})
			}
		}
	}
	made.SetFields(fields...)
	return made
}
