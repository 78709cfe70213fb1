package mlir

// clauseRow is an OpenMP clause: its operands and attributes, in the notation of
// opRow, and what follows its keyword. A name is the keyword, with /variant
// where ops differ over it.
type clauseRow struct{ name, shape, syntax string }

var ompClauses = [...]clauseRow{
	{"align", "| align:i64?", "( $align )"},
	{"aligned", "aligned_vars:ptr* | alignments:[]i64?", "( &aligned(aligned_vars) )"},
	{"allocate", "allocate_vars:any* allocator_vars:any* | allocate_alignments:i64s? allocate_private_indices:i64s?",
		"( &allocate(allocate_vars) ) ?( allocate_alignments ( $allocate_alignments ) )? " +
			"?( allocate_private_indices ( $allocate_private_indices ) )?"},
	{"allocator", "allocator:int?", "( $allocator ?( : T(allocator) )? )"},
	{"bind", "| bind_kind:omp.bindkind?", "( $bind_kind )"},
	{"copyprivate", "copyprivate_vars:ptr* | copyprivate_syms:[]sym?", "( &copyprivate(copyprivate_vars) )"},
	{"depend", "depend_vars:ptr* depend_iterated:iterated* " +
		"| depend_kinds:[]omp.clause_task_depend? depend_iterated_kinds:[]omp.clause_task_depend?",
		"( &depend(depend_vars) )"},
	{"detach", "event_handle:ptr?", "( $event_handle : T(event_handle) )"},
	{"device", "device:int?", "( $device : T(device) )"},
	{"dist_schedule_chunk_size", "dist_schedule_chunk_size:index?",
		"( $dist_schedule_chunk_size : T(dist_schedule_chunk_size) )"},
	{"dist_schedule_static", "| dist_schedule_static:unit", "=dist_schedule_static"},
	{"exclusive", "exclusive_vars:any*", "( $exclusive_vars : T(exclusive_vars) )"},
	{"filter", "filtered_thread_id:index?", "( $filtered_thread_id : T(filtered_thread_id) )"},
	{"final", "final:i1?", "( $final )"},
	{"grainsize", "grainsize:index? | grainsize_mod:omp.grainsizetype?",
		"( ?( strict , &strict(grainsize) )? $grainsize : T(grainsize) )"},
	{"has_device_addr", "has_device_addr_vars:ptr*", "&args(has_device_addr_vars)"},
	{"hint", "| hint:i64?", "( &hint )"},
	{"host_eval", "host_eval_vars:any*", "&args(host_eval_vars)"},
	{"if", "if_expr:i1?", "( $if_expr )"},
	{"in_reduction", "in_reduction_vars:ptr* | in_reduction_byref:i1s? in_reduction_syms:[]sym?",
		"&args(in_reduction_vars)"},
	{"inclusive", "inclusive_vars:any*", "( $inclusive_vars : T(inclusive_vars) )"},
	{"is_device_ptr", "is_device_ptr_vars:ptr*", "( $is_device_ptr_vars : T(is_device_ptr_vars) )"},
	{"kernel_type", "| kernel_type:omp.kernel_type?", "( $kernel_type )"},
	{"linear", "linear_vars:any* linear_step_vars:int* | linear_modifiers:[]any? linear_syms:[]sym?",
		"( &linear(linear_vars) )"},
	{"linear_var_types", "| linear_var_types:[]type?", "( $linear_var_types )"},
	{"map_entries", "map_vars:ptr*", "( $map_vars : T(map_vars) )"},
	{"map_entries/target", "map_vars:ptr*", "&args(map_vars)"},
	{"memory_order", "| memory_order:omp.memoryorderkind?", "( $memory_order )"},
	{"mergeable", "| mergeable:unit", "=mergeable"},
	{"nogroup", "| nogroup:unit", "=nogroup"},
	{"nontemporal", "nontemporal_vars:ptr*", "( $nontemporal_vars : T(nontemporal_vars) )"},
	{"nowait", "| nowait:unit", "=nowait"},
	{"num_tasks", "num_tasks:index? | num_tasks_mod:omp.numtaskstype?",
		"( ?( strict , &strict(num_tasks) )? $num_tasks : T(num_tasks) )"},
	{"num_teams", "num_teams_lower:int? num_teams_upper:int*",
		"( ?( $num_teams_lower : T(num_teams_lower) )? to $num_teams_upper : T(num_teams_upper) )"},
	{"num_threads", "num_threads:index*", "( $num_threads : T(num_threads) )"},
	{"ompx_bare", "| bare:unit", "=bare"},
	{"order", "| order:omp.orderkind? order_mod:omp.order_mod?", "( $order_mod? ?( : )? $order )"},
	{"ordered", "| ordered:i64?", "( $ordered )"},
	{"par_level_simd", "| par_level_simd:unit", "=par_level_simd"},
	{"priority", "priority:int?", "( $priority : T(priority) )"},
	{"private", "private_vars:any* | private_syms:[]sym? private_needs_barrier:unit",
		"&args(private_vars) private_barrier=private_needs_barrier"},
	{"proc_bind", "| proc_bind_kind:omp.procbindkind?", "( $proc_bind_kind )"},
	{"reduction",
		"reduction_vars:ptr* | reduction_mod:omp.reduction_modifier? reduction_byref:i1s? reduction_syms:[]sym?",
		"&args(reduction_vars)"},
	{"safelen", "| safelen:i64?", "( $safelen )"},
	{"schedule",
		"schedule_chunk:index? | schedule_kind:omp.schedulekind? schedule_mod:omp.sched_mod? schedule_simd:unit",
		"( $schedule_kind ?( = $schedule_chunk : T(schedule_chunk) )? &scheduleModifiers )"},
	{"simdlen", "| simdlen:i64?", "( $simdlen )"},
	{"sizes", "sizes:index*", "( $sizes : T(sizes) )"},
	{"task_reduction", "task_reduction_vars:ptr* | task_reduction_byref:i1s? task_reduction_syms:[]sym?",
		"&args(task_reduction_vars)"},
	{"thread_limit", "thread_limit:int*", "( $thread_limit : T(thread_limit) )"},
	{"untied", "| untied:unit", "=untied"},
	{"use_device_addr", "use_device_addr_vars:ptr*", "&args(use_device_addr_vars)"},
	{"use_device_ptr", "use_device_ptr_vars:ptr*", "&args(use_device_ptr_vars)"},

	// The parts of omp.map.bounds and omp.map.info.
	{"lower_bound", "lower_bound:index?", "( $lower_bound : T(lower_bound) )"},
	{"upper_bound", "upper_bound:index?", "( $upper_bound : T(upper_bound) )"},
	{"extent", "extent:index?", "( $extent : T(extent) )"},
	{"stride", "stride:index?", "( $stride : T(stride) )"},
	{"start_idx", "start_idx:index?", "( $start_idx : T(start_idx) )"},
	{"stride_in_bytes", "| stride_in_bytes:bool=0", "( $stride_in_bytes )"},
	{"var_ptr_ptr", "var_ptr_ptr:ptr? | var_ptr_ptr_type:type?",
		"( $var_ptr_ptr : T(var_ptr_ptr) ?( , $var_ptr_ptr_type )? )"},
	{"members", "members:ptr* | members_index:[][]i64?", "( $members : &memberIndices : T(members) )"},
	{"bounds", "bounds:bounds*", "( $bounds )"},
	{"map_clauses", "| map_type:omp.clause_map_flags", "( &mapWords )"},
	{"capture", "| map_capture_type:omp.variable_capture_kind", "( $map_capture_type )"},
	{"mapper", "| mapper_id:sym?", "( $mapper_id )"},
	{"name", "| name:str?", "( $name )"},
	{"partial_map", "| partial_map:bool=0", "( $partial_map )"},
}

