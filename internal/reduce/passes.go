package reduce

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/lazy"
	"github.com/ompscope/ompscope/mlir"
)

// pass returns the edits of one kind that a draft allows, the same each time for the same text.
type pass func(d *draft) []func()

// passes has those that take the most away first.
var passes = []pass{
	dropUnused,
	eachOp(dropSymbol),
	eachOp(pickSuccessor),
	eachOp(dropOp),
	dropOpAlone,
	eachOp(leaveEarly),
	eachOp(dropLocation),
	eachOp(dropClauses),
	eachOp(unwrap),
	eachOp(forwardOperand),
	eachOp(makeUndefined),
	eachOp(omitParts),
	shareValues,
	cutDebugLists,
}

// eachOp makes a pass from the edits of single ops.
func eachOp(editsOf func(d *draft, op *mlir.Op) []func()) pass {
	return func(d *draft) (edits []func()) {
		for op := range d.Op.Walk() {
			edits = append(edits, editsOf(d, op)...)
		}
		return edits
	}
}

func one(edit func()) []func() { return []func(){edit} }

func dropUnused(d *draft) []func() { return one(func() { d.sweep = sweepAll }) }

// dropSymbol removes a function or a global, or else a function's body.
func dropSymbol(d *draft, op *mlir.Op) []func() {
	if op.Block == nil || op.Parent() != d.Op {
		return nil
	}
	edits := one(func() { d.gone[op] = true })
	if body := op.Region("body"); body != nil && op.Name == "llvm.func" {
		edits = append(edits, func() {
			body.Blocks, op.Loc = nil, nowhere
			dropAttr(op, "linkage")
		})
	}
	return edits
}

// pickSuccessor makes a branch always go one way.
func pickSuccessor(_ *draft, op *mlir.Op) (edits []func()) {
	if op.Name != "llvm.cond_br" && op.Name != "llvm.switch" {
		return nil
	}
	for _, s := range op.Succs {
		edits = append(edits, func() { replace(op, mlir.Op{Name: "llvm.br", Succs: []mlir.Successor{s}}) })
	}
	return edits
}

// leaveEarly ends a construct or a function at a branch, which undoes a loop that has no way out.
func leaveEarly(_ *draft, op *mlir.Op) []func() {
	if op.Name != "llvm.br" {
		return nil
	}
	end := "omp.terminator"
	switch op.Parent().Name {
	case "llvm.func":
		end = "llvm.return"
	case "omp.loop_nest":
		end = "omp.yield"
	}
	return one(func() { replace(op, mlir.Op{Name: end}) })
}

// dropOp removes an op whose results nothing uses, be it a whole construct.
func dropOp(d *draft, op *mlir.Op) []func() {
	if op.Block == nil || op.Parent() == d.Op || op == op.Block.Terminator() {
		return nil
	}
	if slices.ContainsFunc(op.Results, func(v *mlir.Value) bool { return d.used[v] > 0 }) {
		return nil
	}
	return one(func() { d.gone[op] = true })
}

// dropOpAlone is dropOp for where the fault is in what only that op uses.
func dropOpAlone(d *draft) []func() {
	d.sweep = sweepNone
	return eachOp(dropOp)(d)
}

// nowhere is the location of an op that has none.
var nowhere = &mlir.Loc{Kind: mlir.LocFile, Name: fileName}

// dropLocation takes away an op's location. A function takes those inside it along.
func dropLocation(_ *draft, op *mlir.Op) (edits []func()) {
	if op.Name == "llvm.func" && op.Loc.Name != fileName {
		edits = one(func() {
			for inner := range op.Walk() {
				inner.Loc = nowhere
			}
		})
	}
	if op.Loc.Name != fileName {
		edits = append(edits, func() { op.Loc = nowhere })
	}
	return edits
}

func dropClauses(d *draft, op *mlir.Op) (edits []func()) {
	for _, name := range d.Clauses(op) {
		edits = append(edits, func() { d.DropClause(op, name) })
	}
	return edits
}

// targetAttrs stay on a device module, because LLVM's code for another target may go wrong in another way.
var targetAttrs = []string{"llvm.target_triple", "omp.is_gpu"}

func omitParts(d *draft, op *mlir.Op) (edits []func()) {
	if op != d.Op {
		return op.Omissions()
	}
	for _, a := range op.Attrs {
		if !slices.Contains(targetAttrs, a.Name) || !op.Attr("omp.is_target_device").Bool() {
			edits = append(edits, func() { dropAttr(op, a.Name) })
		}
	}
	return edits
}

func dropAttr(op *mlir.Op, name string) {
	op.Attrs = slices.DeleteFunc(slices.Clone(op.Attrs), func(a mlir.NamedAttr) bool { return a.Name == name })
}

