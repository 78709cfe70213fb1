#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"device-loop-without-barrier.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"device-loop-without-barrier.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 64 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "MIRROR", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_composite_type, #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 2, type = #di_composite_type, isDefined = true>
#di_global_variable1 = #llvm.di_global_variable<scope = #di_subprogram, name = "b", linkageName = "_QFEb", file = #di_file, line = 2, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 2, type = #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_324766ba8f44585f__QQmain_l3", linkageName = "__omp_offloading_deadf17e_324766ba8f44585f__QQmain_l3", file = #di_file1, line = 3, scopeLine = 3, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_global_variable_expression1 = #llvm.di_global_variable_expression<var = #di_global_variable1>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram1, name = "a", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram1, name = "b", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "i", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = false, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "MIRROR", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.constant(63 : index) : i64 loc(#loc3)
    %3 = llvm.mlir.constant(0 : index) : i64 loc(#loc3)
    %4 = llvm.mlir.constant(1 : index) : i64 loc(#loc3)
    %5 = llvm.mlir.constant(64 : index) : i64 loc(#loc3)
    %6 = llvm.mlir.addressof @_QFEa : !llvm.ptr loc(#loc4)
    %7 = llvm.mlir.addressof @_QFEb : !llvm.ptr loc(#loc5)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc1)
    %9 = omp.map.bounds lower_bound(%3 : i64) upper_bound(%2 : i64) extent(%5 : i64) stride(%4 : i64) start_idx(%4 : i64) loc(#loc6)
    %10 = omp.map.info var_ptr(%6 : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(from) capture(ByRef) bounds(%9) -> !llvm.ptr {name = "a"} loc(#loc14)
    %11 = omp.map.info var_ptr(%7 : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(from) capture(ByRef) bounds(%9) -> !llvm.ptr {name = "b"} loc(#loc15)
    %12 = omp.map.info var_ptr(%1 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc2)
    omp.target map_entries(%10 -> %arg0, %11 -> %arg1, %12 -> %arg2 : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %13 = llvm.mlir.constant(65 : i32) : i32 loc(#loc3)
      %14 = llvm.mlir.constant(64 : i32) : i32 loc(#loc3)
      %15 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
      %16 = llvm.mlir.constant(64 : index) : i64 loc(#loc3)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable3 = %arg2 : !llvm.ptr loc(#loc1)
      omp.parallel {
        omp.wsloop private(@_QFEi_private_i32 %arg2 -> %arg3 : !llvm.ptr) {
          omp.loop_nest (%arg4) : i32 = (%15) to (%14) inclusive step (%15) {
            llvm.intr.dbg.declare #di_local_variable3 = %arg3 : !llvm.ptr loc(#loc1)
            llvm.store %arg4, %arg3 : i32, !llvm.ptr loc(#loc8)
            %17 = llvm.load %arg3 : !llvm.ptr -> i32 loc(#loc9)
            %18 = llvm.sext %17 : i32 to i64 loc(#loc9)
            %19 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
            %20 = llvm.mlir.constant(0 : i64) : i64 loc(#loc9)
            %21 = llvm.sub %18, %19 overflow<nsw> : i64 loc(#loc9)
            %22 = llvm.mul %21, %19 overflow<nsw> : i64 loc(#loc9)
            %23 = llvm.mul %22, %19 overflow<nsw> : i64 loc(#loc9)
            %24 = llvm.add %23, %20 overflow<nsw> : i64 loc(#loc9)
            %25 = llvm.mul %19, %16 overflow<nsw> : i64 loc(#loc9)
            %26 = llvm.getelementptr %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc9)
            llvm.store %17, %26 : i32, !llvm.ptr loc(#loc9)
            omp.yield loc(#loc8)
          } loc(#loc8)
        } loc(#loc8)
        omp.wsloop private(@_QFEi_private_i32 %arg2 -> %arg3 : !llvm.ptr) {
          omp.loop_nest (%arg4) : i32 = (%15) to (%14) inclusive step (%15) {
            llvm.intr.dbg.declare #di_local_variable3 = %arg3 : !llvm.ptr loc(#loc1)
            llvm.store %arg4, %arg3 : i32, !llvm.ptr loc(#loc10)
            %17 = llvm.load %arg3 : !llvm.ptr -> i32 loc(#loc11)
            %18 = llvm.sub %13, %17 overflow<nsw> : i32 loc(#loc11)
            %19 = llvm.sext %18 : i32 to i64 loc(#loc11)
            %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
            %21 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
            %22 = llvm.sub %19, %20 overflow<nsw> : i64 loc(#loc11)
            %23 = llvm.mul %22, %20 overflow<nsw> : i64 loc(#loc11)
            %24 = llvm.mul %23, %20 overflow<nsw> : i64 loc(#loc11)
            %25 = llvm.add %24, %21 overflow<nsw> : i64 loc(#loc11)
            %26 = llvm.mul %20, %16 overflow<nsw> : i64 loc(#loc11)
            %27 = llvm.getelementptr %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
            %28 = llvm.load %27 : !llvm.ptr -> i32 loc(#loc11)
            %29 = llvm.sext %17 : i32 to i64 loc(#loc11)
            %30 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
            %31 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
            %32 = llvm.sub %29, %30 overflow<nsw> : i64 loc(#loc11)
            %33 = llvm.mul %32, %30 overflow<nsw> : i64 loc(#loc11)
            %34 = llvm.mul %33, %30 overflow<nsw> : i64 loc(#loc11)
            %35 = llvm.add %34, %31 overflow<nsw> : i64 loc(#loc11)
            %36 = llvm.mul %30, %16 overflow<nsw> : i64 loc(#loc11)
            %37 = llvm.getelementptr %arg1[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
            llvm.store %28, %37 : i32, !llvm.ptr loc(#loc11)
            omp.yield loc(#loc10)
          } loc(#loc10)
        } loc(#loc10)
        omp.terminator loc(#loc7)
      } loc(#loc7)
      omp.terminator loc(#loc7)
    } loc(#loc17)
    llvm.return loc(#loc12)
  } loc(#loc16)
  llvm.mlir.global internal @_QFEa() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<64 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<64 x i32> loc(#loc4)
    llvm.return %0 : !llvm.array<64 x i32> loc(#loc4)
  } loc(#loc18)
  llvm.mlir.global internal @_QFEb() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression1]} : !llvm.array<64 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<64 x i32> loc(#loc5)
    llvm.return %0 : !llvm.array<64 x i32> loc(#loc5)
  } loc(#loc19)
  llvm.mlir.global linkonce constant @_QQclXef903f4ecc47dcec7cf4ec058b1b1204() comdat(@__llvm_comdat::@_QQclXef903f4ecc47dcec7cf4ec058b1b1204) {addr_space = 0 : i32} : !llvm.array<42 x i8> {
    %0 = llvm.mlir.constant("/ompscope/device-loop-without-barrier.f90\00") : !llvm.array<42 x i8> loc(#loc13)
    llvm.return %0 : !llvm.array<42 x i8> loc(#loc13)
  } loc(#loc13)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXef903f4ecc47dcec7cf4ec058b1b1204 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/device-loop-without-barrier.f90":0:0)
#loc1 = loc("/ompscope/device-loop-without-barrier.f90":2:14)
#loc2 = loc("/ompscope/device-loop-without-barrier.f90":1:1)
#loc3 = loc(unknown)
#loc4 = loc("/ompscope/device-loop-without-barrier.f90":2:17)
#loc5 = loc("/ompscope/device-loop-without-barrier.f90":2:24)
#loc6 = loc("/ompscope/device-loop-without-barrier.f90":3:25)
#loc7 = loc("/ompscope/device-loop-without-barrier.f90":3:9)
#loc8 = loc("/ompscope/device-loop-without-barrier.f90":4:9)
#loc9 = loc("/ompscope/device-loop-without-barrier.f90":6:5)
#loc10 = loc("/ompscope/device-loop-without-barrier.f90":8:9)
#loc11 = loc("/ompscope/device-loop-without-barrier.f90":10:5)
#loc12 = loc("/ompscope/device-loop-without-barrier.f90":14:1)
#loc13 = loc("/ompscope/device-loop-without-barrier.f90":13:3)
#loc14 = loc("a"(#loc4))
#loc15 = loc("b"(#loc5))
#loc16 = loc(fused<#di_subprogram>[#loc2])
#loc17 = loc(fused<#di_subprogram1>[#loc7])
#loc18 = loc(fused<[#di_global_variable_expression]>[#loc4])
#loc19 = loc(fused<[#di_global_variable_expression1]>[#loc5])
