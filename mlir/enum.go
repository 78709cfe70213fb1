package mlir

import (
	"strconv"
	"strings"
	"sync"
)

// enum is a set of keywords, or of flags that combine.
type enum struct {
	name  string // as an attribute, if it has a spelling as one
	flags bool
	// spec lists word=value. A word with no value takes the next one (the next
	// bit, for flags). One that starts with ~ is read but never given back.
	spec string

	once  sync.Once
	cases []enumCase
}

type enumCase struct {
	word    string
	value   int64
	synonym bool
}

var enums = [...]enum{
	{name: "llvm.linkage", spec: "external available_externally linkonce linkonce_odr weak weak_odr appending " +
		"internal private extern_weak common"},
	{name: "llvm.visibility", spec: "=0 hidden protected"},
	{name: "llvm.unnamed_addr", spec: "=0 local_unnamed_addr unnamed_addr"},
	{name: "llvm.comdat", spec: "any exactmatch largest nodeduplicate samesize"},
	{name: "llvm.cconv",
		spec: "ccc fastcc=8 coldcc cc_10 cc_11 anyregcc=13 preserve_mostcc preserve_allcc swiftcc cxx_fast_tlscc " +
			"tailcc cfguard_checkcc swifttailcc x86_stdcallcc=64 x86_fastcallcc arm_apcscc arm_aapcscc " +
			"arm_aapcs_vfpcc " +
			"msp430_intrcc " +
			"x86_thiscallcc ptx_kernelcc ptx_devicecc spir_funccc=75 spir_kernelcc intel_ocl_bicc " +
			"x86_64_sysvcc win64cc " +
			"x86_vectorcallcc " +
			"hhvmcc hhvm_ccc x86_intrcc avr_intrcc avr_builtincc=86 amdgpu_vscc amdgpu_gscc amdgpu_cscc=90 " +
			"amdgpu_kernelcc x86_regcallcc " +
			"amdgpu_hscc msp430_builtincc amdgpu_lscc amdgpu_escc aarch64_vectorcallcc aarch64_sve_vectorcallcc " +
			"wasm_emscripten_invokecc " +
			"amdgpu_gfxcc m68k_intrcc"},
	{name: "llvm.tailcallkind", spec: "none tail musttail notail"},
	{name: "llvm.icmp", spec: "eq ne slt sle sgt sge ult ule ugt uge"},
	{name: "llvm.fcmp", spec: "_false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno _true"},
	{name: "llvm.ordering", spec: "not_atomic unordered monotonic acquire=4 release acq_rel seq_cst"},
	{name: "llvm.bin_op", spec: "xchg add sub _and nand _or _xor max min umax umin fadd fsub fmax fmin uinc_wrap " +
		"udec_wrap usub_cond usub_sat fmaximum fminimum"},
	{name: "llvm.asm_dialect", spec: "att intel"},
	{name: "llvm.rounding", spec: "towardzero tonearest upward downward tonearestaway dynamic=7"},
	{name: "llvm.fp_exception", spec: "ignore maytrap strict"},
	{name: "llvm.framePointerKind", spec: "none non-leaf all reserved non-leaf-no-reserve"},
	{name: "llvm.uwtableKind", spec: "none sync async"},
	{name: "llvm.mod_ref", spec: "none read write readwrite"},
	{name: "llvm.flag_behavior", spec: "error=1 warning require override append append_unique max min"},
	{name: "llvm.profile_format", spec: "SampleProfile InstrProf CSInstrProf"},
	{name: "llvm.emission", spec: "None Full LineTablesOnly DebugDirectivesOnly"},
	{name: "llvm.denormal", spec: "ieee preservesign positivezero dynamic"},
	{name: "llvm.name_table", spec: "Default GNU None Apple"},
	{name: "llvm.fastmath", flags: true, spec: "none nnan ninf nsz arcp contract afn reassoc ~fast=127"},
	{name: "llvm.overflow", flags: true, spec: "none nsw nuw"},
	{name: "llvm.no_wrap", flags: true, spec: "none inbounds=3 nusw=2 nuw ~inbounds_flag=1"},
	{name: "llvm.di_flags", flags: true,
		spec: "Zero Private Protected ~Public=3 ~Bit0=1 ~Bit1=2 FwdDecl AppleBlock ReservedBit4 Virtual " +
			"Artificial Explicit Prototyped ObjcClassComplete ObjectPointer Vector StaticMember LValueReference " +
			"RValueReference ExportSymbols " +
			"SingleInheritance ~MultipleInheritance=65536 ~VirtualInheritance=65536 IntroducedVirtual=262144 BitField " +
			"NoReturn " +
			"TypePassByValue=4194304 TypePassByReference EnumClass Thunk NonTrivial BigEndian LittleEndian " +
			"AllCallsDescribed"},
	{name: "llvm.subprogram_flags", flags: true,
		spec: "=0 Virtual PureVirtual LocalToUnit Definition Optimized Pure Elemental Recursive " +
			"MainSubprogram Deleted ObjCDirect=2048"},

	{name: "omp.bindkind", spec: "parallel teams thread"},
	{name: "omp.cancellationconstructtype", spec: "parallel loop sections taskgroup"},
	{name: "omp.clause_depend", spec: "dependsource dependsink"},
	{name: "omp.clause_task_depend",
		spec: "taskdependin taskdependout taskdependinout taskdependmutexinoutset taskdependinoutset"},
	{name: "omp.data_sharing_type", spec: "private firstprivate linear"},
	{name: "omp.capture_clause", spec: "none to link enter"},
	{name: "omp.device_type", spec: "any host nohost"},
	{name: "omp.grainsizetype", spec: "strict"},
	{name: "omp.numtaskstype", spec: "strict"},
	{name: "omp.memoryorderkind", spec: "seq_cst acq_rel acquire release relaxed"},
	{name: "omp.orderkind", spec: "concurrent=1"},
	{name: "omp.order_mod", spec: "reproducible unconstrained"},
	{name: "omp.procbindkind", spec: "primary master close spread"},
	{name: "omp.reduction_modifier", spec: "defaultmod inscan task"},
	{name: "omp.schedulekind", spec: "static dynamic guided auto runtime distribute"},
	{name: "omp.sched_mod", spec: "none monotonic nonmonotonic simd"},
	{name: "omp.variable_capture_kind", spec: "This ByRef ByCopy VLAType"},
	{name: "omp.kernel_type", spec: "bare generic spmd spmd_no_loop"},
	{name: "omp.linear_modifier", spec: "val ref uval"},
	{name: "omp.severity", spec: "fatal warning"},
	{name: "omp.threadset", spec: "omp_pool omp_team"},
	{name: "omp.interop_type", spec: "target targetsync"},
	{name: "omp.access_group_modifier", spec: "cgroup"},
	{name: "omp.fallback_modifier", spec: "abort null default_mem"},
	{name: "omp.sync_hint", flags: true, spec: "none uncontended contended nonspeculative speculative"},
	{name: "omp.clause_requires", flags: true,
		spec: "none reverse_offload unified_address unified_shared_memory dynamic_allocators"},
	{name: "omp.clause_map_flags", flags: true,
		spec: "none storage to from always delete return_param private literal implicit close present " +
			"ompx_hold attach attach_always attach_none attach_auto ref_ptr ref_ptee ref_ptr_ptee is_device_ptr " +
			"target_param " +
			"~attach_never=16384 ~tofrom=6 ~del=16 ~priv=64 ~exit_release_or_enter_alloc=0"},
}

