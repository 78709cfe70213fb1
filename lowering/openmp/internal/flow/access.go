package flow

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
)

// accesses sorts the ops that use a variable's address.
type accesses struct {
	// reads may see its value; each write replaces the whole of it.
	reads, writes map[*mlir.Op]bool
	// around holds the reads, and the ops that have one inside.
	around map[*mlir.Op]bool
	// changers holds the writes, and the ops that have one inside. It is made on first use.
	changers map[*mlir.Op]bool
	// stored lists the values that are stored in it, and passed the calls that get its address.
	stored []*mlir.Value
	passed []use
	// escapes means that its address goes where it is not followed, and changes
	// that a construct writes it.
	escapes, changes bool
}

// accessesOf returns what is done with a variable, given by its address.
func (f *Facts) accessesOf(variable *mlir.Value) *accesses {
	if name := globalName(variable); name != "" {
		variable = f.mentionsOf(name)[0].Results[0]
	}
	if a := f.accesses[variable]; a != nil {
		return a
	}
	a := &accesses{reads: map[*mlir.Op]bool{}, writes: map[*mlir.Op]bool{}, around: map[*mlir.Op]bool{}}
	for _, u := range f.usersOf(variable) {
		f.sort(a, u)
	}
	for op := range a.reads {
		markAround(a.around, op)
	}
	if f.accesses == nil {
		f.accesses = map[*mlir.Value]*accesses{}
	}
	f.accesses[variable] = a
	return a
}

// sort adds one use to a.
func (f *Facts) sort(a *accesses, u use) {
	switch op := u.op; {
	case strings.HasPrefix(op.Name, "llvm.intr.dbg."), strings.HasPrefix(op.Name, "llvm.intr.lifetime."):
	case op.Name == "llvm.load":
		a.reads[op] = true
	case op.Name == "llvm.store" && op.Operands[0] != u.address:
		a.writes[op] = true
		a.stored = append(a.stored, op.Operands[0])
	case op.Name == "llvm.call":
		a.reads[op] = true
		a.passed = append(a.passed, u)
	case !isOpenMP(op):
		a.escapes = true
	case isByCopy(op):
		if !f.copiedUnread(op) {
			a.reads[op] = true
		}
	case !slices.Contains(op.Group("private_vars"), u.address):
		a.reads[op], a.changes = true, true
	case slices.Contains(op.Group("linear_vars"), u.address): // the index of a simd loop
		a.writes[op], a.changes = true, true
	case f.copiesIn(op, u.address):
		a.reads[op] = true
	}
}

// copiesIn reports whether a private variable of op is firstprivate.
func (f *Facts) copiesIn(op *mlir.Op, variable *mlir.Value) bool {
	symbol := op.Attr("private_syms").At(slices.Index(op.Group("private_vars"), variable))
	decl := f.src.Symbol(symbol.Str())
	return decl == nil || decl.Region("copy_region") != nil
}

// markAround adds op, and the ops around it, to a set.
func markAround(set map[*mlir.Op]bool, op *mlir.Op) {
	for ; op != nil && !set[op]; op = op.Parent() {
		set[op] = true
	}
}
