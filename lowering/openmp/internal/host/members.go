package host

import (
	"slices"

	"github.com/ompscope/ompscope/defect"
)

// member is a mapped part of a variable, and the field numbers that lead to it.
type member struct {
	*located
	path []int64
}

// membersOf returns the mapped components of a variable, each with its path of field
// numbers.
func (l *entryList) membersOf(parent *located) []member {
	if parent.Member {
		return nil
	}
	var members []member
	for i, v := range parent.Op.Group("members") {
		m := member{located: l.byOp[v.Def]}
		if m.located == nil {
			l.h.Fail(l.h.Op(), "a member of %s is not among the operands of %s", parent.Label, l.h.Op().Name)
		}
		for _, index := range parent.Op.Attr("members_index").At(i).List() {
			m.path = append(m.path, index.Int())
		}
		members = append(members, m)
	}
	return members
}

// holds reports whether other lies within m.
func (m member) holds(other member) bool {
	return len(other.path) >= len(m.path) && slices.Equal(other.path[:len(m.path)], m.path)
}

// outermost returns the members that lie within no other, in the order of their
// addresses. LLVM seeks them among candidates, and can get them wrong.
func (l *entryList) outermost(members, candidates []member) []member {
	var kept []member
	for _, m := range slices.SortedStableFunc(slices.Values(members), byAddress) {
		if len(kept) == 0 || !kept[len(kept)-1].holds(m) {
			kept = append(kept, m)
		}
	}
	wrong := llvmOutermost(candidates)
	if !slices.EqualFunc(kept, wrong, func(a, b member) bool { return a.located == b.located }) && len(wrong) > 0 &&
		l.h.Defect(defect.MapSpanWrong) {
		return wrong
	}
	return kept
}

func byAddress(a, b member) int { return slices.Compare(a.path, b.path) }

// llvmOutermost is outermost as LLVM 22 has it. It notices that one member holds
// another only if its insertion sort happens to compare the two.
func llvmOutermost(members []member) []member {
	inner := map[*located]bool{}
	precedes := func(a, b member) bool {
		if b.holds(a) {
			inner[a.located] = true
		} else if a.holds(b) {
			inner[b.located] = true
		}
		return byAddress(a, b) < 0
	}
	var sorted []member
	for _, m := range members {
		at := len(sorted)
		if at > 0 && precedes(m, sorted[0]) {
			at = 0
		}
		for at > 0 && precedes(m, sorted[at-1]) {
			at--
		}
		sorted = slices.Insert(sorted, at, m)
	}
	return slices.DeleteFunc(sorted, func(m member) bool { return inner[m.located] })
}

// llvmHoles returns LLVM 22's candidates for the members that a variable's own
// entries go around. Each member rules out the shallowest other one that starts
// with its path, but the paths are compared with as many zeros put before them.
func llvmHoles(members []member) []member {
	byDepth := slices.SortedStableFunc(slices.Values(members), func(a, b member) int {
		return len(a.path) - len(b.path)
	})
	padded := make([]member, len(byDepth))
	for i, m := range byDepth {
		padded[i] = member{m.located, append(make([]int64, len(m.path)), m.path...)}
	}
	ruledOut := map[*located]bool{}
	for _, m := range padded {
		if i := slices.IndexFunc(padded, func(other member) bool {
			return other.located != m.located && m.holds(other)
		}); i >= 0 {
			ruledOut[padded[i].located] = true
		}
	}
	return slices.DeleteFunc(byDepth, func(m member) bool { return ruledOut[m.located] })
}
