package outliner

import "github.com/ompscope/ompscope/model"

// blockSet is a hash table of blocks' ids, with open addressing. The outliner asks
// it about nearly every operand, for which a map is too slow.
type blockSet struct {
	slots []model.ID // a power of two of them; an empty one holds 0
	count int
}

// newBlockSet returns a set of some blocks.
func newBlockSet(blocks []*model.Block) blockSet {
	size := 8
	for size < 2*len(blocks) {
		size *= 2
	}
	s := blockSet{slots: make([]model.ID, size)}
	for _, b := range blocks {
		if slot := s.slot(b.ID()); *slot == 0 {
			*slot, s.count = b.ID(), s.count+1
		}
	}
	return s
}

// slot returns the slot that holds an id, or else an empty one.
func (s *blockSet) slot(id model.ID) *model.ID {
	const golden = 0x9e3779b97f4a7c15
	for i := uint64(id) * golden >> 32; ; i++ {
		if slot := &s.slots[i&uint64(len(s.slots)-1)]; *slot == id || *slot == 0 {
			return slot
		}
	}
}

func (s *blockSet) has(b *model.Block) bool { return b != nil && *s.slot(b.ID()) != 0 }
