package model

import (
	"hash/maphash"
	"math/bits"
	"strconv"
)

// localNames hands out a function's local names as LLVM does: a name that is
// taken gets the next value of one counter appended. It serves editing only,
// and is not wound back with the journal.
//
// It is a hash table with open addressing, from which nothing is removed: an
// entry counts only while its entity has that name and this home. So a block
// that is outlined costs its old function nothing, and its slot goes to the next of that name.
type localNames struct {
	nameTable
	used int
	last int64
}

// nameTable has a power of two of slots. An empty one has the hash 0.
type nameTable struct {
	hashes  []uint32
	holders []*entity
}

// occupied is set in every hash.
const occupied = 1 << 31

// maxLocalName is the length at which LLVM cuts a local name.
const maxLocalName = 1024

var nameSeed = maphash.MakeSeed()

// find returns the slot of the entity that holds a name in the function home. If none
// does, it returns a slot to enter the name in.
func (n *localNames) find(name string, home ID) (slot, hash uint32, taken bool) {
	hash, mask := uint32(maphash.String(nameSeed, name))|occupied, uint32(len(n.hashes)-1)
	free := -1
	for slot = hash & mask; n.hashes[slot] != 0; slot = (slot + 1) & mask {
		if n.hashes[slot] != hash {
			continue
		}
		switch holder := n.holders[slot]; {
		case holder.home == home && holder.name == name:
			return slot, hash, true
		case holder.home != home || uint32(maphash.String(nameSeed, holder.name))|occupied != hash:
			free = int(slot) // its holder has left, or has another name
		}
	}
	if free >= 0 {
		slot = uint32(free)
	}
	return slot, hash, false
}

// grow moves to a table of twice the size. Functions outgrow the same sizes one after
// another, so the module keeps one table of each for the next.
func (n *localNames) grow(m *Module) {
	hashes, holders := n.hashes, n.holders
	size := max(16, 2*len(hashes))
	spare := &m.spareNames[bits.Len(uint(size))]
	n.nameTable, *spare = *spare, (nameTable{})
	if n.hashes == nil {
		n.nameTable = nameTable{make([]uint32, size), make([]*entity, size)}
	}
	clear(n.hashes)
	m.spareNames[bits.Len(uint(len(hashes)))] = nameTable{hashes, holders}
	for i, hash := range hashes {
		if hash == 0 {
			continue
		}
		slot := int(hash) & (size - 1)
		for n.hashes[slot] != 0 {
			slot = (slot + 1) & (size - 1)
		}
		n.hashes[slot], n.holders[slot] = hash, holders[i]
	}
}

// claim enters e, which has no home, in the table of the function home, and returns the name that it must take.
func (n *localNames) claim(e *entity, base string, home ID) string {
	if 4*n.used >= 3*len(n.hashes) {
		n.grow(e.module)
	}
	name := base[:min(len(base), maxLocalName)]
	slot, hash, taken := n.find(name, home)
	for taken {
		n.last++
		var room [64]byte
		name = string(strconv.AppendInt(append(room[:0], base...), n.last, 10))
		slot, hash, taken = n.find(name, home)
	}
	if n.hashes[slot] == 0 {
		n.used++
	}
	n.hashes[slot], n.holders[slot], e.home = hash, e, home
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
	e.home = 0
	if fn != nil && name != "" {
		name = fn.names.claim(e, name, fn.id)
	}
	if name != e.name {
		set(e.module, self, EditName, &e.name, name)
	}
}
