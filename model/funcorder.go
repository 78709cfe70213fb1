package model

import "slices"

// FuncOrder is the ids of a module's functions, in order. It follows the
// journal, so that a step need not visit every function to find them.
type FuncOrder []ID

// NewFuncOrder lists the functions of the module as it stands.
func NewFuncOrder(m *Module) FuncOrder {
	var order FuncOrder
	for f := range m.Funcs() {
		order = append(order, f.id)
	}
	return order
}

// After returns the order once the module has been moved over some edits, in
// either direction. It may reuse o's memory.
func (o FuncOrder) After(m *Module, edits []Edit) FuncOrder {
	const most = 32 // beyond that it is quicker to start again
	var loose []*Func
	for _, edit := range edits {
		if f, ok := edit.Entity.(*Func); ok && edit.Kind.Places() && !slices.Contains(loose, f) {
			if loose = append(loose, f); len(loose) > most {
				return NewFuncOrder(m)
			}
		}
	}
	for _, f := range loose {
		if i := slices.Index(o, f.id); i >= 0 {
			o = slices.Delete(o, i, i+1)
		}
	}
	// One whose neighbour is loose too waits for its turn.
	for ; len(loose) > 0; loose = loose[1:] {
		f := loose[0]
		if !f.live || f.prev == f {
			continue
		}
		before := f.prev
		for before != &m.funcs && !before.live {
			before = before.prev
		}
		if slices.Contains(loose, before) {
			loose = append(loose, f)
		} else {
			o = slices.Insert(o, slices.Index(o, before.id)+1, f.id)
		}
	}
	return o
}
