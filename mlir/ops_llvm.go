package mlir

var builtinOps = []opRow{
	{"module", "| sym_name:name? sym_visibility:str? | bodyRegion", "&module", isolated | noTerminator | singleBlock |
		symbolTable},
}

// Parts that several rows share.
const (
	fastMath  = " fastmathFlags:llvm.fastmath=none "
	overflow  = " overflowFlags:llvm.overflow=none "
	aliasInfo = " access_groups:[]access_group? alias_scopes:[]alias_scope? noalias_scopes:[]alias_scope? " +
		"tbaa:[]tbaa_tag? "
	access   = " alignment:i64? volatile_:unit syncscope:str? " + aliasInfo
	plainMem = access + "nontemporal:unit invariantGroup:unit ordering:llvm.ordering=not_atomic "
	argAttrs = " arg_attrs:[]dict? res_attrs:[]dict? "
	bundles  = " op_bundle_sizes:i32s= op_bundle_tags:[]str? "
	callee   = " var_callee_type:functype? callee:sym? CConv:llvm.cconv=ccc " + argAttrs + bundles
	linked   = " sym_name:name linkage:llvm.linkage=external dso_local:unit unnamed_addr:llvm.unnamed_addr= " +
		"visibility_:llvm.visibility= "

	binarySyntax = "$lhs , $rhs {} : T(lhs,rhs,res)"
	castSyntax   = "$arg {} : T(arg) to T(res)"
	scopeSyntax  = " ?( syncscope ( $syncscope ) )? "
	atomicSyntax = " ?( atomic" + scopeSyntax + "$ordering )? "
	derefSyntax  = " ?( dereferenceable $dereferenceable )? "
	wrapSyntax   = " ?( overflow $overflowFlags )? "
	fastSyntax   = " ?( fastmath $fastmathFlags )? "
	loopSyntax   = " ?( loop_annotation = $loop_annotation )? "
	linkSyntax   = "$linkage? $visibility_? "
)

