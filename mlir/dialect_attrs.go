package mlir

import (
	"math"
	"strings"
	"sync"
)

// dialectAttrDef declares a dialect attribute. Parameters whose names start
// with _ have no key and go to List; the others go to Fields, in this order.
type dialectAttrDef struct {
	name, spec string

	once   sync.Once
	params []attrDef
}

const (
	followups = " followupAll:loop_annotation?"
	recursive = "recId:distinct? isRecSelf:flag? "
	bounds    = "count:any? lowerBound:any? upperBound:any? stride:any?"
	fileLine  = " file:di_file? line:count? "
)

var dialectAttrDefs = [...]dialectAttrDef{
	{name: "llvm.di_file"},
	{name: "llvm.di_expression"},
	{name: "llvm.di_null_type"},
	{name: "llvm.di_basic_type", spec: "tag:word? name:str? sizeInBits:count? encoding:word?"},
	{name: "llvm.di_derived_type",
		spec: "tag:word? name:str? baseType:ditype? sizeInBits:count? alignInBits:count? offsetInBits:count? " +
			"dwarfAddressSpace:i64? extraData:dinode?"},
	{name: "llvm.di_composite_type", spec: recursive + "tag:word? name:str?" + fileLine +
		"scope:discope? baseType:ditype? flags:llvm.di_flags? " +
		"sizeInBits:count? alignInBits:count? dataLocation:di_expression? rank:di_expression? " +
		"allocated:di_expression? " +
		"associated:di_expression? elements:*dinode?"},
	{name: "llvm.di_string_type",
		spec: "tag:word? name:str? sizeInBits:count? alignInBits:count? stringLength:divariable? " +
			"stringLengthExp:di_expression? stringLocationExp:di_expression? encoding:word?"},
	{name: "llvm.di_subroutine_type", spec: "callingConvention:word? types:*ditype?"},
	{name: "llvm.di_subrange", spec: bounds},
	{name: "llvm.di_generic_subrange", spec: bounds},
	{name: "llvm.di_compile_unit",
		spec: recursive + "id:distinct sourceLanguage:word file:di_file producer:str? isOptimized:flag? " +
			"emissionKind:llvm.emission? " +
			"nameTableKind:llvm.name_table? splitDebugFilename:str?"},
	{name: "llvm.di_subprogram", spec: recursive +
		"id:distinct? compileUnit:di_compile_unit? scope:discope? name:str? linkageName:str?" + fileLine +
		"scopeLine:count? subprogramFlags:llvm.subprogram_flags? type:di_subroutine_type? retainedNodes:*dinode? " +
		"annotations:*dinode?"},
	{name: "llvm.di_lexical_block", spec: "scope:discope" + fileLine + "column:count?"},
	{name: "llvm.di_lexical_block_file", spec: "scope:discope file:di_file? discriminator:count"},
	{name: "llvm.di_local_variable", spec: "scope:discope name:str?" + fileLine +
		"arg:count? alignInBits:count? type:ditype? flags:llvm.di_flags?"},
	{name: "llvm.di_global_variable",
		spec: "scope:discope? name:str? linkageName:str? file:di_file line:count type:ditype isLocalToUnit:flag? " +
			"isDefined:flag? alignInBits:count?"},
	{name: "llvm.di_global_variable_expression", spec: "var:di_global_variable expr:di_expression?"},
	{name: "llvm.di_label", spec: "scope:discope name:str?" + fileLine},
	{name: "llvm.di_module", spec: "file:di_file? scope:discope? name:str? configMacros:str? includePath:str? " +
		"apinotes:str? line:count? isDecl:flag?"},
	{name: "llvm.di_namespace", spec: "name:str? scope:discope? exportSymbols:flag"},
	{name: "llvm.di_common_block", spec: "scope:discope decl:di_global_variable? name:str" + fileLine},
	{name: "llvm.di_imported_entity", spec: "tag:word? scope:discope entity:dinode" + fileLine +
		"name:str? elements:*dinode?"},
	{name: "llvm.di_annotation", spec: "name:str value:str"},

	{name: "llvm.tbaa_root", spec: "id:str?"},
	{name: "llvm.tbaa_member", spec: "_type:tbaa_type_desc|tbaa_root _offset:count"},
	{name: "llvm.tbaa_type_desc", spec: "id:str members:*tbaa_member"},
	{name: "llvm.tbaa_tag", spec: "base_type:tbaa_type_desc access_type:tbaa_type_desc offset:count constant:flag?"},
	{name: "llvm.access_group", spec: "id:distinct"},
	{name: "llvm.alias_scope_domain", spec: "id:any description:str?"},
	{name: "llvm.alias_scope", spec: "id:any domain:alias_scope_domain description:str?"},

	{name: "llvm.loop_annotation",
		spec: "disableNonforced:bool? vectorize:loop_vectorize? interleave:loop_interleave? unroll:loop_unroll? " +
			"unrollAndJam:loop_unroll_and_jam? licm:loop_licm? distribute:loop_distribute? pipeline:loop_pipeline? " +
			"peeled:loop_peeled? " +
			"unswitch:loop_unswitch? mustProgress:bool? isVectorized:bool? startLoc:loc? endLoc:loc? " +
			"parallelAccesses:*access_group?"},
	{name: "llvm.loop_vectorize", spec: "disable:bool? predicateEnable:bool? scalableEnable:bool? width:int? " +
		"followupVectorized:loop_annotation? followupEpilogue:loop_annotation?" + followups},
	{name: "llvm.loop_interleave", spec: "count:int"},
	{name: "llvm.loop_unroll",
		spec: "disable:bool? count:int? runtimeDisable:bool? full:bool? followupUnrolled:loop_annotation? " +
			"followupRemainder:loop_annotation?" + followups},
	{name: "llvm.loop_unroll_and_jam",
		spec: "disable:bool? count:int? followupOuter:loop_annotation? followupInner:loop_annotation? " +
			"followupRemainderOuter:loop_annotation? followupRemainderInner:loop_annotation?" + followups},
	{name: "llvm.loop_licm", spec: "disable:bool? versioningDisable:bool?"},
	{name: "llvm.loop_distribute",
		spec: "disable:bool? followupCoincident:loop_annotation? followupSequential:loop_annotation? " +
			"followupFallback:loop_annotation?" + followups},
	{name: "llvm.loop_pipeline", spec: "disable:bool? initiationinterval:int?"},
	{name: "llvm.loop_peeled", spec: "count:int?"},
	{name: "llvm.loop_unswitch", spec: "partialDisable:bool?"},

	{name: "llvm.zero"},
	{name: "llvm.undef"},
	{name: "llvm.poison"},
	{name: "llvm.constant_range"},
	{name: "llvm.mmra_tag"},
	{name: "llvm.target_features", spec: "_features:[]str"},
	{name: "llvm.target", spec: "triple:str chip:str features:target_features?"},
	{name: "llvm.address_space", spec: "_space:count"},
	{name: "llvm.blocktag", spec: "id:count"},
	{name: "llvm.blockaddress", spec: "function:sym tag:blocktag"},
	{name: "llvm.dereferenceable", spec: "bytes:count mayBeNull:flag?"},
	{name: "llvm.memory_effects",
		spec: "other:llvm.mod_ref argMem:llvm.mod_ref inaccessibleMem:llvm.mod_ref errnoMem:llvm.mod_ref=none " +
			"targetMem0:llvm.mod_ref=none targetMem1:llvm.mod_ref=none"},
	{name: "llvm.denormal_fpenv", spec: "default_output_mode:llvm.denormal default_input_mode:llvm.denormal " +
		"float_output_mode:llvm.denormal float_input_mode:llvm.denormal"},
	{name: "llvm.vscale_range", spec: "minRange:int maxRange:int"},
	{name: "llvm.vec_type_hint", spec: "hint:type is_signed:flag?"},
	{name: "llvm.dependent_libraries", spec: "_libs:*str"},
	{name: "llvm.mlir.workgroup_attribution", spec: "_count:int _type:type"},
	{name: "llvm.mlir.module_flag", spec: "_behavior:llvm.flag_behavior _key:str _value:any"},
	{name: "llvm.cgprofile_entry", spec: "from:sym? to:sym? count:count"},
	{name: "llvm.profile_summary",
		spec: "format:llvm.profile_format total_count:count max_count:count max_internal_count:count " +
			"max_function_count:count num_counts:count num_functions:count is_partial_profile:i64? " +
			"partial_profile_ratio:float? " +
			"detailed_summary:*profile_summary_detailed"},
	{name: "llvm.profile_summary_detailed", spec: "cut_off:count min_count:count num_counts:count"},

	{name: "omp.declaretarget",
		spec: "device_type:omp.device_type? capture_clause:omp.capture_clause? automap:flag? implicit:flag? " +
			"indirect:flag?"},
	{name: "omp.integer_wrap_around", spec: "integer_wrap_around:flag?"},
	{name: "omp.version", spec: "version:count"},
	{name: "omp.flags",
		spec: "debug_kind:count? assume_teams_oversubscription:flag? assume_threads_oversubscription:flag? " +
			"assume_no_thread_state:flag? assume_no_nested_parallelism:flag? no_gpu_lib:flag? " +
			"openmp_device_version:i64=50"},
	{name: "omp.atomic_control", spec: "ignore_denormal_mode:flag? fine_grained_memory:flag? remote_memory:flag?"},

	{name: "dlti.dl_spec"},
	{name: "dlti.dl_entry", spec: "_key:any _value:any"},
	{name: "dlti.function_pointer_alignment"},
}