func clauseNamed(name string) *clauseRow {
	for _, rows := range [...][]clauseRow{ompClauses[:], laterClauses[:]} {
		for i := range rows {
			if rows[i].name == name {
				return &rows[i]
			}
		}
	}
	panic("mlir: the tables name no clause " + name)
}

const (
	construct     = "+ $region {}"
	wrapper       = loopWrapper | noTerminator | singleBlock
	atomicClauses = " +hint +memory_order "
	taskloop      = "+allocate +final +grainsize +if +in_reduction +mergeable +nogroup +num_tasks +priority +private " +
		"+reduction " +
		"+threadset +untied || region"
)

// An op's clauses are listed in the order of their operands.
var ompOps = []opRow{
	{"parallel", "+allocate +if +num_threads +private +proc_bind +reduction || region", construct, 0},
	{"teams", "+allocate +dyn_groupprivate +if +num_teams +private +reduction +thread_limit || region", construct, 0},
	{"sections", "+allocate +nowait +private +reduction || region", construct, singleBlock},
	{"single", "+allocate +copyprivate +nowait +private || region", construct, 0},
	{"section master workdistribute", "|| region", construct, 0},
	{"masked", "+filter || region", construct, 0},
	{"workshare", "+nowait || region", construct, 0},
	{"terminator", "", "{}", terminator},
	{"yield", "results:any*", "?( ( $results : T(results) ) )? {}", terminator},

	{"wsloop", "+allocate +linear +linear_var_types +nowait +order +ordered +private +reduction +schedule || region",
		construct, wrapper},
	{"simd", "+aligned +if +linear +linear_var_types +nontemporal +order +private +reduction +safelen +simdlen " +
		"|| region", construct, wrapper},
	{"distribute", "+allocate +dist_schedule_static +dist_schedule_chunk_size +order +private || region", construct,
		wrapper},
	{"loop", "+bind +private +order +reduction || region", construct, wrapper},
	{"workshare.loop_wrapper taskloop.wrapper", "|| region", construct, wrapper},
	{"taskloop taskloop.context", taskloop, construct, wrapper},
	{"loop_nest", "loop_lower_bounds:index* loop_upper_bounds:index* loop_steps:index* | collapse_num_loops:i64=1 " +
		"loop_inclusive:unit tile_sizes:i64s? | region",
		"&loopVariables = ( $loop_lower_bounds ) to ( $loop_upper_bounds ) inclusive=loop_inclusive step ( " +
			"$loop_steps ) &loopBoundTypes " +
			"?( collapse ( $collapse_num_loops ) )? ?( tiles &tileSizes )? $region {}", 0},
	{"scan", "+inclusive +exclusive", "+ {}", 0},
	{"new_cli", "-> cli", "{}", 0},
	{"canonical_loop", "tripCount:index cli:cli? || region",
		"?( ( $cli ) )? &inductionVariable in range ( $tripCount ) &loopBoundTypes $region {}", 0},
	{"tile", "generatees:cli* applyees:cli* +sizes", "?( ( $generatees ) )? <- ( $applyees ) + {}", 0},
	{"unroll_heuristic", "applyee:cli", "( $applyee ) ?( -> ( ) )? {}", 0},

	{"task", "+affinity +allocate +depend +final +if +in_reduction +mergeable +priority +private +threadset +untied " +
		"+detach || region", construct, 0},
	{"taskgroup", "+allocate +task_reduction || region", construct, 0},
	{"taskwait", "+depend +nowait", "+ {}", 0},
	{"barrier taskyield", "", "{}", 0},
	{"flush", "varList:any*", "?( ( $varList : T(varList) ) )? {}", 0},
	{"cancel", "+if | cancel_directive:omp.cancellationconstructtype",
		"cancellation_construct_type ( $cancel_directive ) + {}", 0},
	{"cancellation_point", "| cancel_directive:omp.cancellationconstructtype",
		"cancellation_construct_type ( $cancel_directive ) {}", 0},
	{"critical.declare", "+hint | sym_name:name", "&visibility $sym_name + {}", topLevel},
	{"critical", "| name:sym? | region", "?( ( $name ) )? $region {}", 0},
	{"ordered", "doacross_depend_vars:int* | doacross_depend_type:omp.clause_depend? doacross_num_loops:i64?",
		"?( depend_type $doacross_depend_type )? ?( depend_vec ( $doacross_depend_vars : " +
			"T(doacross_depend_vars) ) )? ?( num_loops ( $doacross_num_loops ) )? {}", 0},
	{"ordered.region", "+par_level_simd || region", construct, 0},
	{"atomic.read", "x:ptr v:ptr" + atomicClauses + "| element_type:type", "$v = $x + : T(v) , T(x) , $element_type {}",
		0},
	{"atomic.write", "x:ptr expr:sized" + atomicClauses, "$x = $expr + : T(x) , T(expr) {}", 0},
	{"atomic.update", "x:ptr" + atomicClauses + "| atomic_control:omp.atomic_control? | region",
		"+ $x : T(x) $region ?( atomic_control $atomic_control )? {}", singleBlock},
	{"atomic.capture", atomicClauses + "| fail_only:unit | region",
		"+ $region &implicitTerminator fail_only=fail_only {}", singleBlock},

	{"threadprivate", "sym_addr:ptr -> ptr", "$sym_addr : T(sym_addr) -> T(res) {}", 0},
	{"private",
		"| sym_name:name type:type data_sharing_type:omp.data_sharing_type " +
			"| init_region copy_region dealloc_region data_address_region",
		"$data_sharing_type &visibility $sym_name : $type &oldPrivatizer ?( init $init_region )? ?( copy " +
			"$copy_region )? ?( data_address $data_address_region )? ?( dealloc $dealloc_region )? {}",
		isolated | topLevel},
	{"declare_reduction", "| sym_name:name type:type byref_element_type:type? " +
		"| allocRegion initializerRegion reductionRegion atomicReductionRegion cleanupRegion dataPtrPtrRegion",
		"&visibility $sym_name ?( byref_element_type ( $byref_element_type ) )? : $type ?( byref_element_type ( " +
			"$byref_element_type ) )? ?( attributes {} )? " +
			"?( alloc $allocRegion )? init $initializerRegion combiner $reductionRegion ?( atomic " +
			"$atomicReductionRegion )? " +
			"?( cleanup $cleanupRegion )? ?( data_ptr_ptr $dataPtrPtrRegion )?", isolated | topLevel},
	{"allocate_dir", "varList:any* +align +allocator", "( $varList : T(varList) ) + {}", 0},

	{"target", "+allocate +ompx_bare +depend +device +dyn_groupprivate +has_device_addr +host_eval +if +in_reduction " +
		"+is_device_ptr +map_entries/target +map_iterated +nowait +private +thread_limit +kernel_type " +
		"| private_maps:i64s? in_reduction_mapped:unit | region", construct, isolated},
	{"target_data", "+device +if +map_entries +map_iterated +use_device_addr +use_device_ptr || region", construct, 0},
	{"target_enter_data target_exit_data target_update", "+depend +device +if +map_entries +map_iterated +nowait",
		"+ {}", 0},
	{"map.bounds", "+lower_bound +upper_bound +extent +stride +start_idx +stride_in_bytes -> bounds", "+ {}", 0},
	{"map.info", "var_ptr:ptr +var_ptr_ptr +members +bounds +map_clauses +capture +mapper +name +partial_map -> ptr " +
		"| var_type:type var_ptr_type:type?",
		"var_ptr ( $var_ptr : T(var_ptr) , $var_type ) + -> T(res) {}", 0},
	{"declare_mapper", "| sym_name:name type:type | body", "&visibility $sym_name : $type $body {}",
		isolated | singleBlock | topLevel},
	{"declare_mapper.info", "+map_entries +map_iterated", "+ {}", terminator},
	{"target_allocmem",
		"device:int typeparams:index* shape:index* -> i64 | in_type:type uniq_name:str? bindc_name:str?",
		"$device : T(device) , $in_type ?( ( $typeparams : T(typeparams) ) )? ?( , $shape ?( : T(shape) )? )? " +
			"?( uniq_name ( $uniq_name ) )? ?( bindc_name ( $bindc_name ) )? {}", 0},
	{"target_freemem", "device:int heapref:i64", "$device , $heapref {} : T(device) , T(heapref)", 0},
}