// enumNamed returns the enum with that name, or nil.
func enumNamed(name string) *enum {
	for i := range enums {
		if enums[i].name == name {
			return &enums[i]
		}
	}
	return nil
}

func (e *enum) all() []enumCase {
	e.once.Do(func() {
		next := int64(0)
		for item := range strings.FieldsSeq(e.spec) {
			word, digits, explicit := strings.Cut(item, "=")
			if explicit {
				next, _ = strconv.ParseInt(digits, 10, 64) // a test reads every spec
			}
			word, synonym := strings.CutPrefix(word, "~")
			e.cases = append(e.cases, enumCase{word, next, synonym})
			if e.flags && next > 0 {
				next *= 2
			} else {
				next++
			}
		}
	})
	return e.cases
}

func (e *enum) value(word string) (int64, bool) {
	for _, c := range e.all() {
		if c.word == word {
			return c.value, true
		}
	}
	return 0, false
}

// choices lists the words, for a message.
func (e *enum) choices() string {
	const most = 12
	var words []string
	for _, c := range e.all() {
		if c.word != "" && !c.synonym {
			words = append(words, c.word)
		}
	}
	if len(words) > most {
		words = append(words[:most], "...")
	}
	return "one of " + strings.Join(words, ", ")
}

// enumAttr returns the attribute for a value, or nil if the enum has no such value.
func (p *parser) enumAttr(e *enum, value int64) *Attr {
	k := scalarKey{enum: e, num: value}
	if a := p.scalars[k]; a != nil {
		return a
	}
	a := Attr{kind: AttrWord, name: e.name, num: value, enum: e}
	var words []string
	left := value
	for _, c := range e.all() {
		if !c.synonym && (c.value == value || e.flags && c.value != 0 && value&c.value == c.value) {
			words, left = append(words, c.word), left&^c.value
			if e.flags && c.value != 0 {
				a.list = append(a.list, p.wordAttr(c.word))
			}
		}
	}
	if words == nil || left != 0 {
		return nil
	}
	a.str = strings.Join(words, "|")
	p.scalars[k] = p.intern(a)
	return p.scalars[k]
}

// gotEnum reads one of the enum's keywords if one is next.
func (p *parser) gotEnum(e *enum) *Attr {
	word := p.peekWord()
	if _, ok := e.value(word); !ok || word == "" {
		return nil
	}
	return p.enumValue(e, false)
}

// enumValue reads a keyword, or flags joined by '|', bare or in quotes. Flags
// may also be joined by commas where something else closes the list.
func (p *parser) enumValue(e *enum, commas bool) *Attr {
	var bits int64
	for {
		start := p.pos
		for word := range strings.SplitSeq(p.wordOrString(e.name), "|") {
			value, ok := e.value(strings.TrimSpace(word))
			if !ok {
				p.failAt(start, "expected %s, found %s", e.choices(), quote(word))
			}
			bits |= value
		}
		a := p.enumAttr(e, bits)
		if !e.flags || !p.got('|') && (!commas || !p.got(',')) {
			if a == nil {
				p.failAt(start, "these words do not combine; expected %s", e.choices())
			}
			return a
		}
	}
}

// wrappedEnum reads an enum's value inside any of the brackets that the releases put around one.
//
//	wrapped = "<" wrapped ">" | "(" value ")" | "{" "type" "=" value "}" | value
func (p *parser) wrappedEnum(e *enum, commas bool) *Attr {
	angled := p.got('<')
	var a *Attr
	switch {
	case p.got('('):
		a = p.enumValue(e, true)
		p.want(')')
	case p.got('{'):
		p.wantToken("type")
		p.want('=')
		a = p.enumValue(e, true)
		p.want('}')
	default:
		a = p.enumValue(e, commas || angled)
	}
	if angled {
		p.want('>')
	}
	return a
}
