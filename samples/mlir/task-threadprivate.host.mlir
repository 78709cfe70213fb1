#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"task-threadprivate.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"task-threadprivate.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc17 = loc("/ompscope/task-threadprivate.f90":23:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "WHOSE", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "mine", linkageName = "_QFEmine", file = #di_file, line = 4, type = #di_basic_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "answer", file = #di_file, line = 6, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "mine", file = #di_file, line = 4, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "seen", file = #di_file, line = 6, type = #di_basic_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEanswer_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "WHOSE", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x i32 {bindc_name = "seen"} : (i64) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %3 = llvm.alloca %2 x i32 {bindc_name = "answer"} : (i64) -> !llvm.ptr loc(#loc1)
    %4 = llvm.mlir.constant(22 : i32) : i32 loc(#loc4)
    %5 = llvm.mlir.constant(6 : i32) : i32 loc(#loc4)
    %6 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %7 = llvm.mlir.constant(2 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(-1 : i32) : i32 loc(#loc5)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc1)
    %10 = llvm.mlir.addressof @_QFEmine : !llvm.ptr loc(#loc7)
    %11 = omp.threadprivate %10 : !llvm.ptr -> !llvm.ptr loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %11 : !llvm.ptr loc(#loc2)
    %12 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable2 = %1 : !llvm.ptr loc(#loc3)
    llvm.store %8, %1 : i32, !llvm.ptr loc(#loc6)
    omp.parallel num_threads(%7 : i32) private(@_QFEanswer_private_i32 %3 -> %arg0 : !llvm.ptr) {
      %18 = omp.threadprivate %10 : !llvm.ptr -> !llvm.ptr loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable1 = %18 : !llvm.ptr loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc1)
      %19 = llvm.call @omp_get_thread_num_() {fastmathFlags = #llvm.fastmath<contract>} : () -> i32 loc(#loc9)
      llvm.store %19, %18 : i32, !llvm.ptr loc(#loc9)
      omp.master {
        omp.task {
          %22 = llvm.load %18 : !llvm.ptr -> i32 loc(#loc12)
          omp.atomic.write %1 = %22 memory_order(relaxed) : !llvm.ptr, i32 loc(#loc12)
          omp.terminator loc(#loc11)
        } loc(#loc11)
        llvm.store %8, %arg0 : i32, !llvm.ptr loc(#loc13)
        llvm.br ^bb1 loc(#loc14)
      ^bb1:  // 2 preds: ^bb0, ^bb2
        %20 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc14)
        %21 = llvm.icmp "slt" %20, %6 : i32 loc(#loc14)
        llvm.cond_br %21, ^bb2, ^bb3 loc(#loc14)
      ^bb2:  // pred: ^bb1
        omp.atomic.read %arg0 = %1 memory_order(relaxed) : !llvm.ptr, !llvm.ptr, i32 loc(#loc15)
        llvm.br ^bb1 loc(#loc14)
      ^bb3:  // pred: ^bb1
        omp.terminator loc(#loc10)
      } loc(#loc10)
      omp.terminator loc(#loc8)
    } loc(#loc8)
    %13 = llvm.mlir.addressof @_QQclX73f5d5e72348522ec6609b0bc6702818 : !llvm.ptr loc(#loc4)
    %14 = llvm.call @_FortranAioBeginExternalListOutput(%5, %13, %4) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc4)
    %15 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc16)
    %16 = llvm.call @_FortranAioOutputInteger32(%14, %15) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc16)
    %17 = llvm.call @_FortranAioEndIoStatement(%14) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc4)
    llvm.return loc(#loc17)
  } loc(#loc19)
  llvm.mlir.global internal @_QFEmine() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : i32 {
    %0 = llvm.mlir.zero : i32 loc(#loc7)
    llvm.return %0 : i32 loc(#loc7)
  } loc(#loc27)
  llvm.func @omp_get_thread_num_() -> i32 attributes {fir.internal_name = "_QPomp_get_thread_num", frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc26)
  llvm.mlir.global linkonce constant @_QQclX73f5d5e72348522ec6609b0bc6702818() comdat(@__llvm_comdat::@_QQclX73f5d5e72348522ec6609b0bc6702818) {addr_space = 0 : i32} : !llvm.array<33 x i8> {
    %0 = llvm.mlir.constant("/ompscope/task-threadprivate.f90\00") : !llvm.array<33 x i8> loc(#loc4)
    llvm.return %0 : !llvm.array<33 x i8> loc(#loc4)
  } loc(#loc4)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX73f5d5e72348522ec6609b0bc6702818 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.func @main(%arg0: i32 loc("/ompscope/task-threadprivate.f90":23:1), %arg1: !llvm.ptr loc("/ompscope/task-threadprivate.f90":23:1), %arg2: !llvm.ptr loc("/ompscope/task-threadprivate.f90":23:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc17)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc17)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc17)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc17)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc17)
    llvm.return %0 : i32 loc(#loc17)
  } loc(#loc25)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/task-threadprivate.f90":0:0)
#loc1 = loc("/ompscope/task-threadprivate.f90":6:20)
#loc2 = loc("/ompscope/task-threadprivate.f90":1:1)
#loc3 = loc("/ompscope/task-threadprivate.f90":6:14)
#loc4 = loc("/ompscope/task-threadprivate.f90":22:3)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/task-threadprivate.f90":7:3)
#loc7 = loc("/ompscope/task-threadprivate.f90":4:20)
#loc8 = loc("/ompscope/task-threadprivate.f90":8:9)
#loc9 = loc("/ompscope/task-threadprivate.f90":9:3)
#loc10 = loc("/ompscope/task-threadprivate.f90":10:9)
#loc11 = loc("/ompscope/task-threadprivate.f90":11:9)
#loc12 = loc("/ompscope/task-threadprivate.f90":12:9)
#loc13 = loc("/ompscope/task-threadprivate.f90":15:3)
#loc14 = loc("/ompscope/task-threadprivate.f90":16:3)
#loc15 = loc("/ompscope/task-threadprivate.f90":17:11)
#loc16 = loc("/ompscope/task-threadprivate.f90":22:12)
#loc18 = loc("/ompscope/task-threadprivate.f90":3:24)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "omp_get_thread_num", linkageName = "omp_get_thread_num_", file = #di_file1, line = 3, scopeLine = 3, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 22, scopeLine = 22, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 22, scopeLine = 22, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 23, scopeLine = 23, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 23, scopeLine = 23, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[8]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 23, scopeLine = 23, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 22, scopeLine = 22, type = #di_subroutine_type7>
#loc19 = loc(fused<#di_subprogram>[#loc2])
#loc20 = loc(fused<#di_subprogram1>[#loc18])
#loc21 = loc(fused<#di_subprogram2>[#loc16])
#loc22 = loc(fused<#di_subprogram3>[#loc4])
#loc23 = loc(fused<#di_subprogram4>[#loc17])
#loc24 = loc(fused<#di_subprogram5>[#loc17])
#loc25 = loc(fused<#di_subprogram6>[#loc17])
#loc26 = loc(fused<#di_subprogram7>[#loc4])
#loc27 = loc(fused<[#di_global_variable_expression]>[#loc7])
