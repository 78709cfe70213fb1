#root = #llvm.tbaa_root<id = "root">
#anonymous = #llvm.tbaa_root
#char = #llvm.tbaa_type_desc<id = "char", members = {<#root, 0>}>
#int = #llvm.tbaa_type_desc<id = "int", members = {<#char, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
#loose = #llvm.tbaa_type_desc<id = "loose", members = {<#anonymous, 0>}>
#second = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4>
#fixed = #llvm.tbaa_tag<base_type = #loose, access_type = #loose, offset = 0, constant = true>
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "the domain">
#named = #llvm.alias_scope_domain<id = "named">
#in = #llvm.alias_scope<id = distinct[1]<>, domain = #domain, description = "input">
#out = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
#other = #llvm.alias_scope<id = "other", domain = #named, description = "">
#first = #llvm.access_group<id = distinct[3]<>>
#next = #llvm.access_group<id = distinct[4]<>>

llvm.func @opaque()

llvm.func @plain(%p: !llvm.ptr, %n: i64, %ps: vector<2x!llvm.ptr>, %is: vector<2xi32>) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %0 = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %1 = llvm.alloca %n x !llvm.struct<(i8, f64)> {alignment = 32} : (i64) -> !llvm.ptr<5>
  %2 = llvm.alloca inalloca %one x !llvm.struct<packed (i8, i32)> : (i32) -> !llvm.ptr
  %3 = llvm.getelementptr inbounds %p[%n, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, f64)>
  %4 = llvm.getelementptr nusw|nuw %p[-2] : (!llvm.ptr) -> !llvm.ptr, i16
  %5 = llvm.getelementptr inbounds|nuw %ps[%is] : (vector<2x!llvm.ptr>, vector<2xi32>) -> vector<2x!llvm.ptr>, f32
  %6 = llvm.load volatile %p {alignment = 1, nontemporal} : !llvm.ptr -> i64
  %7 = llvm.load %p invariant invariant_group dereferenceable<bytes = 16> : !llvm.ptr -> !llvm.ptr
  %8 = llvm.load %p : !llvm.ptr -> vector<3xf32>
  llvm.store volatile %6, %p invariant_group {nontemporal} : i64, !llvm.ptr
  %9 = llvm.va_arg %p : (!llvm.ptr) -> f64
  %10 = llvm.alloca %one x !llvm.target<"spirv.Image", i32, 0> : (i32) -> !llvm.ptr
  %11 = llvm.load %10 : !llvm.ptr -> !llvm.target<"spirv.Event">
  %12 = llvm.alloca %one x !llvm.target<"aarch64.svcount"> : (i32) -> !llvm.ptr
  %13 = llvm.alloca %one x vector<[4]xf32> : (i32) -> !llvm.ptr
  %14 = llvm.load %10 : !llvm.ptr -> !llvm.x86_amx
  %15 = llvm.alloca %one x !llvm.ppc_fp128 : (i32) -> !llvm.ptr
  llvm.return
}

llvm.func @atomics(%p: !llvm.ptr, %i: i64, %f: f32, %v: vector<2xf16>) {
  %0 = llvm.load %p atomic syncscope("singlethread") acquire {alignment = 8} : !llvm.ptr -> i64
  llvm.store %i, %p atomic unordered {alignment = 8} : i64, !llvm.ptr
  %1 = llvm.atomicrmw _and %p, %i monotonic : !llvm.ptr, i64
  %2 = llvm.atomicrmw volatile usub_sat %p, %i syncscope("agent") acq_rel {alignment = 16} : !llvm.ptr, i64
  %3 = llvm.atomicrmw fmaximum %p, %f release : !llvm.ptr, f32
  %4 = llvm.atomicrmw fadd %p, %v seq_cst : !llvm.ptr, vector<2xf16>
  %5 = llvm.cmpxchg weak volatile %p, %i, %i syncscope("") acq_rel monotonic : !llvm.ptr, i64
  %6 = llvm.cmpxchg %p, %p, %p seq_cst seq_cst {tbaa = [#second]} : !llvm.ptr, !llvm.ptr
  llvm.fence syncscope("workgroup") release {llvm.mmra = #llvm.mmra_tag<"amdgpu-as":"local">}
  llvm.fence seq_cst {llvm.mmra = [#llvm.mmra_tag<"a":"b">, #llvm.mmra_tag<"c":"d">]}
  llvm.fence seq_cst {llvm.mmra = [#llvm.mmra_tag<"a":"b">]}
  llvm.fence seq_cst {llvm.mmra = []}
  llvm.return
}

llvm.func @aliasing(%p: !llvm.ptr, %n: i32) {
  llvm.intr.experimental.noalias.scope.decl #in
  %0 = llvm.load %p {tbaa = [#second], alias_scopes = [#in], noalias_scopes = [#out, #other], access_groups = [#first]} : !llvm.ptr -> i32
  llvm.store %0, %p {tbaa = [#fixed], alias_scopes = [], access_groups = [#first, #next]} : i32, !llvm.ptr
  llvm.call @opaque() {tbaa = [#second], noalias_scopes = [#in], access_groups = [#next]} : () -> ()
  "llvm.intr.memcpy"(%p, %p, %n) <{isVolatile = false, tbaa = [#second], alias_scopes = [#out], arg_attrs = [{llvm.align = 4 : i64}, {}, {}]}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.return
}
