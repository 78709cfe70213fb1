package mlir

// laterClauses are the clauses of releases after LLVM 22.
var laterClauses = [...]clauseRow{
	{"affinity", "iterated:iterated* affinity_vars:affinity*", "( &affinity(iterated) )"},
	{"dyn_groupprivate", "dyn_groupprivate_size:int? | dyn_groupprivate_access_group:omp.access_group_modifier? " +
		"dyn_groupprivate_fallback:omp.fallback_modifier?",
		"( $dyn_groupprivate_access_group? ?( , )? ?( fallback ( $dyn_groupprivate_fallback ) , )? " +
			"&accessGroup $dyn_groupprivate_size : T(dyn_groupprivate_size) )"},
	{"inbranch", "| inbranch:unit", "=inbranch"},
	{"interop_types", "| interop_types:[]omp.interop_type", "( $interop_types )"},
	{"linear/declared", "linear_vars:any* linear_step_vars:int* | linear_modifiers:[]any?", "( &linear(linear_vars) )"},
	{"looprange", "| first:i64? count:i64?", "( first = $first , count = $count )"},
	{"map_iterated", "map_iterated:iterated*", "( $map_iterated : T(map_iterated) )"},
	{"message", "| message:str?", "( $message )"},
	{"message_expr", "message_expr:ptr?", "( $message_expr : T(message_expr) )"},
	{"nocontext", "nocontext:i1?", "( $nocontext )"},
	{"notinbranch", "| notinbranch:unit", "=notinbranch"},
	{"novariants", "novariants:i1?", "( $novariants )"},
	{"permutation", "| permutation:[]int", "( $permutation )"},
	{"prefer_type", "| prefer_type:[]int?", "( $prefer_type )"},
	{"severity", "| severity:omp.severity", "( $severity )"},
	{"threadset", "| threadset:omp.threadset?", "( $threadset )"},
	{"uniform", "uniform_vars:any*", "( &typedItems(uniform_vars) )"},
	{"arg_types", "| arg_types:[]type?", "( $arg_types )"},
}

// laterGroups are the operand groups that the ops of LLVM 22 have gained since, the newest first.
var laterGroups = [...]string{"map_iterated", "dyn_groupprivate_size", "depend_iterated", "iterated", "affinity_vars"}

const (
	transformation = "?( ( $generatees ) )? <- ( $applyees ) + {}"
	unrolling      = "( $applyee ) ?( -> ( ) )? {}"
	interop        = "$interop_var : T(interop_var) + {}"
	sharedAttrs    = "| mem_elem_type:type mem_alignment:i64?"
	sharedSize     = "$mem_array_size x $mem_elem_type {} : ( T(mem_array_size) ) ?( align ( $mem_alignment ) )?"
)

// laterOps are the omp ops of releases after LLVM 22.
var laterOps = []opRow{
	{"scope", "+allocate +nowait +private +reduction || region", construct, 0},
	{"dispatch", "+nocontext +novariants +nowait || region", construct, 0},
	{"error", "+severity +message +message_expr", "+ {}", 0},
	{"allocate_free", "varList:any* +allocator", "( $varList : T(varList) ) + {}", 0},
	{"atomic.compare", "x:ptr" + atomicClauses + "| weak:unit fail_memory_order:omp.memoryorderkind? | region",
		"+ $x : T(x) $region weak=weak ?( fail_memory_order ( $fail_memory_order ) )? {}", singleBlock},
	{"declare_simd", "+aligned +inbranch +linear/declared +linear_var_types +arg_types +notinbranch +simdlen +uniform",
		"+ {}", 0},

	{"unroll_full", "applyee:cli", unrolling, 0},
	{"unroll_partial", "applyee:cli | unroll_factor:i64", unrolling, 0},
	{"fuse", "generatees:cli* applyees:cli* +looprange", transformation, 0},
	{"interchange", "generatees:cli* applyees:cli* +permutation", transformation, 0},

	{"iterator", "loop_lower_bounds:index* loop_upper_bounds:index* loop_steps:index* -> iterated " +
		"| loop_inclusive:unit | region", "&iteratorRanges $region inclusive=loop_inclusive -> T(res) {}", 0},
	{"affinity_entry", "addr:ptr len:index -> affinity", "$addr , $len : T(->) {}", 0},

	{"interop.init", "interop_var:ptr +device +depend +nowait +interop_types +prefer_type", interop, 0},
	{"interop.use interop.destroy", "interop_var:ptr +device +depend +nowait", interop, 0},

	{"groupprivate", "-> ptr | sym_name:sym device_type:omp.device_type?",
		"$sym_name ?( device_type $device_type )? : T(res) {}", 0},
	{"alloc_shared_mem", "mem_array_size:int -> ptr " + sharedAttrs, sharedSize + " -> T(res) {}", 0},
	{"free_shared_mem", "mem_array_size:int heapref:ptr " + sharedAttrs,
		"?( [ " + sharedSize + " ] )? $heapref &allocatedSize(heapref) : T(heapref) {}", 0},
}

// laterIntrinsics are the intrinsics of LLVM 22 that only later releases have an op for.
var laterIntrinsics = []opRow{
	{"maximumnum minimumnum", "a:floats b:floats -> floats |" + fastMath, asFastCall, sameTypes},
	{"modf", "val:floats -> aggregate |" + fastMath, asFastCall, 0},
	{"arithmetic.fence", "in:floats -> floats", asCall, sameTypes},
}
