package compare

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/omprt"
)

// names strips from a module's names and strings what differs between two
// translations of one input.
type names struct {
	stems map[string]string // of the symbols whose names have such a part
	// kernels holds the nodes of !omp_offload.info that stand for kernels.
	kernels map[*model.MDNode]bool
	// module is the name that an ident_t has in place of a file, where none is known.
	module string
	opts   Options
}

const refPointerSuffix = "_decl_tgt_ref_ptr"

var patterns = sync.OnceValue(func() (p struct{ kernelID, fileID, suffix *regexp.Regexp }) {
	p.kernelID = regexp.MustCompile(omprt.KernelPrefix + `[0-9a-f]+_[0-9a-f]+_`)
	p.fileID = regexp.MustCompile(`_[0-9a-f]+` + refPointerSuffix)
	p.suffix = regexp.MustCompile(`\.[0-9]+\b`)
	return p
})

func newNames(m *model.Module, opts Options) names {
	n := names{stems: map[string]string{}, kernels: map[*model.MDNode]bool{}, opts: opts}
	n.module = m.Header().Name
	// PTX names cannot hold a dot, so there the suffix is bare digits.
	bareSuffix := strings.HasPrefix(m.Header().Triple, "nvptx")
	add := func(s model.Symbol) {
		stem := withoutFileIDs(s.Name())
		if isPrivate(s) {
			stem = patterns().suffix.ReplaceAllString(stem, "")
			if bareSuffix {
				stem = strings.TrimRight(stem, "0123456789")
			}
		}
		if stem != s.Name() {
			n.stems[s.Name()] = stem
		}
	}
	for g := range m.Globals() {
		add(g)
	}
	for f := range m.Funcs() {
		add(f)
	}
	for _, node := range m.Named("omp_offload.info").Nodes() {
		n.kernels[node] = len(node.Fields()) == 7
	}
	return n
}

func isPrivate(s model.Symbol) bool {
	linkage := s.Props().Linkage
	return linkage == enum.LinkagePrivate || linkage == enum.LinkageInternal
}

// withoutFileIDs drops the device and inode numbers of a source file from the
// names in a text.
func withoutFileIDs(text string) string {
	if strings.Contains(text, omprt.KernelPrefix) {
		text = patterns().kernelID.ReplaceAllString(text, omprt.KernelPrefix)
	}
	if strings.Contains(text, refPointerSuffix) {
		text = patterns().fileID.ReplaceAllString(text, refPointerSuffix)
	}
	return text
}

// stem returns what is compared of a symbol's name.
func (n *names) stem(s model.Symbol) string {
	if stem, ok := n.stems[s.Name()]; ok {
		return stem
	}
	return s.Name()
}

// plain returns what is compared of a word that refers to nothing. A string may
// hold a symbol's name, as a subprogram's does.
func (n *names) plain(word string) string {
	if len(word) > 2 && word[0] == '"' {
		if stem, ok := n.stems[word[1:len(word)-1]]; ok {
			return `"` + stem + `"`
		}
	}
	return withoutFileIDs(word)
}

// text returns what is compared of a string constant.
func (n *names) text(s *constant.CharArray) string {
	text := withoutFileIDs(string(s.X))
	if n.opts.Alias != "" {
		text = strings.Replace(text, ";"+n.opts.Alias+";", ";"+n.opts.Input+";", 1)
	}
	if rest, ok := strings.CutPrefix(text, ";"+n.module+";"); ok {
		return ";;" + rest
	}
	return text
}

// The fields of an ident_t that hold its string and that string's length.
const identLength, identText = 3, 4

// blankIncidentals respells the words of a line that follow from ignored ones:
// the lengths of strings, and file numbers that stand alone.
func (n *names) blankIncidentals(e model.Entity, words []diff.Word) {
	// after returns the word that follows the occurrence of a text with that index.
	after := func(text string, index int) *string {
		for i := 1; i < len(words); i++ {
			if words[i-1].Text == text {
				index--
				if index < 0 {
					return &words[i].Text
				}
			}
		}
		return new(string)
	}
	switch e := e.(type) {
	case *model.MDNode:
		if n.kernels[e] {
			*after("i32", 1), *after("i32", 2) = "", ""
		}
	case *model.Global:
		if s, ok := e.Init().(*constant.CharArray); ok {
			*after("[", 0), *after("c", 0) = "", n.text(s)
		} else if isIdent(e) {
			fields := model.ConstantOperands(e.Init())
			length, _ := model.IntValue(fields[identLength])
			*after("i32", identLength) = strconv.FormatInt(length-int64(len(stringAt(fields[identText]).X)), 10)
		}
	}
}

// isIdent reports whether a global is an ident_t that points at a string.
func isIdent(g *model.Global) bool {
	fields := model.ConstantOperands(g.Init())
	return len(fields) == identText+1 && stringAt(fields[identText]) != nil &&
		!slices.ContainsFunc(fields[:identText], func(c model.Constant) bool { return model.IntBits(c.Type()) != 32 })
}

// stringAt returns the string that a constant points at, or nil.
func stringAt(c model.Value) *constant.CharArray {
	if cast, ok := c.(*model.Expr); ok && cast.Op == model.OpAddrSpaceCast {
		c = cast.Operands[0]
	}
	if g, ok := c.(*model.Global); ok {
		s, _ := g.Init().(*constant.CharArray)
		return s
	}
	return nil
}
