package compare

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// The levels at which the lines of two functions are aligned.
const (
	byEverything = iota // the name too, which is only a hint
	byOperands          // the shape, the location, and the shapes of the operands
	byShape             // the shape, less attachments
	byOpcode
)

// matchFuncs pairs the parameters, blocks and instructions of two functions.
func (m *matcher) matchFuncs(theirs, ours *model.Func) {
	m.linkParams(theirs.Params(), ours.Params())
	if theirs.Entry() == nil || ours.Entry() == nil {
		return
	}
	m.link(theirs.Entry(), ours.Entry())
	if i, j := m.theirs.Index(theirs)+1, m.ours.Index(ours)+1; m.theirs.isEntryLabel(i) && m.ours.isEntryLabel(j) {
		m.matches[j].Old = i
	}
	a, b := m.theirs.appendBody(m.theirBody[:0], theirs), m.ours.appendBody(m.ourBody[:0], ours)
	m.theirBody, m.ourBody = a, b
	m.matches[m.ours.closing(ours)].Old = m.theirs.closing(theirs)
	if slices.EqualFunc(a, b, m.alike) { // their digests say that there is nothing to align
		for j := range b {
			m.matchCode(a[j], b[j], false)
		}
		return
	}
	lines := newAligner(m.theirs.codeKeys(a), m.ours.codeKeys(b))
	m.keyByVariable(a, b, lines)
	lines.pairInOrder(byEverything)
	lines.pairMoved(byEverything)
	for level := byOperands; level <= byOpcode; level++ {
		lines.pairInOrder(level)
	}
	for j, i := range lines.partner {
		if i >= 0 {
			m.matchCode(a[i], b[j], lines.moved[j])
		}
	}
}

// matchCode matches two labels or instructions, and links what they define.
func (m *matcher) matchCode(theirs, ours int, moved bool) {
	m.matchLines(theirs, ours, moved)
	if m.ours.Keys()[ours].Part() == 0 {
		m.link(m.theirs.lines[theirs].entity, m.ours.lines[ours].entity)
	}
}

// alike reports whether two lines have one shape and, as far as is known, one variable.
func (m *matcher) alike(theirs, ours int) bool {
	if m.theirs.lines[theirs].bare != m.ours.lines[ours].bare {
		return false
	}
	name := m.theirs.variableAt(theirs)
	return name == "" || name == cmp.Or(m.ours.variableAt(ours), name)
}

// keyByVariable makes its variable the strictest key of each alloca, if both functions
// know of that variable. Such an alloca is then paired with no other variable's.
func (m *matcher) keyByVariable(theirs, ours []int, a *aligner) {
	variables := func(s *side, lines []int) map[string][]int {
		places := map[string][]int{}
		for k, i := range lines {
			if name := s.variableAt(i); name != "" {
				places[name] = append(places[name], k)
			}
		}
		return places
	}
	theirVariables, ourVariables := variables(m.theirs, theirs), variables(m.ours, ours)
	for name, places := range ourVariables {
		others := theirVariables[name]
		if len(others) == 0 {
			continue
		}
		key := digestOf(name).with(digest(model.OpAlloca))
		for _, k := range places {
			a.ours[k] = keys{key, key, key, key}
		}
		for _, k := range others {
			a.theirs[k] = keys{key, key, key, key}
		}
	}
}

// closing returns the line of a function's closing brace.
func (s *side) closing(f *model.Func) int {
	at := s.Index(f.LastBlock())
	for s.kind(at) != llprint.FuncEnd {
		at++
	}
	return at
}

func (m *matcher) linkParams(theirs, ours []*model.Param) {
	keysOf := func(params []*model.Param) []keys {
		all := make([]keys, len(params))
		for i, p := range params {
			typ := digestOf(model.TypeString(p.Type()))
			all[i] = keys{typ.with(nameHint(p.Name())), typ, 1}
		}
		return all
	}
	partner := count(len(ours))
	if len(theirs) != len(ours) {
		partner = align(keysOf(theirs), keysOf(ours))
	}
	for j, i := range partner {
		if i >= 0 {
			m.link(theirs[i], ours[j])
		}
	}
}

// nameHint returns a local name less its number.
func nameHint(name string) digest { return digestOf(strings.TrimRight(name, "0123456789")) }

// codeKeys returns the keys of labels and instructions.
func (s *side) codeKeys(lines []int) []keys {
	all := make([]keys, len(lines))
	for k, i := range lines {
		l, key := &s.lines[i], &all[k]
		key[byShape] = l.bare
		switch e := l.entity.(type) {
		case *model.Block:
			if first := e.First(); first != nil {
				key[byOperands] = l.bare.with(s.lines[s.Index(first)].bare)
			}
			key[byEverything] = key[byOperands]
			if e.Name() != "" {
				key[byEverything] = nameHint(e.Name())
			}
		case *model.Instr:
			key[byOperands] = s.withOperands(l, e)
			if e.Op() == model.OpAlloca {
				key[byOperands] = l.bare.with(s.users(e))
			}
			key[byEverything] = key[byOperands].with(nameHint(e.Name()))
			for _, target := range e.Successors() {
				key[byEverything] = key[byEverything].with(nameHint(target.Name()))
			}
			key[byOpcode] = digest(e.Op()).with(digest(min(s.Keys()[i].Part(), 1)))
			if callee := e.CalledFunc(); callee != nil && !isPrivate(callee) {
				key[byOpcode] = key[byOpcode].with(s.stemDigest(callee))
			}
		}
	}
	return all
}

// users sums up the instructions that use an alloca, in any order. Where debug
// info names no variable, they are all that tells it from its neighbours.
func (s *side) users(alloca *model.Instr) (sum digest) {
	for use := range alloca.Uses() {
		if at := s.Index(use.User()); at >= 0 {
			sum += s.lines[at].bare.with(0)
		}
	}
	return sum
}

// withOperands sums up an instruction with its line and column, and with the
// instructions that it uses.
func (s *side) withOperands(l *line, in *model.Instr) digest {
	sum := l.bare.with(digest(in.Loc().Int("line"))).with(digest(in.Loc().Int("column")))
	for _, ref := range l.refs {
		if operand, ok := ref.(*model.Instr); ok && operand != in && s.Index(operand) >= 0 {
			sum = sum.with(s.lines[s.Index(operand)].bare)
		}
	}
	return sum
}
