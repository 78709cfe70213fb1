package lowering

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// keywordAttrs lists LLVM's attributes that take no argument.
var keywordAttrs = strings.Fields(`
	allocalign allocptr alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete
	dead_on_return dead_on_unwind disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable immarg
	inlinehint inreg jumptable minsize mustprogress naked nest noalias nobuiltin nocallback nocf_check
	nocreateundeforpoison nodivergencesource noduplicate noext nofree noimplicitfloat noinline nomerge nonlazybind
	nonnull noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync noundef nounwind
	null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine readnone readonly returned
	returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag
	sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type
	shadowcallstack signext skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp
	swiftasync swifterror swiftself willreturn writable writeonly zeroext`)

// numberAttrs spells the argument of each attribute that LLVM keeps as a number.
var numberAttrs = map[string]func(n uint64) string{
	"align": decimal, "alignstack": decimal, "dereferenceable": decimal, "dereferenceable_or_null": decimal,
	"uwtable": func(n uint64) string {
		if n == 1 {
			return "sync"
		}
		return ""
	},
	"vscale_range": func(n uint64) string { return fmt.Sprintf("%d,%d", n>>32, uint32(n)) },
	"allocsize": func(n uint64) string {
		if uint32(n) == math.MaxUint32 {
			return decimal(n >> 32)
		}
		return fmt.Sprintf("%d,%d", n>>32, uint32(n))
	},
	"allockind": func(n uint64) string {
		var words []string
		for bit, word := range [...]string{"alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"} {
			if n>>bit&1 == 1 {
				words = append(words, word)
			}
		}
		return `"` + strings.Join(words, ",") + `"`
	},
	"memory": func(n uint64) string {
		access := func(place int) string { return [...]string{"none", "read", "write", "readwrite"}[n>>(2*place)&3] }
		return memoryText(access(3), access(0), access(1), access(2), access(4), access(5))
	},
}

func decimal(n uint64) string { return strconv.FormatUint(n, 10) }

// passthrough translates a list of attributes under LLVM's own names: each a
// name, or a name and a value. A name that LLVM does not know makes a string attribute.
func (t *Translator) passthrough(op *mlir.Op, list string) model.AttrSet {
	var set model.AttrSet
	for _, a := range op.Attr(list).List() {
		name, value := a.Str(), ""
		if pair := a.List(); len(pair) == 2 && pair[0].Kind() == mlir.AttrString && pair[1].Kind() == mlir.AttrString {
			name, value = pair[0].Str(), pair[1].Str()
		} else if a.Kind() != mlir.AttrString {
			t.Fail(op, "each element of %s must be a string or a pair of strings", list)
		}
		attr := model.StringAttr(name, value)
		if spell := numberAttrs[name]; spell != nil {
			if value == "" {
				t.Fail(op, "the LLVM attribute %q needs a value", name)
			}
			if n, err := strconv.ParseUint(value, 0, 64); err == nil {
				attr = model.Attr{Name: name, Arg: spell(n)}
			}
		} else if slices.Contains(keywordAttrs, name) {
			if value != "" {
				t.Fail(op, "the LLVM attribute %q takes no value, but has %q", name, value)
			}
			attr = model.Attr{Name: name}
		}
		set = set.With(attr)
	}
	return set
}
