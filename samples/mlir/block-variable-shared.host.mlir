#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"block-variable-shared.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"block-variable-shared.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc9 = loc("/ompscope/block-variable-shared.f90":7:3)
#loc14 = loc("/ompscope/block-variable-shared.f90":12:13)
#loc17 = loc("/ompscope/block-variable-shared.f90":20:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "LOCAL", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "total", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "square", file = #di_file, line = 9, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "LOCAL", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 {bindc_name = "total"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(0 : index) : i64 loc(#loc4)
    %5 = llvm.mlir.constant(20 : index) : i64 loc(#loc4)
    %6 = llvm.mlir.constant(19 : i32) : i32 loc(#loc5)
    %7 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %8 = llvm.mlir.constant(1 : index) : i64 loc(#loc4)
    %9 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc3)
    %11 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc2)
    llvm.store %9, %1 : i32, !llvm.ptr loc(#loc6)
    omp.parallel {
      %17 = llvm.mlir.constant(1 : i64) : i64 loc(#loc8)
      %18 = llvm.alloca %17 x i32 {bindc_name = "square"} : (i64) -> !llvm.ptr loc(#loc8)
      %19 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
      %20 = llvm.alloca %19 x i32 {bindc_name = "i", pinned} : (i64) -> !llvm.ptr loc(#loc9)
      %21 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
      llvm.intr.dbg.declare #di_local_variable = %20 : !llvm.ptr loc(#loc9)
      omp.single {
        %22 = llvm.trunc %8 : i64 to i32 loc(#loc9)
        llvm.br ^bb1(%22, %5 : i32, i64) loc(#loc9)
      ^bb1(%23: i32 loc("/ompscope/block-variable-shared.f90":7:3), %24: i64 loc("/ompscope/block-variable-shared.f90":7:3)):  // 2 preds: ^bb0, ^bb2
        %25 = llvm.icmp "sgt" %24, %4 : i64 loc(#loc9)
        llvm.cond_br %25, ^bb2, ^bb3 loc(#loc9)
      ^bb2:  // pred: ^bb1
        %26 = llvm.intr.stacksave : !llvm.ptr loc(#loc9)
        llvm.store %23, %20 : i32, !llvm.ptr loc(#loc9)
        %27 = llvm.intr.stacksave : !llvm.ptr loc(#loc11)
        %28 = llvm.mlir.constant(1 : i64) : i64 loc(#loc8)
        llvm.intr.dbg.declare #di_local_variable2 = %18 : !llvm.ptr loc(#loc8)
        %29 = llvm.load %20 : !llvm.ptr -> i32 loc(#loc12)
        %30 = llvm.mul %29, %29 : i32 loc(#loc12)
        llvm.store %30, %18 : i32, !llvm.ptr loc(#loc12)
        omp.task {
          %34 = llvm.load %18 : !llvm.ptr -> i32 loc(#loc14)
          omp.atomic.update memory_order(relaxed) %1 : !llvm.ptr {
          ^bb0(%arg0: i32 loc("/ompscope/block-variable-shared.f90":12:13)):
            %35 = llvm.add %arg0, %34 : i32 loc(#loc14)
            omp.yield(%35 : i32) loc(#loc14)
          } {atomic_control = #omp.atomic_control<>} loc(#loc14)
          omp.terminator loc(#loc13)
        } loc(#loc13)
        llvm.intr.stackrestore %27 : !llvm.ptr loc(#loc15)
        %31 = llvm.load %20 : !llvm.ptr -> i32 loc(#loc15)
        %32 = llvm.add %31, %22 overflow<nsw> : i32 loc(#loc15)
        llvm.intr.stackrestore %26 : !llvm.ptr loc(#loc9)
        %33 = llvm.sub %24, %8 : i64 loc(#loc9)
        llvm.br ^bb1(%32, %33 : i32, i64) loc(#loc9)
      ^bb3:  // pred: ^bb1
        llvm.store %23, %20 : i32, !llvm.ptr loc(#loc15)
        omp.terminator loc(#loc10)
      } loc(#loc10)
      omp.terminator loc(#loc7)
    } loc(#loc7)
    %12 = llvm.mlir.addressof @_QQclXbc8ca153cb913257ced13aaa28d7ef3c : !llvm.ptr loc(#loc5)
    %13 = llvm.call @_FortranAioBeginExternalListOutput(%7, %12, %6) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc5)
    %14 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc16)
    %15 = llvm.call @_FortranAioOutputInteger32(%13, %14) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc16)
    %16 = llvm.call @_FortranAioEndIoStatement(%13) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc5)
    llvm.return loc(#loc17)
  } loc(#loc18)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.mlir.global linkonce constant @_QQclXbc8ca153cb913257ced13aaa28d7ef3c() comdat(@__llvm_comdat::@_QQclXbc8ca153cb913257ced13aaa28d7ef3c) {addr_space = 0 : i32} : !llvm.array<36 x i8> {
    %0 = llvm.mlir.constant("/ompscope/block-variable-shared.f90\00") : !llvm.array<36 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<36 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXbc8ca153cb913257ced13aaa28d7ef3c any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @main(%arg0: i32 loc("/ompscope/block-variable-shared.f90":20:1), %arg1: !llvm.ptr loc("/ompscope/block-variable-shared.f90":20:1), %arg2: !llvm.ptr loc("/ompscope/block-variable-shared.f90":20:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc17)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc17)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc17)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc17)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc17)
    llvm.return %0 : i32 loc(#loc17)
  } loc(#loc23)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/block-variable-shared.f90":0:0)
#loc1 = loc("/ompscope/block-variable-shared.f90":1:1)
#loc2 = loc("/ompscope/block-variable-shared.f90":3:14)
#loc3 = loc("/ompscope/block-variable-shared.f90":3:21)
#loc4 = loc(unknown)
#loc5 = loc("/ompscope/block-variable-shared.f90":19:3)
#loc6 = loc("/ompscope/block-variable-shared.f90":4:3)
#loc7 = loc("/ompscope/block-variable-shared.f90":5:9)
#loc8 = loc("/ompscope/block-variable-shared.f90":9:18)
#loc10 = loc("/ompscope/block-variable-shared.f90":6:9)
#loc11 = loc("/ompscope/block-variable-shared.f90":8:5)
#loc12 = loc("/ompscope/block-variable-shared.f90":10:7)
#loc13 = loc("/ompscope/block-variable-shared.f90":11:13)
#loc15 = loc("/ompscope/block-variable-shared.f90":15:5)
#loc16 = loc("/ompscope/block-variable-shared.f90":19:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 19, scopeLine = 19, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 19, scopeLine = 19, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 20, scopeLine = 20, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 20, scopeLine = 20, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 20, scopeLine = 20, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 19, scopeLine = 19, type = #di_subroutine_type6>
#loc18 = loc(fused<#di_subprogram>[#loc1])
#loc19 = loc(fused<#di_subprogram1>[#loc16])
#loc20 = loc(fused<#di_subprogram2>[#loc5])
#loc21 = loc(fused<#di_subprogram3>[#loc17])
#loc22 = loc(fused<#di_subprogram4>[#loc17])
#loc23 = loc(fused<#di_subprogram5>[#loc17])
#loc24 = loc(fused<#di_subprogram6>[#loc5])
