package compare

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
)

// side is one module, reduced for matching. It never changes.
type side struct {
	*llprint.Listing
	names
	lines []line
	// colours sums up each line with what it refers to, a few levels deep.
	colours []digest
}

// line is what matters of a line.
type line struct {
	entity model.Entity
	shape  digest
	bare   digest         // the shape up to the first attachment
	refs   []model.Entity // all that it names, in order, itself included
}

// digest is a hash. At 64 bits, equal digests are taken for equal content.
type digest uint64

var seed = maphash.MakeSeed()

func digestOf(text string) digest { return digest(maphash.String(seed, text)) }

func (d digest) with(next digest) digest {
	return digest(maphash.Comparable(seed, [2]digest{d, next}))
}

func (d digest) withBytes(text []byte) digest {
	if len(text) == 0 {
		return d
	}
	return d.with(digest(maphash.Bytes(seed, text)))
}

// colourDepth is how many levels of references a colour takes in. It reaches
// from a call to the text of an ident_t, and from a location to its file.
const colourDepth = 3

func newSide(m *model.Module, opts Options) *side {
	s := &side{Listing: llprint.NewListing(m), names: newNames(m, opts)}
	s.lines, s.colours = make([]line, s.Len()), make([]digest, s.Len())
	var defining []int // the lines whose colours are asked for
	code := codeReducer{side: s}
	for i := range s.lines {
		switch s.kind(i) {
		case llprint.Instruction:
			s.lines[i] = code.reduce(i)
		case llprint.Blank, llprint.Label, llprint.FuncEnd, llprint.FuncAttrs:
			s.lines[i] = line{entity: s.Line(i).Entity, shape: digest(s.kind(i)), bare: digest(s.kind(i))}
		default:
			s.lines[i], defining = s.reduce(i), append(defining, i)
		}
		s.colours[i] = s.lines[i].shape
	}
	next := make([]digest, len(defining))
	for range colourDepth {
		for k, i := range defining {
			next[k] = s.lines[i].shape
			for _, ref := range s.lines[i].refs {
				if at := s.definition(ref); at >= 0 {
					next[k] = next[k].with(s.colours[at])
				}
			}
		}
		for k, i := range defining {
			s.colours[i] = next[k]
		}
	}
	return s
}

// codeReducer reduces instructions, which are most of a module. All that is ignored
// in one is in its names, so the text between those is hashed whole, however long.
type codeReducer struct {
	*side
	text  []byte
	spans []llprint.Span
	room  []model.Entity // for the lines' references
}

func (c *codeReducer) reduce(i int) line {
	c.spans = c.spans[:0]
	c.text = c.AppendSpans(c.text[:0], &c.spans, i)
	if cap(c.room) < len(c.spans) {
		c.room = make([]model.Entity, 0, max(len(c.spans), 4096))
	}
	l, at := line{entity: c.Line(i).Entity, refs: c.room}, 0
	addText := func(text []byte) {
		if before, after, found := bytes.Cut(text, []byte(", !")); found && l.bare == 0 {
			l.bare = l.shape.withBytes(before)
			l.shape, text = l.bare, after
		}
		l.shape = l.shape.withBytes(text)
	}
	for _, span := range c.spans {
		addText(c.text[at:span.Start])
		word := diff.Word{Entity: span.Entity, Def: span.Def}
		if span.Entity != nil {
			l.refs = append(l.refs, span.Entity)
		} else {
			word.Text = string(c.text[span.Start:span.End])
		}
		l.shape, at = l.shape.with(digestOf(c.spelling(word))), span.End
	}
	addText(c.text[at:])
	l.bare = cmp.Or(l.bare, l.shape)
	c.room, l.refs = l.refs[len(l.refs):], slices.Clip(l.refs)
	return l
}

// definition returns the line of a global or a node, whose content tells it
// apart, and -1 for other entities.
func (s *side) definition(e model.Entity) int {
	switch e.(type) {
	case *model.Global, *model.MDNode:
		return s.Index(e)
	}
	return -1
}

