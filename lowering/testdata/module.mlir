module attributes {
  dlti.dl_spec = #dlti.dl_spec<
    "dlti.endianness" = "big", "dlti.mangling_mode" = "o", "dlti.alloca_memory_space" = 5 : ui64, "dlti.program_memory_space" = 1 : ui64,
    "dlti.global_memory_space" = 0 : ui64, "dlti.stack_alignment" = 64 : i64, "dlti.legal_int_widths" = array<i32: 16, 32>,
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>,
    index = 32 : i64, i64 = dense<[32, 64]> : vector<2xi64>, i16 = dense<32> : vector<1xi64>, f80 = dense<128> : vector<2xi64>,
    !llvm.ptr = dense<[32, 32, 64]> : vector<3xi64>, !llvm.ptr<1> = dense<[64, 64, 64, 32]> : vector<4xi64>>,
  llvm.target_triple = "x86_64-pc-windows-msvc",
  llvm.ident = "a front end", llvm.commandline = "front -O0", llvm.module_asm = ["first", "second\0Athird\0A", ""],
  llvm.dependent_libraries = ["m", "pthread"]
} {
  llvm.linker_options ["/DEFAULTLIB:", "libcmt"]
  llvm.module_flags [
    #llvm.mlir.module_flag<error, "wchar_size", 4 : i32>,
    #llvm.mlir.module_flag<max, "PIE Level", 2 : i32>,
    #llvm.mlir.module_flag<override, "probe-stack", "inline-asm">,
    #llvm.mlir.module_flag<warning, "Debug Info Version", 3 : i32>,
    #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @caller, to = @callee, count = 9>, #llvm.cgprofile_entry<from = @caller, count = 2>]>,
    #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = InstrProf, total_count = 9, max_count = 8,
      max_internal_count = 7, max_function_count = 6, num_counts = 5, num_functions = 4, is_partial_profile = 0,
      partial_profile_ratio = 0.25 : f64, detailed_summary = <cut_off = 10000, min_count = 3, num_counts = 1>, <cut_off = 20000, min_count = 2, num_counts = 2>>>
  ]
  llvm.func @callee()
  llvm.func @caller(%n: i32) {
    %0 = llvm.alloca %n x i64 : (i32) -> !llvm.ptr<5>
    %1 = llvm.load %0 : !llvm.ptr<5> -> i16
    %2 = llvm.load %0 : !llvm.ptr<5> -> !llvm.ptr
    llvm.call @callee() : () -> ()
    llvm.intr.trap
    llvm.return
  }
}
