#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"implied-do-shared.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"implied-do-shared.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_string_type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "", sizeInBits = 48, encoding = DW_ATE_ASCII>
#loc8 = loc("/ompscope/implied-do-shared.f90":7:3)
#loc11 = loc("/ompscope/implied-do-shared.f90":10:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "IMPLIED", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 4, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "line", file = #di_file, line = 3, type = #di_string_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEline_private_c8x6 : !llvm.array<6 x i8> loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "IMPLIED", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x !llvm.array<6 x i8> {bindc_name = "line"} : (i64) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(0 : index) : i64 loc(#loc4)
    %5 = llvm.mlir.constant(3 : index) : i64 loc(#loc4)
    %6 = llvm.mlir.constant(9 : i32) : i32 loc(#loc5)
    %7 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %8 = llvm.mlir.constant(1 : index) : i64 loc(#loc4)
    %9 = llvm.mlir.constant(7 : i32) : i32 loc(#loc4)
    %10 = llvm.mlir.constant(0 : i64) : i64 loc(#loc4)
    %11 = llvm.mlir.constant(5 : index) : i64 loc(#loc4)
    %12 = llvm.mlir.constant(77 : i32) : i32 loc(#loc6)
    %13 = llvm.mlir.constant(6 : index) : i64 loc(#loc4)
    %14 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc3)
    %15 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc1)
    llvm.store %12, %3 : i32, !llvm.ptr loc(#loc6)
    omp.parallel private(@_QFEline_private_c8x6 %1 -> %arg0 : !llvm.ptr) {
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc1)
      %21 = llvm.mlir.addressof @_QQclX2833693229 : !llvm.ptr loc(#loc8)
      %22 = llvm.mlir.zero : !llvm.ptr loc(#loc8)
      %23 = llvm.inttoptr %10 : i64 to !llvm.ptr loc(#loc8)
      %24 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F696D706C6965642D646F2D7368617265642E66393000 : !llvm.ptr loc(#loc8)
      %25 = llvm.call @_FortranAioBeginInternalFormattedOutput(%arg0, %13, %21, %11, %22, %23, %10, %24, %9) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i64, !llvm.ptr, i64, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i32) -> !llvm.ptr loc(#loc8)
      llvm.br ^bb1(%8, %5 : i64, i64) loc(#loc8)
    ^bb1(%26: i64 loc("/ompscope/implied-do-shared.f90":7:3), %27: i64 loc("/ompscope/implied-do-shared.f90":7:3)):  // 2 preds: ^bb0, ^bb2
      %28 = llvm.icmp "sgt" %27, %4 : i64 loc(#loc8)
      llvm.cond_br %28, ^bb2, ^bb3 loc(#loc8)
    ^bb2:  // pred: ^bb1
      %29 = llvm.trunc %26 : i64 to i32 loc(#loc8)
      llvm.store %29, %3 : i32, !llvm.ptr loc(#loc8)
      %30 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc9)
      %31 = llvm.call @_FortranAioOutputInteger32(%25, %30) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc9)
      %32 = llvm.add %26, %8 overflow<nsw> : i64 loc(#loc8)
      %33 = llvm.sub %27, %8 : i64 loc(#loc8)
      llvm.br ^bb1(%32, %33 : i64, i64) loc(#loc8)
    ^bb3:  // pred: ^bb1
      %34 = llvm.trunc %26 : i64 to i32 loc(#loc8)
      llvm.store %34, %3 : i32, !llvm.ptr loc(#loc8)
      %35 = llvm.call @_FortranAioEndIoStatement(%25) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc8)
      omp.terminator loc(#loc7)
    } loc(#loc7)
    %16 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F696D706C6965642D646F2D7368617265642E66393000 : !llvm.ptr loc(#loc5)
    %17 = llvm.call @_FortranAioBeginExternalListOutput(%7, %16, %6) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc5)
    %18 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc10)
    %19 = llvm.call @_FortranAioOutputInteger32(%17, %18) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc10)
    %20 = llvm.call @_FortranAioEndIoStatement(%17) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc5)
    llvm.return loc(#loc11)
  } loc(#loc12)
  llvm.func @_FortranAioBeginInternalFormattedOutput(!llvm.ptr, i64, !llvm.ptr, i64, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.mlir.global linkonce constant @_QQclX2833693229() comdat(@__llvm_comdat::@_QQclX2833693229) {addr_space = 0 : i32} : !llvm.array<5 x i8> {
    %0 = llvm.mlir.constant("(3i2)") : !llvm.array<5 x i8> loc(#loc8)
    llvm.return %0 : !llvm.array<5 x i8> loc(#loc8)
  } loc(#loc8)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2833693229 any loc(#loc)
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F696D706C6965642D646F2D7368617265642E66393000 any loc(#loc)
  } loc(#loc)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F696D706C6965642D646F2D7368617265642E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F696D706C6965642D646F2D7368617265642E66393000) {addr_space = 0 : i32} : !llvm.array<32 x i8> {
    %0 = llvm.mlir.constant("/ompscope/implied-do-shared.f90\00") : !llvm.array<32 x i8> loc(#loc8)
    llvm.return %0 : !llvm.array<32 x i8> loc(#loc8)
  } loc(#loc8)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc13)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @main(%arg0: i32 loc("/ompscope/implied-do-shared.f90":10:1), %arg1: !llvm.ptr loc("/ompscope/implied-do-shared.f90":10:1), %arg2: !llvm.ptr loc("/ompscope/implied-do-shared.f90":10:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc11)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc11)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc11)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc11)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc11)
    llvm.return %0 : i32 loc(#loc11)
  } loc(#loc17)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/implied-do-shared.f90":0:0)
#loc1 = loc("/ompscope/implied-do-shared.f90":3:19)
#loc2 = loc("/ompscope/implied-do-shared.f90":1:1)
#loc3 = loc("/ompscope/implied-do-shared.f90":4:14)
#loc4 = loc(unknown)
#loc5 = loc("/ompscope/implied-do-shared.f90":9:3)
#loc6 = loc("/ompscope/implied-do-shared.f90":5:3)
#loc7 = loc("/ompscope/implied-do-shared.f90":6:9)
#loc9 = loc("/ompscope/implied-do-shared.f90":7:26)
#loc10 = loc("/ompscope/implied-do-shared.f90":9:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 7, scopeLine = 7, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 7, scopeLine = 7, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 10, scopeLine = 10, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type1, #di_basic_type2, #di_basic_type1, #di_basic_type2, #di_derived_type1, #di_basic_type, #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginInternalFormattedOutput", linkageName = "_FortranAioBeginInternalFormattedOutput", file = #di_file1, line = 7, scopeLine = 7, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type7>
#loc12 = loc(fused<#di_subprogram>[#loc2])
#loc13 = loc(fused<#di_subprogram1>[#loc9])
#loc14 = loc(fused<#di_subprogram2>[#loc8])
#loc15 = loc(fused<#di_subprogram3>[#loc11])
#loc16 = loc(fused<#di_subprogram4>[#loc11])
#loc17 = loc(fused<#di_subprogram5>[#loc11])
#loc18 = loc(fused<#di_subprogram6>[#loc8])
#loc19 = loc(fused<#di_subprogram7>[#loc5])
