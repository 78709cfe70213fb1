package verify_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

var damages = flag.Int("damages", 120, "how many damaged modules to compare with opt")

// vandal damages a module at random.
type vandal struct {
	*rand.Rand
	m      *model.Module
	instrs []*model.Instr
}

// newVandal gives every value a name of its own, so that in print a value of
// another function is not taken for a local one with its number.
func newVandal(m *model.Module, r *rand.Rand) *vandal {
	v := &vandal{Rand: r, m: m}
	for fn := range m.Funcs() {
		for b := range fn.Blocks() {
			b.SetName(fmt.Sprint("b", b.ID()))
		}
		for _, p := range fn.Params() {
			if fn.Entry() != nil {
				p.SetName(fmt.Sprint("p", p.ID()))
			}
		}
		for in := range fn.Instrs() {
			v.instrs = append(v.instrs, in)
			if in.Type() != types.Void {
				in.SetName(fmt.Sprint("v", in.ID()))
			}
		}
	}
	return v
}

// pick returns a random instruction that passes a test, or nil.
func (v *vandal) pick(test func(*model.Instr) bool) *model.Instr {
	fit := slices.DeleteFunc(slices.Clone(v.instrs), func(in *model.Instr) bool { return !whole(in) || !test(in) })
	if len(fit) == 0 {
		return nil
	}
	return fit[v.IntN(len(fit))]
}

// whole reports whether earlier damage has left an instruction its place and its operands.
func whole(in *model.Instr) bool {
	for i := range in.NumOperands() {
		if in.Operand(i) == nil {
			return false
		}
	}
	return in.Block() != nil && (in.Op() != model.OpPhi || in.NumOperands() > 0)
}

func isCode(in *model.Instr) bool { return !in.Op().IsDebugRecord() }

// movable leaves out terminators: in print, what follows one starts a new block.
func movable(in *model.Instr) bool { return isCode(in) && !in.Op().IsTerminator() }

func withOp(ops ...model.Opcode) func(*model.Instr) bool {
	return func(in *model.Instr) bool { return slices.Contains(ops, in.Op()) }
}

// beside narrows a test to the function of an instruction.
func beside(other *model.Instr, test func(*model.Instr) bool) func(*model.Instr) bool {
	return func(in *model.Instr) bool { return in.Func() == other.Func() && test(in) }
}

// harms holds each kind of damage: what it applies to, and what it does there.
var harms = []struct {
	name  string
	suits func(*model.Instr) bool
	do    func(*vandal, *model.Instr)
}{
	{"erase", isCode, func(_ *vandal, in *model.Instr) { in.Erase() }},
	{"move", movable, func(v *vandal, in *model.Instr) { in.MoveTo(model.Before(v.pick(beside(in, isCode)))) }},
	{"move away", movable, func(v *vandal, in *model.Instr) { in.MoveTo(model.Before(v.pick(isCode))) }},
	{"move a record", withOp(model.OpDbgDeclare), func(v *vandal, in *model.Instr) {
		in.MoveTo(v.pick(isCode).Block().BeforeTerminator())
	}},
	{"use another value", hasValueOperand, func(v *vandal, in *model.Instr) {
		t := in.Operand(0).Type()
		if other := v.pick(beside(in, func(in *model.Instr) bool { return in.Type() == t })); other != nil {
			in.SetOperand(0, other)
		}
	}},
	{"use another type", hasValueOperand, func(v *vandal, in *model.Instr) {
		other := v.pick(beside(in, func(other *model.Instr) bool {
			return other.Type() != types.Void && other.Block().Prev() == nil
		}))
		if i := v.IntN(in.NumOperands()); other != nil && in.Op() != model.OpCall &&
			in.Operand(i).Type() != types.Label && retypable(in, i) {
			in.SetOperand(i, other)
		}
	}},
	{"branch elsewhere", withOp(model.OpBr, model.OpSwitch), func(v *vandal, in *model.Instr) {
		in.SetOperand(in.NumOperands()-1, v.pick(beside(in, isCode)).Block())
	}},
	{"drop an edge", withOp(model.OpPhi), func(v *vandal, in *model.Instr) {
		in.RemoveIncoming(v.IntN(in.NumOperands()))
	}},
	{"add an edge", withOp(model.OpPhi), func(v *vandal, in *model.Instr) {
		in.AddIncoming(in.Operand(0), v.pick(beside(in, isCode)).Block())
	}},
	{"reorder", withOp(model.OpLoad, model.OpStore, model.OpAtomicRMW, model.OpCmpXchg), func(v *vandal,
		in *model.Instr) {
		props := in.Props()
		props.Ordering = []enum.AtomicOrdering{
			enum.AtomicOrderingUnordered, enum.AtomicOrderingMonotonic, enum.AtomicOrderingAcquire,
			enum.AtomicOrderingRelease, enum.AtomicOrderingAcquireRelease, enum.AtomicOrderingSequentiallyConsistent,
		}[v.IntN(6)]
		in.SetProps(props)
	}},
	{"relocate", func(*model.Instr) bool { return true }, func(v *vandal, in *model.Instr) {
		if other := v.pick(func(in *model.Instr) bool { return in.Loc() != nil }); other != nil {
			in.SetLoc(other.Loc())
		}
	}},
	{"drop a location", func(in *model.Instr) bool { return in.CalledFunc() != nil && in.CalledFunc().Entry() != nil },
		func(_ *vandal, in *model.Instr) { in.SetLoc(nil) }},
	{"take a subprogram", isCode, func(v *vandal, in *model.Instr) {
		in.Func().SetMetadata("dbg", v.pick(isCode).Func().Subprogram())
	}},
}

