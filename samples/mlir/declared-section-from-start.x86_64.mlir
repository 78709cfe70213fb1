#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"declared-section-from-start.f90" in "/ompscope">
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 5 : i64>>
#di_module = #llvm.di_module<file = #di_file, scope = #di_compile_unit, name = "tables", line = 1>
#di_global_variable = #llvm.di_global_variable<scope = #di_module, name = "table", linkageName = "_QMtablesEtable", file = #di_file, line = 2, type = #di_composite_type, isDefined = true>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = false, omp.is_target_device = true, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  llvm.mlir.global external @_QMtablesEtable(dense<0> : tensor<5xi32>) {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression], omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to), automap = false>} : !llvm.array<5 x i32> loc(#loc3)
  llvm.mlir.global linkonce constant @_QQclX9e27389177a8eb808f0225601981c959() comdat(@__llvm_comdat::@_QQclX9e27389177a8eb808f0225601981c959) {addr_space = 0 : i32} : !llvm.array<42 x i8> {
    %0 = llvm.mlir.constant("/ompscope/declared-section-from-start.f90\00") : !llvm.array<42 x i8> loc(#loc2)
    llvm.return %0 : !llvm.array<42 x i8> loc(#loc2)
  } loc(#loc2)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX9e27389177a8eb808f0225601981c959 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/declared-section-from-start.f90":0:0)
#loc1 = loc("/ompscope/declared-section-from-start.f90":2:14)
#loc2 = loc("/ompscope/declared-section-from-start.f90":14:3)
#loc3 = loc(fused<[#di_global_variable_expression]>[#loc1])