func (s *side) kind(i int) llprint.Kind { return s.Keys()[i].Kind() }

// reduce reduces a line that is no part of a function's body, word by word.
func (s *side) reduce(i int) line {
	l := line{entity: s.Line(i).Entity}
	words := diff.TextOf(s.Listing, i).Words()
	s.blankIncidentals(l.entity, words)
	if s.kind(i) == llprint.NamedMetadata {
		words = slices.DeleteFunc(words, isDriverFlag)
	}
	for k, w := range words {
		if w.Entity != nil {
			l.refs = append(l.refs, w.Entity)
		} else if w.Text != "" && w.Text[0] == '!' && l.bare == 0 && k > 0 && words[k-1].Text == "," {
			l.bare = l.shape
		}
		if w.Text != "," {
			l.shape = l.shape.with(digestOf(s.spelling(w)))
		}
	}
	if l.bare == 0 {
		l.bare = l.shape
	}
	return l
}

// spelling returns what is compared of a word.
func (s *side) spelling(w diff.Word) string {
	switch e := w.Entity.(type) {
	case nil:
	case model.Symbol:
		return "@" + s.stem(e)
	case *model.MDNode:
		return "!"
	default:
		return "%"
	}
	if w.Def.Kind() == llprint.AttrGroup {
		return s.group(w.Def)
	}
	return s.plain(w.Text)
}

// group returns the attributes of a group, as they are printed.
func (s *side) group(key llprint.Key) string {
	_, attrs, _ := strings.Cut(s.Text(s.Find(key)), " = ")
	return attrs
}

// isEntryLabel reports whether a line is the label of an entry block, which
// has one only if it has a name.
func (s *side) isEntryLabel(i int) bool {
	return s.kind(i) == llprint.Label && s.kind(i-1) == llprint.Func
}

// ignored reports whether a line says nothing that is compared.
func (s *side) ignored(i int) bool {
	switch s.kind(i) {
	case llprint.Blank, llprint.FuncAttrs:
		return true
	case llprint.Header:
		return !strings.HasPrefix(s.Text(i), "target")
	case llprint.NamedMetadata:
		nodes := s.lines[i].entity.(*model.NamedMetadata).Nodes()
		counts := func(n *model.MDNode) bool { return !isDriverFlag(diff.Word{Entity: n}) }
		return s.isProducer(i) || len(nodes) > 0 && !slices.ContainsFunc(nodes, counts)
	}
	return s.isEntryLabel(i)
}

// isProducer reports whether a line is the list that names the compiler.
func (s *side) isProducer(i int) bool {
	list, ok := s.lines[i].entity.(*model.NamedMetadata)
	return ok && list.Name() == "llvm.ident"
}

// driverFlags are the module flags that a compiler adds once the translation is done.
var driverFlags = []model.Metadata{
	model.MDString("PIC Level"), model.MDString("PIE Level"), model.MDString("Code Model"),
	model.MDString("Large Data Threshold"), model.MDString("target-abi"),
}

// isDriverFlag reports whether a word stands for one of the driverFlags.
func isDriverFlag(w diff.Word) bool {
	n, ok := w.Entity.(*model.MDNode)
	return ok && n.Kind() == model.Tuple && len(n.Fields()) == 3 && slices.Contains(driverFlags, n.Fields()[1].Value)
}

// variableOf returns the name of the source variable that an alloca holds, and "" for any other value.
func variableOf(v model.Value) string {
	if in, ok := v.(*model.Instr); ok && in.Op() == model.OpAlloca {
		return debuginfo.VariableName(in)
	}
	return ""
}

// variableAt is variableOf for what a line defines.
func (s *side) variableAt(i int) string {
	v, _ := s.lines[i].entity.(model.Value)
	return variableOf(v)
}

// body returns the lines of a function's labels and instructions.
func (s *side) body(f *model.Func) []int {
	var lines []int
	for i := s.Index(f) + 1; f.Entry() != nil && s.kind(i) != llprint.FuncEnd; i++ {
		if !s.ignored(i) {
			lines = append(lines, i)
		}
	}
	return lines
}
