#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"sections-nowait-barrier.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"sections-nowait-barrier.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc15 = loc("/ompscope/sections-nowait-barrier.f90":17:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "HANDSHAKE", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "heard", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "passed", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "tries", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "HANDSHAKE", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 {bindc_name = "tries"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %3 = llvm.alloca %2 x i32 {bindc_name = "passed"} : (i64) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %5 = llvm.alloca %4 x i32 {bindc_name = "heard"} : (i64) -> !llvm.ptr loc(#loc4)
    %6 = llvm.mlir.constant(1000000000 : i32) : i32 loc(#loc5)
    %7 = llvm.mlir.constant(16 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(6 : i32) : i32 loc(#loc6)
    %9 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %10 = llvm.mlir.constant(2 : i32) : i32 loc(#loc7)
    %11 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %12 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable = %5 : !llvm.ptr loc(#loc4)
    %13 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable1 = %3 : !llvm.ptr loc(#loc3)
    %14 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable2 = %1 : !llvm.ptr loc(#loc2)
    llvm.store %11, %3 : i32, !llvm.ptr loc(#loc7)
    omp.parallel num_threads(%10 : i32) {
      %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
      %21 = llvm.alloca %20 x i32 {bindc_name = "heard", pinned} : (i64) -> !llvm.ptr loc(#loc4)
      %22 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
      %23 = llvm.alloca %22 x i32 {bindc_name = "tries", pinned} : (i64) -> !llvm.ptr loc(#loc9)
      %24 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
      %25 = llvm.alloca %24 x i32 {pinned} : (i64) -> !llvm.ptr loc(#loc9)
      %26 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
      %27 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
      llvm.intr.dbg.declare #di_local_variable2 = %23 : !llvm.ptr loc(#loc9)
      %28 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable = %21 : !llvm.ptr loc(#loc4)
      omp.sections nowait {
        omp.section {
          llvm.store %6, %25 : i32, !llvm.ptr loc(#loc9)
          llvm.store %9, %23 : i32, !llvm.ptr loc(#loc9)
          llvm.br ^bb1 loc(#loc9)
        ^bb1:  // 2 preds: ^bb0, ^bb3
          %29 = llvm.load %25 : !llvm.ptr -> i32 loc(#loc9)
          %30 = llvm.icmp "sgt" %29, %11 : i32 loc(#loc9)
          llvm.cond_br %30, ^bb2, ^bb4 loc(#loc9)
        ^bb2:  // pred: ^bb1
          omp.atomic.read %21 = %3 memory_order(relaxed) : !llvm.ptr, !llvm.ptr, i32 loc(#loc10)
          %31 = llvm.load %21 : !llvm.ptr -> i32 loc(#loc11)
          %32 = llvm.icmp "eq" %31, %9 : i32 loc(#loc11)
          llvm.cond_br %32, ^bb4, ^bb3 loc(#loc11)
        ^bb3:  // pred: ^bb2
          %33 = llvm.load %25 : !llvm.ptr -> i32 loc(#loc12)
          %34 = llvm.sub %33, %9 : i32 loc(#loc12)
          llvm.store %34, %25 : i32, !llvm.ptr loc(#loc12)
          %35 = llvm.load %23 : !llvm.ptr -> i32 loc(#loc12)
          %36 = llvm.add %35, %9 overflow<nsw> : i32 loc(#loc12)
          llvm.store %36, %23 : i32, !llvm.ptr loc(#loc12)
          llvm.br ^bb1 loc(#loc12)
        ^bb4:  // 2 preds: ^bb1, ^bb2
          %37 = llvm.load %21 : !llvm.ptr -> i32 loc(#loc4)
          llvm.store %37, %5 : i32, !llvm.ptr loc(#loc4)
          omp.terminator loc(#loc7)
        } loc(#loc7)
        omp.terminator loc(#loc7)
      } loc(#loc7)
      omp.barrier loc(#loc7)
      omp.atomic.write %3 = %9 memory_order(relaxed) : !llvm.ptr, i32 loc(#loc13)
      omp.terminator loc(#loc8)
    } loc(#loc8)
    %15 = llvm.mlir.addressof @_QQclX266f11a9b6d57e4ac1704a47f51911af : !llvm.ptr loc(#loc6)
    %16 = llvm.call @_FortranAioBeginExternalListOutput(%8, %15, %7) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc6)
    %17 = llvm.load %5 : !llvm.ptr -> i32 loc(#loc14)
    %18 = llvm.call @_FortranAioOutputInteger32(%16, %17) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc14)
    %19 = llvm.call @_FortranAioEndIoStatement(%16) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc6)
    llvm.return loc(#loc15)
  } loc(#loc16)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.mlir.global linkonce constant @_QQclX266f11a9b6d57e4ac1704a47f51911af() comdat(@__llvm_comdat::@_QQclX266f11a9b6d57e4ac1704a47f51911af) {addr_space = 0 : i32} : !llvm.array<38 x i8> {
    %0 = llvm.mlir.constant("/ompscope/sections-nowait-barrier.f90\00") : !llvm.array<38 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<38 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX266f11a9b6d57e4ac1704a47f51911af any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @main(%arg0: i32 loc("/ompscope/sections-nowait-barrier.f90":17:1), %arg1: !llvm.ptr loc("/ompscope/sections-nowait-barrier.f90":17:1), %arg2: !llvm.ptr loc("/ompscope/sections-nowait-barrier.f90":17:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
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
#loc = loc("/ompscope/sections-nowait-barrier.f90":0:0)
#loc1 = loc("/ompscope/sections-nowait-barrier.f90":1:1)
#loc2 = loc("/ompscope/sections-nowait-barrier.f90":3:29)
#loc3 = loc("/ompscope/sections-nowait-barrier.f90":3:21)
#loc4 = loc("/ompscope/sections-nowait-barrier.f90":3:14)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/sections-nowait-barrier.f90":16:3)
#loc7 = loc("/ompscope/sections-nowait-barrier.f90":4:3)
#loc8 = loc("/ompscope/sections-nowait-barrier.f90":5:9)
#loc9 = loc("/ompscope/sections-nowait-barrier.f90":7:3)
#loc10 = loc("/ompscope/sections-nowait-barrier.f90":8:11)
#loc11 = loc("/ompscope/sections-nowait-barrier.f90":10:5)
#loc12 = loc("/ompscope/sections-nowait-barrier.f90":10:21)
#loc13 = loc("/ompscope/sections-nowait-barrier.f90":13:9)
#loc14 = loc("/ompscope/sections-nowait-barrier.f90":16:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 17, scopeLine = 17, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type6>
#loc16 = loc(fused<#di_subprogram>[#loc1])
#loc17 = loc(fused<#di_subprogram1>[#loc14])
#loc18 = loc(fused<#di_subprogram2>[#loc6])
#loc19 = loc(fused<#di_subprogram3>[#loc15])
#loc20 = loc(fused<#di_subprogram4>[#loc15])
#loc21 = loc(fused<#di_subprogram5>[#loc15])
#loc22 = loc(fused<#di_subprogram6>[#loc6])
