#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"gpu-ordered-ignored.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"gpu-ordered-ignored.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc14 = loc("/ompscope/gpu-ordered-ignored.f90":12:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 6 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "IN_ORDER", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_composite_type, #di_basic_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "next", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "queue", file = #di_file, line = 2, type = #di_composite_type>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_682feb556f8e2a9f__QQmain_l4", linkageName = "__omp_offloading_deadf17e_682feb556f8e2a9f__QQmain_l4", file = #di_file1, line = 4, scopeLine = 4, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type5>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram5, name = "next", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram5, name = "queue", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram5, name = "i", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "IN_ORDER", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %3 = llvm.alloca %2 x !llvm.array<6 x i32> {bindc_name = "queue"} : (i64) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %5 = llvm.alloca %4 x i32 {bindc_name = "next"} : (i64) -> !llvm.ptr loc(#loc5)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %7 = llvm.alloca %6 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %8 = llvm.mlir.constant(5 : index) : i64 loc(#loc6)
    %9 = llvm.mlir.constant(11 : i32) : i32 loc(#loc7)
    %10 = llvm.mlir.constant(6 : i32) : i32 loc(#loc7)
    %11 = llvm.mlir.constant(0 : index) : i64 loc(#loc6)
    %12 = llvm.mlir.constant(1 : index) : i64 loc(#loc6)
    %13 = llvm.mlir.constant(0 : i32) : i32 loc(#loc8)
    %14 = llvm.mlir.constant(6 : index) : i64 loc(#loc4)
    %15 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %7 : !llvm.ptr loc(#loc1)
    %16 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    llvm.intr.dbg.declare #di_local_variable1 = %5 : !llvm.ptr loc(#loc5)
    %17 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable2 = %3 : !llvm.ptr loc(#loc4)
    llvm.store %13, %5 : i32, !llvm.ptr loc(#loc8)
    %18 = omp.map.info var_ptr(%5 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "next"} loc(#loc15)
    %19 = omp.map.bounds lower_bound(%11 : i64) upper_bound(%8 : i64) extent(%14 : i64) stride(%12 : i64) start_idx(%12 : i64) loc(#loc6)
    %20 = omp.map.info var_ptr(%3 : !llvm.ptr, !llvm.array<6 x i32>) map_clauses(from) capture(ByRef) bounds(%19) -> !llvm.ptr {name = "queue"} loc(#loc16)
    %21 = omp.map.info var_ptr(%7 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc8)
    omp.target map_entries(%18 -> %arg0, %20 -> %arg1, %21 -> %arg2 : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %50 = llvm.mlir.constant(6 : i32) : i32 loc(#loc10)
      %51 = llvm.mlir.constant(1 : i32) : i32 loc(#loc10)
      %52 = llvm.mlir.constant(6 : index) : i64 loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable3 = %arg0 : !llvm.ptr loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable4 = %arg1 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable5 = %arg2 : !llvm.ptr loc(#loc1)
      omp.parallel {
        omp.wsloop ordered(0) private(@_QFEi_private_i32 %arg2 -> %arg3 : !llvm.ptr) {
          omp.loop_nest (%arg4) : i32 = (%51) to (%50) inclusive step (%51) {
            llvm.intr.dbg.declare #di_local_variable5 = %arg3 : !llvm.ptr loc(#loc1)
            llvm.store %arg4, %arg3 : i32, !llvm.ptr loc(#loc9)
            omp.ordered.region {
              %53 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc12)
              %54 = llvm.add %53, %51 : i32 loc(#loc12)
              llvm.store %54, %arg0 : i32, !llvm.ptr loc(#loc12)
              %55 = llvm.load %arg3 : !llvm.ptr -> i32 loc(#loc13)
              %56 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc13)
              %57 = llvm.sext %56 : i32 to i64 loc(#loc13)
              %58 = llvm.mlir.constant(1 : i64) : i64 loc(#loc13)
              %59 = llvm.mlir.constant(0 : i64) : i64 loc(#loc13)
              %60 = llvm.sub %57, %58 overflow<nsw> : i64 loc(#loc13)
              %61 = llvm.mul %60, %58 overflow<nsw> : i64 loc(#loc13)
              %62 = llvm.mul %61, %58 overflow<nsw> : i64 loc(#loc13)
              %63 = llvm.add %62, %59 overflow<nsw> : i64 loc(#loc13)
              %64 = llvm.mul %58, %52 overflow<nsw> : i64 loc(#loc13)
              %65 = llvm.getelementptr %arg1[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc13)
              llvm.store %55, %65 : i32, !llvm.ptr loc(#loc13)
              omp.terminator loc(#loc11)
            } loc(#loc11)
            omp.yield loc(#loc9)
          } loc(#loc9)
        } loc(#loc9)
        omp.terminator loc(#loc9)
      } loc(#loc9)
      omp.terminator loc(#loc9)
    } loc(#loc22)
    %22 = llvm.mlir.addressof @_QQclX8c8d8968dd012db5dd57fcd4bd989049 : !llvm.ptr loc(#loc7)
    %23 = llvm.call @_FortranAioBeginExternalListOutput(%10, %22, %9) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc7)
    %24 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %25 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %26 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %27 = llvm.insertvalue %25, %26[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %28 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %29 = llvm.insertvalue %28, %27[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %30 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %31 = llvm.trunc %30 : i32 to i8 loc(#loc3)
    %32 = llvm.insertvalue %31, %29[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %33 = llvm.trunc %24 : i32 to i8 loc(#loc3)
    %34 = llvm.insertvalue %33, %32[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %35 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %36 = llvm.trunc %35 : i32 to i8 loc(#loc3)
    %37 = llvm.insertvalue %36, %34[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %38 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %39 = llvm.trunc %38 : i32 to i8 loc(#loc3)
    %40 = llvm.insertvalue %39, %37[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %41 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %42 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %43 = llvm.insertvalue %42, %40[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %44 = llvm.insertvalue %14, %43[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %45 = llvm.insertvalue %25, %44[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %46 = llvm.mul %25, %14 : i64 loc(#loc3)
    %47 = llvm.insertvalue %3, %45[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %47, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %48 = llvm.call @_FortranAioOutputDescriptor(%23, %1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> i1 loc(#loc3)
    %49 = llvm.call @_FortranAioEndIoStatement(%23) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc7)
    llvm.return loc(#loc14)
  } loc(#loc17)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.mlir.global linkonce constant @_QQclX8c8d8968dd012db5dd57fcd4bd989049() comdat(@__llvm_comdat::@_QQclX8c8d8968dd012db5dd57fcd4bd989049) {addr_space = 0 : i32} : !llvm.array<34 x i8> {
    %0 = llvm.mlir.constant("/ompscope/gpu-ordered-ignored.f90\00") : !llvm.array<34 x i8> loc(#loc7)
    llvm.return %0 : !llvm.array<34 x i8> loc(#loc7)
  } loc(#loc7)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX8c8d8968dd012db5dd57fcd4bd989049 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputDescriptor(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @main(%arg0: i32 loc("/ompscope/gpu-ordered-ignored.f90":12:1), %arg1: !llvm.ptr loc("/ompscope/gpu-ordered-ignored.f90":12:1), %arg2: !llvm.ptr loc("/ompscope/gpu-ordered-ignored.f90":12:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc21)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/gpu-ordered-ignored.f90":0:0)
#loc1 = loc("/ompscope/gpu-ordered-ignored.f90":2:14)
#loc2 = loc("/ompscope/gpu-ordered-ignored.f90":1:1)
#loc3 = loc("/ompscope/gpu-ordered-ignored.f90":11:12)
#loc4 = loc("/ompscope/gpu-ordered-ignored.f90":2:23)
#loc5 = loc("/ompscope/gpu-ordered-ignored.f90":2:17)
#loc6 = loc("/ompscope/gpu-ordered-ignored.f90":4:54)
#loc7 = loc("/ompscope/gpu-ordered-ignored.f90":11:3)
#loc8 = loc("/ompscope/gpu-ordered-ignored.f90":3:3)
#loc9 = loc("/ompscope/gpu-ordered-ignored.f90":4:9)
#loc10 = loc(unknown)
#loc11 = loc("/ompscope/gpu-ordered-ignored.f90":6:11)
#loc12 = loc("/ompscope/gpu-ordered-ignored.f90":7:5)
#loc13 = loc("/ompscope/gpu-ordered-ignored.f90":8:5)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc15 = loc("next"(#loc5))
#loc16 = loc("queue"(#loc4))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 12, scopeLine = 12, subprogramFlags = Definition, type = #di_subroutine_type4>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_derived_type1>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioOutputDescriptor", linkageName = "_FortranAioOutputDescriptor", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type7>
#loc17 = loc(fused<#di_subprogram>[#loc2])
#loc18 = loc(fused<#di_subprogram1>[#loc7])
#loc19 = loc(fused<#di_subprogram2>[#loc14])
#loc20 = loc(fused<#di_subprogram3>[#loc14])
#loc21 = loc(fused<#di_subprogram4>[#loc14])
#loc22 = loc(fused<#di_subprogram5>[#loc9])
#loc23 = loc(fused<#di_subprogram6>[#loc7])
#loc24 = loc(fused<#di_subprogram7>[#loc3])
