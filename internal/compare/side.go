package compare

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"math/bits"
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
	// defining lists the lines that are no part of a function's body.
	defining []int
	// colours sums up each line with what it refers to, a few levels deep.
	colours []digest
	// stemDigests holds, by id, the digest of each symbol's stem, or 0.
	stemDigests []digest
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
	// Two rounds of multiplying and folding: far quicker than hashing the two, and as even.
	const odd1, odd2 = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	high, low := bits.Mul64(uint64(d)^odd2, odd1)
	high, low = bits.Mul64(high^low^uint64(next), odd2)
	return digest(high ^ low)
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
	s.stemDigests = make([]digest, m.NumIDs())
	for g := range m.Globals() {
		s.stemDigests[g.ID()] = digestOf(s.stem(g))
	}
	for f := range m.Funcs() {
		s.stemDigests[f.ID()] = digestOf(s.stem(f))
	}
	code := codeReducer{side: s}
	for i := range s.lines {
		switch s.kind(i) {
		case llprint.Instruction:
			s.lines[i] = code.reduce(i)
		case llprint.Blank, llprint.Label, llprint.FuncEnd, llprint.FuncAttrs:
			s.lines[i] = line{entity: s.Line(i).Entity, shape: digest(s.kind(i)), bare: digest(s.kind(i))}
		default:
			s.defining = append(s.defining, i)
			if isLikeCode(s.Line(i).Entity) {
				s.lines[i] = code.reduce(i)
			} else {
				s.lines[i] = s.reduce(i)
			}
		}
		s.colours[i] = s.lines[i].shape
	}
	next := make([]digest, len(s.defining))
	for range colourDepth {
		for k, i := range s.defining {
			next[k] = s.lines[i].shape
			for _, ref := range s.lines[i].refs {
				if at := s.definition(ref); at >= 0 {
					next[k] = next[k].with(s.colours[at])
				}
			}
		}
		for k, i := range s.defining {
			s.colours[i] = next[k]
		}
	}
	return s
}

// isLikeCode reports whether an entity's line holds no string, and can be reduced as an instruction is.
func isLikeCode(e model.Entity) bool {
	switch e := e.(type) {
	case *model.MDNode:
		return e.Kind() == model.DILocation
	case *model.Func:
		return e.Props().Comdat == nil && e.Props().Section == ""
	}
	return false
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
		if at := attachmentIn(text); at >= 0 && l.bare == 0 {
			l.bare = l.shape.withBytes(text[:at])
			l.shape, text = l.bare, text[at+len(attachment):]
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
		l.shape, at = l.shape.with(c.digestOfWord(word)), span.End
	}
	addText(c.text[at:])
	l.bare = cmp.Or(l.bare, l.shape)
	c.room, l.refs = l.refs[len(l.refs):], slices.Clip(l.refs)
	return l
}

// attachment is how an instruction's attachments start.
const attachment = ", !"

// attachmentIn returns where the first attachment starts in a text, or -1.
func attachmentIn(text []byte) int {
	mark := bytes.IndexByte(text, '!') // which is rare, unlike a comma
	if mark < 0 {
		return -1
	}
	from := max(mark-len(attachment)+1, 0)
	if at := bytes.Index(text[from:], []byte(attachment)); at >= 0 {
		return from + at
	}
	return -1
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
			l.shape = l.shape.with(s.digestOfWord(w))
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

// digestOfWord sums up a word's spelling, without making that where it can.
func (s *side) digestOfWord(w diff.Word) digest {
	switch e := w.Entity.(type) {
	case nil:
		return digestOf(s.spelling(w))
	case *model.Instr, *model.Block, *model.Param:
		return '%'
	case model.Symbol:
		return s.stemDigest(e).with('@')
	}
	return '!'
}

func (s *side) stemDigest(symbol model.Symbol) digest {
	if d := s.stemDigests[symbol.ID()]; d != 0 {
		return d
	}
	return digestOf(s.stem(symbol)) // of one that is used, and not in the module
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

// appendBody appends the lines of a function's labels and instructions.
func (s *side) appendBody(lines []int, f *model.Func) []int {
	for i := s.Index(f) + 1; f.Entry() != nil && s.kind(i) != llprint.FuncEnd; i++ {
		if !s.ignored(i) {
			lines = append(lines, i)
		}
	}
	return lines
}
