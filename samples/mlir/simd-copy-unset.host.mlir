#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"simd-copy-unset.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"simd-copy-unset.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc2 = loc("/ompscope/simd-copy-unset.f90":2:17)
#loc11 = loc("/ompscope/simd-copy-unset.f90":9:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "CARRIED", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "last", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  omp.private {type = private} @_QFElast_private_i32 : i32 loc(#loc2)
  omp.private {type = firstprivate} @_QFElast_firstprivate_i32 : i32 copy {
  ^bb0(%arg0: !llvm.ptr loc("/ompscope/simd-copy-unset.f90":2:17), %arg1: !llvm.ptr loc("/ompscope/simd-copy-unset.f90":2:17)):
    %0 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc2)
    llvm.store %0, %arg1 : i32, !llvm.ptr loc(#loc2)
    omp.yield(%arg1 : !llvm.ptr) loc(#loc2)
  } loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "CARRIED", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 {bindc_name = "last"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %4 = llvm.mlir.constant(8 : i32) : i32 loc(#loc4)
    %5 = llvm.mlir.constant(6 : i32) : i32 loc(#loc4)
    %6 = llvm.mlir.constant(16 : i32) : i32 loc(#loc5)
    %7 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %8 = llvm.mlir.constant(4 : i32) : i32 loc(#loc6)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc1)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc2)
    llvm.store %8, %1 : i32, !llvm.ptr loc(#loc6)
    omp.parallel {
      omp.wsloop private(@_QFElast_firstprivate_i32 %1 -> %arg0 : !llvm.ptr) private_barrier {
        omp.simd private(@_QFElast_private_i32 %arg0 -> %arg1, @_QFEi_private_i32 %3 -> %arg2 : !llvm.ptr, !llvm.ptr) private_barrier {
          omp.loop_nest (%arg3) : i32 = (%7) to (%6) inclusive step (%7) {
            llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc2)
            llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc2)
            llvm.intr.dbg.declare #di_local_variable = %arg2 : !llvm.ptr loc(#loc1)
            llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc7)
            %16 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc8)
            %17 = llvm.icmp "eq" %16, %6 : i32 loc(#loc8)
            llvm.cond_br %17, ^bb1, ^bb2 loc(#loc8)
          ^bb1:  // pred: ^bb0
            %18 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc9)
            %19 = llvm.add %18, %7 : i32 loc(#loc9)
            llvm.store %19, %arg1 : i32, !llvm.ptr loc(#loc9)
            llvm.br ^bb2 loc(#loc8)
          ^bb2:  // 2 preds: ^bb0, ^bb1
            %20 = llvm.add %arg3, %7 : i32 loc(#loc7)
            %21 = llvm.icmp "sgt" %20, %6 : i32 loc(#loc7)
            llvm.cond_br %21, ^bb3, ^bb4 loc(#loc7)
          ^bb3:  // pred: ^bb2
            llvm.store %20, %arg2 : i32, !llvm.ptr loc(#loc7)
            %22 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc2)
            llvm.store %22, %1 : i32, !llvm.ptr loc(#loc2)
            %23 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc1)
            llvm.store %23, %3 : i32, !llvm.ptr loc(#loc1)
            llvm.br ^bb4 loc(#loc7)
          ^bb4:  // 2 preds: ^bb2, ^bb3
            omp.yield loc(#loc7)
          } loc(#loc7)
        } {omp.composite} loc(#loc7)
      } {omp.composite} loc(#loc7)
      omp.terminator loc(#loc7)
    } loc(#loc7)
    %11 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F73696D642D636F70792D756E7365742E66393000 : !llvm.ptr loc(#loc4)
    %12 = llvm.call @_FortranAioBeginExternalListOutput(%5, %11, %4) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc4)
    %13 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc10)
    %14 = llvm.call @_FortranAioOutputInteger32(%12, %13) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc10)
    %15 = llvm.call @_FortranAioEndIoStatement(%12) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc4)
    llvm.return loc(#loc11)
  } loc(#loc12)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F73696D642D636F70792D756E7365742E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F73696D642D636F70792D756E7365742E66393000) {addr_space = 0 : i32} : !llvm.array<30 x i8> {
    %0 = llvm.mlir.constant("/ompscope/simd-copy-unset.f90\00") : !llvm.array<30 x i8> loc(#loc4)
    llvm.return %0 : !llvm.array<30 x i8> loc(#loc4)
  } loc(#loc4)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F73696D642D636F70792D756E7365742E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc13)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @main(%arg0: i32 loc("/ompscope/simd-copy-unset.f90":9:1), %arg1: !llvm.ptr loc("/ompscope/simd-copy-unset.f90":9:1), %arg2: !llvm.ptr loc("/ompscope/simd-copy-unset.f90":9:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc11)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc11)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc11)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc11)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc11)
    llvm.return %0 : i32 loc(#loc11)
  } loc(#loc17)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/simd-copy-unset.f90":0:0)
#loc1 = loc("/ompscope/simd-copy-unset.f90":2:14)
#loc3 = loc("/ompscope/simd-copy-unset.f90":1:1)
#loc4 = loc("/ompscope/simd-copy-unset.f90":8:3)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/simd-copy-unset.f90":3:3)
#loc7 = loc("/ompscope/simd-copy-unset.f90":4:9)
#loc8 = loc("/ompscope/simd-copy-unset.f90":6:5)
#loc9 = loc("/ompscope/simd-copy-unset.f90":6:18)
#loc10 = loc("/ompscope/simd-copy-unset.f90":8:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 9, scopeLine = 9, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type6>
#loc12 = loc(fused<#di_subprogram>[#loc3])
#loc13 = loc(fused<#di_subprogram1>[#loc10])
#loc14 = loc(fused<#di_subprogram2>[#loc4])
#loc15 = loc(fused<#di_subprogram3>[#loc11])
#loc16 = loc(fused<#di_subprogram4>[#loc11])
#loc17 = loc(fused<#di_subprogram5>[#loc11])
#loc18 = loc(fused<#di_subprogram6>[#loc4])
