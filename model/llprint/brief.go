package llprint

import (
	"io"
	"slices"

	"github.com/ompscope/ompscope/model"
)

// brief is the state of a listing that is only printed, and never synced or
// searched. Such a listing keeps nothing of an instruction or a block but its
// number, and so takes a tenth of the memory.
type brief struct {
	// slots is indexed by id. For a local value it holds its number plus 1, and for
	// any other entity the index that stands for its id in the listing.
	slots []int32
	runs  []run
	refs  []ref // scratch
}

// run is a stretch of one function's labels and instructions. It starts at an
// instruction or, if that is nil, at its block's label.
type run struct {
	block *model.Block
	instr *model.Instr
	items int
}

const (
	// runKind is the kind of a key that stands for all the lines of a run.
	runKind     = Metadata + 1
	itemsPerRun = 32
)

// Prepare does the half of [Write] that cannot be shared among processors, and
// returns the other. The module must not change in between.
func Prepare(m *model.Module) (write func(io.Writer) error) {
	l := &Listing{module: m, tables: &tables{}, brief: &brief{slots: make([]int32, m.NumIDs())}}
	l.start(1)
	return l.Print
}

// knownBriefly is [Listing.known] for a brief listing.
func (l *Listing) knownBriefly(e model.Entity) int32 {
	index := &l.brief.slots[e.ID()]
	if *index != 0 {
		return *index
	}
	*index = int32(len(l.entities))
	if n := len(l.entities); n == cap(l.entities) { // append alone grows a long list in many small steps
		l.entities, l.records, l.places = slices.Grow(l.entities, n), slices.Grow(l.records, n),
			slices.Grow(l.places, n)
	}
	l.entities, l.records, l.places = append(l.entities, e), append(l.records, record{}), append(l.places, place{})
	return *index
}

// briefSlot is [Listing.slot] for a brief listing.
func (l *Listing) briefSlot(e model.Entity) int32 {
	switch e := e.(type) {
	case *model.Instr:
		return l.brief.slots[e.ID()] - 1
	case *model.Block, *model.Param:
		return l.brief.slots[e.ID()] - 1
	}
	if index := l.brief.slots[e.ID()]; index != 0 {
		return l.places[index].slot
	}
	return -1
}

// listBriefly adds the functions, with their bodies as runs.
func (l *Listing) listBriefly() {
	const keysPerFunc = 5
	runs := len(l.funcs) + len(l.brief.slots)/itemsPerRun
	l.brief.runs, l.keys = make([]run, 0, runs), slices.Grow(l.keys, runs+keysPerFunc*len(l.funcs))
	for _, id := range l.funcs {
		entry := l.listSignature(int32(id))
		if entry == nil {
			continue
		}
		l.startRun(entry, nil)
		for b := entry; b != nil; b = b.Next() {
			l.addToRun(b, nil)
			if b.Name() == "" {
				l.numberLocal(b.ID())
			}
			for in := b.First(); in != nil; in = in.Next() {
				l.addToRun(b, in)
				l.listInstrBriefly(in)
			}
		}
		l.keys = append(l.keys, makeKey(FuncEnd, int32(id), 0))
	}
}

func (l *Listing) startRun(b *model.Block, in *model.Instr) {
	l.keys = append(l.keys, makeKey(runKind, int32(len(l.brief.runs)), 0))
	l.brief.runs = append(l.brief.runs, run{block: b, instr: in})
}

func (l *Listing) addToRun(b *model.Block, in *model.Instr) {
	if l.brief.runs[len(l.brief.runs)-1].items == itemsPerRun {
		l.startRun(b, in)
	}
	l.brief.runs[len(l.brief.runs)-1].items++
}

// listInstrBriefly numbers an instruction and what it mentions, and keeps no record of it.
func (l *Listing) listInstrBriefly(in *model.Instr) {
	if in.Name() == "" && hasResult(in) {
		l.numberLocal(in.ID())
	}
	start := len(l.refs)
	loc := l.addMentions(in)
	if len(l.refs) > start {
		// Visiting them may read other entities, whose refs must stay.
		l.brief.refs, l.refs = append(l.brief.refs[:0], l.refs[start:]...), l.refs[:start]
		for _, r := range l.brief.refs {
			l.visit(r)
		}
	}
	if loc != nil {
		l.visitNode(l.known(loc))
	}
}

// run appends the lines of a run, with their endings.
func (p *printer) run(r run) {
	b, in := r.block, r.instr
	for range r.items {
		if in != nil {
			for part := range numLines(in) {
				p.instr(in, part)
				p.char('\n')
			}
			in = in.Next()
		} else {
			p.strIf(b.Prev() != nil, "\n")
			if b.Prev() != nil || b.Name() != "" {
				p.label(b)
				p.char('\n')
			}
			in = b.First()
		}
		if in == nil {
			b = b.Next()
		}
	}
}
