#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"team-code-repeated.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"team-code-repeated.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc13 = loc("/ompscope/team-code-repeated.f90":8:13)
#loc15 = loc("/ompscope/team-code-repeated.f90":14:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 4 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "ROWS", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_composite_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "col", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "row", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "sums", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram, name = "total", file = #di_file, line = 2, type = #di_basic_type>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_f8353a02d8e04aad__QQmain_l3", linkageName = "__omp_offloading_deadf17e_f8353a02d8e04aad__QQmain_l3", file = #di_file1, line = 3, scopeLine = 3, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type5>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram5, name = "sums", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram5, name = "total", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable6 = #llvm.di_local_variable<scope = #di_subprogram5, name = "row", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable7 = #llvm.di_local_variable<scope = #di_subprogram5, name = "col", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEcol_private_i32 : i32 loc(#loc1)
  omp.private {type = private} @_QFErow_private_i32 : i32 loc(#loc2)
  omp.private {type = private} @_QFEtotal_private_i32 : i32 loc(#loc3)
  llvm.func @_QQmain() attributes {fir.bindc_name = "ROWS", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc5)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %3 = llvm.alloca %2 x i32 {bindc_name = "total"} : (i64) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    %5 = llvm.alloca %4 x !llvm.array<4 x i32> {bindc_name = "sums"} : (i64) -> !llvm.ptr loc(#loc6)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %7 = llvm.alloca %6 x i32 {bindc_name = "row"} : (i64) -> !llvm.ptr loc(#loc2)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %9 = llvm.alloca %8 x i32 {bindc_name = "col"} : (i64) -> !llvm.ptr loc(#loc1)
    %10 = llvm.mlir.constant(3 : index) : i64 loc(#loc7)
    %11 = llvm.mlir.constant(13 : i32) : i32 loc(#loc8)
    %12 = llvm.mlir.constant(6 : i32) : i32 loc(#loc8)
    %13 = llvm.mlir.constant(0 : index) : i64 loc(#loc7)
    %14 = llvm.mlir.constant(1 : index) : i64 loc(#loc7)
    %15 = llvm.mlir.constant(4 : i32) : i32 loc(#loc4)
    %16 = llvm.mlir.constant(1 : i32) : i32 loc(#loc9)
    %17 = llvm.mlir.constant(4 : index) : i64 loc(#loc6)
    %18 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %9 : !llvm.ptr loc(#loc1)
    %19 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %7 : !llvm.ptr loc(#loc2)
    %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    llvm.intr.dbg.declare #di_local_variable2 = %5 : !llvm.ptr loc(#loc6)
    %21 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable3 = %3 : !llvm.ptr loc(#loc3)
    %22 = omp.map.bounds lower_bound(%13 : i64) upper_bound(%10 : i64) extent(%17 : i64) stride(%14 : i64) start_idx(%14 : i64) loc(#loc7)
    %23 = omp.map.info var_ptr(%5 : !llvm.ptr, !llvm.array<4 x i32>) map_clauses(from) capture(ByRef) bounds(%22) -> !llvm.ptr {name = "sums"} loc(#loc16)
    %24 = omp.map.info var_ptr(%3 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "total"} loc(#loc4)
    %25 = omp.map.info var_ptr(%7 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "row"} loc(#loc4)
    %26 = omp.map.info var_ptr(%9 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "col"} loc(#loc4)
    omp.target host_eval(%16 -> %arg0, %15 -> %arg1, %16 -> %arg2 : i32, i32, i32) map_entries(%23 -> %arg3, %24 -> %arg4, %25 -> %arg5, %26 -> %arg6 : !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %55 = llvm.mlir.constant(64 : i32) : i32 loc(#loc9)
      %56 = llvm.mlir.constant(1 : i32) : i32 loc(#loc9)
      %57 = llvm.mlir.constant(0 : i32) : i32 loc(#loc9)
      %58 = llvm.mlir.constant(4 : index) : i64 loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable4 = %arg3 : !llvm.ptr loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable5 = %arg4 : !llvm.ptr loc(#loc3)
      llvm.intr.dbg.declare #di_local_variable6 = %arg5 : !llvm.ptr loc(#loc2)
      llvm.intr.dbg.declare #di_local_variable7 = %arg6 : !llvm.ptr loc(#loc1)
      omp.teams {
        omp.distribute private(@_QFEtotal_private_i32 %arg4 -> %arg7, @_QFErow_private_i32 %arg5 -> %arg8 : !llvm.ptr, !llvm.ptr) {
          omp.loop_nest (%arg9) : i32 = (%arg0) to (%arg1) inclusive step (%arg2) {
            llvm.intr.dbg.declare #di_local_variable5 = %arg7 : !llvm.ptr loc(#loc3)
            llvm.intr.dbg.declare #di_local_variable6 = %arg8 : !llvm.ptr loc(#loc2)
            llvm.store %arg9, %arg8 : i32, !llvm.ptr loc(#loc10)
            llvm.store %57, %arg7 : i32, !llvm.ptr loc(#loc11)
            omp.parallel {
              omp.wsloop private(@_QFEcol_private_i32 %arg6 -> %arg10 : !llvm.ptr) {
                omp.loop_nest (%arg11) : i32 = (%56) to (%55) inclusive step (%56) {
                  llvm.intr.dbg.declare #di_local_variable7 = %arg10 : !llvm.ptr loc(#loc1)
                  llvm.store %arg11, %arg10 : i32, !llvm.ptr loc(#loc12)
                  %70 = llvm.load %arg8 : !llvm.ptr -> i32 loc(#loc13)
                  omp.atomic.update memory_order(relaxed) %arg7 : !llvm.ptr {
                  ^bb0(%arg12: i32 loc("/ompscope/team-code-repeated.f90":8:13)):
                    %71 = llvm.add %arg12, %70 : i32 loc(#loc13)
                    omp.yield(%71 : i32) loc(#loc13)
                  } {atomic_control = #omp.atomic_control<>} loc(#loc13)
                  omp.yield loc(#loc12)
                } loc(#loc12)
              } loc(#loc12)
              omp.terminator loc(#loc12)
            } loc(#loc12)
            %59 = llvm.load %arg7 : !llvm.ptr -> i32 loc(#loc14)
            %60 = llvm.load %arg8 : !llvm.ptr -> i32 loc(#loc14)
            %61 = llvm.sext %60 : i32 to i64 loc(#loc14)
            %62 = llvm.mlir.constant(1 : i64) : i64 loc(#loc14)
            %63 = llvm.mlir.constant(0 : i64) : i64 loc(#loc14)
            %64 = llvm.sub %61, %62 overflow<nsw> : i64 loc(#loc14)
            %65 = llvm.mul %64, %62 overflow<nsw> : i64 loc(#loc14)
            %66 = llvm.mul %65, %62 overflow<nsw> : i64 loc(#loc14)
            %67 = llvm.add %66, %63 overflow<nsw> : i64 loc(#loc14)
            %68 = llvm.mul %62, %58 overflow<nsw> : i64 loc(#loc14)
            %69 = llvm.getelementptr %arg3[%67] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc14)
            llvm.store %59, %69 : i32, !llvm.ptr loc(#loc14)
            omp.yield loc(#loc10)
          } loc(#loc10)
        } loc(#loc10)
        omp.terminator loc(#loc10)
      } loc(#loc10)
      omp.terminator loc(#loc10)
    } loc(#loc22)
    %27 = llvm.mlir.addressof @_QQclX7ac5a10db5bd2b8c094c0e7d022fdc39 : !llvm.ptr loc(#loc8)
    %28 = llvm.call @_FortranAioBeginExternalListOutput(%12, %27, %11) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc8)
    %29 = llvm.mlir.constant(9 : i32) : i32 loc(#loc5)
    %30 = llvm.mlir.constant(4 : i64) : i64 loc(#loc5)
    %31 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc5)
    %32 = llvm.insertvalue %30, %31[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %33 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc5)
    %34 = llvm.insertvalue %33, %32[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %35 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %36 = llvm.trunc %35 : i32 to i8 loc(#loc5)
    %37 = llvm.insertvalue %36, %34[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %38 = llvm.trunc %29 : i32 to i8 loc(#loc5)
    %39 = llvm.insertvalue %38, %37[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %40 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %41 = llvm.trunc %40 : i32 to i8 loc(#loc5)
    %42 = llvm.insertvalue %41, %39[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %43 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %44 = llvm.trunc %43 : i32 to i8 loc(#loc5)
    %45 = llvm.insertvalue %44, %42[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %46 = llvm.mlir.constant(0 : i64) : i64 loc(#loc5)
    %47 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %48 = llvm.insertvalue %47, %45[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %49 = llvm.insertvalue %17, %48[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %50 = llvm.insertvalue %30, %49[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %51 = llvm.mul %30, %17 : i64 loc(#loc5)
    %52 = llvm.insertvalue %5, %50[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    llvm.store %52, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc5)
    %53 = llvm.call @_FortranAioOutputDescriptor(%28, %1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> i1 loc(#loc5)
    %54 = llvm.call @_FortranAioEndIoStatement(%28) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc8)
    llvm.return loc(#loc15)
  } loc(#loc17)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.mlir.global linkonce constant @_QQclX7ac5a10db5bd2b8c094c0e7d022fdc39() comdat(@__llvm_comdat::@_QQclX7ac5a10db5bd2b8c094c0e7d022fdc39) {addr_space = 0 : i32} : !llvm.array<33 x i8> {
    %0 = llvm.mlir.constant("/ompscope/team-code-repeated.f90\00") : !llvm.array<33 x i8> loc(#loc8)
    llvm.return %0 : !llvm.array<33 x i8> loc(#loc8)
  } loc(#loc8)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX7ac5a10db5bd2b8c094c0e7d022fdc39 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputDescriptor(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @main(%arg0: i32 loc("/ompscope/team-code-repeated.f90":14:1), %arg1: !llvm.ptr loc("/ompscope/team-code-repeated.f90":14:1), %arg2: !llvm.ptr loc("/ompscope/team-code-repeated.f90":14:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc15)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc15)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc15)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.return %0 : i32 loc(#loc15)
  } loc(#loc21)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/team-code-repeated.f90":0:0)
#loc1 = loc("/ompscope/team-code-repeated.f90":2:19)
#loc2 = loc("/ompscope/team-code-repeated.f90":2:14)
#loc3 = loc("/ompscope/team-code-repeated.f90":2:24)
#loc4 = loc("/ompscope/team-code-repeated.f90":1:1)
#loc5 = loc("/ompscope/team-code-repeated.f90":13:12)
#loc6 = loc("/ompscope/team-code-repeated.f90":2:31)
#loc7 = loc("/ompscope/team-code-repeated.f90":3:48)
#loc8 = loc("/ompscope/team-code-repeated.f90":13:3)
#loc9 = loc(unknown)
#loc10 = loc("/ompscope/team-code-repeated.f90":3:9)
#loc11 = loc("/ompscope/team-code-repeated.f90":5:5)
#loc12 = loc("/ompscope/team-code-repeated.f90":6:11)
#loc14 = loc("/ompscope/team-code-repeated.f90":11:5)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc16 = loc("sums"(#loc6))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 14, scopeLine = 14, subprogramFlags = Definition, type = #di_subroutine_type4>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_derived_type1>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioOutputDescriptor", linkageName = "_FortranAioOutputDescriptor", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type7>
#loc17 = loc(fused<#di_subprogram>[#loc4])
#loc18 = loc(fused<#di_subprogram1>[#loc8])
#loc19 = loc(fused<#di_subprogram2>[#loc15])
#loc20 = loc(fused<#di_subprogram3>[#loc15])
#loc21 = loc(fused<#di_subprogram4>[#loc15])
#loc22 = loc(fused<#di_subprogram5>[#loc10])
#loc23 = loc(fused<#di_subprogram6>[#loc8])
#loc24 = loc(fused<#di_subprogram7>[#loc5])