var llvmOps = []opRow{
	{"add sub mul shl", "lhs:ints rhs:ints -> ints |" + overflow, "$lhs , $rhs" + wrapSyntax + "{} : T(lhs,rhs,res)",
		sameTypes},
	{"sdiv udiv ashr lshr", "lhs:ints rhs:ints -> ints | isExact:unit", "exact=isExact " + binarySyntax, sameTypes},
	{"and xor srem urem", "lhs:ints rhs:ints -> ints", binarySyntax, sameTypes},
	{"or", "lhs:ints rhs:ints -> ints | isDisjoint:unit", "disjoint=isDisjoint " + binarySyntax, sameTypes},
	{"fadd fsub fmul fdiv frem", "lhs:floats rhs:floats -> floats |" + fastMath,
		"$lhs , $rhs" + fastSyntax + "{} : T(lhs,rhs,res)", sameTypes},
	{"fneg", "operand:floats -> floats |" + fastMath, "$operand" + fastSyntax + "{} : T(operand,res)", sameTypes},
	{"icmp", "lhs:comparable rhs:comparable -> bools | predicate:llvm.icmp",
		"$predicate $lhs , $rhs {} : T(lhs,rhs) &boolResult", sameOperandTypes},
	{"fcmp", "lhs:floats rhs:floats -> bools | predicate:llvm.fcmp" + fastMath,
		"$predicate $lhs , $rhs" + fastSyntax + "{} : T(lhs,rhs) &boolResult", sameOperandTypes},
	{"select", "condition:bools trueValue:value falseValue:value -> value |" + fastMath,
		"$condition , $trueValue , $falseValue" + fastSyntax + "{} : T(condition) , T(trueValue,falseValue,res)", 0},
	{"freeze", "val:value -> value", "$val {} : T(val,res)", sameTypes},

	{"trunc", "arg:ints -> ints |" + overflow, "$arg" + wrapSyntax + "{} : T(arg) to T(res)", 0},
	{"sext", "arg:ints -> ints", castSyntax, 0},
	{"zext", "arg:ints -> ints | nonNeg:unit", "nneg=nonNeg " + castSyntax, 0},
	{"fpext fptrunc", "arg:floats -> floats | fastmathFlags:llvm.fastmath?",
		"$arg" + fastSyntax + "{} : T(arg) to T(res)", 0},
	{"fptosi fptoui", "arg:floats -> ints", castSyntax, 0},
	{"sitofp", "arg:ints -> floats", castSyntax, 0},
	{"uitofp", "arg:ints -> floats | nonNeg:unit", "nneg=nonNeg " + castSyntax, 0},
	{"ptrtoint", "arg:ptrs -> ints", castSyntax, 0},
	{"inttoptr", "arg:ints -> ptrs | dereferenceable:dereferenceable?", "$arg" + derefSyntax + "{} : T(arg) to T(res)",
		0},
	{"addrspacecast", "arg:ptrs -> ptrs", castSyntax, 0},
	{"bitcast", "arg:scalar -> scalar", castSyntax, 0},

	{"alloca", "arraySize:int -> ptr | alignment:i64? elem_type:type inalloca:unit",
		"inalloca=inalloca $arraySize x $elem_type {} &dropZeroAlignment : T(->)", 0},
	{"getelementptr", "base:ptrs dynamicIndices:ints* -> ptrs | rawConstantIndices:i32s elem_type:type " +
		"noWrapFlags:llvm.no_wrap=none",
		"$noWrapFlags? $base &gepIndices(dynamicIndices) {} : T(->) , $elem_type", 0},
	{"load", "addr:ptr -> sized | invariant:unit noundef:unit dereferenceable:dereferenceable?" + plainMem,
		"volatile=volatile_ $addr" + atomicSyntax + "invariant=invariant invariant_group=invariantGroup" + derefSyntax +
			"noundef=noundef {} : T(addr) -> T(res)", 0},
	{"store", "value:sized addr:ptr |" + plainMem,
		"volatile=volatile_ $value , $addr" + atomicSyntax + "invariant_group=invariantGroup {} : T(value) , T(addr)",
		0},
	{"atomicrmw", "ptr:ptr val:scalar -> scalar | bin_op:llvm.bin_op ordering:llvm.ordering" + access,
		"volatile=volatile_ $bin_op $ptr , $val" + scopeSyntax + "$ordering {} : T(ptr) , T(val,res)", 0},
	{"cmpxchg", "ptr:ptr cmp:comparable val:comparable -> aggregate | success_ordering:llvm.ordering " +
		"failure_ordering:llvm.ordering weak:unit" + access,
		"weak=weak volatile=volatile_ $ptr , $cmp , $val" + scopeSyntax +
			"$success_ordering $failure_ordering {} : T(ptr) , T(cmp,val) &pairResult", 0},
	{"fence", "| ordering:llvm.ordering syncscope:str?", scopeSyntax + "$ordering {}", 0},
	{"va_arg", "arg:ptr -> value", "$arg {} : T(->)", 0},

	{"extractvalue", "container:aggregate -> value | position:i64s",
		"$container $position {} : T(container) &memberType", 0},
	{"insertvalue", "container:aggregate value:value -> aggregate | position:i64s",
		"$value , $container $position {} : T(container,res) &memberType(value)", 0},
	{"extractelement", "vector:vec position:int -> value",
		"$vector [ $position : T(position) ] {} : T(vector) &laneType", 0},
	{"insertelement", "vector:vec value:value position:int -> vec",
		"$value , $vector [ $position : T(position) ] {} : T(vector,res) &laneType(value)", 0},
	{"shufflevector", "v1:vec v2:vec -> vec | mask:i32s", "$v1 , $v2 $mask {} : T(v1,v2) &shuffleResult",
		sameOperandTypes},

	{"call", "callee_operands:value* op_bundle_operands:value* -> value? | TailCallKind:llvm.tailcallkind=none " +
		"memory_effects:memory_effects? " +
		"convergent:unit no_unwind:unit will_return:unit no_inline:unit always_inline:unit inline_hint:unit" +
		fastMath + callee + aliasInfo,
		"$CConv? $TailCallKind? &callee ?( vararg ( $var_callee_type ) )? &bundles(op_bundle_operands) {} : &callType",
		0},
	{"invoke", "callee_operands:value* op_bundle_operands:value* -> value? | branch_weights:i32s?" + callee,
		"$CConv? &callee to &successor unwind &successor ?( vararg ( $var_callee_type ) )? " +
			"&bundles(op_bundle_operands) {} : &callType", terminator},
	{"call_intrinsic", "args:value* op_bundle_operands:value* -> llvm? | intrin:str" + fastMath + argAttrs + bundles,
		"$intrin ( $args ) &bundles(op_bundle_operands) {} : &callType", 0},
	{"inline_asm",
		"operands:value* -> llvm? | asm_string:str constraints:str has_side_effects:unit is_align_stack:unit " +
			"tail_call_kind:llvm.tailcallkind=none asm_dialect:llvm.asm_dialect? operand_attrs:[]any?",
		"has_side_effects=has_side_effects is_align_stack=is_align_stack ?( tail_call_kind = $tail_call_kind )? ?( " +
			"asm_dialect = $asm_dialect )? " +
			"?( operand_attrs = $operand_attrs )? {} $asm_string , $constraints $operands : T(->)", 0},
	{"landingpad", "operands:value* -> value | cleanup:unit", "cleanup=cleanup &landingClauses(operands) {} : T(res)",
		0},

	{"br", "| loop_annotation:loop_annotation?", "&successor" + loopSyntax + "{}", terminator},
	{"cond_br", "condition:i1 | branch_weights:i32s? loop_annotation:loop_annotation?",
		"$condition ?( weights ( $branch_weights ) )? , &successor , &successor" + loopSyntax + "{}", terminator},
	{"switch", "value:int | case_values:dense? branch_weights:i32s?",
		"$value : T(value) , &successor &switchCases &switchWeights {}", terminator},
	{"indirectbr", "addr:ptr", "$addr : T(addr) , &successorList {}", terminator},
	{"return", "arg:llvm?", "{} ?( $arg : T(arg) )?", terminator},
	{"resume", "value:value", "$value {} : T(value)", terminator},
	{"unreachable", "", "{}", terminator},

	{"mlir.constant", "-> value | value:any", "( $value ) {} : T(res)", 0},
	{"mlir.undef mlir.poison mlir.zero", "-> llvm", "{} : T(res)", 0},
	{"mlir.none", "-> token", "{} : T(res)", 0},
	{"mlir.addressof", "-> ptr | global_name:sym", "$global_name {} : T(res)", 0},
	{"dso_local_equivalent", "-> ptr | function_name:sym", "$function_name {} : T(res)", 0},
	{"blockaddress", "-> ptr | block_addr:blockaddress", "$block_addr {} : T(res)", 0},
	{"blocktag", "| tag:blocktag", "$tag {}", 0},

	{"func", "| function_type:functype CConv:llvm.cconv=ccc sym_visibility:str? comdat:path? personality:sym? " +
		"garbageCollector:str? " +
		"passthrough:[]any? function_entry_count:i64? memory_effects:memory_effects? section:str? alignment:i64? " +
		"vscale_range:vscale_range? " +
		"frame_pointer:llvm.framePointerKind? uwtable_kind:llvm.uwtableKind? target_cpu:str? tune_cpu:str? " +
		"target_features:target_features? " +
		"reciprocal_estimates:str? prefer_vector_width:str? no_infs_fp_math:bool? no_nans_fp_math:bool? " +
		"no_signed_zeros_fp_math:bool? " +
		"denormal_fp_math:str? denormal_fp_math_f32:str? fp_contract:str? instrument_function_entry:str? " +
		"instrument_function_exit:str? " +
		"convergent:unit no_inline:unit always_inline:unit inline_hint:unit no_unwind:unit will_return:unit " +
		"optimize_none:unit " +
		"vec_type_hint:vec_type_hint? work_group_size_hint:i32s? reqd_work_group_size:i32s? " +
		"intel_reqd_sub_group_size:i32?" +
		linked + argAttrs + "| body",
		linkSyntax + "$unnamed_addr? $CConv? $sym_name &funcSignature &vscaleRange ?( comdat ( $comdat ) )? ?( " +
			"attributes {} )? &funcBody",
		isolated | topLevel},
	{"mlir.global", "| global_type:type constant:unit thread_local_:unit externally_initialized:unit value:any? " +
		"alignment:i64? addr_space:i32=0 " +
		"section:str? comdat:path? dbg_exprs:[]di_global_variable_expression? target_specific_attrs:[]any?" + linked +
		"| initializer",
		linkSyntax + "&threadLocal constant=constant $sym_name &globalValue ?( comdat ( $comdat ) )? {} &globalType " +
			"?( $initializer )?",
		isolated | singleBlock | topLevel},
	{"mlir.alias", "| alias_type:type thread_local_:unit" + linked + "| initializer",
		linkSyntax + "&threadLocal $sym_name {} : $alias_type $initializer", isolated | singleBlock | topLevel},
	{"mlir.ifunc", "| i_func_type:type resolver:sym resolver_type:type address_space:i32=0" + linked,
		linkSyntax + "$unnamed_addr? $sym_name : $i_func_type , $resolver_type $resolver {}", topLevel},
	{"mlir.global_ctors", "| ctors:[]sym priorities:[]i32 data:[]any",
		"ctors = $ctors , priorities = $priorities , data = $data {}", topLevel},
	{"mlir.global_dtors", "| dtors:[]sym priorities:[]i32 data:[]any",
		"dtors = $dtors , priorities = $priorities , data = $data {}", topLevel},
	{"comdat", "| sym_name:name | body", "$sym_name $body {}", noTerminator | singleBlock | symbolTable | topLevel},
	{"comdat_selector", "| sym_name:name comdat:llvm.comdat", "$sym_name $comdat {}", 0},
	{"linker_options", "| options:[]str", "$options {}", topLevel},
	{"module_flags", "| flags:[]mlir.module_flag", "$flags {}", topLevel},
}
