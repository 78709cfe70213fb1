module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = false, omp.is_target_device = true, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  llvm.mlir.global linkonce constant @_QQclX61616161() comdat(@__llvm_comdat::@_QQclX61616161) {addr_space = 0 : i32} : !llvm.array<4 x i8> {
    %0 = llvm.mlir.constant("aaaa") : !llvm.array<4 x i8> loc(#loc1)
    llvm.return %0 : !llvm.array<4 x i8> loc(#loc1)
  } loc(#loc1)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX61616161 any loc(#loc)
    llvm.comdat_selector @_QQclX62626262 any loc(#loc)
    llvm.comdat_selector @_QQclXf73651242984c1af136aeadf27de98f3 any loc(#loc)
  } loc(#loc)
  llvm.mlir.global linkonce constant @_QQclX62626262() comdat(@__llvm_comdat::@_QQclX62626262) {addr_space = 0 : i32} : !llvm.array<4 x i8> {
    %0 = llvm.mlir.constant("bbbb") : !llvm.array<4 x i8> loc(#loc2)
    llvm.return %0 : !llvm.array<4 x i8> loc(#loc2)
  } loc(#loc2)
  llvm.mlir.global linkonce constant @_QQclXf73651242984c1af136aeadf27de98f3() comdat(@__llvm_comdat::@_QQclXf73651242984c1af136aeadf27de98f3) {addr_space = 0 : i32} : !llvm.array<36 x i8> {
    %0 = llvm.mlir.constant("/ompscope/string-section-offset.f90\00") : !llvm.array<36 x i8> loc(#loc3)
    llvm.return %0 : !llvm.array<36 x i8> loc(#loc3)
  } loc(#loc3)
} loc(#loc)
#loc = loc("/ompscope/string-section-offset.f90":0:0)
#loc1 = loc("/ompscope/string-section-offset.f90":3:3)
#loc2 = loc("/ompscope/string-section-offset.f90":5:3)
#loc3 = loc("/ompscope/string-section-offset.f90":8:3)
