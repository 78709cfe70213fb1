package llprint

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/model"
)

// attrOrder lists the keyword attributes in the order that LLVM prints them.
const attrOrder = `
	allocalign allocptr alwaysinline builtin cold convergent coro_only_destroy_when_complete
	coro_elide_safe dead_on_return dead_on_unwind disable_sanitizer_instrumentation fn_ret_thunk_extern
	hot hybrid_patchable immarg inreg inlinehint jumptable minsize mustprogress naked nest noalias
	nobuiltin nocallback nocapture nocf_check nocreateundeforpoison nodivergencesource noduplicate
	noext nofree noimplicitfloat noinline nomerge noprofile norecurse noredzone noreturn
	nosanitize_bounds nosanitize_coverage nosync noundef nounwind nonlazybind nonnull
	null_pointer_is_valid optforfuzzing optdebug optsize optnone presplitcoroutine readnone readonly
	returned returns_twice signext safestack sanitize_address sanitize_alloc_token sanitize_hwaddress
	sanitize_memtag sanitize_memory sanitize_numerical_stability sanitize_realtime
	sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack skipprofile speculatable
	speculative_load_hardening ssp sspreq sspstrong strictfp swiftasync swifterror swiftself willreturn
	writable writeonly zeroext byref byval elementtype inalloca preallocated sret align allockind
	allocsize captures dereferenceable dereferenceable_or_null memory nofpclass alignstack uwtable
	vscale_range range initializes`

var attrRanks = sync.OnceValue(func() ranks { return ranksOf(attrOrder) })

// IsAttr reports whether a word is an attribute that LLVM 20, 21 or 22 knows.
func IsAttr(word string) bool {
	_, ok := attrRanks()[word]
	return ok
}

// ranks holds the place of each word in a list.
type ranks map[string]int

func ranksOf(words string) ranks {
	r := ranks{}
	for word := range strings.FieldsSeq(words) {
		r[word] = len(r)
	}
	return r
}

// of returns a word's place; words that are not listed come last.
func (r ranks) of(word string) int {
	if rank, ok := r[word]; ok {
		return rank
	}
	return len(r)
}

// sorted returns list, or a sorted copy if it is out of order.
func sorted[S ~[]T, T any](list S, compare func(a, b T) int) S {
	if !slices.IsSortedFunc(list, compare) {
		list = slices.Clone(list)
		slices.SortStableFunc(list, compare)
	}
	return list
}

func compareAttrs(a, b model.Attr) int {
	switch {
	case a.Quoted && b.Quoted:
		return strings.Compare(a.Name, b.Name)
	case a.Quoted:
		return 1
	case b.Quoted:
		return -1
	}
	return cmp.Compare(attrRanks().of(a.Name), attrRanks().of(b.Name))
}

func keywordAttrs(set model.AttrSet) model.AttrSet {
	return slices.DeleteFunc(slices.Clone(set), func(a model.Attr) bool { return a.Quoted })
}

// appendGroup appends what stands between the braces of an attribute group.
func appendGroup(buf []byte, set model.AttrSet) []byte {
	p := printer{buf: buf}
	p.attrs(set, true)
	return p.buf
}

// attrs appends each attribute after a space.
func (p *printer) attrs(set model.AttrSet, inGroup bool) {
	for _, a := range sorted(set, compareAttrs) {
		p.char(' ')
		p.attr(a, inGroup)
	}
}

func (p *printer) attr(a model.Attr, inGroup bool) {
	if a.Quoted {
		p.quoted(a.Name)
		if a.Arg != "" {
			p.char('=')
			p.quoted(a.Arg)
		}
		return
	}
	p.str(a.Name)
	switch {
	case a.Type != nil:
		p.char('(')
		p.typ(a.Type)
		p.char(')')
	case a.Arg == "":
	case inGroup && (a.Name == "align" || a.Name == "alignstack"):
		p.str("=" + a.Arg)
	case a.Name == "align":
		p.str(" " + a.Arg)
	default:
		p.str("(" + a.Arg + ")")
	}
}

// group appends a space and the number of a set of function attributes.
func (p *printer) group(m *model.Module, set model.AttrSet) {
	if len(set) == 0 {
		return
	}
	l := p.numbers(m)
	text := appendGroup(p.buf[len(p.buf):], set) // in the room that the buffer has to spare
	if i, ok := l.tables.groups.index[string(text)]; ok && int(i) < len(l.groups) && l.groups[i] != 0 {
		p.char(' ')
		p.groupNumber(i)
	} else {
		p.attrs(set, false)
	}
}

func (p *printer) groupNumber(index int32) {
	start := len(p.buf)
	p.char('#')
	p.int(int64(p.listing.groups[index] - 1))
	p.span(start, nil, makeKey(AttrGroup, index, 0))
}
