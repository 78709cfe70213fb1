package mlir

// Parts that several intrinsics share.
const (
	asCall      = "( &operandList ) {} : T(->)"
	asFastCall  = "( &operandList )" + fastSyntax + "{} : T(->)"
	asList      = "&operandList {} : T(->)"
	predicated  = " mask:mask evl:i32 "
	memoryAttrs = " isVolatile:bool" + aliasInfo + argAttrs
	annotated   = " annotation:ptr fileName:ptr line:i32 "
	debugVar    = "| varInfo:di_local_variable locationExpr:di_expression="
	matrixShape = " rows:i32 columns:i32"
)

var intrinsicOps = []opRow{
	{"acos asin atan cos cosh exp10 exp2 exp fabs ceil floor trunc log10 log2 log nearbyint rint roundeven round sin " +
		"sinh sqrt tan tanh",
		"in:floats -> floats |" + fastMath, asFastCall, sameTypes},
	{"atan2 copysign maxnum maximum minnum minimum pow", "a:floats b:floats -> floats |" + fastMath, asFastCall,
		sameTypes},
	{"fma fmuladd", "a:floats b:floats c:floats -> floats |" + fastMath, asFastCall, sameTypes},
	{"frexp sincos", "val:floats -> aggregate |" + fastMath, asFastCall, 0},
	{"ldexp powi", "val:floats power:int -> floats |" + fastMath, asFastCall, 0},
	{"llrint lrint lround", "val:floats -> ints", asCall, 0},
	{"llround", "val:float -> ints", asCall, 0},
	{"is.fpclass", "in:floats -> bools | bit:i32", "", 0},
	{"experimental.constrained.fpext", "arg_0:value -> value | fpExceptionBehavior:llvm.fp_exception",
		"$arg_0 $fpExceptionBehavior {} : T(arg_0) to T(res)", 0},
	{"experimental.constrained.fptrunc experimental.constrained.sitofp experimental.constrained.uitofp",
		"arg_0:value -> value | roundingmode:llvm.rounding fpExceptionBehavior:llvm.fp_exception",
		"$arg_0 $roundingmode $fpExceptionBehavior {} : T(arg_0) to T(res)", 0},

	{"abs", "in:ints -> ints | is_int_min_poison:bool", "", 0},
	{"bitreverse bswap ctpop", "in:ints -> ints", asCall, sameTypes},
	{"ctlz cttz", "in:ints -> ints | is_zero_poison:bool", "", sameTypes},
	{"fshl fshr", "a:ints b:ints c:ints -> ints", asCall, sameTypes},
	{"smax smin umax umin sadd.sat ssub.sat sshl.sat uadd.sat usub.sat ushl.sat", "a:ints b:ints -> ints", asCall,
		sameTypes},
	{"sadd.with.overflow ssub.with.overflow smul.with.overflow uadd.with.overflow usub.with.overflow " +
		"umul.with.overflow",
		"a:ints b:ints -> aggregate", "", sameOperandTypes},
	{"scmp ucmp", "a:ints b:ints -> ints", asCall, sameOperandTypes},

	{"memcpy memmove", "dst:ptr src:ptr len:int |" + memoryAttrs, "", 0},
	{"memcpy.inline", "dst:ptr src:ptr | len:int" + memoryAttrs, "", 0},
	{"memset", "dst:ptr val:i8 len:int |" + memoryAttrs, "", 0},
	{"memset.inline", "dst:ptr val:i8 | len:int" + memoryAttrs, "", 0},
	{"prefetch", "addr:ptr | rw:i32 hint:i32 cache:i32", "", 0},
	{"lifetime.start lifetime.end", "ptr:ptr", "&lifetimeSize $ptr {} : T(ptr)", 0},
	{"invariant.start", "ptr:ptr -> ptr | size:i64", "$size , $ptr {} : T(ptr)", 0},
	{"invariant.end", "start:ptr ptr:ptr | size:i64", "$start , $size , $ptr {} : T(ptr)", 0},
	{"launder.invariant.group strip.invariant.group", "ptr:ptr -> ptr", "$ptr {} : T(ptr,res)", sameTypes},
	{"ptrmask", "ptr:ptrs mask:ints -> ptrs", asList, 0},
	{"stacksave", "-> ptr", "{} : T(res)", 0},
	{"stackrestore", "ptr:ptr", "$ptr {} : T(ptr)", 0},
	{"threadlocal.address", "global:ptr -> ptr", "", 0},
	{"experimental.noalias.scope.decl", "| scope:alias_scope", "$scope {}", 0},
	{"vastart vaend", "arg_list:ptr", "$arg_list {} : T(arg_list)", 0},
	{"vacopy", "dest_list:ptr src_list:ptr", "$src_list to $dest_list {} : T(dest_list) , T(src_list)", 0},

	{"dbg.declare", "addr:ptr " + debugVar, "$varInfo ?( $locationExpr )? = $addr : T(addr) {}", 0},
	{"dbg.value", "value:value " + debugVar, "$varInfo ?( $locationExpr )? = $value : T(value) {}", 0},
	{"dbg.label", "| label:di_label", "$label {}", 0},

	{"assume", "cond:i1 op_bundle_operands:value* |" + bundles, "$cond &bundles(op_bundle_operands) : T(cond) {}", 0},
	{"expect", "val:int expected:int -> int", "$val , $expected {} : T(val,expected,res)", sameTypes},
	{"expect.with.probability", "val:int expected:int -> int | prob:float",
		"$val , $expected , &probability {} : T(val,expected,res)", sameTypes},
	{"is.constant", "val:value -> i1", "", 0},
	{"ssa.copy", "operand:value -> value", "$operand {} : T(operand,res)", sameTypes},
	{"trap debugtrap", "", "{}", 0},
	{"ubsantrap", "| failureKind:i8", "{}", 0},
	{"eh.typeid.for", "type_info:ptr -> int", asList, 0},
	{"annotation", "integer:int" + annotated + "-> int", "", 0},
	{"ptr.annotation", "ptr:ptr" + annotated + "attr:ptr -> ptr", "", 0},
	{"var.annotation", "val:ptr" + annotated + "attr:ptr", "", 0},

	{"coro.align coro.size", "-> int", "{} : T(res)", 0},
	{"coro.begin", "token:token mem:ptr -> value", asList, 0},
	{"coro.end", "handle:ptr unwind:i1 retvals:token -> llvm", asList, 0},
	{"coro.free", "id:token handle:ptr -> value", asList, 0},
	{"coro.id", "align:i32 promise:ptr coroaddr:ptr fnaddrs:ptr -> value", asList, 0},
	{"coro.promise", "handle:ptr align:i32 from:i1 -> ptr", asList, 0},
	{"coro.resume", "handle:ptr", "$handle {} : T(handle)", 0},
	{"coro.save", "handle:ptr -> value", asList, 0},
	{"coro.suspend", "save:token final:i1 -> value", "$save , $final {} : T(res)", 0},

	{"vscale", "-> int", "", 0},
	{"stepvector", "-> ivec", "{} : T(res)", 0},
	{"get.active.lane.mask", "base:int n:int -> value", "$base , $n {} : T(base) , T(n) to T(res)", 0},
	{"vector.extract", "srcvec:vec -> vec | pos:i64", "$srcvec [ $pos ] {} : T(res) from T(srcvec)", 0},
	{"vector.insert", "dstvec:vec srcvec:vec -> vec | pos:i64",
		"$srcvec , $dstvec [ $pos ] {} : T(srcvec) into T(dstvec,res)", 0},
	{"vector.interleave2", "vec1:vec vec2:vec -> vec", "", sameOperandTypes},
	{"vector.deinterleave2", "vec:vec -> aggregate", "", 0},
	{"vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor " +
		"vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin", "in:ivec -> int", "", 0},
	{"vector.reduce.fadd vector.reduce.fmul", "start_value:float input:fvec -> float |" + fastMath, "", 0},
	{"vector.reduce.fmax vector.reduce.fmaximum vector.reduce.fmin vector.reduce.fminimum", "in:fvec -> float |" +
		fastMath, asFastCall, 0},

	{"masked.load", "data:ptr mask:mask pass_thru:vec? -> vec | alignment:i32 nontemporal:unit", asList, 0},
	{"masked.store", "value:vec data:ptr mask:mask | alignment:i32",
		"$value , $data , $mask {} : T(value) , T(mask) into T(data)", 0},
	{"masked.gather", "ptrs:pvec mask:mask pass_thru:vec* -> vec | alignment:i32", asList, 0},
	{"masked.scatter", "value:vec ptrs:pvec mask:mask | alignment:i32",
		"$value , $ptrs , $mask {} : T(value) , T(mask) into T(ptrs)", 0},
	{"masked.expandload", "ptr:ptr mask:mask passthru:vec -> vec |" + argAttrs, "", 0},
	{"masked.compressstore", "value:vec ptr:ptr mask:mask |" + argAttrs, "", 0},

	{"matrix.column.major.load", "data:ptr stride:int -> vec | isVolatile:bool" + matrixShape,
		"$data , < stride = $stride > {} : T(res) from T(data) stride T(stride)", 0},
	{"matrix.column.major.store", "matrix:vec data:ptr stride:int | isVolatile:bool" + matrixShape,
		"$matrix , $data , < stride = $stride > {} : T(matrix) to T(data) stride T(stride)", 0},
	{"matrix.multiply", "lhs:vec rhs:vec -> vec | lhs_rows:i32 lhs_columns:i32 rhs_columns:i32", asList, 0},
	{"matrix.transpose", "matrix:vec -> vec |" + matrixShape, "$matrix {} : T(matrix) into T(res)", 0},

	{"vp.add vp.sub vp.mul vp.sdiv vp.udiv vp.srem vp.urem vp.shl vp.ashr vp.lshr vp.and vp.or vp.xor vp.smax " +
		"vp.smin vp.umax vp.umin",
		"lhs:ivec rhs:ivec" + predicated + "-> vec", "", 0},
	{"vp.fadd vp.fsub vp.fmul vp.fdiv vp.frem", "lhs:fvec rhs:fvec" + predicated + "-> vec", "", 0},
	{"vp.fma vp.fmuladd", "op1:fvec op2:fvec op3:fvec" + predicated + "-> vec", "", 0},
	{"vp.fneg", "op:fvec" + predicated + "-> vec", "", 0},
	{"vp.fpext vp.fptrunc vp.fptosi vp.fptoui", "src:fvec" + predicated + "-> vec", "", 0},
	{"vp.trunc vp.sext vp.zext vp.sitofp vp.uitofp vp.inttoptr", "src:ivec" + predicated + "-> vec", "", 0},
	{"vp.ptrtoint", "src:pvec" + predicated + "-> vec", "", 0},
	{"vp.merge vp.select", "cond:mask true_val:vec false_val:vec evl:i32 -> vec", "", 0},
	{"vp.reduce.add vp.reduce.mul vp.reduce.and vp.reduce.or vp.reduce.xor vp.reduce.smax vp.reduce.smin " +
		"vp.reduce.umax vp.reduce.umin",
		"start_value:int val:ivec" + predicated + "-> int", "", 0},
	{"vp.reduce.fadd vp.reduce.fmul vp.reduce.fmax vp.reduce.fmin", "start_value:float val:fvec" + predicated +
		"-> float", "", 0},
	{"vp.load", "ptr:ptr" + predicated + "-> vec", "", 0},
	{"vp.store", "val:vec ptr:ptr" + predicated, "", 0},
	{"experimental.vp.strided.load", "ptr:ptr stride:int" + predicated + "-> vec", "", 0},
	{"experimental.vp.strided.store", "val:vec ptr:ptr stride:int" + predicated, "", 0},
}
