package model_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// A phi's operands move in memory as it grows and shrinks. They must keep their
// places among their values' uses, forwards and backwards.
func TestOperandsKeepTheirOrderOfUse(t *testing.T) {
	m := model.NewModule("m")
	j := m.Record()
	fn := m.NewFunc("f", model.FuncOf(types.Void, types.I32, types.I32), model.SymbolProps{})
	b := &model.Builder{Module: m, Point: fn.NewBlock("", nil).End()}
	phis := []*model.Instr{b.Phi(types.I32, "a"), b.Phi(types.I32, "b"), b.Phi(types.I32, "c")}

	type edge struct {
		value *model.Param
		age   int
	}
	edges := map[*model.Instr][]edge{}
	state := func() (text string) {
		for _, p := range fn.Params() {
			text += fmt.Sprint(p.Users())
		}
		for _, phi := range phis {
			for i := range phi.NumOperands() {
				text += fmt.Sprint(" ", phi, phi.Operand(i).(*model.Param).Index())
			}
		}
		return text
	}
	var states []string
	random := rand.New(rand.NewPCG(1, 2))
	for age := range 200 {
		phi := phis[random.IntN(len(phis))]
		if list := edges[phi]; len(list) > 0 && random.IntN(3) == 0 {
			i := random.IntN(len(list))
			phi.RemoveIncoming(i)
			list[i] = list[len(list)-1]
			edges[phi] = list[:len(list)-1]
		} else {
			v := fn.Params()[random.IntN(2)]
			phi.AddIncoming(v, b.Block)
			edges[phi] = append(list, edge{v, age})
		}
		for _, p := range fn.Params() {
			byAge := make([]*model.Instr, age+1)
			for user, list := range edges {
				for _, e := range list {
					if e.value == p {
						byAge[age-e.age] = user
					}
				}
			}
			if want := slices.DeleteFunc(byAge, func(in *model.Instr) bool { return in == nil }); !slices.Equal(
				p.Users(), want) {
				t.Fatalf("after edit %d the users are %v, want %v", age, p.Users(), want)
			}
		}
		j.Mark(&model.Step{})
		states = append(states, state())
	}
	for _, step := range random.Perm(len(states)) {
		j.Seek(step)
		if state() != states[step] {
			t.Fatalf("at step %d: %s\nwant %s", step, state(), states[step])
		}
	}
}
