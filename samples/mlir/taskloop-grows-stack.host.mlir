#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"taskloop-grows-stack.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"taskloop-grows-stack.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc10 = loc("/ompscope/taskloop-grows-stack.f90":11:1)
#loc12 = loc("/ompscope/taskloop-grows-stack.f90":14:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "LONG_TASK", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "put", linkageName = "put_", file = #di_file1, line = 11, scopeLine = 11, subprogramFlags = Definition, type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "last", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram1, name = "to", file = #di_file, line = 12, arg = 2, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "value", file = #di_file, line = 12, arg = 1, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "LONG_TASK", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x i32 {bindc_name = "last"} : (i64) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %4 = llvm.mlir.constant(8 : i32) : i32 loc(#loc4)
    %5 = llvm.mlir.constant(6 : i32) : i32 loc(#loc4)
    %6 = llvm.mlir.constant(2000000 : i32) : i32 loc(#loc2)
    %7 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc1)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc3)
    omp.taskloop num_tasks(%7: i32) private(@_QFEi_private_i32 %3 -> %arg0 : !llvm.ptr) {
      omp.loop_nest (%arg1) : i32 = (%7) to (%6) inclusive step (%7) {
        %15 = llvm.mlir.constant(1 : i64) : i64 loc(#loc7)
        %16 = llvm.alloca %15 x i32 {pinned} : (i64) -> !llvm.ptr loc(#loc7)
        %17 = llvm.mlir.constant(1 : i64) : i64 loc(#loc7)
        llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc1)
        llvm.store %arg1, %arg0 : i32, !llvm.ptr loc(#loc6)
        %18 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc7)
        %19 = llvm.add %18, %7 : i32 loc(#loc7)
        llvm.store %19, %16 : i32, !llvm.ptr loc(#loc7)
        llvm.call @put_(%16, %1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> () loc(#loc7)
        omp.yield loc(#loc6)
      } loc(#loc6)
    } loc(#loc6)
    %10 = llvm.mlir.addressof @_QQclX295c91d5dcf1144d7a451b1c6c9660d9 : !llvm.ptr loc(#loc4)
    %11 = llvm.call @_FortranAioBeginExternalListOutput(%5, %10, %4) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc4)
    %12 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc8)
    %13 = llvm.call @_FortranAioOutputInteger32(%11, %12) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc8)
    %14 = llvm.call @_FortranAioEndIoStatement(%11) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc4)
    llvm.return loc(#loc9)
  } loc(#loc13)
  llvm.func @put_(%arg0: !llvm.ptr {fir.bindc_name = "value", llvm.noalias} loc("/ompscope/taskloop-grows-stack.f90":11:1), %arg1: !llvm.ptr {fir.bindc_name = "to", llvm.noalias} loc("/ompscope/taskloop-grows-stack.f90":11:1)) attributes {fir.internal_name = "_QPput", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc10)
    llvm.intr.dbg.declare #di_local_variable3 = %arg0 : !llvm.ptr loc(#loc10)
    %0 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc11)
    llvm.store %0, %arg1 : i32, !llvm.ptr loc(#loc11)
    llvm.return loc(#loc12)
  } loc(#loc14)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.mlir.global linkonce constant @_QQclX295c91d5dcf1144d7a451b1c6c9660d9() comdat(@__llvm_comdat::@_QQclX295c91d5dcf1144d7a451b1c6c9660d9) {addr_space = 0 : i32} : !llvm.array<35 x i8> {
    %0 = llvm.mlir.constant("/ompscope/taskloop-grows-stack.f90\00") : !llvm.array<35 x i8> loc(#loc4)
    llvm.return %0 : !llvm.array<35 x i8> loc(#loc4)
  } loc(#loc4)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX295c91d5dcf1144d7a451b1c6c9660d9 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @main(%arg0: i32 loc("/ompscope/taskloop-grows-stack.f90":14:1), %arg1: !llvm.ptr loc("/ompscope/taskloop-grows-stack.f90":14:1), %arg2: !llvm.ptr loc("/ompscope/taskloop-grows-stack.f90":14:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc12)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc12)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc12)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.return %0 : i32 loc(#loc12)
  } loc(#loc19)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/taskloop-grows-stack.f90":0:0)
#loc1 = loc("/ompscope/taskloop-grows-stack.f90":3:14)
#loc2 = loc("/ompscope/taskloop-grows-stack.f90":2:1)
#loc3 = loc("/ompscope/taskloop-grows-stack.f90":3:17)
#loc4 = loc("/ompscope/taskloop-grows-stack.f90":8:3)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/taskloop-grows-stack.f90":4:9)
#loc7 = loc("/ompscope/taskloop-grows-stack.f90":6:5)
#loc8 = loc("/ompscope/taskloop-grows-stack.f90":8:12)
#loc9 = loc("/ompscope/taskloop-grows-stack.f90":9:1)
#loc11 = loc("/ompscope/taskloop-grows-stack.f90":13:3)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 14, scopeLine = 14, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type7>
#loc13 = loc(fused<#di_subprogram>[#loc2])
#loc14 = loc(fused<#di_subprogram1>[#loc10])
#loc15 = loc(fused<#di_subprogram2>[#loc8])
#loc16 = loc(fused<#di_subprogram3>[#loc4])
#loc17 = loc(fused<#di_subprogram4>[#loc12])
#loc18 = loc(fused<#di_subprogram5>[#loc12])
#loc19 = loc(fused<#di_subprogram6>[#loc12])
#loc20 = loc(fused<#di_subprogram7>[#loc4])
