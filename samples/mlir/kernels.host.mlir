#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"kernels.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"kernels.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc17 = loc("/ompscope/kernels.f90":21:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 64 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "TWO_MODES", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_basic_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_composite_type, #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 4, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 4, type = #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5", linkageName = "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l16", linkageName = "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l16", file = #di_file1, line = 16, scopeLine = 16, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type7>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram6, name = "a", file = #di_file, line = 4, type = #di_composite_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram6, name = "i", file = #di_file, line = 4, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram7, name = "a", file = #di_file, line = 4, type = #di_composite_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram7, name = "i", file = #di_file, line = 4, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "TWO_MODES", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %4 = llvm.mlir.constant(63 : index) : i64 loc(#loc4)
    %5 = llvm.mlir.constant(20 : i32) : i32 loc(#loc4)
    %6 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %7 = llvm.mlir.constant(64 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %9 = llvm.mlir.constant(0 : index) : i64 loc(#loc4)
    %10 = llvm.mlir.constant(1 : index) : i64 loc(#loc4)
    %11 = llvm.mlir.constant(64 : index) : i64 loc(#loc7)
    %12 = llvm.mlir.addressof @_QFEa : !llvm.ptr loc(#loc7)
    %13 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc1)
    %14 = omp.map.bounds lower_bound(%9 : i64) upper_bound(%4 : i64) extent(%11 : i64) stride(%10 : i64) start_idx(%10 : i64) loc(#loc8)
    %15 = omp.map.info var_ptr(%12 : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(from) capture(ByRef) bounds(%14) -> !llvm.ptr {name = "a"} loc(#loc18)
    %16 = omp.map.info var_ptr(%3 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc2)
    omp.target map_entries(%15 -> %arg0, %16 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %50 = llvm.mlir.constant(2 : i32) : i32 loc(#loc4)
      %51 = llvm.mlir.constant(1 : index) : i64 loc(#loc10)
      %52 = llvm.mlir.constant(64 : i32) : i32 loc(#loc4)
      %53 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
      %54 = llvm.mlir.constant(64 : index) : i64 loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc7)
      llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc1)
      omp.parallel {
        omp.wsloop private(@_QFEi_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
          omp.loop_nest (%arg3) : i32 = (%53) to (%52) inclusive step (%53) {
            llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc1)
            llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc11)
            %72 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc12)
            %73 = llvm.sext %72 : i32 to i64 loc(#loc12)
            %74 = llvm.mlir.constant(1 : i64) : i64 loc(#loc12)
            %75 = llvm.mlir.constant(0 : i64) : i64 loc(#loc12)
            %76 = llvm.sub %73, %74 overflow<nsw> : i64 loc(#loc12)
            %77 = llvm.mul %76, %74 overflow<nsw> : i64 loc(#loc12)
            %78 = llvm.mul %77, %74 overflow<nsw> : i64 loc(#loc12)
            %79 = llvm.add %78, %75 overflow<nsw> : i64 loc(#loc12)
            %80 = llvm.mul %74, %54 overflow<nsw> : i64 loc(#loc12)
            %81 = llvm.getelementptr %arg0[%79] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc12)
            llvm.store %72, %81 : i32, !llvm.ptr loc(#loc12)
            omp.yield loc(#loc11)
          } loc(#loc11)
        } loc(#loc11)
        omp.terminator loc(#loc11)
      } loc(#loc11)
      %55 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
      %56 = llvm.mlir.constant(0 : i64) : i64 loc(#loc10)
      %57 = llvm.sub %54, %55 overflow<nsw> : i64 loc(#loc10)
      %58 = llvm.mul %57, %55 overflow<nsw> : i64 loc(#loc10)
      %59 = llvm.mul %58, %55 overflow<nsw> : i64 loc(#loc10)
      %60 = llvm.add %59, %56 overflow<nsw> : i64 loc(#loc10)
      %61 = llvm.mul %55, %54 overflow<nsw> : i64 loc(#loc10)
      %62 = llvm.getelementptr %arg0[%60] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc10)
      %63 = llvm.load %62 : !llvm.ptr -> i32 loc(#loc10)
      %64 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
      %65 = llvm.mlir.constant(0 : i64) : i64 loc(#loc10)
      %66 = llvm.sub %51, %64 overflow<nsw> : i64 loc(#loc10)
      %67 = llvm.mul %66, %64 overflow<nsw> : i64 loc(#loc10)
      %68 = llvm.mul %67, %64 overflow<nsw> : i64 loc(#loc10)
      %69 = llvm.add %68, %65 overflow<nsw> : i64 loc(#loc10)
      %70 = llvm.mul %64, %54 overflow<nsw> : i64 loc(#loc10)
      %71 = llvm.getelementptr %arg0[%69] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc10)
      llvm.store %63, %71 : i32, !llvm.ptr loc(#loc10)
      omp.parallel {
        omp.wsloop private(@_QFEi_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
          omp.loop_nest (%arg3) : i32 = (%53) to (%52) inclusive step (%53) {
            llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc1)
            llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc13)
            %72 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc14)
            %73 = llvm.sext %72 : i32 to i64 loc(#loc14)
            %74 = llvm.mlir.constant(1 : i64) : i64 loc(#loc14)
            %75 = llvm.mlir.constant(0 : i64) : i64 loc(#loc14)
            %76 = llvm.sub %73, %74 overflow<nsw> : i64 loc(#loc14)
            %77 = llvm.mul %76, %74 overflow<nsw> : i64 loc(#loc14)
            %78 = llvm.mul %77, %74 overflow<nsw> : i64 loc(#loc14)
            %79 = llvm.add %78, %75 overflow<nsw> : i64 loc(#loc14)
            %80 = llvm.mul %74, %54 overflow<nsw> : i64 loc(#loc14)
            %81 = llvm.getelementptr %arg0[%79] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc14)
            %82 = llvm.load %81 : !llvm.ptr -> i32 loc(#loc14)
            %83 = llvm.mul %82, %50 : i32 loc(#loc14)
            llvm.store %83, %81 : i32, !llvm.ptr loc(#loc14)
            omp.yield loc(#loc13)
          } loc(#loc13)
        } loc(#loc13)
        omp.terminator loc(#loc13)
      } loc(#loc13)
      omp.terminator loc(#loc9)
    } loc(#loc25)
    %17 = omp.map.info var_ptr(%12 : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(tofrom) capture(ByRef) bounds(%14) -> !llvm.ptr {name = "a"} loc(#loc18)
    %18 = omp.map.info var_ptr(%3 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc6)
    omp.target host_eval(%8 -> %arg0, %7 -> %arg1, %8 -> %arg2 : i32, i32, i32) map_entries(%17 -> %arg3, %18 -> %arg4 : !llvm.ptr, !llvm.ptr) {
      %50 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
      %51 = llvm.mlir.constant(64 : index) : i64 loc(#loc7)
      llvm.intr.dbg.declare #di_local_variable3 = %arg3 : !llvm.ptr loc(#loc7)
      llvm.intr.dbg.declare #di_local_variable4 = %arg4 : !llvm.ptr loc(#loc1)
      omp.teams {
        omp.parallel private(@_QFEi_private_i32 %arg4 -> %arg5 : !llvm.ptr) {
          llvm.intr.dbg.declare #di_local_variable4 = %arg5 : !llvm.ptr loc(#loc1)
          omp.distribute {
            omp.wsloop {
              omp.loop_nest (%arg6) : i32 = (%arg0) to (%arg1) inclusive step (%arg2) {
                llvm.store %arg6, %arg5 : i32, !llvm.ptr loc(#loc15)
                %52 = llvm.load %arg5 : !llvm.ptr -> i32 loc(#loc16)
                %53 = llvm.sext %52 : i32 to i64 loc(#loc16)
                %54 = llvm.mlir.constant(1 : i64) : i64 loc(#loc16)
                %55 = llvm.mlir.constant(0 : i64) : i64 loc(#loc16)
                %56 = llvm.sub %53, %54 overflow<nsw> : i64 loc(#loc16)
                %57 = llvm.mul %56, %54 overflow<nsw> : i64 loc(#loc16)
                %58 = llvm.mul %57, %54 overflow<nsw> : i64 loc(#loc16)
                %59 = llvm.add %58, %55 overflow<nsw> : i64 loc(#loc16)
                %60 = llvm.mul %54, %51 overflow<nsw> : i64 loc(#loc16)
                %61 = llvm.getelementptr %arg3[%59] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc16)
                %62 = llvm.load %61 : !llvm.ptr -> i32 loc(#loc16)
                %63 = llvm.add %62, %50 : i32 loc(#loc16)
                llvm.store %63, %61 : i32, !llvm.ptr loc(#loc16)
                omp.yield loc(#loc15)
              } loc(#loc15)
            } {omp.composite} loc(#loc15)
          } {omp.composite} loc(#loc15)
          omp.terminator loc(#loc15)
        } {omp.composite} loc(#loc15)
        omp.terminator loc(#loc15)
      } loc(#loc15)
      omp.terminator loc(#loc15)
    } loc(#loc26)
    %19 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000 : !llvm.ptr loc(#loc5)
    %20 = llvm.call @_FortranAioBeginExternalListOutput(%6, %19, %5) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc5)
    %21 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %22 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %23 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %24 = llvm.insertvalue %22, %23[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %25 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %26 = llvm.insertvalue %25, %24[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %27 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %28 = llvm.trunc %27 : i32 to i8 loc(#loc3)
    %29 = llvm.insertvalue %28, %26[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %30 = llvm.trunc %21 : i32 to i8 loc(#loc3)
    %31 = llvm.insertvalue %30, %29[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %32 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %33 = llvm.trunc %32 : i32 to i8 loc(#loc3)
    %34 = llvm.insertvalue %33, %31[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %35 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %36 = llvm.trunc %35 : i32 to i8 loc(#loc3)
    %37 = llvm.insertvalue %36, %34[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %38 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %39 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %40 = llvm.insertvalue %39, %37[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %41 = llvm.insertvalue %11, %40[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %42 = llvm.insertvalue %22, %41[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %43 = llvm.mul %22, %11 : i64 loc(#loc3)
    %44 = llvm.insertvalue %12, %42[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %44, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %45 = llvm.mlir.zero : !llvm.ptr loc(#loc3)
    %46 = llvm.trunc %9 : i64 to i32 loc(#loc3)
    %47 = llvm.call @_FortranASumInteger4(%1, %19, %5, %46, %45) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc3)
    %48 = llvm.call @_FortranAioOutputInteger32(%20, %47) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc3)
    %49 = llvm.call @_FortranAioEndIoStatement(%20) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc5)
    llvm.return loc(#loc17)
  } loc(#loc19)
  llvm.mlir.global internal @_QFEa() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<64 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<64 x i32> loc(#loc7)
    llvm.return %0 : !llvm.array<64 x i32> loc(#loc7)
  } loc(#loc29)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc27)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000) {addr_space = 0 : i32} : !llvm.array<22 x i8> {
    %0 = llvm.mlir.constant("/ompscope/kernels.f90\00") : !llvm.array<22 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<22 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.func @main(%arg0: i32 loc("/ompscope/kernels.f90":21:1), %arg1: !llvm.ptr loc("/ompscope/kernels.f90":21:1), %arg2: !llvm.ptr loc("/ompscope/kernels.f90":21:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc17)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc17)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc17)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc17)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc17)
    llvm.return %0 : i32 loc(#loc17)
  } loc(#loc24)
  llvm.func @_FortranASumInteger4(!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc28)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/kernels.f90":0:0)
#loc1 = loc("/ompscope/kernels.f90":4:14)
#loc2 = loc("/ompscope/kernels.f90":2:1)
#loc3 = loc("/ompscope/kernels.f90":20:12)
#loc4 = loc(unknown)
#loc5 = loc("/ompscope/kernels.f90":20:3)
#loc6 = loc("/ompscope/kernels.f90":14:3)
#loc7 = loc("/ompscope/kernels.f90":4:17)
#loc8 = loc("/ompscope/kernels.f90":5:16)
#loc9 = loc("/ompscope/kernels.f90":5:9)
#loc10 = loc("/ompscope/kernels.f90":10:3)
#loc11 = loc("/ompscope/kernels.f90":6:9)
#loc12 = loc("/ompscope/kernels.f90":8:5)
#loc13 = loc("/ompscope/kernels.f90":11:9)
#loc14 = loc("/ompscope/kernels.f90":13:5)
#loc15 = loc("/ompscope/kernels.f90":16:9)
#loc16 = loc("/ompscope/kernels.f90":18:5)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc18 = loc("a"(#loc7))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 20, scopeLine = 20, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 20, scopeLine = 20, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 21, scopeLine = 21, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 21, scopeLine = 21, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[11]<>, id = distinct[12]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 21, scopeLine = 21, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type9 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type1, #di_basic_type1, #di_basic_type, #di_basic_type, #di_derived_type1>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[13]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 20, scopeLine = 20, type = #di_subroutine_type8>
#di_subprogram9 = #llvm.di_subprogram<recId = distinct[14]<>, scope = #di_file, name = "_FortranASumInteger4", linkageName = "_FortranASumInteger4", file = #di_file1, line = 20, scopeLine = 20, type = #di_subroutine_type9>
#loc19 = loc(fused<#di_subprogram>[#loc2])
#loc20 = loc(fused<#di_subprogram1>[#loc3])
#loc21 = loc(fused<#di_subprogram2>[#loc5])
#loc22 = loc(fused<#di_subprogram3>[#loc17])
#loc23 = loc(fused<#di_subprogram4>[#loc17])
#loc24 = loc(fused<#di_subprogram5>[#loc17])
#loc25 = loc(fused<#di_subprogram6>[#loc9])
#loc26 = loc(fused<#di_subprogram7>[#loc15])
#loc27 = loc(fused<#di_subprogram8>[#loc5])
#loc28 = loc(fused<#di_subprogram9>[#loc3])
#loc29 = loc(fused<[#di_global_variable_expression]>[#loc7])