// attrFamily returns the dialect attributes that a name stands for in the tables.
func attrFamily(name string) (members, what string) {
	const (
		types  = "di_null_type|di_basic_type|di_composite_type|di_derived_type|di_string_type|di_subroutine_type"
		scopes = types +
			"|di_file|di_compile_unit|di_subprogram|di_lexical_block|di_lexical_block_file|di_module|di_namespace|di_common_block"
		variables = "di_local_variable|di_global_variable"
	)
	switch name {
	case "ditype":
		return types, "a debug type"
	case "discope":
		return scopes, "a debug scope"
	case "divariable":
		return variables, "a debug variable"
	case "dinode":
		return scopes + "|" + variables + "|di_subrange|di_generic_subrange|di_label|di_imported_entity|di_annotation",
			"a debug node"
	}
	return "", ""
}

// dialectAttrNamed returns the definition of a dialect attribute, or nil.
func dialectAttrNamed(name string) *dialectAttrDef {
	for i := range dialectAttrDefs {
		if def := &dialectAttrDefs[i]; def.name == name {
			def.once.Do(func() { def.params = compileAttrs(def.spec) })
			return def
		}
	}
	return nil
}

// dialectAttr reads the body of the named attribute, or returns nil if there is no such attribute.
func (p *parser) dialectAttr(name string, hasBody bool) *Attr {
	def := dialectAttrNamed(name)
	if def == nil {
		if e := enumNamed(name); e != nil {
			return p.wrappedEnum(e, true)
		}
		return nil
	}
	if p.firstDebugAttr < 0 && strings.HasPrefix(name, "llvm.di_") {
		p.firstDebugAttr = p.last - len(name) - 1
	}
	a := Attr{kind: AttrDialect, name: def.name}
	start := p.last - 1
	if hasBody {
		p.want('<')
	}
	switch {
	case def.spec == "":
		p.irregularParams(&a, hasBody)
	case def.spec[0] == '_':
		for i, param := range def.params {
			if i > 0 {
				p.want(',')
			}
			a.list = append(a.list, p.shortAttr(param.sort))
		}
	default:
		a.fields = p.keyedParams(def, start, hasBody)
	}
	if hasBody {
		p.want('>')
	}
	return p.intern(a)
}

