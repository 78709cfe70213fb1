package model

import (
	"hash/maphash"
	"strconv"
)

// localNames hands out a function's local names as LLVM does: a name that is
// taken gets the next value of one counter appended. It serves editing only,
// and is not wound back with the journal.
//
// It is a hash table with open addressing, from which nothing is removed: an
// entry counts only while its entity has that name and this home. So a block
// that is outlined costs its old function nothing.
type localNames struct {
	slots []*entity // a power of two of them
	used  int
	last  int64
}

// maxLocalName is the length at which LLVM cuts a local name.
const maxLocalName = 1024

var nameSeed = maphash.MakeSeed()

// slotFor returns the slot of the entity that holds a name, or else an empty one.
func (n *localNames) slotFor(name string) **entity {
	for i := maphash.String(nameSeed, name); ; i++ {
		slot := &n.slots[i&uint64(len(n.slots)-1)]
		if e := *slot; e == nil || e.name == name && e.home == n {
			return slot
		}
	}
}

// grow makes room for more names, and forgets the entries that no longer count.
func (n *localNames) grow() {
	old := n.slots
	n.slots, n.used = make([]*entity, max(32, 2*len(old))), 0
	for _, e := range old {
		if e != nil && e.home == n && e.name != "" {
			*n.slotFor(e.name) = e
			n.used++
		}
	}
}

// claim enters e, which has no home, and returns the name that it must take.
func (n *localNames) claim(e *entity, base string) string {
	if 4*n.used >= 3*len(n.slots) {
		n.grow()
	}
	name := base[:min(len(base), maxLocalName)]
	slot := n.slotFor(name)
	for *slot != nil {
		n.last++
		name = base + strconv.FormatInt(n.last, 10)
		slot = n.slotFor(name)
	}
	*slot, e.home = e, n
	n.used++
	return name
}

// rename gives a local value in fn, which may be nil, a new name.
func (e *entity) rename(self Entity, fn *Func, name string) {
	if name != e.name {
		e.settle(self, fn, name)
	}
}

// rehome moves a local value's name between functions, either of which may be
// nil, and changes it if it is taken there.
func (e *entity) rehome(self Entity, from, to *Func) {
	if e.name != "" && from != to {
		e.settle(self, to, e.name)
	}
}

func (e *entity) settle(self Entity, fn *Func, name string) {
	if e.home = nil; fn != nil && name != "" {
		name = fn.names.claim(e, name)
	}
	if name != e.name {
		set(e.module, self, EditName, &e.name, name)
	}
}
