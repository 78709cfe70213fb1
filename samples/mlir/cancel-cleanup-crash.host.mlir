#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"cancel-cleanup-crash.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"cancel-cleanup-crash.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_string_type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "", sizeInBits = 32, encoding = DW_ATE_ASCII>
#loc2 = loc("/ompscope/cancel-cleanup-crash.f90":3:19)
#loc3 = loc("/ompscope/cancel-cleanup-crash.f90":2:1)
#loc5 = loc("/ompscope/cancel-cleanup-crash.f90":5:3)
#loc14 = loc("/ompscope/cancel-cleanup-crash.f90":15:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "search", linkageName = "search_", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = Definition, type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "STRINGS", linkageName = "_QQmain", file = #di_file1, line = 10, scopeLine = 10, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "._QFsearchEtext1", file = #di_file, type = #di_basic_type1, flags = Artificial>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram1, name = "word", file = #di_file, line = 11, type = #di_string_type>
#loc15 = loc(fused<#di_subprogram>[#loc3])
#di_string_type1 = #llvm.di_string_type<tag = DW_TAG_string_type, name = "", stringLength = #di_local_variable, encoding = DW_ATE_ASCII>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "text", file = #di_file, line = 3, arg = 1, type = #di_string_type1>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram, name = "text", file = #di_file, line = 3, type = #di_string_type1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @free(!llvm.ptr) loc(#loc1)
  llvm.func @malloc(i64) -> !llvm.ptr loc(#loc2)
  omp.private {type = private} @_QFsearchEtext_private_boxchar_c8xU : !llvm.struct<(ptr, i64)> init {
  ^bb0(%arg0: !llvm.struct<(ptr, i64)> loc("/ompscope/cancel-cleanup-crash.f90":3:19), %arg1: !llvm.struct<(ptr, i64)> loc("/ompscope/cancel-cleanup-crash.f90":3:19)):
    %0 = llvm.extractvalue %arg0[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %1 = llvm.extractvalue %arg0[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %3 = llvm.mul %2, %1 : i64 loc(#loc2)
    %4 = llvm.mlir.constant(0 : i64) : i64 loc(#loc2)
    %5 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %6 = llvm.icmp "sgt" %3, %4 : i64 loc(#loc2)
    %7 = llvm.select %6, %3, %5 : i1, i64 loc(#loc2)
    %8 = llvm.call @malloc(%7) {bindc_name = "", in_type = !fir.char<1,?>, uniq_name = ""} : (i64) -> !llvm.ptr loc(#loc2)
    %9 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc2)
    %10 = llvm.insertvalue %8, %9[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %11 = llvm.insertvalue %1, %10[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    omp.yield(%11 : !llvm.struct<(ptr, i64)>) loc(#loc2)
  } dealloc {
  ^bb0(%arg0: !llvm.struct<(ptr, i64)> loc("/ompscope/cancel-cleanup-crash.f90":3:19)):
    %0 = llvm.extractvalue %arg0[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %1 = llvm.extractvalue %arg0[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    llvm.call @free(%0) : (!llvm.ptr) -> () loc(#loc2)
    omp.yield loc(#loc2)
  } loc(#loc2)
  llvm.func @search_(%arg0: !llvm.ptr {fir.bindc_name = "text", llvm.noalias} loc(fused<#di_subprogram>[#loc3]), %arg1: i64 loc(fused<#di_subprogram>[#loc3])) attributes {fir.internal_name = "_QPsearch", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc15)
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, i64)>  loc(#loc15)
    %2 = llvm.insertvalue %arg1, %1[1] : !llvm.struct<(ptr, i64)>  loc(#loc15)
    %3 = llvm.mlir.constant(0 : index) : i64 loc(#loc1)
    %4 = llvm.mlir.constant(32 : i8) : i8 loc(#loc1)
    %5 = llvm.mlir.constant(1 : index) : i64 loc(#loc1)
    %6 = llvm.mlir.constant(4 : index) : i64 loc(#loc1)
    %7 = llvm.extractvalue %2[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %8 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    llvm.intr.dbg.value #di_local_variable = %8 : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable2 = %7 : !llvm.ptr loc(#loc2)
    %9 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc2)
    %10 = llvm.insertvalue %7, %9[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %11 = llvm.insertvalue %8, %10[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    omp.parallel private(@_QFsearchEtext_private_boxchar_c8xU %11 -> %arg2 : !llvm.struct<(ptr, i64)>) {
      %12 = llvm.extractvalue %arg2[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
      %13 = llvm.extractvalue %arg2[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
      llvm.intr.dbg.value #di_local_variable = %13 : i64 loc(#loc2)
      llvm.intr.dbg.declare #di_local_variable3 = %12 : !llvm.ptr loc(#loc2)
      %14 = llvm.mlir.addressof @_QQclX70656172 : !llvm.ptr loc(#loc5)
      %15 = llvm.icmp "slt" %13, %6 : i64 loc(#loc5)
      %16 = llvm.select %15, %13, %6 : i1, i64 loc(#loc5)
      "llvm.intr.memmove"(%12, %14, %16) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> () loc(#loc5)
      %17 = llvm.sub %13, %5 : i64 loc(#loc5)
      %18 = llvm.mlir.undef : !llvm.array<1 x i8> loc(#loc5)
      %19 = llvm.insertvalue %4, %18[0] : !llvm.array<1 x i8>  loc(#loc5)
      %20 = llvm.sub %17, %16 : i64 loc(#loc5)
      %21 = llvm.add %20, %5 : i64 loc(#loc5)
      llvm.br ^bb1(%16, %21 : i64, i64) loc(#loc5)
    ^bb1(%22: i64 loc("/ompscope/cancel-cleanup-crash.f90":5:3), %23: i64 loc("/ompscope/cancel-cleanup-crash.f90":5:3)):  // 2 preds: ^bb0, ^bb2
      %24 = llvm.icmp "sgt" %23, %3 : i64 loc(#loc5)
      llvm.cond_br %24, ^bb2, ^bb3 loc(#loc5)
    ^bb2:  // pred: ^bb1
      %25 = llvm.getelementptr %12[%22] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<1 x i8> loc(#loc5)
      llvm.store %19, %25 : !llvm.array<1 x i8>, !llvm.ptr loc(#loc5)
      %26 = llvm.add %22, %5 overflow<nsw> : i64 loc(#loc5)
      %27 = llvm.sub %23, %5 : i64 loc(#loc5)
      llvm.br ^bb1(%26, %27 : i64, i64) loc(#loc5)
    ^bb3:  // pred: ^bb1
      omp.cancel cancellation_construct_type(parallel) loc(#loc6)
      omp.terminator loc(#loc4)
    } loc(#loc4)
    llvm.return loc(#loc7)
  } loc(#loc15)
  llvm.func @_QQmain() attributes {fir.bindc_name = "STRINGS", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
    %1 = llvm.alloca %0 x !llvm.array<4 x i8> {bindc_name = "word"} : (i64) -> !llvm.ptr loc(#loc9)
    %2 = llvm.mlir.constant(14 : i32) : i32 loc(#loc10)
    %3 = llvm.mlir.constant(6 : i32) : i32 loc(#loc10)
    %4 = llvm.mlir.constant(4 : index) : i64 loc(#loc1)
    %5 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc9)
    %6 = llvm.mlir.addressof @_QQclX706C756D : !llvm.ptr loc(#loc11)
    "llvm.intr.memmove"(%1, %6, %4) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> () loc(#loc11)
    %7 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc12)
    %8 = llvm.insertvalue %1, %7[0] : !llvm.struct<(ptr, i64)>  loc(#loc12)
    %9 = llvm.insertvalue %4, %8[1] : !llvm.struct<(ptr, i64)>  loc(#loc12)
    %10 = llvm.extractvalue %9[0] : !llvm.struct<(ptr, i64)>  loc(#loc12)
    %11 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, i64)>  loc(#loc12)
    llvm.call @search_(%10, %11) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i64) -> () loc(#loc12)
    %12 = llvm.mlir.addressof @_QQclX8dd45575a6e0ee1ed5f1fba3772b58e9 : !llvm.ptr loc(#loc10)
    %13 = llvm.call @_FortranAioBeginExternalListOutput(%3, %12, %2) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc10)
    %14 = llvm.call @_FortranAioOutputAscii(%13, %1, %4) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64) -> i1 loc(#loc13)
    %15 = llvm.call @_FortranAioEndIoStatement(%13) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc10)
    llvm.return loc(#loc14)
  } loc(#loc16)
  llvm.mlir.global linkonce constant @_QQclX70656172() comdat(@__llvm_comdat::@_QQclX70656172) {addr_space = 0 : i32} : !llvm.array<4 x i8> {
    %0 = llvm.mlir.constant("pear") : !llvm.array<4 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<4 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX70656172 any loc(#loc)
    llvm.comdat_selector @_QQclX706C756D any loc(#loc)
    llvm.comdat_selector @_QQclX8dd45575a6e0ee1ed5f1fba3772b58e9 any loc(#loc)
  } loc(#loc)
  llvm.mlir.global linkonce constant @_QQclX706C756D() comdat(@__llvm_comdat::@_QQclX706C756D) {addr_space = 0 : i32} : !llvm.array<4 x i8> {
    %0 = llvm.mlir.constant("plum") : !llvm.array<4 x i8> loc(#loc11)
    llvm.return %0 : !llvm.array<4 x i8> loc(#loc11)
  } loc(#loc11)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.mlir.global linkonce constant @_QQclX8dd45575a6e0ee1ed5f1fba3772b58e9() comdat(@__llvm_comdat::@_QQclX8dd45575a6e0ee1ed5f1fba3772b58e9) {addr_space = 0 : i32} : !llvm.array<35 x i8> {
    %0 = llvm.mlir.constant("/ompscope/cancel-cleanup-crash.f90\00") : !llvm.array<35 x i8> loc(#loc10)
    llvm.return %0 : !llvm.array<35 x i8> loc(#loc10)
  } loc(#loc10)
  llvm.func @_FortranAioOutputAscii(!llvm.ptr, !llvm.ptr, i64) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @main(%arg0: i32 loc("/ompscope/cancel-cleanup-crash.f90":15:1), %arg1: !llvm.ptr loc("/ompscope/cancel-cleanup-crash.f90":15:1), %arg2: !llvm.ptr loc("/ompscope/cancel-cleanup-crash.f90":15:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc21)
} loc(#loc)
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/cancel-cleanup-crash.f90":0:0)
#loc1 = loc(unknown)
#loc4 = loc("/ompscope/cancel-cleanup-crash.f90":4:9)
#loc6 = loc("/ompscope/cancel-cleanup-crash.f90":6:9)
#loc7 = loc("/ompscope/cancel-cleanup-crash.f90":8:1)
#loc8 = loc("/ompscope/cancel-cleanup-crash.f90":10:1)
#loc9 = loc("/ompscope/cancel-cleanup-crash.f90":11:19)
#loc10 = loc("/ompscope/cancel-cleanup-crash.f90":14:3)
#loc11 = loc("/ompscope/cancel-cleanup-crash.f90":12:3)
#loc12 = loc("/ompscope/cancel-cleanup-crash.f90":13:3)
#loc13 = loc("/ompscope/cancel-cleanup-crash.f90":14:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type2, sizeInBits = 64>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type2, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type2>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputAscii", linkageName = "_FortranAioOutputAscii", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 15, scopeLine = 15, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type2, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type7>
#loc16 = loc(fused<#di_subprogram1>[#loc8])
#loc17 = loc(fused<#di_subprogram2>[#loc13])
#loc18 = loc(fused<#di_subprogram3>[#loc10])
#loc19 = loc(fused<#di_subprogram4>[#loc14])
#loc20 = loc(fused<#di_subprogram5>[#loc14])
#loc21 = loc(fused<#di_subprogram6>[#loc14])
#loc22 = loc(fused<#di_subprogram7>[#loc10])
