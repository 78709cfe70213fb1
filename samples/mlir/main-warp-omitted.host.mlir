#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"main-warp-omitted.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"main-warp-omitted.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc14 = loc("/ompscope/main-warp-omitted.f90":15:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 8 : i64>, #llvm.di_subrange<count = 2 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "FEW", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_composite_type, #di_basic_type, #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 2, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "col", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "row", file = #di_file, line = 2, type = #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_29fac4acb146ad07__QQmain_l3", linkageName = "__omp_offloading_deadf17e_29fac4acb146ad07__QQmain_l3", file = #di_file1, line = 3, scopeLine = 3, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type6>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram6, name = "a", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram6, name = "row", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram6, name = "col", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEcol_private_i32 : i32 loc(#loc1)
  omp.private {type = private} @_QFErow_private_i32 : i32 loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "FEW", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc4)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %3 = llvm.alloca %2 x i32 {bindc_name = "row"} : (i64) -> !llvm.ptr loc(#loc2)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %5 = llvm.alloca %4 x i32 {bindc_name = "col"} : (i64) -> !llvm.ptr loc(#loc1)
    %6 = llvm.mlir.constant(7 : index) : i64 loc(#loc5)
    %7 = llvm.mlir.constant(14 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(6 : i32) : i32 loc(#loc7)
    %9 = llvm.mlir.constant(4 : i32) : i32 loc(#loc3)
    %10 = llvm.mlir.constant(0 : index) : i64 loc(#loc6)
    %11 = llvm.mlir.constant(1 : index) : i64 loc(#loc6)
    %12 = llvm.mlir.constant(2 : i32) : i32 loc(#loc3)
    %13 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %14 = llvm.mlir.constant(2 : index) : i64 loc(#loc8)
    %15 = llvm.mlir.constant(8 : index) : i64 loc(#loc8)
    %16 = llvm.mlir.addressof @_QFEa : !llvm.ptr loc(#loc8)
    %17 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %5 : !llvm.ptr loc(#loc1)
    %18 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %3 : !llvm.ptr loc(#loc2)
    %19 = omp.map.bounds lower_bound(%10 : i64) upper_bound(%6 : i64) extent(%15 : i64) stride(%11 : i64) start_idx(%11 : i64) loc(#loc5)
    %20 = omp.map.bounds lower_bound(%10 : i64) upper_bound(%11 : i64) extent(%14 : i64) stride(%11 : i64) start_idx(%11 : i64) loc(#loc5)
    %21 = omp.map.info var_ptr(%16 : !llvm.ptr, !llvm.array<2 x array<8 x i32>>) map_clauses(from) capture(ByRef) bounds(%19, %20) -> !llvm.ptr {name = "a"} loc(#loc15)
    %22 = omp.map.info var_ptr(%3 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "row"} loc(#loc3)
    %23 = omp.map.info var_ptr(%5 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "col"} loc(#loc3)
    omp.target thread_limit(%9 : i32) host_eval(%13 -> %arg0, %12 -> %arg1, %13 -> %arg2 : i32, i32, i32) map_entries(%21 -> %arg3, %22 -> %arg4, %23 -> %arg5 : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %59 = llvm.mlir.constant(8 : i32) : i32 loc(#loc6)
      %60 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
      %61 = llvm.mlir.constant(4 : i32) : i32 loc(#loc3)
      %62 = llvm.mlir.constant(2 : index) : i64 loc(#loc8)
      %63 = llvm.mlir.constant(8 : index) : i64 loc(#loc8)
      llvm.intr.dbg.declare #di_local_variable2 = %arg3 : !llvm.ptr loc(#loc8)
      llvm.intr.dbg.declare #di_local_variable3 = %arg4 : !llvm.ptr loc(#loc2)
      llvm.intr.dbg.declare #di_local_variable4 = %arg5 : !llvm.ptr loc(#loc1)
      omp.teams thread_limit(%61 : i32) {
        omp.distribute private(@_QFErow_private_i32 %arg4 -> %arg6 : !llvm.ptr) {
          omp.loop_nest (%arg7) : i32 = (%arg0) to (%arg1) inclusive step (%arg2) {
            llvm.intr.dbg.declare #di_local_variable3 = %arg6 : !llvm.ptr loc(#loc2)
            llvm.store %arg7, %arg6 : i32, !llvm.ptr loc(#loc9)
            omp.parallel {
              omp.wsloop private(@_QFEcol_private_i32 %arg5 -> %arg8 : !llvm.ptr) {
                omp.loop_nest (%arg9) : i32 = (%60) to (%59) inclusive step (%60) {
                  llvm.intr.dbg.declare #di_local_variable4 = %arg8 : !llvm.ptr loc(#loc1)
                  llvm.store %arg9, %arg8 : i32, !llvm.ptr loc(#loc10)
                  %64 = llvm.load %arg8 : !llvm.ptr -> i32 loc(#loc11)
                  %65 = llvm.sext %64 : i32 to i64 loc(#loc11)
                  %66 = llvm.load %arg6 : !llvm.ptr -> i32 loc(#loc11)
                  %67 = llvm.sext %66 : i32 to i64 loc(#loc11)
                  %68 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
                  %69 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
                  %70 = llvm.sub %65, %68 overflow<nsw> : i64 loc(#loc11)
                  %71 = llvm.mul %70, %68 overflow<nsw> : i64 loc(#loc11)
                  %72 = llvm.mul %71, %68 overflow<nsw> : i64 loc(#loc11)
                  %73 = llvm.add %72, %69 overflow<nsw> : i64 loc(#loc11)
                  %74 = llvm.mul %68, %63 overflow<nsw> : i64 loc(#loc11)
                  %75 = llvm.sub %67, %68 overflow<nsw> : i64 loc(#loc11)
                  %76 = llvm.mul %75, %68 overflow<nsw> : i64 loc(#loc11)
                  %77 = llvm.mul %76, %74 overflow<nsw> : i64 loc(#loc11)
                  %78 = llvm.add %77, %73 overflow<nsw> : i64 loc(#loc11)
                  %79 = llvm.mul %74, %62 overflow<nsw> : i64 loc(#loc11)
                  %80 = llvm.getelementptr %arg3[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
                  llvm.store %60, %80 : i32, !llvm.ptr loc(#loc11)
                  omp.yield loc(#loc10)
                } loc(#loc10)
              } loc(#loc10)
              omp.terminator loc(#loc10)
            } loc(#loc10)
            omp.parallel {
              omp.wsloop private(@_QFEcol_private_i32 %arg5 -> %arg8 : !llvm.ptr) {
                omp.loop_nest (%arg9) : i32 = (%60) to (%59) inclusive step (%60) {
                  llvm.intr.dbg.declare #di_local_variable4 = %arg8 : !llvm.ptr loc(#loc1)
                  llvm.store %arg9, %arg8 : i32, !llvm.ptr loc(#loc12)
                  %64 = llvm.load %arg8 : !llvm.ptr -> i32 loc(#loc13)
                  %65 = llvm.sext %64 : i32 to i64 loc(#loc13)
                  %66 = llvm.load %arg6 : !llvm.ptr -> i32 loc(#loc13)
                  %67 = llvm.sext %66 : i32 to i64 loc(#loc13)
                  %68 = llvm.mlir.constant(1 : i64) : i64 loc(#loc13)
                  %69 = llvm.mlir.constant(0 : i64) : i64 loc(#loc13)
                  %70 = llvm.sub %65, %68 overflow<nsw> : i64 loc(#loc13)
                  %71 = llvm.mul %70, %68 overflow<nsw> : i64 loc(#loc13)
                  %72 = llvm.mul %71, %68 overflow<nsw> : i64 loc(#loc13)
                  %73 = llvm.add %72, %69 overflow<nsw> : i64 loc(#loc13)
                  %74 = llvm.mul %68, %63 overflow<nsw> : i64 loc(#loc13)
                  %75 = llvm.sub %67, %68 overflow<nsw> : i64 loc(#loc13)
                  %76 = llvm.mul %75, %68 overflow<nsw> : i64 loc(#loc13)
                  %77 = llvm.mul %76, %74 overflow<nsw> : i64 loc(#loc13)
                  %78 = llvm.add %77, %73 overflow<nsw> : i64 loc(#loc13)
                  %79 = llvm.mul %74, %62 overflow<nsw> : i64 loc(#loc13)
                  %80 = llvm.getelementptr %arg3[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc13)
                  %81 = llvm.load %80 : !llvm.ptr -> i32 loc(#loc13)
                  %82 = llvm.add %81, %60 : i32 loc(#loc13)
                  llvm.store %82, %80 : i32, !llvm.ptr loc(#loc13)
                  omp.yield loc(#loc12)
                } loc(#loc12)
              } loc(#loc12)
              omp.terminator loc(#loc12)
            } loc(#loc12)
            omp.yield loc(#loc9)
          } loc(#loc9)
        } loc(#loc9)
        omp.terminator loc(#loc9)
      } loc(#loc9)
      omp.terminator loc(#loc9)
    } loc(#loc22)
    %24 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F6D61696E2D776172702D6F6D69747465642E66393000 : !llvm.ptr loc(#loc7)
    %25 = llvm.call @_FortranAioBeginExternalListOutput(%8, %24, %7) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc7)
    %26 = llvm.mlir.constant(9 : i32) : i32 loc(#loc4)
    %27 = llvm.mlir.constant(4 : i64) : i64 loc(#loc4)
    %28 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc4)
    %29 = llvm.insertvalue %27, %28[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %30 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc4)
    %31 = llvm.insertvalue %30, %29[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %32 = llvm.mlir.constant(2 : i32) : i32 loc(#loc4)
    %33 = llvm.trunc %32 : i32 to i8 loc(#loc4)
    %34 = llvm.insertvalue %33, %31[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %35 = llvm.trunc %26 : i32 to i8 loc(#loc4)
    %36 = llvm.insertvalue %35, %34[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %37 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %38 = llvm.trunc %37 : i32 to i8 loc(#loc4)
    %39 = llvm.insertvalue %38, %36[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %40 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %41 = llvm.trunc %40 : i32 to i8 loc(#loc4)
    %42 = llvm.insertvalue %41, %39[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %43 = llvm.mlir.constant(0 : i64) : i64 loc(#loc4)
    %44 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %45 = llvm.insertvalue %44, %42[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %46 = llvm.insertvalue %15, %45[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %47 = llvm.insertvalue %27, %46[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %48 = llvm.mul %27, %15 : i64 loc(#loc4)
    %49 = llvm.insertvalue %44, %47[7, 1, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %50 = llvm.insertvalue %14, %49[7, 1, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %51 = llvm.insertvalue %48, %50[7, 1, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %52 = llvm.mul %48, %14 : i64 loc(#loc4)
    %53 = llvm.insertvalue %16, %51[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    llvm.store %53, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>, !llvm.ptr loc(#loc4)
    %54 = llvm.mlir.zero : !llvm.ptr loc(#loc4)
    %55 = llvm.trunc %10 : i64 to i32 loc(#loc4)
    %56 = llvm.call @_FortranASumInteger4(%1, %24, %7, %55, %54) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc4)
    %57 = llvm.call @_FortranAioOutputInteger32(%25, %56) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc4)
    %58 = llvm.call @_FortranAioEndIoStatement(%25) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc7)
    llvm.return loc(#loc14)
  } loc(#loc16)
  llvm.mlir.global internal @_QFEa() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<2 x array<8 x i32>> {
    %0 = llvm.mlir.zero : !llvm.array<2 x array<8 x i32>> loc(#loc8)
    llvm.return %0 : !llvm.array<2 x array<8 x i32>> loc(#loc8)
  } loc(#loc25)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F6D61696E2D776172702D6F6D69747465642E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F6D61696E2D776172702D6F6D69747465642E66393000) {addr_space = 0 : i32} : !llvm.array<32 x i8> {
    %0 = llvm.mlir.constant("/ompscope/main-warp-omitted.f90\00") : !llvm.array<32 x i8> loc(#loc7)
    llvm.return %0 : !llvm.array<32 x i8> loc(#loc7)
  } loc(#loc7)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F6D61696E2D776172702D6F6D69747465642E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @main(%arg0: i32 loc("/ompscope/main-warp-omitted.f90":15:1), %arg1: !llvm.ptr loc("/ompscope/main-warp-omitted.f90":15:1), %arg2: !llvm.ptr loc("/ompscope/main-warp-omitted.f90":15:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc21)
  llvm.func @_FortranASumInteger4(!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/main-warp-omitted.f90":0:0)
#loc1 = loc("/ompscope/main-warp-omitted.f90":2:19)
#loc2 = loc("/ompscope/main-warp-omitted.f90":2:14)
#loc3 = loc("/ompscope/main-warp-omitted.f90":1:1)
#loc4 = loc("/ompscope/main-warp-omitted.f90":14:12)
#loc5 = loc("/ompscope/main-warp-omitted.f90":3:49)
#loc6 = loc(unknown)
#loc7 = loc("/ompscope/main-warp-omitted.f90":14:3)
#loc8 = loc("/ompscope/main-warp-omitted.f90":2:24)
#loc9 = loc("/ompscope/main-warp-omitted.f90":3:9)
#loc10 = loc("/ompscope/main-warp-omitted.f90":5:11)
#loc11 = loc("/ompscope/main-warp-omitted.f90":7:7)
#loc12 = loc("/ompscope/main-warp-omitted.f90":9:11)
#loc13 = loc("/ompscope/main-warp-omitted.f90":11:7)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc15 = loc("a"(#loc8))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 15, scopeLine = 15, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type1, #di_basic_type1, #di_basic_type, #di_basic_type, #di_derived_type1>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranASumInteger4", linkageName = "_FortranASumInteger4", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type8>
#loc16 = loc(fused<#di_subprogram>[#loc3])
#loc17 = loc(fused<#di_subprogram1>[#loc4])
#loc18 = loc(fused<#di_subprogram2>[#loc7])
#loc19 = loc(fused<#di_subprogram3>[#loc14])
#loc20 = loc(fused<#di_subprogram4>[#loc14])
#loc21 = loc(fused<#di_subprogram5>[#loc14])
#loc22 = loc(fused<#di_subprogram6>[#loc9])
#loc23 = loc(fused<#di_subprogram7>[#loc7])
#loc24 = loc(fused<#di_subprogram8>[#loc4])
#loc25 = loc(fused<[#di_global_variable_expression]>[#loc8])
