#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"device-schedule-ignored.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"device-schedule-ignored.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 12 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "OWNERS", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "team", linkageName = "_QFEteam", file = #di_file, line = 3, type = #di_composite_type, isDefined = true>
#di_global_variable1 = #llvm.di_global_variable<scope = #di_subprogram, name = "thread", linkageName = "_QFEthread", file = #di_file, line = 3, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_83bf076aae72103d__QQmain_l4", linkageName = "__omp_offloading_deadf17e_83bf076aae72103d__QQmain_l4", file = #di_file1, line = 4, scopeLine = 4, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type2>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_83bf076aae72103d__QQmain_l8", linkageName = "__omp_offloading_deadf17e_83bf076aae72103d__QQmain_l8", file = #di_file1, line = 8, scopeLine = 8, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type2>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_global_variable_expression1 = #llvm.di_global_variable_expression<var = #di_global_variable1>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram3, name = "thread", file = #di_file, line = 3, type = #di_composite_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram3, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram4, name = "team", file = #di_file, line = 3, type = #di_composite_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram4, name = "i", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<6> = dense<32> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, i256 = dense<256> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.legal_int_widths" = array<i32: 16, 32, 64>>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "sm_90", fir.target_features = #llvm.target_features<["+sm_90"]>, llvm.data_layout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64", llvm.ident = "flang version 22.1.8", llvm.target_triple = "nvptx64-nvidia-cuda", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "OWNERS", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "sm_90", target_features = #llvm.target_features<["+sm_90"]>} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.constant(11 : index) : i64 loc(#loc3)
    %3 = llvm.mlir.constant(16 : index) : i64 loc(#loc4)
    %4 = llvm.mlir.constant(0 : index) : i64 loc(#loc3)
    %5 = llvm.mlir.constant(1 : index) : i64 loc(#loc3)
    %6 = llvm.mlir.constant(12 : index) : i64 loc(#loc3)
    %7 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc1)
    %8 = llvm.mlir.addressof @_QFEteam : !llvm.ptr loc(#loc5)
    %9 = llvm.mlir.addressof @_QFEthread : !llvm.ptr loc(#loc6)
    %10 = omp.map.bounds lower_bound(%4 : i64) upper_bound(%2 : i64) extent(%6 : i64) stride(%5 : i64) start_idx(%5 : i64) loc(#loc7)
    %11 = omp.map.info var_ptr(%9 : !llvm.ptr, !llvm.array<12 x i32>) map_clauses(from) capture(ByRef) bounds(%10) -> !llvm.ptr {name = "thread"} loc(#loc16)
    %12 = omp.map.info var_ptr(%1 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc2)
    omp.target map_entries(%11 -> %arg0, %12 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %16 = llvm.mlir.constant(12 : i32) : i32 loc(#loc3)
      %17 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
      %18 = llvm.mlir.constant(3 : i32) : i32 loc(#loc3)
      %19 = llvm.mlir.constant(2 : i32) : i32 loc(#loc2)
      %20 = llvm.mlir.constant(12 : index) : i64 loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc1)
      omp.parallel num_threads(%19 : i32) {
        omp.wsloop schedule(static = %18 : i32) private(@_QFEi_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
          omp.loop_nest (%arg3) : i32 = (%17) to (%16) inclusive step (%17) {
            llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc1)
            llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc8)
            %21 = llvm.call @omp_get_thread_num() {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<bind_c>} : () -> i32 loc(#loc9)
            %22 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc9)
            %23 = llvm.sext %22 : i32 to i64 loc(#loc9)
            %24 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
            %25 = llvm.mlir.constant(0 : i64) : i64 loc(#loc9)
            %26 = llvm.sub %23, %24 overflow<nsw> : i64 loc(#loc9)
            %27 = llvm.mul %26, %24 overflow<nsw> : i64 loc(#loc9)
            %28 = llvm.mul %27, %24 overflow<nsw> : i64 loc(#loc9)
            %29 = llvm.add %28, %25 overflow<nsw> : i64 loc(#loc9)
            %30 = llvm.mul %24, %20 overflow<nsw> : i64 loc(#loc9)
            %31 = llvm.getelementptr %arg0[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc9)
            llvm.store %21, %31 : i32, !llvm.ptr loc(#loc9)
            omp.yield loc(#loc8)
          } loc(#loc8)
        } loc(#loc8)
        omp.terminator loc(#loc8)
      } loc(#loc8)
      omp.terminator loc(#loc8)
    } loc(#loc21)
    %13 = omp.map.info var_ptr(%8 : !llvm.ptr, !llvm.array<12 x i32>) map_clauses(from) capture(ByRef) bounds(%10) -> !llvm.ptr {name = "team"} loc(#loc17)
    %14 = omp.map.info var_ptr(%1 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc10)
    omp.target map_entries(%13 -> %arg0, %14 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %16 = llvm.mlir.constant(12 : i32) : i32 loc(#loc3)
      %17 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
      %18 = llvm.mlir.constant(2 : i32) : i32 loc(#loc3)
      %19 = llvm.mlir.constant(12 : index) : i64 loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable3 = %arg0 : !llvm.ptr loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable4 = %arg1 : !llvm.ptr loc(#loc1)
      omp.teams num_teams( to %18 : i32) {
        omp.distribute dist_schedule_static dist_schedule_chunk_size(%18 : i32) private(@_QFEi_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
          omp.loop_nest (%arg3) : i32 = (%17) to (%16) inclusive step (%17) {
            llvm.intr.dbg.declare #di_local_variable4 = %arg2 : !llvm.ptr loc(#loc1)
            llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc11)
            %20 = llvm.call @omp_get_team_num() {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<bind_c>} : () -> i32 loc(#loc12)
            %21 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc12)
            %22 = llvm.sext %21 : i32 to i64 loc(#loc12)
            %23 = llvm.mlir.constant(1 : i64) : i64 loc(#loc12)
            %24 = llvm.mlir.constant(0 : i64) : i64 loc(#loc12)
            %25 = llvm.sub %22, %23 overflow<nsw> : i64 loc(#loc12)
            %26 = llvm.mul %25, %23 overflow<nsw> : i64 loc(#loc12)
            %27 = llvm.mul %26, %23 overflow<nsw> : i64 loc(#loc12)
            %28 = llvm.add %27, %24 overflow<nsw> : i64 loc(#loc12)
            %29 = llvm.mul %23, %19 overflow<nsw> : i64 loc(#loc12)
            %30 = llvm.getelementptr %arg0[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc12)
            llvm.store %20, %30 : i32, !llvm.ptr loc(#loc12)
            omp.yield loc(#loc11)
          } loc(#loc11)
        } loc(#loc11)
        omp.terminator loc(#loc11)
      } loc(#loc11)
      omp.terminator loc(#loc11)
    } loc(#loc22)
    %15 = llvm.mlir.addressof @_QQclX28313269312C2031782C203132693129 : !llvm.ptr loc(#loc4)
    llvm.return loc(#loc13)
  } loc(#loc18)
  llvm.mlir.global internal @_QFEteam() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<12 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<12 x i32> loc(#loc5)
    llvm.return %0 : !llvm.array<12 x i32> loc(#loc5)
  } loc(#loc23)
  llvm.mlir.global internal @_QFEthread() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression1]} : !llvm.array<12 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<12 x i32> loc(#loc6)
    llvm.return %0 : !llvm.array<12 x i32> loc(#loc6)
  } loc(#loc24)
  llvm.func @omp_get_thread_num() -> i32 attributes {fir.bindc_name = "omp_get_thread_num", fir.proc_attrs = #fir.proc_attrs<bind_c>, frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (to), automap = false>, sym_visibility = "private", target_cpu = "sm_90", target_features = #llvm.target_features<["+sm_90"]>} loc(#loc19)
  llvm.func @omp_get_team_num() -> i32 attributes {fir.bindc_name = "omp_get_team_num", fir.proc_attrs = #fir.proc_attrs<bind_c>, frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (to), automap = false>, sym_visibility = "private", target_cpu = "sm_90", target_features = #llvm.target_features<["+sm_90"]>} loc(#loc20)
  llvm.mlir.global linkonce constant @_QQclX28313269312C2031782C203132693129() comdat(@__llvm_comdat::@_QQclX28313269312C2031782C203132693129) {addr_space = 0 : i32} : !llvm.array<16 x i8> {
    %0 = llvm.mlir.constant("(12i1, 1x, 12i1)") : !llvm.array<16 x i8> loc(#loc4)
    llvm.return %0 : !llvm.array<16 x i8> loc(#loc4)
  } loc(#loc4)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX28313269312C2031782C203132693129 any loc(#loc)
    llvm.comdat_selector @_QQclX6c411f49e52e000a1d578f67ead38c46 any loc(#loc)
  } loc(#loc)
  llvm.mlir.global linkonce constant @_QQclX6c411f49e52e000a1d578f67ead38c46() comdat(@__llvm_comdat::@_QQclX6c411f49e52e000a1d578f67ead38c46) {addr_space = 0 : i32} : !llvm.array<38 x i8> {
    %0 = llvm.mlir.constant("/ompscope/device-schedule-ignored.f90\00") : !llvm.array<38 x i8> loc(#loc4)
    llvm.return %0 : !llvm.array<38 x i8> loc(#loc4)
  } loc(#loc4)
} loc(#loc)
#loc = loc("/ompscope/device-schedule-ignored.f90":0:0)
#loc1 = loc("/ompscope/device-schedule-ignored.f90":3:14)
#loc2 = loc("/ompscope/device-schedule-ignored.f90":1:1)
#loc3 = loc(unknown)
#loc4 = loc("/ompscope/device-schedule-ignored.f90":12:3)
#loc5 = loc("/ompscope/device-schedule-ignored.f90":3:29)
#loc6 = loc("/ompscope/device-schedule-ignored.f90":3:17)
#loc7 = loc("/ompscope/device-schedule-ignored.f90":4:63)
#loc8 = loc("/ompscope/device-schedule-ignored.f90":4:9)
#loc9 = loc("/ompscope/device-schedule-ignored.f90":6:5)
#loc10 = loc("/ompscope/device-schedule-ignored.f90":7:3)
#loc11 = loc("/ompscope/device-schedule-ignored.f90":8:9)
#loc12 = loc("/ompscope/device-schedule-ignored.f90":10:5)
#loc13 = loc("/ompscope/device-schedule-ignored.f90":13:1)
#loc14 = loc("/ompscope/device-schedule-ignored.f90":2:22)
#loc15 = loc("/ompscope/device-schedule-ignored.f90":2:42)
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type>
#loc16 = loc("thread"(#loc6))
#loc17 = loc("team"(#loc5))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "omp_get_thread_num", linkageName = "omp_get_thread_num", file = #di_file1, line = 2, scopeLine = 2, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "omp_get_team_num", linkageName = "omp_get_team_num", file = #di_file1, line = 2, scopeLine = 2, type = #di_subroutine_type1>
#loc18 = loc(fused<#di_subprogram>[#loc2])
#loc19 = loc(fused<#di_subprogram1>[#loc14])
#loc20 = loc(fused<#di_subprogram2>[#loc15])
#loc21 = loc(fused<#di_subprogram3>[#loc8])
#loc22 = loc(fused<#di_subprogram4>[#loc11])
#loc23 = loc(fused<[#di_global_variable_expression]>[#loc5])
#loc24 = loc(fused<[#di_global_variable_expression1]>[#loc6])
