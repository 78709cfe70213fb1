// Every core op of the llvm dialect, with its optional parts.
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "domain">
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#group = #llvm.access_group<id = distinct[2]<>>
#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#loop = #llvm.loop_annotation<mustProgress = true, unroll = <count = 4 : i32>, vectorize = <disable = false, width = 8 : i32>, parallelAccesses = #group>
!pair = !llvm.struct<"pair", (i32, array<2 x f64>)>

module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little">, llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.comdat @comdats {
    llvm.comdat_selector @any any
    llvm.comdat_selector @largest largest
  }
  llvm.linker_options ["-lm", "-lomp"]
  llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>, #llvm.mlir.module_flag<override, "probe-stack", "inline-asm">]
  llvm.mlir.global private unnamed_addr constant @text("a\22b\0A\00")
  llvm.mlir.global linkonce_odr hidden thread_local @counter(-1 : i64) comdat(@comdats::@any) {alignment = 8 : i64, section = ".tdata"} : i64
  llvm.mlir.global common @shared(dense<0.0> : tensor<4x2xf32>) {addr_space = 3 : i32} : !llvm.array<4 x array<2 x f32>>
  llvm.mlir.global internal @table(dense<[1, 2, 3]> : tensor<3xi16>) : !llvm.array<3 x i16>
  llvm.mlir.global external @elsewhere() : !pair
  llvm.mlir.global @pointer() : !llvm.ptr {
    %0 = llvm.mlir.addressof @table : !llvm.ptr
    %1 = llvm.getelementptr inbounds %0[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<3 x i16>
    llvm.return %1 : !llvm.ptr
  }
  llvm.mlir.alias weak @other : i16 {
    %0 = llvm.mlir.addressof @table : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc internal @chosen : !llvm.func<void ()>, !llvm.ptr @resolver
  llvm.mlir.global_ctors ctors = [@empty], priorities = [0 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@empty], priorities = [7 : i32], data = [@table]
  llvm.func @printf(!llvm.ptr {llvm.noalias, llvm.align = 1 : i64}, ...) -> (i32 {llvm.noundef})
  llvm.func @personality(...) -> i32
  llvm.func internal fastcc @fast(%a: i32) -> i32 vscale_range(1, 4) attributes {always_inline, frame_pointer = #llvm.framePointerKind<"non-leaf">, target_features = #llvm.target_features<["+sse"]>} {
    llvm.return %a : i32
  }
  llvm.func @empty() comdat(@comdats::@largest) {
    llvm.return
  }
  llvm.func @resolver() -> !llvm.ptr {
    %0 = llvm.dso_local_equivalent @empty : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }

  llvm.func @arithmetic(%i: i32, %f: f32, %p: !llvm.ptr, %v: vector<4xi32>, %c: i1) {
    %0 = llvm.add %i, %i overflow<nsw, nuw> : i32
    %1 = llvm.sub %v, %v : vector<4xi32>
    %2 = llvm.mul %i, %0 overflow<nsw> : i32
    %3 = llvm.shl %i, %i : i32
    %4 = llvm.sdiv exact %i, %i : i32
    %5 = llvm.udiv %i, %i : i32
    %6 = llvm.ashr %i, %i : i32
    %7 = llvm.lshr exact %i, %i : i32
    %8 = llvm.and %i, %i : i32
    %9 = llvm.or disjoint %i, %i : i32
    %10 = llvm.xor %i, %i : i32
    %11 = llvm.srem %i, %i : i32
    %12 = llvm.urem %i, %i : i32
    %13 = llvm.fadd %f, %f {fastmathFlags = #llvm.fastmath<fast>} : f32
    %14 = llvm.fsub %f, %f {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
    %15 = llvm.fmul %f, %f : f32
    %16 = llvm.fdiv %f, %f : f32
    %17 = llvm.frem %f, %f : f32
    %18 = llvm.fneg %f : f32
    %19 = llvm.icmp "ult" %v, %v : vector<4xi32>
    %20 = llvm.fcmp "une" %f, %f : f32
    %21 = llvm.select %c, %i, %0 : i1, i32
    %22 = llvm.freeze %i : i32
    %23 = llvm.trunc %i overflow<nuw> : i32 to i8
    %24 = llvm.sext %i : i32 to i64
    %25 = llvm.zext nneg %v : vector<4xi32> to vector<4xi64>
    %26 = llvm.fpext %f : f32 to f80
    %27 = llvm.fptrunc %f : f32 to bf16
    %28 = llvm.fptosi %f : f32 to i32
    %29 = llvm.fptoui %f : f32 to i64
    %30 = llvm.sitofp %i : i32 to f64
    %31 = llvm.uitofp nneg %i : i32 to f16
    %32 = llvm.ptrtoint %p : !llvm.ptr to i64
    %33 = llvm.inttoptr %32 dereferenceable<bytes = 4> : i64 to !llvm.ptr
    %34 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
    %35 = llvm.bitcast %v : vector<4xi32> to i128
    llvm.return
  }

  llvm.func @constants() {
    %0 = llvm.mlir.constant(true) : i1
    %1 = llvm.mlir.constant(1 : index) : i64
    %2 = llvm.mlir.constant(170141183460469231731687303715884105727 : i128) : i128
    %3 = llvm.mlir.constant(0x7FC00000 : f32) : f32
    %4 = llvm.mlir.constant(-1.5e-3 : f128) : f128
    %5 = llvm.mlir.constant(1.0 : f8E4M3) : i8
    %6 = llvm.mlir.constant([1.0 : f32, 2.0 : f32]) : !llvm.struct<(f32, f32)>
    %7 = llvm.mlir.constant(dense<7> : vector<[2]xi8>) : vector<[2]xi8>
    %8 = llvm.mlir.constant(dense<"0x0100000002000000"> : tensor<2xi32>) : !llvm.array<2 x i32>
    %9 = llvm.mlir.constant(dense<(1.0, 2.0)> : tensor<3xcomplex<f64>>) : !llvm.array<3 x struct<(f64, f64)>>
    %10 = llvm.mlir.constant(sparse<[[1]], [5]> : tensor<4xi32>) : !llvm.array<4 x i32>
    %11 = llvm.mlir.constant("abc") : !llvm.array<3 x i8>
    %12 = llvm.mlir.undef : !llvm.struct<packed (i8, i32)>
    %13 = llvm.mlir.poison : vector<2x!llvm.ptr>
    %14 = llvm.mlir.zero : !llvm.target<"spirv.Event">
    %15 = llvm.mlir.none : !llvm.token
    %16 = llvm.mlir.addressof @shared : !llvm.ptr<3>
    llvm.return
  }

  llvm.func @memory(%p: !llvm.ptr, %i: i32, %f: f32, %s: !pair, %v: vector<4xf32>) {
    %0 = llvm.alloca %i x !pair {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %1 = llvm.alloca inalloca %i x i8 : (i32) -> !llvm.ptr
    %2 = llvm.getelementptr inbounds|nuw %0[%i, 1, %i] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !pair
    %3 = llvm.load %p invariant {tbaa = [#tag], access_groups = [#group], alias_scopes = [#scope]} : !llvm.ptr -> i32
    %4 = llvm.load volatile %p atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> f32
    %5 = llvm.load %p invariant_group dereferenceable<bytes = 8, mayBeNull = true> : !llvm.ptr -> !llvm.ptr
    llvm.store %i, %p {nontemporal} : i32, !llvm.ptr
    llvm.store volatile %i, %p atomic release {alignment = 4 : i64} : i32, !llvm.ptr
    %6 = llvm.atomicrmw _and %p, %i monotonic : !llvm.ptr, i32
    %7 = llvm.atomicrmw volatile fadd %p, %f syncscope("one") seq_cst : !llvm.ptr, f32
    %8 = llvm.cmpxchg weak %p, %i, %6 acq_rel monotonic : !llvm.ptr, i32
    llvm.fence syncscope("one") release
    %9 = llvm.va_arg %p : (!llvm.ptr) -> i32
    %10 = llvm.extractvalue %s[1, 0] : !pair
    %11 = llvm.insertvalue %i, %s[0] : !pair
    %12 = llvm.extractelement %v[%i : i32] : vector<4xf32>
    %13 = llvm.insertelement %f, %v[%i : i32] : vector<4xf32>
    %14 = llvm.shufflevector %v, %13 [7, -1] : vector<4xf32>
    llvm.return
  }

  llvm.func @calls(%p: !llvm.ptr, %i: i32, %f: f32) attributes {personality = @personality} {
    %0 = llvm.call fastcc tail @fast(%i) : (i32 {llvm.signext}) -> i32
    %1 = llvm.call @printf(%p, %i) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.call %p(%f) ["deopt"(%i, %p : i32, !llvm.ptr), "empty"()] : !llvm.ptr, (f32) -> ()
    llvm.call @chosen() : () -> ()
    %2 = llvm.call_intrinsic "llvm.canonicalize"(%f) : (f32) -> f32
    %3 = llvm.inline_asm has_side_effects asm_dialect = intel "bswap $0", "=r,r" %i : (i32) -> i32
    %4 = llvm.mlir.zero : !llvm.ptr
    %5 = llvm.invoke fastcc @fast(%i) to ^done(%i : i32) unwind ^failed : (i32) -> i32
  ^done(%6: i32):
    llvm.return
  ^failed:
    %7 = llvm.landingpad cleanup (catch %4 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    llvm.resume %7 : !llvm.struct<(ptr, i32)>
  }

  llvm.func @branches(%c: i1, %i: i32) -> i32 {
    %0 = llvm.blockaddress <function = @branches, tag = <id = 1>> : !llvm.ptr
    llvm.br ^head(%i : i32)
  ^late:
    llvm.return %2 : i32
  ^head(%1: i32):
    %2 = llvm.add %1, %i : i32
    llvm.cond_br %c weights([9, 1]), ^head(%2 : i32), ^choose {loop_annotation = #loop}
  ^choose:
    llvm.switch %2 : i32, ^late [
      -1: ^head(%i : i32),
      7: ^jump
    ] {branch_weights = array<i32: 1, 2, 3>}
  ^jump:
    llvm.indirectbr %0 : !llvm.ptr, [^tagged(%2 : i32), ^late]
  ^tagged(%3: i32):
    llvm.blocktag <id = 1>
    llvm.unreachable
  ^dead:
    llvm.return %3 : i32
  }
}
