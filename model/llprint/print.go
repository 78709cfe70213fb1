package llprint

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/model"
)

// Write prints the module as it stands at its current step.
func Write(w io.Writer, m *model.Module) error { return Prepare(m)(w) }

// Print writes every line.
func (l *Listing) Print(w io.Writer) error {
	const mostWorkers = 4
	keysPerPiece := 2048
	if l.brief != nil {
		keysPerPiece = 256
	}
	pieces := slices.Collect(slices.Chunk(l.keys, keysPerPiece))
	workers := min(len(pieces), runtime.GOMAXPROCS(0), mostWorkers)
	// Worker i prints every piece that is i modulo their number. One token goes
	// round them, and with it the right to write and the first error.
	turns := make([]chan error, workers+1)
	for i := range turns {
		turns[i] = make(chan error, 1)
	}
	work := func(worker int) {
		p := printer{listing: l, buf: make([]byte, 0, min(32*l.module.NumIDs(), mostBuffered))}
		for i := worker; i < len(pieces); i += workers {
			next := turns[(worker+1)%workers]
			if i == len(pieces)-1 {
				next = turns[workers]
			}
			next <- p.piece(w, pieces[i], turns[worker])
		}
	}
	turns[0] <- nil
	for worker := 1; worker < workers; worker++ {
		go work(worker)
	}
	if workers > 0 {
		work(0)
	}
	return <-turns[workers]
}

// mostBuffered is how many bytes a worker prints ahead of its turn, give or take a key's.
const mostBuffered = 512 << 10

// piece writes the lines of some keys when its turn has come, unless that brings an error.
func (p *printer) piece(w io.Writer, keys []Key, turn <-chan error) error {
	keys, err := p.lines(keys)
	if err = cmp.Or(<-turn, err); err != nil {
		return err
	}
	for {
		if _, err := w.Write(p.buf); err != nil || len(keys) == 0 {
			return err
		}
		if keys, err = p.lines(keys); err != nil {
			return err
		}
	}
}

// lines fills the buffer with the lines of the first keys, and returns the others. It
// may be on a goroutine that nobody guards, so it returns a panic as an error.
func (p *printer) lines(keys []Key) (rest []Key, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error in printing the module: %v", cause)
		}
	}()
	for p.buf = p.buf[:0]; len(keys) > 0 && len(p.buf) < mostBuffered; keys = keys[1:] {
		if key := keys[0]; key.Kind() == runKind {
			p.run(p.listing.brief.runs[key.id])
		} else {
			p.line(key)
			p.char('\n')
		}
	}
	return keys, nil
}

// String returns what [Write] prints.
func String(m *model.Module) string {
	var text strings.Builder
	if err := Write(&text, m); err != nil { // a strings.Builder does not fail
		panic(err)
	}
	return text.String()
}

// Operand returns a value as an operand with no type: %x, @f, 7. It numbers
// the whole module if it needs a number; for many values use [Listing.Operand].
func Operand(v model.Value) string { return (*Listing)(nil).Operand(v) }

// Instr returns an instruction on one line, with no indent. It numbers the
// whole module if it needs a number; for many use [Listing.Instr].
func Instr(in *model.Instr) string { return (*Listing)(nil).Instr(in) }

// Operand returns a value as an operand with no type: %x, @f, 7.
func (l *Listing) Operand(v model.Value) string {
	p := printer{listing: l}
	p.value(v)
	return string(p.buf)
}

// Instr returns an instruction on one line, with no indent. The instruction
// need not be in the listing.
func (l *Listing) Instr(in *model.Instr) string {
	var parts []string
	p := printer{listing: l}
	for part := range numLines(in) {
		p.buf = p.buf[:0]
		p.instr(in, part)
		parts = append(parts, strings.TrimSpace(string(p.buf)))
	}
	return strings.Join(parts, " ")
}

// Metadata returns metadata as an operand: !7, !"text", null.
func (l *Listing) Metadata(md model.Metadata) string {
	p := printer{listing: l}
	p.metadata(md)
	return string(p.buf)
}

// printer appends text to buf.
type printer struct {
	listing *Listing // nil until a number is needed, for the one-off helpers
	buf     []byte
	spans   *[]Span // nil unless they are wanted
	inlined int     // the depth of nodes printed in place
}

func (p *printer) str(s string)    { p.buf = append(p.buf, s...) }
func (p *printer) char(c byte)     { p.buf = append(p.buf, c) }
func (p *printer) int(n int64)     { p.buf = strconv.AppendInt(p.buf, n, 10) }
func (p *printer) uint(n uint64)   { p.buf = strconv.AppendUint(p.buf, n, 10) }
func (p *printer) quoted(s string) { p.buf = model.AppendQuoted(p.buf, s) }

func (p *printer) strIf(cond bool, s string) {
	if cond {
		p.str(s)
	}
}

// comma separates element i of a list from the one before.
func (p *printer) comma(i int) { p.strIf(i > 0, ", ") }

// numbers returns the listing, making one of m if there is none.
func (p *printer) numbers(m *model.Module) *Listing {
	if p.listing == nil {
		p.listing = NewListing(m)
	}
	return p.listing
}

// span notes that the text from start on names what def defines.
func (p *printer) span(start int, e model.Entity, def Key) {
	if p.spans != nil {
		*p.spans = append(*p.spans, Span{Start: start, End: len(p.buf), Entity: e, Def: def})
	}
}

// line appends one line of the listing, without its ending.
func (p *printer) line(key Key) {
	l := p.listing
	switch key.Kind() {
	case Blank:
	case Header:
		p.header(key.Part())
	case Asm:
		p.str("module asm ")
		p.quoted(l.module.Header().Asm[key.Part()])
	case TypeDef:
		p.typeDef(key)
	case Comdat:
		c := l.tables.comdats.list[key.id]
		p.buf = model.AppendName(append(p.buf, '$'), c.Name)
		p.str(" = comdat " + c.Kind.String())
	case Global:
		p.global(l.entities[key.id].(*model.Global))
	case FuncAttrs:
		p.str("; Function Attrs:")
		p.attrs(keywordAttrs(l.entities[key.id].(*model.Func).Props().Attrs.Func), false)
	case Func:
		p.function(l.entities[key.id].(*model.Func))
	case FuncEnd:
		p.char('}')
	case Label:
		p.label(l.entities[key.id].(*model.Block))
	case Instruction:
		p.instr(l.entities[key.id].(*model.Instr), key.Part())
	case AttrGroup:
		p.str("attributes ")
		p.groupNumber(key.id)
		p.str(" = {" + l.tables.groups.list[key.id] + " }")
	case NamedMetadata:
		p.namedMetadata(l.entities[key.id].(*model.NamedMetadata))
	case Metadata:
		p.nodeDef(l.entities[key.id].(*model.MDNode))
	}
}

// The parts of the header.
const (
	headerName = iota
	headerSource
	headerLayout
	headerTriple
)

func (p *printer) header(part int) {
	switch h := p.listing.module.Header(); part {
	case headerName:
		p.str("; ModuleID = '" + h.Name + "'")
	case headerSource:
		p.str("source_filename = ")
		p.quoted(h.SourceFile)
	case headerLayout:
		p.str("target datalayout = ")
		p.quoted(h.Layout.Text)
	case headerTriple:
		p.str("target triple = ")
		p.quoted(h.Triple)
	}
}
