#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"device-schedule-ignored.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"device-schedule-ignored.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc15 = loc("/ompscope/device-schedule-ignored.f90":13:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 12 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "OWNERS", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_basic_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_composite_type, #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "team", linkageName = "_QFEteam", file = #di_file, line = 3, type = #di_composite_type, isDefined = true>
#di_global_variable1 = #llvm.di_global_variable<scope = #di_subprogram, name = "thread", linkageName = "_QFEthread", file = #di_file, line = 3, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_83bf076aae72103d__QQmain_l4", linkageName = "__omp_offloading_deadf17e_83bf076aae72103d__QQmain_l4", file = #di_file1, line = 4, scopeLine = 4, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type6>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_83bf076aae72103d__QQmain_l8", linkageName = "__omp_offloading_deadf17e_83bf076aae72103d__QQmain_l8", file = #di_file1, line = 8, scopeLine = 8, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type7>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_global_variable_expression1 = #llvm.di_global_variable_expression<var = #di_global_variable1>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram7, name = "thread", file = #di_file, line = 3, type = #di_composite_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram7, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram8, name = "team", file = #di_file, line = 3, type = #di_composite_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram8, name = "i", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "OWNERS", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %5 = llvm.alloca %4 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %6 = llvm.mlir.constant(11 : index) : i64 loc(#loc5)
    %7 = llvm.mlir.constant(6 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(16 : index) : i64 loc(#loc6)
    %9 = llvm.mlir.constant(2 : i32) : i32 loc(#loc7)
    %10 = llvm.mlir.constant(12 : i32) : i32 loc(#loc5)
    %11 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %12 = llvm.mlir.constant(0 : index) : i64 loc(#loc5)
    %13 = llvm.mlir.constant(1 : index) : i64 loc(#loc5)
    %14 = llvm.mlir.constant(12 : index) : i64 loc(#loc5)
    %15 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %5 : !llvm.ptr loc(#loc1)
    %16 = llvm.mlir.addressof @_QFEteam : !llvm.ptr loc(#loc8)
    %17 = llvm.mlir.addressof @_QFEthread : !llvm.ptr loc(#loc9)
    %18 = omp.map.bounds lower_bound(%12 : i64) upper_bound(%6 : i64) extent(%14 : i64) stride(%13 : i64) start_idx(%13 : i64) loc(#loc10)
    %19 = omp.map.info var_ptr(%17 : !llvm.ptr, !llvm.array<12 x i32>) map_clauses(from) capture(ByRef) bounds(%18) -> !llvm.ptr {name = "thread"} loc(#loc18)
    %20 = omp.map.info var_ptr(%5 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc2)
    omp.target map_entries(%19 -> %arg0, %20 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %78 = llvm.mlir.constant(12 : i32) : i32 loc(#loc5)
      %79 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
      %80 = llvm.mlir.constant(3 : i32) : i32 loc(#loc5)
      %81 = llvm.mlir.constant(2 : i32) : i32 loc(#loc2)
      %82 = llvm.mlir.constant(12 : index) : i64 loc(#loc9)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc9)
      llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc1)
      omp.parallel num_threads(%81 : i32) {
        omp.wsloop schedule(static = %80 : i32) private(@_QFEi_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
          omp.loop_nest (%arg3) : i32 = (%79) to (%78) inclusive step (%79) {
            llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc1)
            llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc11)
            %83 = llvm.call @omp_get_thread_num() {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<bind_c>} : () -> i32 loc(#loc12)
            %84 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc12)
            %85 = llvm.sext %84 : i32 to i64 loc(#loc12)
            %86 = llvm.mlir.constant(1 : i64) : i64 loc(#loc12)
            %87 = llvm.mlir.constant(0 : i64) : i64 loc(#loc12)
            %88 = llvm.sub %85, %86 overflow<nsw> : i64 loc(#loc12)
            %89 = llvm.mul %88, %86 overflow<nsw> : i64 loc(#loc12)
            %90 = llvm.mul %89, %86 overflow<nsw> : i64 loc(#loc12)
            %91 = llvm.add %90, %87 overflow<nsw> : i64 loc(#loc12)
            %92 = llvm.mul %86, %82 overflow<nsw> : i64 loc(#loc12)
            %93 = llvm.getelementptr %arg0[%91] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc12)
            llvm.store %83, %93 : i32, !llvm.ptr loc(#loc12)
            omp.yield loc(#loc11)
          } loc(#loc11)
        } loc(#loc11)
        omp.terminator loc(#loc11)
      } loc(#loc11)
      omp.terminator loc(#loc11)
    } loc(#loc27)
    %21 = omp.map.info var_ptr(%16 : !llvm.ptr, !llvm.array<12 x i32>) map_clauses(from) capture(ByRef) bounds(%18) -> !llvm.ptr {name = "team"} loc(#loc19)
    %22 = omp.map.info var_ptr(%5 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc7)
    omp.target host_eval(%11 -> %arg0, %10 -> %arg1, %11 -> %arg2, %9 -> %arg3 : i32, i32, i32, i32) map_entries(%21 -> %arg4, %22 -> %arg5 : !llvm.ptr, !llvm.ptr) {
      %78 = llvm.mlir.constant(2 : i32) : i32 loc(#loc5)
      %79 = llvm.mlir.constant(12 : index) : i64 loc(#loc8)
      llvm.intr.dbg.declare #di_local_variable3 = %arg4 : !llvm.ptr loc(#loc8)
      llvm.intr.dbg.declare #di_local_variable4 = %arg5 : !llvm.ptr loc(#loc1)
      omp.teams num_teams( to %arg3 : i32) {
        omp.distribute dist_schedule_static dist_schedule_chunk_size(%78 : i32) private(@_QFEi_private_i32 %arg5 -> %arg6 : !llvm.ptr) {
          omp.loop_nest (%arg7) : i32 = (%arg0) to (%arg1) inclusive step (%arg2) {
            llvm.intr.dbg.declare #di_local_variable4 = %arg6 : !llvm.ptr loc(#loc1)
            llvm.store %arg7, %arg6 : i32, !llvm.ptr loc(#loc13)
            %80 = llvm.call @omp_get_team_num() {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<bind_c>} : () -> i32 loc(#loc14)
            %81 = llvm.load %arg6 : !llvm.ptr -> i32 loc(#loc14)
            %82 = llvm.sext %81 : i32 to i64 loc(#loc14)
            %83 = llvm.mlir.constant(1 : i64) : i64 loc(#loc14)
            %84 = llvm.mlir.constant(0 : i64) : i64 loc(#loc14)
            %85 = llvm.sub %82, %83 overflow<nsw> : i64 loc(#loc14)
            %86 = llvm.mul %85, %83 overflow<nsw> : i64 loc(#loc14)
            %87 = llvm.mul %86, %83 overflow<nsw> : i64 loc(#loc14)
            %88 = llvm.add %87, %84 overflow<nsw> : i64 loc(#loc14)
            %89 = llvm.mul %83, %79 overflow<nsw> : i64 loc(#loc14)
            %90 = llvm.getelementptr %arg4[%88] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc14)
            llvm.store %80, %90 : i32, !llvm.ptr loc(#loc14)
            omp.yield loc(#loc13)
          } loc(#loc13)
        } loc(#loc13)
        omp.terminator loc(#loc13)
      } loc(#loc13)
      omp.terminator loc(#loc13)
    } loc(#loc28)
    %23 = llvm.mlir.addressof @_QQclX28313269312C2031782C203132693129 : !llvm.ptr loc(#loc6)
    %24 = llvm.mlir.zero : !llvm.ptr loc(#loc6)
    %25 = llvm.mlir.addressof @_QQclX6c411f49e52e000a1d578f67ead38c46 : !llvm.ptr loc(#loc6)
    %26 = llvm.call @_FortranAioBeginExternalFormattedOutput(%23, %8, %24, %7, %25, %10) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i64, !llvm.ptr, i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc6)
    %27 = llvm.mlir.constant(9 : i32) : i32 loc(#loc4)
    %28 = llvm.mlir.constant(4 : i64) : i64 loc(#loc4)
    %29 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc4)
    %30 = llvm.insertvalue %28, %29[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %31 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc4)
    %32 = llvm.insertvalue %31, %30[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %33 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %34 = llvm.trunc %33 : i32 to i8 loc(#loc4)
    %35 = llvm.insertvalue %34, %32[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %36 = llvm.trunc %27 : i32 to i8 loc(#loc4)
    %37 = llvm.insertvalue %36, %35[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %38 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %39 = llvm.trunc %38 : i32 to i8 loc(#loc4)
    %40 = llvm.insertvalue %39, %37[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %41 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %42 = llvm.trunc %41 : i32 to i8 loc(#loc4)
    %43 = llvm.insertvalue %42, %40[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %44 = llvm.mlir.constant(0 : i64) : i64 loc(#loc4)
    %45 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %46 = llvm.insertvalue %45, %43[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %47 = llvm.insertvalue %14, %46[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %48 = llvm.insertvalue %28, %47[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %49 = llvm.mul %28, %14 : i64 loc(#loc4)
    %50 = llvm.insertvalue %17, %48[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    llvm.store %50, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc4)
    %51 = llvm.call @_FortranAioOutputDescriptor(%26, %3) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> i1 loc(#loc4)
    %52 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %53 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %54 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %55 = llvm.insertvalue %53, %54[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %56 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %57 = llvm.insertvalue %56, %55[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %58 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %59 = llvm.trunc %58 : i32 to i8 loc(#loc3)
    %60 = llvm.insertvalue %59, %57[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %61 = llvm.trunc %52 : i32 to i8 loc(#loc3)
    %62 = llvm.insertvalue %61, %60[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %63 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %64 = llvm.trunc %63 : i32 to i8 loc(#loc3)
    %65 = llvm.insertvalue %64, %62[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %66 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %67 = llvm.trunc %66 : i32 to i8 loc(#loc3)
    %68 = llvm.insertvalue %67, %65[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %69 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %70 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %71 = llvm.insertvalue %70, %68[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %72 = llvm.insertvalue %14, %71[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %73 = llvm.insertvalue %53, %72[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %74 = llvm.mul %53, %14 : i64 loc(#loc3)
    %75 = llvm.insertvalue %16, %73[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %75, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %76 = llvm.call @_FortranAioOutputDescriptor(%26, %1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> i1 loc(#loc3)
    %77 = llvm.call @_FortranAioEndIoStatement(%26) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc6)
    llvm.return loc(#loc15)
  } loc(#loc20)
  llvm.mlir.global internal @_QFEteam() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<12 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<12 x i32> loc(#loc8)
    llvm.return %0 : !llvm.array<12 x i32> loc(#loc8)
  } loc(#loc31)
  llvm.mlir.global internal @_QFEthread() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression1]} : !llvm.array<12 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<12 x i32> loc(#loc9)
    llvm.return %0 : !llvm.array<12 x i32> loc(#loc9)
  } loc(#loc32)
  llvm.func @omp_get_thread_num() -> i32 attributes {fir.bindc_name = "omp_get_thread_num", fir.proc_attrs = #fir.proc_attrs<bind_c>, frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (to), automap = false>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @omp_get_team_num() -> i32 attributes {fir.bindc_name = "omp_get_team_num", fir.proc_attrs = #fir.proc_attrs<bind_c>, frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (to), automap = false>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @_FortranAioBeginExternalFormattedOutput(!llvm.ptr, i64, !llvm.ptr, i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc29)
  llvm.mlir.global linkonce constant @_QQclX28313269312C2031782C203132693129() comdat(@__llvm_comdat::@_QQclX28313269312C2031782C203132693129) {addr_space = 0 : i32} : !llvm.array<16 x i8> {
    %0 = llvm.mlir.constant("(12i1, 1x, 12i1)") : !llvm.array<16 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<16 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX28313269312C2031782C203132693129 any loc(#loc)
    llvm.comdat_selector @_QQclX6c411f49e52e000a1d578f67ead38c46 any loc(#loc)
  } loc(#loc)
  llvm.mlir.global linkonce constant @_QQclX6c411f49e52e000a1d578f67ead38c46() comdat(@__llvm_comdat::@_QQclX6c411f49e52e000a1d578f67ead38c46) {addr_space = 0 : i32} : !llvm.array<38 x i8> {
    %0 = llvm.mlir.constant("/ompscope/device-schedule-ignored.f90\00") : !llvm.array<38 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<38 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.func @_FortranAioOutputDescriptor(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc30)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc25)
  llvm.func @main(%arg0: i32 loc("/ompscope/device-schedule-ignored.f90":13:1), %arg1: !llvm.ptr loc("/ompscope/device-schedule-ignored.f90":13:1), %arg2: !llvm.ptr loc("/ompscope/device-schedule-ignored.f90":13:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc15)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc15)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc15)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.return %0 : i32 loc(#loc15)
  } loc(#loc26)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/device-schedule-ignored.f90":0:0)
#loc1 = loc("/ompscope/device-schedule-ignored.f90":3:14)
#loc2 = loc("/ompscope/device-schedule-ignored.f90":1:1)
#loc3 = loc("/ompscope/device-schedule-ignored.f90":12:37)
#loc4 = loc("/ompscope/device-schedule-ignored.f90":12:29)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/device-schedule-ignored.f90":12:3)
#loc7 = loc("/ompscope/device-schedule-ignored.f90":7:3)
#loc8 = loc("/ompscope/device-schedule-ignored.f90":3:29)
#loc9 = loc("/ompscope/device-schedule-ignored.f90":3:17)
#loc10 = loc("/ompscope/device-schedule-ignored.f90":4:63)
#loc11 = loc("/ompscope/device-schedule-ignored.f90":4:9)
#loc12 = loc("/ompscope/device-schedule-ignored.f90":6:5)
#loc13 = loc("/ompscope/device-schedule-ignored.f90":8:9)
#loc14 = loc("/ompscope/device-schedule-ignored.f90":10:5)
#loc16 = loc("/ompscope/device-schedule-ignored.f90":2:22)
#loc17 = loc("/ompscope/device-schedule-ignored.f90":2:42)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc18 = loc("thread"(#loc9))
#loc19 = loc("team"(#loc8))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "omp_get_thread_num", linkageName = "omp_get_thread_num", file = #di_file1, line = 2, scopeLine = 2, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "omp_get_team_num", linkageName = "omp_get_team_num", file = #di_file1, line = 2, scopeLine = 2, type = #di_subroutine_type1>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type2>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type3>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type4>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[12]<>, id = distinct[13]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 13, scopeLine = 13, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type1, #di_basic_type2, #di_derived_type1, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type9 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type1, #di_derived_type1>
#di_subprogram9 = #llvm.di_subprogram<recId = distinct[14]<>, scope = #di_file, name = "_FortranAioBeginExternalFormattedOutput", linkageName = "_FortranAioBeginExternalFormattedOutput", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type8>
#di_subprogram10 = #llvm.di_subprogram<recId = distinct[15]<>, scope = #di_file, name = "_FortranAioOutputDescriptor", linkageName = "_FortranAioOutputDescriptor", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type9>
#loc20 = loc(fused<#di_subprogram>[#loc2])
#loc21 = loc(fused<#di_subprogram1>[#loc16])
#loc22 = loc(fused<#di_subprogram2>[#loc17])
#loc23 = loc(fused<#di_subprogram3>[#loc6])
#loc24 = loc(fused<#di_subprogram4>[#loc15])
#loc25 = loc(fused<#di_subprogram5>[#loc15])
#loc26 = loc(fused<#di_subprogram6>[#loc15])
#loc27 = loc(fused<#di_subprogram7>[#loc11])
#loc28 = loc(fused<#di_subprogram8>[#loc13])
#loc29 = loc(fused<#di_subprogram9>[#loc6])
#loc30 = loc(fused<#di_subprogram10>[#loc4])
#loc31 = loc(fused<[#di_global_variable_expression]>[#loc8])
#loc32 = loc(fused<[#di_global_variable_expression1]>[#loc9])
