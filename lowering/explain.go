package lowering

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// counted returns "1 block" or "3 blocks".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// census counts the ops inside an op.
type census struct {
	ops int
	// foreign counts those that belong to dialect, a registered one.
	foreign int
	dialect string
}

func (t *Translator) takeCensus(root *mlir.Op) (c census) {
	for op := range root.Walk() {
		if op == root {
			continue
		}
		c.ops++
		if d := t.dialectOf(op.Name); d != nil && (c.dialect == "" || c.dialect == d.Name) {
			c.foreign, c.dialect = c.foreign+1, d.Name
		}
	}
	return c
}

func (c census) String() string {
	if c.foreign == 0 {
		return counted(c.ops, "op")
	}
	return fmt.Sprintf("%s, %d of them in the %s dialect", counted(c.ops, "op"), c.foreign, c.dialect)
}

// sourceFuncs counts the functions with a body, and those without.
func (t *Translator) sourceFuncs() (defined, external int) {
	for _, op := range t.Source.Ops() {
		switch {
		case op.Name != "llvm.func":
		case op.Region("body") != nil:
			defined++
		default:
			external++
		}
	}
	return defined, external
}

func (t *Translator) markParse() {
	var text string
	if t.Recording() {
		defined, _ := t.sourceFuncs()
		text = fmt.Sprintf("Read the MLIR and found it valid: %s to translate, and %v. The LLVM module starts empty, "+
			"under the name that MLIR gives to all of them, LLVMDialectModule.",
			counted(defined, "function"), t.takeCensus(t.Source.Op))
	}
	t.Step(nil, model.StepParse, "parse", "%s", text)
}

func (t *Translator) markDeclarations() {
	defined, external := t.sourceFuncs()
	target := "The input names no target."
	if triple := t.Module.Header().Triple; triple != "" {
		target = "The target is " + triple + "."
	}
	t.Step(nil, model.StepGlobals, "declarations",
		"%s Declared %s ahead of any body, so that a call can name any of them; %d will get a body.",
		target, counted(defined+external, "function"), defined)
}

func (t *Translator) markGlobals() {
	total, constant := 0, 0
	for g := range t.Module.Globals() {
		total++
		if g.Props().Constant {
			constant++
		}
	}
	if total == 0 {
		t.Step(nil, model.StepGlobals, "globals", "The input has no globals.")
		return
	}
	t.Step(nil, model.StepGlobals, "globals",
		"Made %s, %d of them constant. An initializer's ops fold to one constant and leave no code.",
		counted(total, "global"), constant)
}

// markFunction ends the step that opens a function's body. It is a stage if
// another dialect has work in there.
func (t *Translator) markFunction(b *model.Builder, op *mlir.Op) {
	fn := b.Function()
	if !t.Recording() {
		t.Step(b, model.StepFunction, fn.Name(), "")
		return
	}
	c, mark := t.takeCensus(op), t.Step
	if c.foreign > 0 {
		mark = t.Stage
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Opened @%s with %s, to be filled from %v.", fn.Name(),
		counted(len(op.Region("body").Blocks), "empty block"), c)
	if sp := fn.Subprogram(); sp != nil {
		fmt.Fprintf(&text, " Its !dbg locations are scoped to the subprogram %q.", sp.Text("name"))
	}
	mark(b, model.StepFunction, "function "+fn.Name(), "%s", text.String())
}

// explainOp says what an op of the llvm dialect became: the instructions of
// block that follow last. block is nil for an op outside any function.
func explainOp(op *mlir.Op, block *model.Block, last *model.Instr) string {
	what := op.Name
	if at := op.Loc.Find(mlir.LocFile); at != nil && at.Line > 0 {
		what += fmt.Sprintf(", from line %d,", at.Line)
	}
	if block == nil {
		return what + " speaks of the whole module, and needs no instruction."
	}
	var made []string
	for in := block.Last(); in != last; in = in.Prev() {
		made = append(made, in.Op().String())
	}
	slices.Reverse(made)
	const most = 5
	switch {
	case len(made) == 0 && len(op.Results) > 0:
		return what + " needs no instruction: its value is written where it is used."
	case len(made) == 0:
		return what + " needs no instruction."
	case len(made) > most:
		made = []string{counted(len(made), "instruction")}
	}
	where := "%" + block.Name() + " of "
	if block.Name() == "" {
		where = ""
	}
	return fmt.Sprintf("%s becomes %s in %s@%s.", what, strings.Join(made, ", "), where, block.Func().Name())
}
