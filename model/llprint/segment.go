package llprint

import (
	"slices"

	"github.com/ompscope/ompscope/model"
)

// segment is a run of lines of code that one pass laid out and the next may copy,
// so that a step costs little more than its own edits. It starts at a function,
// or else at a block and then ends with that function. Index 0 is no segment.
type segment struct {
	head  int32      // the function or the block that it starts at
	funcs []model.ID // those that start in it
	refs  []ref      // what its lines bring into the listing, in order
	// pass is the last one that listed it; an edit to any of its lines makes that 0.
	pass int32

	line, lines int32 // where it is, counted from the first global
	// local and end are the next local number at its start and at its end.
	local, end int32
	// ended counts the functions that end in it, and next is the block after it,
	// or 0 for a function.
	ended, next int32
	// The places in it are off by this much, since it was first laid out.
	lineShift, slotShift int32
}

const segmentLines = 512

// cursor is a place in the code: the start of a block of the first of funcs or,
// with block 0, of that function.
type cursor struct {
	funcs []model.ID
	block int32
}

func (c cursor) head() int32 {
	if c.block != 0 {
		return c.block
	}
	return int32(c.funcs[0])
}

// listCode adds the lines of the functions. old is the last pass's, from the first global on.
func (l *Listing) listCode(old []Key) {
	n := &l.pass
	n.count++
	for at := (cursor{funcs: l.funcs}); len(at.funcs) > 0; {
		if s := l.intact(at); s != nil {
			at = l.copySegment(s, at, old)
		} else {
			at = l.newSegment(at)
		}
	}
	n.unused = n.unused[:0]
	for i := 1; i < len(l.segments); i++ {
		if l.segments[i].pass != n.count {
			n.unused = append(n.unused, int32(i))
		}
	}
}

// intact returns the segment of the last pass that starts at a cursor and still holds, or nil.
func (l *Listing) intact(at cursor) *segment {
	s := &l.segments[l.places[at.head()].segment]
	if s.pass == 0 || s.pass != l.pass.count-1 || s.head != at.head() ||
		!slices.Equal(s.funcs, at.funcs[:min(len(s.funcs), len(at.funcs))]) {
		return nil
	}
	return s
}

func (l *Listing) copySegment(s *segment, at cursor, old []Key) cursor {
	n, line := &l.pass, l.line()
	l.keys = append(l.keys, old[s.line:s.line+s.lines]...)
	s.lineShift, s.line, s.pass = s.lineShift+line-s.line, line, n.count
	if at.block != 0 {
		shift := n.local - s.local
		s.slotShift, s.local, s.end = s.slotShift+shift, n.local, s.end+shift
	}
	n.local = s.end
	for _, r := range s.refs {
		l.visit(r)
	}
	return cursor{at.funcs[s.ended:], s.next}
}

func (l *Listing) newSegment(start cursor) cursor {
	n := &l.pass
	// A module with no journal is listed anew every time.
	keep := l.module.Journal() != nil
	if last := len(n.unused) - 1; last >= 0 {
		n.segment, n.unused = n.unused[last], n.unused[:last]
	} else if keep {
		n.segment, l.segments = int32(len(l.segments)), append(l.segments, segment{})
	}
	s, at := segment{head: start.head(), pass: n.count, line: l.line(), local: n.local}, start
	n.mentions = n.mentions[:0]
	for more := true; more; {
		if at.block == 0 {
			s.funcs = start.funcs[:len(s.funcs)+1]
			at.block = l.listHeading(int32(at.funcs[0]))
		} else {
			at.block = l.listBlock(at.block, int32(at.funcs[0]), false)
		}
		if at.block == 0 {
			at.funcs, s.ended = at.funcs[1:], s.ended+1
		}
		more = len(at.funcs) > 0 && l.line()-s.line < segmentLines && (start.block == 0 || at.block != 0) &&
			l.intact(at) == nil
	}
	if keep {
		s.funcs, s.refs = slices.Clone(s.funcs), slices.Clone(n.mentions)
		s.lines, s.end, s.next = l.line()-s.line, n.local, at.block
		l.segments[n.segment], n.segment = s, 0
	}
	return at
}

// mention visits a list of refs, and notes them for the segment being laid out.
func (l *Listing) mention(at int32) {
	for ; l.refs[at] != 0; at++ {
		l.mentionOne(l.refs[at])
	}
}

func (l *Listing) mentionOne(r ref) {
	n := &l.pass
	if r.kind() == refComdat {
		return // those are listed with the symbols
	}
	l.visit(r)
	const recent = 8
	if n.segment != 0 && r.kind() != refParam && !slices.Contains(n.mentions[max(len(n.mentions)-recent, 0):], r) {
		n.mentions = append(n.mentions, r)
	}
}

// listHeading adds a function's lines up to the end of its entry block, and
// returns the block after that, or 0.
func (l *Listing) listHeading(id int32) (next int32) {
	if entry := l.listSignature(id); entry != nil {
		return l.listBlock(l.known(entry), id, true)
	}
	return 0
}

// listSignature adds a function's lines ahead of its entry block, and returns that block or nil.
func (l *Listing) listSignature(id int32) *model.Block {
	r := l.records[id]
	l.keys = append(l.keys, blankBefore(Func, id))
	if r.flags&commented != 0 {
		l.keys = append(l.keys, makeKey(FuncAttrs, id, 0))
	}
	l.emit(Func, id)
	l.pass.local = 0
	l.mention(r.refs)
	return l.entities[id].(*model.Func).Entry()
}

// listBlock adds a block of a function, and returns the next one. After the last
// it adds the closing brace, and returns 0.
func (l *Listing) listBlock(block, fn int32, isEntry bool) (next int32) {
	n, b := &l.pass, l.record(block)
	if !isEntry {
		l.keys = append(l.keys, blankBefore(Label, block))
	}
	l.places[block] = place{l.line(), n.local, n.segment}
	if !isEntry || b.flags&numbered == 0 {
		l.keys = append(l.keys, Key{block, uint32(Label)})
	}
	if b.flags&numbered != 0 {
		n.local++
	}
	l.listInstrs(b.first)
	if b.next == 0 {
		l.records[fn].next, l.records[fn].prev = l.line(), n.segment
		l.keys = append(l.keys, makeKey(FuncEnd, fn, 0))
	}
	return b.next
}

func (l *Listing) listInstrs(id int32) {
	keys, local := l.keys, l.pass.local
	for id != 0 {
		r := l.record(id)
		l.places[id] = place{int32(len(keys) - l.headLen), local, l.pass.segment}
		keys = append(keys, Key{id, uint32(Instruction)})
		if r.flags&numbered != 0 {
			local++
		}
		if r.flags&multiline != 0 {
			for part, n := 1, numLines(l.entities[id].(*model.Instr)); part < n; part++ {
				keys = append(keys, makeKey(Instruction, id, part))
			}
		}
		if r.refs != 0 {
			l.mention(r.refs)
		}
		if r.first != 0 {
			l.mentionOne(ref(r.first)<<refBits | refNode)
		}
		id = r.next
	}
	l.keys, l.pass.local = keys, local
}
