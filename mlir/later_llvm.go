package mlir

import (
	"slices"
	"strings"
)

// What releases after LLVM 22 add to the llvm dialect is read into LLVM 22's terms.

// switchWeights reads: ["weights" "(" array ")"]
func (p *parser) switchWeights(st *opState, _ int) {
	if p.gotToken("weights") {
		attrs := st.op.def.attrs
		p.want('(')
		st.set("branch_weights", p.shortAttr(attrs[indexOfAttr(attrs, "branch_weights")].sort))
		p.want(')')
	}
}

// laterFunctionAttrs are attributes of a function that LLVM 22 reads, and leaves out of its output.
var laterFunctionAttrs = []string{
	"noreturn", "returnstwice", "hot", "cold", "noduplicate", "no_caller_saved_registers", "nocallback", "nobuiltins",
	"modular_format", "allocsize", "minsize", "optsize", "save_reg_params", "zero_call_used_regs", "default_func_attrs",
	"disable_tail_calls", "use_sample_profile",
}

// ompSymbolAttrs are the attributes that the omp dialect puts on a module, a function or a global.
var ompSymbolAttrs = []string{
	"omp.declare_target", "omp.flags", "omp.host_ir_filepath", "omp.integer_wrap_around", "omp.is_gpu",
	"omp.is_target_device", "omp.requires", "omp.target_triples", "omp.version",
}

// normalizeLaterSymbol respells a module, a function or a global.
func (p *parser) normalizeLaterSymbol(st *opState) {
	for i, a := range st.attrs {
		switch {
		case a.Name == "llvm.target_triple" && strings.HasPrefix(a.Attr.Str(), "amdgpu"):
			_, system, _ := strings.Cut(a.Attr.Str(), "-") // each function names the processor too
			st.attrs[i].Attr = p.stringAttr("amdgcn-" + system)
		case strings.HasPrefix(a.Name, "omp.") && !slices.Contains(ompSymbolAttrs, a.Name):
			p.warn(int(st.op.Pos), "%s has no attribute %s; it is ignored", st.op.Name, quote(a.Name))
		case st.op.Name == "llvm.func" && slices.Contains(laterFunctionAttrs, a.Name) &&
			lookup(st.inherent, a.Name) == nil:
			p.warn(int(st.op.Pos), "llvm.func has no attribute %s in LLVM 22; it is ignored", quote(a.Name))
		}
	}
	if mode := lookup(st.attrs, "tls_mode"); mode.Kind() == AttrInt && st.take("tls_mode").num != 0 {
		st.set("thread_local_", p.unit)
	}
	if modes := lookup(st.attrs, "denormal_fpenv"); modes.Kind() == AttrDialect {
		st.take("denormal_fpenv")
		all, single := denormalModes(modes, "default"), denormalModes(modes, "float")
		st.set("denormal_fp_math", p.stringAttr(all))
		if single != all {
			st.set("denormal_fp_math_f32", p.stringAttr(single))
		}
	}
}

// denormalModes spells one pair of a #llvm.denormal_fpenv as LLVM 22 does.
func denormalModes(modes *Attr, pair string) string {
	return strings.NewReplacer("preservesign", "preserve-sign", "positivezero", "positive-zero").Replace(
		modes.Get(pair+"_output_mode").Str() + "," + modes.Get(pair+"_input_mode").Str())
}

// warnOfProperties warns of each property that an op of the llvm dialect is not known to have.
func (p *parser) warnOfProperties(st *opState) {
	for _, a := range st.inherent {
		if indexOfAttr(st.op.def.attrs, a.Name) < 0 && a.Name != "sym_visibility" && lookup(st.attrs, a.Name) != nil {
			p.warn(int(st.op.Pos), "%s has no property %s in LLVM 22; it is ignored", st.op.Name, quote(a.Name))
		}
	}
}
