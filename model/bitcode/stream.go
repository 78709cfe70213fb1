package bitcode

import "fmt"

// stream reads a bitstream: blocks of records, each a code and a list of
// numbers, packed as the abbreviations that the stream itself defines.
type stream struct {
	data []byte
	at   uint64 // in bits
	// shared holds the abbreviations that every block with an id starts with.
	shared map[uint64][]abbreviation
	// budget is how many more operands may be read. Some take no bits, so the
	// length of the data alone does not bound the work.
	budget int64
}

// damage is the panic that ends the reading of a stream.
type damage struct{ error }

func (s *stream) fail(format string, args ...any) {
	panic(damage{fmt.Errorf("the bitcode is damaged at byte %d: %s", s.at/8, fmt.Sprintf(format, args...))})
}

func (s *stream) left() uint64 { return 8*uint64(len(s.data)) - s.at }

func (s *stream) skip(bits uint64) {
	if bits > s.left() {
		s.fail("it ends too soon")
	}
	s.at += bits
}

// fixed reads a number of so many bits, lowest first.
func (s *stream) fixed(width uint64) uint64 {
	at := s.at
	s.skip(width)
	var n uint64
	for got := uint64(0); got < width; {
		take := min(8-at%8, width-got)
		n |= uint64(s.data[at/8]) >> (at % 8) & (1<<take - 1) << got
		at, got = at+take, got+take
	}
	return n
}

// variable reads a number in chunks, whose top bit says that another follows.
func (s *stream) variable(width uint64) uint64 {
	var n uint64
	for shift, more := uint64(0), uint64(1)<<(width-1); shift < 64; shift += width - 1 {
		chunk := s.fixed(width)
		n |= chunk &^ more << shift
		if chunk&more == 0 {
			return n
		}
	}
	s.fail("a number has more than 64 bits")
	return 0
}

func (s *stream) alignToWord() { s.skip(-s.at % 32) }

// encoding says how an abbreviation packs an operand.
type encoding uint64

const (
	literal encoding = iota
	fixed
	variable
	array // of the encoding that follows it
	char6
	blob
)

type operand struct {
	encoding encoding
	n        uint64 // a literal's value, or a width
}

type abbreviation []operand

func (s *stream) abbreviation() abbreviation {
	var a abbreviation
	for n := s.variable(5); n > 0; n-- {
		if len(a) == maxOperands {
			s.fail("an abbreviation has more than %d operands", maxOperands)
		}
		if s.fixed(1) == 1 {
			a = append(a, operand{literal, s.variable(8)})
			continue
		}
		op := operand{encoding: encoding(s.fixed(3))}
		switch op.encoding {
		case fixed, variable:
			if op.n = s.variable(5); op.n == 0 {
				op.encoding = literal
			} else if op.n > 32 || op.encoding == variable && op.n == 1 {
				s.fail("an operand is %d bits wide", op.n)
			}
		case array, blob, char6:
		default:
			s.fail("an operand has the unknown encoding %d", op.encoding)
		}
		a = append(a, op)
	}
	return a
}

// maxOperands is how many of a record's operands are kept.
const maxOperands = 1 << 20

type record struct {
	code     uint64
	operands []uint64
	blob     []byte
}

// scalar reads one operand into a record.
func (s *stream) scalar(r *record, op operand) {
	n := op.n
	switch op.encoding {
	case fixed:
		n = s.fixed(op.n)
	case variable:
		n = s.variable(op.n)
	case char6:
		n = uint64("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"[s.fixed(6)])
	case array, blob:
		s.fail("an array holds more than numbers")
	}
	s.budget--
	if s.budget < 0 {
		s.fail("its records hold more operands than it has bits")
	}
	if len(r.operands) <= maxOperands {
		r.operands = append(r.operands, n)
	}
}

// plain is the abbreviation of a record that uses none.
var plain = abbreviation{{variable, 6}, {encoding: array}, {variable, 6}}

// record reads a record, using the room of buffer.
func (s *stream) record(a abbreviation, buffer []uint64) record {
	r := record{operands: buffer[:0]}
	for i := 0; i < len(a); i++ {
		switch a[i].encoding {
		case array:
			i++
			if i != len(a)-1 {
				s.fail("an array is not the last operand")
			}
			for n := s.variable(6); n > 0; n-- {
				s.scalar(&r, a[i])
			}
		case blob:
			n := min(s.variable(6), s.left())
			s.alignToWord()
			s.skip(8 * n)
			r.blob = s.data[s.at/8-n : s.at/8]
			s.alignToWord()
		default:
			s.scalar(&r, a[i])
		}
	}
	if len(r.operands) == 0 {
		s.fail("a record has no code")
	}
	r.code, r.operands = r.operands[0], r.operands[1:]
	return r
}

// What the id ahead of each entry in a block stands for. Higher ones name
// abbreviations.
const (
	endBlock = iota
	enterBlock
	defineAbbreviation
	plainRecord
	firstAbbreviation
)

// block is a block whose heading has been read.
type block struct{ id, width, bits uint64 }

func (s *stream) heading() block {
	b := block{id: s.variable(8), width: s.variable(4)}
	s.alignToWord()
	b.bits = 32 * s.fixed(32)
	if b.width < 2 || b.width > 32 {
		s.fail("a block's ids are %d bits wide", b.width)
	}
	if b.bits > s.left() {
		s.fail("it ends too soon")
	}
	return b
}

// The block that defines abbreviations for others, and the code of its record
// that says for which.
const (
	infoBlock  = 0
	infoTarget = 1
)

// read passes each record of a block to onRecord. A block within it is skipped,
// unless onBlock, which may be nil, reads it and says so.
func (s *stream) read(b block, onRecord func(record), onBlock func(block) bool) {
	shared := s.shared[b.id]
	var own []abbreviation
	var target uint64
	buffer := make([]uint64, 0, 64)
	for end := s.at + b.bits; ; {
		a := plain
		switch id := s.fixed(b.width); {
		case id == endBlock:
			s.alignToWord()
			if s.at != end {
				s.fail("a block is not as long as it says")
			}
			return
		case id == enterBlock:
			if inner := s.heading(); onBlock == nil || !onBlock(inner) {
				s.skip(inner.bits)
			}
			continue
		case id == defineAbbreviation && b.id == infoBlock:
			s.shared[target] = append(s.shared[target], s.abbreviation())
			continue
		case id == defineAbbreviation:
			own = append(own, s.abbreviation())
			continue
		case id == plainRecord:
		case id-firstAbbreviation < uint64(len(shared)):
			a = shared[id-firstAbbreviation]
		case id-firstAbbreviation < uint64(len(shared)+len(own)):
			a = own[int(id)-firstAbbreviation-len(shared)]
		default:
			s.fail("abbreviation %d is not defined", id)
		}
		r := s.record(a, buffer)
		if b.id != infoBlock {
			onRecord(r)
		} else if r.code == infoTarget && len(r.operands) > 0 {
			target = r.operands[0]
		}
	}
}
