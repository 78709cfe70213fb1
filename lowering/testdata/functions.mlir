llvm.func @personality(...) -> i32

// A declaration keeps only some of the attributes that a definition does.
llvm.func @declared() vscale_range(1, 16) attributes {
  arm_locally_streaming, arm_inout_za, section = "hot", alignment = 16, target_cpu = "znver3", tune_cpu = "generic",
  target_features = #llvm.target_features<["+avx2", "-sse4a"]>, frame_pointer = #llvm.framePointerKind<"non-leaf">,
  uwtable_kind = #llvm.uwtableKind<sync>, reciprocal_estimates = "all", prefer_vector_width = "256", no_infs_fp_math = true,
  no_nans_fp_math = false, no_signed_zeros_fp_math = true, denormal_fp_math = "ieee", denormal_fp_math_f32 = "preserve-sign",
  fp_contract = "fast", instrument_function_entry = "enter", instrument_function_exit = "leave", no_inline, optimize_none,
  no_unwind, will_return, convergent, garbageCollector = "shadow-stack", personality = @personality,
  vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>, work_group_size_hint = array<i32: 8, 1, 1>,
  reqd_work_group_size = array<i32: 4, 2, 1>, intel_reqd_sub_group_size = 16 : i32
}
llvm.func @defined() vscale_range(1, 16) attributes {
  arm_locally_streaming, arm_inout_za, section = "hot", alignment = 16, target_cpu = "znver3", tune_cpu = "generic",
  target_features = #llvm.target_features<["+avx2", "-sse4a"]>, frame_pointer = #llvm.framePointerKind<"non-leaf">,
  uwtable_kind = #llvm.uwtableKind<sync>, reciprocal_estimates = "all", prefer_vector_width = "256", no_infs_fp_math = true,
  no_nans_fp_math = false, no_signed_zeros_fp_math = true, denormal_fp_math = "ieee", denormal_fp_math_f32 = "preserve-sign",
  fp_contract = "fast", instrument_function_entry = "enter", instrument_function_exit = "leave", no_inline, optimize_none,
  no_unwind, will_return, convergent, garbageCollector = "shadow-stack", personality = @personality,
  vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>, work_group_size_hint = array<i32: 8, 1, 1>,
  reqd_work_group_size = array<i32: 4, 2, 1>, intel_reqd_sub_group_size = 16 : i32, function_entry_count = 42
} {
  llvm.return
}

llvm.func internal @local() attributes {always_inline, dso_local, arm_streaming, arm_new_za, uwtable_kind = #llvm.uwtableKind<async>} {
  llvm.return
}
llvm.func linkonce_odr hidden local_unnamed_addr @merged() attributes {inline_hint, uwtable_kind = #llvm.uwtableKind<none>, frame_pointer = #llvm.framePointerKind<none>} {
  llvm.return
}
llvm.func extern_weak protected unnamed_addr @optional()
llvm.func @nearby() attributes {dso_local, target_features = #llvm.target_features<[]>}

llvm.func @pure() attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>}
llvm.func @reader() attributes {memory_effects = #llvm.memory_effects<other = read, argMem = readwrite, inaccessibleMem = read, errnoMem = none, targetMem0 = write, targetMem1 = read>}
llvm.func @anything() attributes {memory_effects = #llvm.memory_effects<other = readwrite, argMem = readwrite, inaccessibleMem = readwrite, errnoMem = readwrite, targetMem0 = readwrite, targetMem1 = readwrite>}
llvm.func @errno() attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = write, targetMem0 = none, targetMem1 = none>}

llvm.func @passed(i64) attributes {passthrough = ["noreturn", "cold", "own", ["key", "value"], ["alignstack", "8"], ["uwtable", "1"], ["allocsize", "4294967295"], ["allockind", "17"], ["vscale_range", "4294967300"], ["memory", "3"]]}
llvm.func @overruled() attributes {passthrough = [["frame-pointer", "all"], ["target-cpu", "a"], ["target-features", "+x"]], frame_pointer = #llvm.framePointerKind<none>, target_cpu = "b", target_features = #llvm.target_features<["+y"]>} {
  llvm.return
}

llvm.func @pointers(!llvm.ptr {llvm.sret = !llvm.struct<"result", (i32)>, llvm.noalias}, !llvm.ptr {llvm.byval = f64, llvm.align = 8 : i64},
  !llvm.ptr {llvm.byref = i8, llvm.nonnull}, !llvm.ptr {llvm.nocapture, llvm.nofree, llvm.readonly, llvm.dereferenceable = 12 : i64},
  !llvm.ptr {llvm.writeonly, llvm.dereferenceable_or_null = 4 : i64, llvm.nest}, !llvm.ptr {llvm.readnone, llvm.allocptr, llvm.alignstack = 16 : i64},
  !llvm.ptr {llvm.preallocated = i16}, !llvm.ptr {llvm.inalloca = i32})
llvm.func @numbers(i8 {llvm.signext, llvm.returned}, i16 {llvm.zeroext, llvm.noundef, front.note = 1}, i32 {llvm.inreg, llvm.allocalign},
  i64 {llvm.range = #llvm.constant_range<i64, -4, 9>}, i1 {llvm.range = #llvm.constant_range<i1, 1, 0>}) -> (i8 {llvm.signext, llvm.range = #llvm.constant_range<i8, 0, 200>})