func hasValueOperand(in *model.Instr) bool {
	return isCode(in) && in.NumOperands() > 0 && in.Operand(0).Type() != types.Label &&
		(in.Op() != model.OpCall || in.NumArgs() > 0)
}

// retypable reports whether the print of an instruction still says what it is
// once operand i has another type. Text leaves out the types that follow from it.
func retypable(in *model.Instr, i int) bool {
	return i > 0 || in.Op().IsCast() || withOp(model.OpStore, model.OpLoad, model.OpBr, model.OpRet, model.OpSelect)(in)
}

func translate(t testing.TB, s samples.Sample, pass string, opts engine.Options) *engine.Run {
	t.Helper()
	text, err := s.MLIR(pass)
	if err != nil {
		t.Fatal(err)
	}
	return engine.Translate(t.Context(), &source.File{Name: s.Name + ".mlir", Text: string(text)}, opts)
}

// damaged returns a sample's translation with a seeded choice of damage, and says what that was.
func damaged(t *testing.T, seed, count int) (*model.Module, string) {
	t.Helper()
	r := rand.New(rand.NewPCG(uint64(seed), 0))
	s := samples.All()[r.IntN(len(samples.All()))]
	pass := s.Passes[r.IntN(len(s.Passes))]
	run := translate(t, s, pass, engine.Options{})
	if run.Err != nil {
		t.Fatalf("%s: %v", s.Name, run.Err)
	}
	v, story := newVandal(run.Module, r), fmt.Sprintf("seed %d, %s for %s", seed, s.Name, pass)
	if len(v.instrs) == 0 { // a device pass may have no code
		return damaged(t, seed+1<<20, count)
	}
	for count > 0 {
		harm := harms[r.IntN(len(harms))]
		if in := v.pick(harm.suits); in != nil {
			story += fmt.Sprintf("; %s: %s", harm.name, llprint.Instr(in))
			harm.do(v, in)
			count--
		}
	}
	return run.Module, story
}

func TestOptAgreesOnDamagedModules(t *testing.T) {
	llvmtest.Tool(t, "opt")
	verdicts := map[bool]int{}
	for seed := range *damages {
		m, story := damaged(t, seed, 1)
		findings := verify.Module(m, verify.Options{})
		accepted, complaint := optAccepts(t, llprint.String(m))
		verdicts[accepted]++
		if accepted != (len(findings) == 0) {
			t.Errorf("%s\nours: %+v\nopt: %.300s", story, findings, complaint)
		}
	}
	if verdicts[true] < *damages/10 || verdicts[false] < *damages/10 {
		t.Errorf("opt accepted %d modules and rejected %d, which tests little", verdicts[true], verdicts[false])
	}
}

func TestChecksSurviveHeavyDamage(t *testing.T) {
	for seed := range *damages {
		m, story := damaged(t, seed, 30)
		if len(verify.Module(m, verify.Options{Lint: true})) == 0 {
			t.Errorf("%s: nothing was found", story)
		}
	}
}