// checkDebugCount refuses a number that its field of LLVM's debug node cannot hold.
func (p *parser) checkDebugCount(at int, key string, n int64) {
	bits := 32
	switch key {
	case "sizeInBits", "offsetInBits":
		return // they have all 64
	case "arg":
		bits = 16
	}
	if n>>bits != 0 {
		p.failAt(at, "the parameter %s must be from 0 to 2^%d-1", quote(key), bits)
	}
}

// keyedParams reads key = value pairs in any order, and returns them in the
// definition's, without those that say what their absence would.
func (p *parser) keyedParams(def *dialectAttrDef, start int, hasBody bool) []NamedAttr {
	var values [16]*Attr
	for more := hasBody && p.peek() != '>'; more; more = p.got(',') {
		at := p.pos
		key := p.word("a parameter's name")
		p.want('=')
		switch i := indexOfAttr(def.params, key); {
		case i < 0 && strings.HasPrefix(def.name, "omp.") && def.name != "omp.flags":
			p.failAt(at, "#%s has no parameter %s, and would mean something else without it", def.name, quote(key))
		case i < 0:
			p.warn(at, "#%s has no parameter %s in LLVM 22; it is ignored", def.name, quote(key))
			p.skipParam()
		case values[i] != nil:
			p.failAt(at, "the parameter %s is given twice", quote(key))
		default:
			values[i] = p.shortAttr(def.params[i].sort)
			if strings.HasPrefix(def.name, "llvm.di_") && def.params[i].sort.class == sortCount {
				p.checkDebugCount(at, key, values[i].num)
			}
		}
	}
	fields := make([]NamedAttr, 0, len(def.params))
	for i := range def.params {
		param, a := &def.params[i], values[i]
		class := param.sort.class
		switch {
		case a == nil && param.hasDefault:
			a = p.defaultOf(param)
		case a == nil && !param.optional && !lookup(fields, "isRecSelf").Bool() && (!hasBody || p.peek() == '>'):
			p.failAt(start, "#%s needs the parameter '%s'", def.name, param.name)
		case a == nil:
			continue
		case param.optional && a.num == 0 && (class == sortFlag || class == sortCount || class == sortEnum &&
			strings.HasPrefix(def.name, "llvm.di_")):
			continue
		}
		fields = append(fields, NamedAttr{param.name, a})
	}
	return fields
}

