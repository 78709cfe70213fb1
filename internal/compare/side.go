package compare

import (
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

// colourDepth is how many levels of references a colour takes in. It reaches
// from a call to the text of an ident_t, and from a location to its file.
const colourDepth = 3

func newSide(m *model.Module, opts Options) *side {
	s := &side{Listing: llprint.NewListing(m), names: newNames(m, opts)}
	s.lines, s.colours = make([]line, s.Len()), make([]digest, s.Len())
	for i := range s.lines {
		s.lines[i] = s.reduce(i)
		s.colours[i] = s.lines[i].shape
	}
	next := make([]digest, s.Len())
	for range colourDepth {
		for i, l := range s.lines {
			next[i] = l.shape
			for _, ref := range l.refs {
				if at := s.definition(ref); at >= 0 {
					next[i] = next[i].with(s.colours[at])
				}
			}
		}
		s.colours, next = next, s.colours
	}
	return s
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

func (s *side) reduce(i int) line {
	l := line{entity: s.Line(i).Entity}
	if kind := s.kind(i); kind == llprint.Blank || kind == llprint.Label {
		l.shape, l.bare = digest(kind), digest(kind)
		return l
	}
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
		onlyDriverFlags := !slices.ContainsFunc(nodes, func(n *model.MDNode) bool { return !isDriverFlag(diff.Word{Entity: n}) })
		return s.isProducer(i) || len(nodes) > 0 && onlyDriverFlags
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
