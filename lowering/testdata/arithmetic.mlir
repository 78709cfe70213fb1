llvm.func @integers(%a: i32, %b: i32, %v: vector<4xi32>, %p: !llvm.ptr) {
  %0 = llvm.add %a, %b overflow<nsw> : i32
  %1 = llvm.sub %a, %b overflow<nuw> : i32
  %2 = llvm.mul %v, %v overflow<nsw, nuw> : vector<4xi32>
  %3 = llvm.shl %a, %b : i32
  %4 = llvm.sdiv exact %a, %b : i32
  %5 = llvm.udiv %a, %b : i32
  %6 = llvm.ashr exact %a, %b : i32
  %7 = llvm.lshr %a, %b : i32
  %8 = llvm.srem %a, %b : i32
  %9 = llvm.urem %a, %b : i32
  %10 = llvm.and %a, %b : i32
  %11 = llvm.or disjoint %a, %b : i32
  %12 = llvm.xor %a, %b : i32
  %13 = llvm.icmp "sle" %a, %b : i32
  %14 = llvm.icmp "ugt" %v, %v : vector<4xi32>
  %15 = llvm.icmp "eq" %p, %p : !llvm.ptr
  %16 = llvm.select %13, %a, %b {fastmathFlags = #llvm.fastmath<nnan>} : i1, i32
  %17 = llvm.freeze %a : i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  %ones = llvm.mlir.constant(-1 : i32) : i32
  %18 = llvm.or %a, %zero : i32
  %19 = llvm.and %a, %ones : i32
  %20 = llvm.freeze %zero : i32
  llvm.return
}

llvm.func @floats(%a: f32, %v: vector<[2]xf64>, %c: i1, %s: !llvm.struct<(f32, f32)>, %m: !llvm.array<2 x f32>) {
  %0 = llvm.fadd %a, %a {fastmathFlags = #llvm.fastmath<fast>} : f32
  %1 = llvm.fsub %a, %a {fastmathFlags = #llvm.fastmath<nnan, ninf>} : f32
  %2 = llvm.fmul %v, %v {fastmathFlags = #llvm.fastmath<contract, reassoc>} : vector<[2]xf64>
  %3 = llvm.fdiv %a, %a {fastmathFlags = #llvm.fastmath<arcp, nsz, afn>} : f32
  %4 = llvm.frem %a, %a : f32
  %5 = llvm.fneg %a {fastmathFlags = #llvm.fastmath<nsz>} : f32
  %6 = llvm.fcmp "ule" %a, %a {fastmathFlags = #llvm.fastmath<ninf>} : f32
  %7 = llvm.fcmp "_true" %v, %v : vector<[2]xf64>
  %8 = llvm.select %c, %a, %a {fastmathFlags = #llvm.fastmath<nnan>} : i1, f32
  %9 = llvm.select %c, %s, %s {fastmathFlags = #llvm.fastmath<nnan>} : i1, !llvm.struct<(f32, f32)>
  %10 = llvm.select %c, %m, %m {fastmathFlags = #llvm.fastmath<nnan>} : i1, !llvm.array<2 x f32>
  llvm.return
}

llvm.func @casts(%a: i32, %f: f32, %p: !llvm.ptr) {
  %0 = llvm.trunc %a overflow<nuw, nsw> : i32 to i7
  %1 = llvm.sext %a : i32 to i128
  %2 = llvm.zext nneg %a : i32 to i64
  %3 = llvm.fpext %f : f32 to f80
  %4 = llvm.fptrunc %f : f32 to bf16
  %5 = llvm.fptosi %f : f32 to i8
  %6 = llvm.fptoui %f : f32 to i8
  %7 = llvm.sitofp %a : i32 to f128
  %8 = llvm.uitofp nneg %a : i32 to f16
  %9 = llvm.ptrtoint %p : !llvm.ptr to i64
  %10 = llvm.inttoptr %a dereferenceable<bytes = 8, mayBeNull = true> : i32 to !llvm.ptr<3>
  %11 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %12 = llvm.bitcast %a : i32 to vector<2xf16>
  %13 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr
  llvm.store %13, %p : !llvm.ptr, !llvm.ptr
  llvm.return
}

llvm.func @members(%s: !llvm.struct<(i8, array<2 x i32>)>, %v: vector<4xi32>, %i: i32, %w: vector<[4]xi32>) {
  %0 = llvm.extractvalue %s[1, 0] : !llvm.struct<(i8, array<2 x i32>)>
  %1 = llvm.insertvalue %0, %s[1, 1] : !llvm.struct<(i8, array<2 x i32>)>
  %2 = llvm.extractelement %v[%i : i32] : vector<4xi32>
  %3 = llvm.insertelement %2, %v[%i : i32] : vector<4xi32>
  %4 = llvm.shufflevector %v, %3 [7, -1, 0] : vector<4xi32>
  %5 = llvm.shufflevector %w, %w [0, 0, 0, 0] : vector<[4]xi32>
  llvm.return
}