func indexOfAttr(defs []attrDef, name string) int {
	for i := range defs {
		if defs[i].name == name {
			return i
		}
	}
	return -1
}

// skipParam passes over a value of unknown syntax, up to the next key or the closing '>'.
func (p *parser) skipParam() {
	for !p.atEnd() && p.peek() != '>' {
		before := p.scanner
		switch c := p.peek(); {
		case c == '"':
			p.str()
		case strings.IndexByte("<([{", c) >= 0:
			p.skipBalanced()
		case p.got(',') && is(p.peek(), classLetter):
			p.scanner = before
			return
		case c != ',':
			p.advance(p.pos + 1)
		}
	}
}

// irregularParams reads the attributes whose parameters are not a plain list.
func (p *parser) irregularParams(a *Attr, hasBody bool) {
	switch a.name {
	case "llvm.di_file":
		name := p.stringAttr(p.str())
		p.wantToken("in")
		a.list = []*Attr{name, p.stringAttr(p.str())}
	case "llvm.di_expression":
		if hasBody && p.got('[') {
			if ops := p.attrList(nil, ']', p.expressionOp); len(ops.list) > 0 {
				a.list = []*Attr{ops}
			}
		}
	case "llvm.constant_range":
		t := p.typ()
		a.list = []*Attr{p.typeAttr(t)}
		for range 2 {
			p.want(',')
			a.list = append(a.list, p.numberAttr(p.number(), t))
		}
	case "llvm.mmra_tag":
		prefix := p.stringAttr(p.str())
		p.want(':')
		a.list = []*Attr{prefix, p.stringAttr(p.str())}
	case "dlti.function_pointer_alignment":
		a.list = []*Attr{p.scalar(p.i64, int64(p.count("an alignment", math.MaxInt64)))}
		p.want(',')
		p.wantToken("function_dependent")
		p.want('=')
		a.fields = []NamedAttr{{"function_dependent", p.element(p.i1)}}
	case "dlti.dl_spec":
		for more := hasBody && p.peek() != '>'; more; more = p.got(',') {
			entry := p.layoutEntry()
			key := entry.list[0].str
			if t := entry.list[0].typ; t != nil {
				key = t.String()
			}
			a.list, a.fields = append(a.list, entry), append(a.fields, NamedAttr{key, entry.list[1]})
		}
	}
}

// expressionOp reads one step of a DWARF expression, such as DW_OP_plus_uconst(8).
func (p *parser) expressionOp() *Attr {
	op := Attr{kind: AttrWord, str: p.word("a DWARF operation")}
	if p.got('(') {
		p.list(')', func() {
			if p.atNumber() {
				op.list = append(op.list, p.count64())
			} else {
				op.list = append(op.list, p.wordAttr(p.word("a number")))
			}
		})
	}
	return p.intern(op)
}

// layoutEntry reads one entry of a data layout.
//
//	entry = (type | string) "=" attribute | "#dlti.dl_entry" "<" (type | string) "," attribute ">"
func (p *parser) layoutEntry() *Attr {
	start := p.pos
	entry := p.attr()
	if entry.name != "dlti.dl_entry" {
		p.want('=')
		entry = p.intern(Attr{kind: AttrDialect, name: "dlti.dl_entry", list: []*Attr{entry, p.attr()}})
	}
	if key := entry.At(0).Kind(); key != AttrType && key != AttrString {
		p.failAt(start, "the key of a data layout entry is a type or a string")
	}
	return entry
}
