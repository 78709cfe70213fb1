llvm.comdat @groups {
  llvm.comdat_selector @any any
  llvm.comdat_selector @exact exactmatch
  llvm.comdat_selector @largest largest
  llvm.comdat_selector @kept nodeduplicate
  llvm.comdat_selector @sized samesize
  llvm.comdat_selector @unused any
}
llvm.mlir.global_dtors dtors = [], priorities = [], data = []
llvm.mlir.global_ctors ctors = [@stop], priorities = [7 : i32], data = [@any]
llvm.mlir.global_ctors ctors = [@stop], priorities = [65535 : i32], data = [#llvm.zero]

llvm.mlir.global linkonce @any(1 : i8) comdat(@groups::@any) : i8
llvm.mlir.global weak_odr @second(2 : i16) comdat(@groups::@sized) : i16
llvm.mlir.global weak @third(true) comdat(@groups::@exact) {section = ".data.x", alignment = 64} : i1
llvm.mlir.global private unnamed_addr constant @text("caf\C3\A9\00") {dso_local}
llvm.mlir.global internal @unset() : i64
llvm.mlir.global external thread_local @elsewhere() {addr_space = 1 : i32, externally_initialized} : f32
llvm.mlir.global extern_weak hidden @optional(3 : i32) : i32
llvm.mlir.global common protected local_unnamed_addr @shared(0 : i32) : i32
llvm.mlir.global available_externally @known(1.5 : f80) : f80
llvm.mlir.global appending @list(dense<[1, 2]> : tensor<2xi32>) : !llvm.array<2 x i32>
llvm.mlir.global external @noted(0 : i32) {target_specific_attrs = ["norecurse", ["bss-section", "mine"]]} : i32
llvm.mlir.global external @zeroed(#llvm.zero) : !llvm.struct<(ptr, i8)>
llvm.mlir.global external @undefined(#llvm.undef) : i32

llvm.mlir.global @wide(-170141183460469231731687303715884105728 : i128) : i128
llvm.mlir.global @index(-3 : index) : i16
llvm.mlir.global @unsigned(200 : ui8) : i32
llvm.mlir.global @signed(200 : i8) : i32
llvm.mlir.global @widened(true) : i8
llvm.mlir.global @tiny(1.5 : f8E4M3FN) : i8
llvm.mlir.global @brain(1.5 : bf16) : bf16
llvm.mlir.global @brain_bits(1.5 : bf16) : i16
llvm.mlir.global @quad(0.1 : f128) : f128
llvm.mlir.global @matrix(dense<[[1.0, 2.0], [0.0, 0.0], [5.0, 6.5]]> : tensor<3x2xf32>) : !llvm.array<3 x array<2 x f32>>
llvm.mlir.global @rows(dense<[[1, 1], [3, 4]]> : vector<2x2xi16>) : !llvm.array<2 x vector<2xi16>>
llvm.mlir.global @bytes(dense<65> : tensor<2x3xi8>) : !llvm.array<2 x array<3 x i8>>
llvm.mlir.global @bits(dense<[true, false, true]> : tensor<3xi1>) : !llvm.array<3 x i1>
llvm.mlir.global @huge(dense<0.0> : tensor<100000x100000xf64>) : !llvm.array<100000 x array<100000 x f64>>
llvm.mlir.global @hex(dense<"0x0100000002000000"> : tensor<2xi32>) : !llvm.array<2 x i32>
llvm.mlir.global @sparse(sparse<[[0, 1]], [7]> : tensor<2x2xi32>) : !llvm.array<2 x array<2 x i32>>
llvm.mlir.global @complex(dense<[(1.0, 2.0), (0.0, -1.0)]> : tensor<2xcomplex<f32>>) : !llvm.array<2 x struct<(f32, f32)>>
llvm.mlir.global @complex_splat(dense<(1, 2)> : tensor<2xcomplex<i8>>) : !llvm.array<2 x struct<(i8, i8)>>
llvm.mlir.global @record([1 : i32, 2.0 : f64]) : !llvm.struct<(i32, f64)>
llvm.mlir.global @records([[1 : i32, #llvm.zero], #llvm.undef, #llvm.zero]) : !llvm.array<3 x struct<(i32, ptr)>>
llvm.mlir.global @empty(dense<> : tensor<0xi32>) : !llvm.array<0 x i32>
llvm.mlir.global @resource(dense_resource<blob> : tensor<2xi16>) : !llvm.array<2 x i16>

llvm.mlir.global internal constant @folded() : !llvm.struct<"node", (ptr, i64, i32, ptr<1>, ptr)> {
  %self = llvm.mlir.addressof @folded : !llvm.ptr
  %table = llvm.mlir.addressof @matrix : !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %cell = llvm.getelementptr %table[0, 2, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<3 x array<2 x f32>>
  %end = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, f32)>
  %size = llvm.ptrtoint %end : !llvm.ptr to i64
  %near = llvm.dso_local_equivalent @stop : !llvm.ptr
  %to = llvm.ptrtoint %near : !llvm.ptr to i64
  %from = llvm.ptrtoint %self : !llvm.ptr to i64
  %distance = llvm.sub %to, %from : i64
  %short = llvm.trunc %distance : i64 to i32
  %far = llvm.addrspacecast %self : !llvm.ptr to !llvm.ptr<1>
  %alias = llvm.mlir.addressof @nickname : !llvm.ptr
  %0 = llvm.mlir.undef : !llvm.struct<"node", (ptr, i64, i32, ptr<1>, ptr)>
  %1 = llvm.insertvalue %cell, %0[0] : !llvm.struct<"node", (ptr, i64, i32, ptr<1>, ptr)>
  %2 = llvm.insertvalue %size, %1[1] : !llvm.struct<"node", (ptr, i64, i32, ptr<1>, ptr)>
  %3 = llvm.insertvalue %short, %2[2] : !llvm.struct<"node", (ptr, i64, i32, ptr<1>, ptr)>
  %4 = llvm.insertvalue %far, %3[3] : !llvm.struct<"node", (ptr, i64, i32, ptr<1>, ptr)>
  %5 = llvm.insertvalue %alias, %4[4] : !llvm.struct<"node", (ptr, i64, i32, ptr<1>, ptr)>
  llvm.return %5 : !llvm.struct<"node", (ptr, i64, i32, ptr<1>, ptr)>
}

llvm.mlir.ifunc internal @picked : !llvm.func<void ()>, !llvm.ptr @pick {dso_local}
llvm.mlir.ifunc weak hidden unnamed_addr @chosen : !llvm.func<i32 (i32)>, !llvm.ptr @pick
llvm.mlir.alias external @nickname {dso_local} : i8 {
  %0 = llvm.mlir.addressof @any : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias private thread_local unnamed_addr @inside : f32 {
  %0 = llvm.mlir.addressof @matrix : !llvm.ptr
  %1 = llvm.getelementptr %0[2] : (!llvm.ptr) -> !llvm.ptr, f32
  %2 = llvm.addrspacecast %1 : !llvm.ptr to !llvm.ptr<2>
  llvm.return %2 : !llvm.ptr<2>
}

llvm.func @pick() -> !llvm.ptr comdat(@groups::@largest) {
  %0 = llvm.mlir.addressof @stop : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @stop() comdat(@groups::@kept) {
  llvm.call @picked() : () -> ()
  %p = llvm.mlir.addressof @chosen : !llvm.ptr
  %0 = llvm.mlir.constant(dense<2.5> : vector<[4]xf32>) : vector<[4]xf32>
  llvm.store %0, %p : vector<[4]xf32>, !llvm.ptr
  %1 = llvm.mlir.constant("ab") : !llvm.array<2 x i8>
  llvm.store %1, %p : !llvm.array<2 x i8>, !llvm.ptr
  %2 = llvm.mlir.constant([1.0 : f32, -1.0 : f32]) : !llvm.struct<(f32, f32)>
  llvm.store %2, %p : !llvm.struct<(f32, f32)>, !llvm.ptr
  %3 = llvm.mlir.poison : !llvm.struct<packed (i8, struct<"hollow", ()>)>
  llvm.store %3, %p : !llvm.struct<packed (i8, struct<"hollow", ()>)>, !llvm.ptr
  llvm.return
}

{-#
  dialect_resources: {builtin: {blob: "0x0200000005000600"}}
#-}