// unwrap puts the body of a construct in its place. The loops of a composite construct go one by one.
func unwrap(d *draft, op *mlir.Op) []func() {
	isConstruct := strings.HasPrefix(op.Name, "omp.") && !op.Has("sym_name")
	if !isConstruct || len(op.Regions) != 1 || len(op.Regions[0].Blocks) != 1 {
		return nil
	}
	// LLVM lets the host evaluate a loop's bounds only for certain nests of constructs.
	if target := op.Enclosing("omp.target"); target != nil && len(target.Group("host_eval_vars")) > 0 {
		return nil
	}
	body := op.Regions[0].Entry()
	if len(body.Args) > 0 && len(d.Clauses(op)) == 0 || op.Name == "omp.atomic.update" {
		return nil
	}
	return one(func() {
		for _, name := range d.Clauses(op) {
			d.DropClause(op, name)
		}
		ops := slices.DeleteFunc(slices.Clone(body.Ops), func(o *mlir.Op) bool { return o.Name == "omp.terminator" })
		at := slices.Index(op.Block.Ops, op)
		op.Block.Ops = slices.Concat(op.Block.Ops[:at], ops, op.Block.Ops[at+1:])
		for _, inner := range ops {
			inner.Block = op.Block
		}
		if op.Has("omp.composite") {
			markComposite(op.Enclosing("llvm.func"))
		}
	})
}

// markComposite takes the mark of a composite construct from each op, in a function or nil, that stands alone.
func markComposite(fn *mlir.Op) {
	if fn == nil {
		return
	}
	partners := map[*mlir.Op]bool{}
	for op := range fn.Walk() {
		if op.Has("omp.composite") && op.Parent().Has("omp.composite") {
			partners[op], partners[op.Parent()] = true, true
		}
	}
	for op := range fn.Walk() {
		if !partners[op] {
			dropAttr(op, "omp.composite")
		}
	}
}

// forwardOperand lets an op's first operand of the right type stand for its result.
func forwardOperand(d *draft, op *mlir.Op) []func() {
	if len(op.Results) != 1 || strings.HasPrefix(op.Name, "omp.map.") {
		return nil
	}
	i := slices.IndexFunc(op.Operands, func(v *mlir.Value) bool { return v.Type == op.Results[0].Type })
	if i < 0 {
		return nil
	}
	return one(func() {
		d.standsFor[op.Results[0]] = op.Operands[i]
		d.gone[op] = true
	})
}

// makeUndefined cuts a value off from what it was computed from. An alloca stays, as the home of a variable.
func makeUndefined(_ *draft, op *mlir.Op) []func() {
	computed := len(op.Operands) > 0 || op.Name == "llvm.call" || op.Name == "llvm.mlir.addressof"
	if len(op.Results) != 1 || !computed || op.Name == "llvm.alloca" || !strings.HasPrefix(op.Name, "llvm.") {
		return nil
	}
	return one(func() { replace(op, mlir.Op{Name: "llvm.mlir.undef", Results: op.Results}) })
}

// shareValues lets one constant or alloca of a block stand for a later one of its type.
func shareValues(d *draft) (edits []func()) {
	type kind struct {
		block        *mlir.Block
		name         string
		result, elem *mlir.Type
	}
	first := map[kind]*mlir.Value{}
	for op := range d.Op.Walk() {
		if len(op.Results) != 1 || len(op.Operands) > 0 && op.Name != "llvm.alloca" {
			continue
		}
		own := kind{op.Block, op.Name, op.Results[0].Type, op.Attr("elem_type").Type()}
		for at := op; at.Block != nil; at = at.Parent() {
			if earlier := first[kind{at.Block, own.name, own.result, own.elem}]; earlier != nil {
				edits = append(edits, func() { d.standsFor[op.Results[0]] = earlier })
				break
			}
		}
		if first[own] == nil {
			first[own] = op.Results[0]
		}
	}
	return edits
}

// debugLists match the lists in debug info that may be left out, each with what stays of it.
var debugLists = []func() *regexp.Regexp{
	lazy.Regexp(`(), retainedNodes = #\w+(?:, #\w+)*`),
	lazy.Regexp(`(), elements = #\w+(?:, #\w+)*`),
	lazy.Regexp(`(), types = #\w+(?:, #\w+)*`),
	lazy.Regexp(`(di_subprogram<)recId = distinct\[\d+\]<>, `),
}

// cutDebugLists works on the text, as attributes cannot be changed.
func cutDebugLists(d *draft) (edits []func()) {
	for _, list := range debugLists {
		edits = append(edits, func() { d.cuts = append(d.cuts, list()) })
	}
	return edits
}
