// Every llvm.intr op but the debug records, which are in debug_nodes.mlir.
llvm.mlir.global external thread_local @tls() : i32

llvm.func @all(%float: f32, %double: f64, %int: i32, %long: i64, %byte: i8, %bit: i1, %ptr: !llvm.ptr, %far: !llvm.ptr<1>,
    %floats: vector<4xf32>, %doubles: vector<4xf64>, %ints: vector<4xi32>, %longs: vector<4xi64>,
    %mask: vector<4xi1>, %ptrs: vector<4x!llvm.ptr>, %scalable: vector<[4]xi32>, %eight: vector<8xi32>, ...) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %stride = llvm.mlir.constant(8 : i64) : i64
  %no = llvm.mlir.constant(false) : i1
  %null = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.none : !llvm.token
  %tls = llvm.mlir.addressof @tls : !llvm.ptr
  %slot = llvm.alloca %stride x i8 : (i64) -> !llvm.ptr
  "llvm.intr.acos"(%float) : (f32) -> f32
  "llvm.intr.asin"(%float) : (f32) -> f32
  "llvm.intr.atan"(%float) : (f32) -> f32
  "llvm.intr.cos"(%float) : (f32) -> f32
  "llvm.intr.cosh"(%float) : (f32) -> f32
  "llvm.intr.exp10"(%float) : (f32) -> f32
  "llvm.intr.exp2"(%float) : (f32) -> f32
  "llvm.intr.exp"(%float) : (f32) -> f32
  "llvm.intr.fabs"(%float) : (f32) -> f32
  "llvm.intr.ceil"(%float) : (f32) -> f32
  "llvm.intr.floor"(%float) : (f32) -> f32
  "llvm.intr.trunc"(%float) : (f32) -> f32
  "llvm.intr.log10"(%float) : (f32) -> f32
  "llvm.intr.log2"(%float) : (f32) -> f32
  "llvm.intr.log"(%float) : (f32) -> f32
  "llvm.intr.nearbyint"(%float) : (f32) -> f32
  "llvm.intr.rint"(%float) : (f32) -> f32
  "llvm.intr.roundeven"(%float) : (f32) -> f32
  "llvm.intr.round"(%float) : (f32) -> f32
  "llvm.intr.sin"(%float) : (f32) -> f32
  "llvm.intr.sinh"(%float) : (f32) -> f32
  "llvm.intr.sqrt"(%float) : (f32) -> f32
  "llvm.intr.tan"(%float) : (f32) -> f32
  "llvm.intr.tanh"(%float) : (f32) -> f32
  "llvm.intr.sqrt"(%doubles) <{fastmathFlags = #llvm.fastmath<nnan>}> : (vector<4xf64>) -> vector<4xf64>
  "llvm.intr.atan2"(%double, %double) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f64, f64) -> f64
  "llvm.intr.copysign"(%double, %double) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f64, f64) -> f64
  "llvm.intr.maxnum"(%double, %double) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f64, f64) -> f64
  "llvm.intr.maximum"(%double, %double) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f64, f64) -> f64
  "llvm.intr.minnum"(%double, %double) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f64, f64) -> f64
  "llvm.intr.minimum"(%double, %double) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f64, f64) -> f64
  "llvm.intr.pow"(%double, %double) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f64, f64) -> f64
  "llvm.intr.fma"(%floats, %floats, %floats) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.fmuladd"(%floats, %floats, %floats) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.frexp"(%float) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> !llvm.struct<(f32, i32)>
  "llvm.intr.sincos"(%double) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f64) -> !llvm.struct<(f64, f64)>
  "llvm.intr.ldexp"(%float, %int) : (f32, i32) -> f32
  "llvm.intr.powi"(%float, %int) : (f32, i32) -> f32
  "llvm.intr.llrint"(%float) : (f32) -> i64
  "llvm.intr.lrint"(%float) : (f32) -> i64
  "llvm.intr.lround"(%float) : (f32) -> i64
  "llvm.intr.llround"(%float) : (f32) -> i64
  "llvm.intr.is.fpclass"(%floats) <{bit = 3 : i32}> : (vector<4xf32>) -> vector<4xi1>
  "llvm.intr.experimental.constrained.fpext"(%float) <{fpExceptionBehavior = 2 : i64}> : (f32) -> f64
  "llvm.intr.experimental.constrained.fptrunc"(%double) <{fpExceptionBehavior = 0 : i64, roundingmode = 7 : i64}> : (f64) -> f32
  "llvm.intr.experimental.constrained.sitofp"(%int) <{fpExceptionBehavior = 1 : i64, roundingmode = 4 : i64}> : (i32) -> f32
  "llvm.intr.experimental.constrained.uitofp"(%ints) <{fpExceptionBehavior = 1 : i64, roundingmode = 0 : i64}> : (vector<4xi32>) -> vector<4xf32>
  "llvm.intr.abs"(%int) <{is_int_min_poison = true}> : (i32) -> i32
  "llvm.intr.bitreverse"(%long) : (i64) -> i64
  "llvm.intr.bswap"(%long) : (i64) -> i64
  "llvm.intr.ctpop"(%long) : (i64) -> i64
  "llvm.intr.ctlz"(%ints) <{is_zero_poison = false}> : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.cttz"(%ints) <{is_zero_poison = false}> : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.fshl"(%byte, %byte, %byte) : (i8, i8, i8) -> i8
  "llvm.intr.fshr"(%byte, %byte, %byte) : (i8, i8, i8) -> i8
  "llvm.intr.smax"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.smin"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.umax"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.umin"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.sadd.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.ssub.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.sshl.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.uadd.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.usub.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.ushl.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.sadd.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.ssub.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.smul.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.uadd.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.usub.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.umul.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.scmp"(%int, %int) : (i32, i32) -> i2
  "llvm.intr.ucmp"(%longs, %longs) : (vector<4xi64>, vector<4xi64>) -> vector<4xi32>
  "llvm.intr.memcpy"(%ptr, %far, %long) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr<1>, i64) -> ()
  "llvm.intr.memmove"(%ptr, %far, %long) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr<1>, i64) -> ()
  "llvm.intr.memcpy.inline"(%far, %ptr) <{isVolatile = false, len = 9 : i32}> : (!llvm.ptr<1>, !llvm.ptr) -> ()
  "llvm.intr.memset"(%ptr, %byte, %int) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memset.inline"(%ptr, %byte) <{isVolatile = true, len = 9 : i64}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.prefetch"(%far) <{rw = 1 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr<1>) -> ()
  "llvm.intr.lifetime.start"(%slot) : (!llvm.ptr) -> ()
  "llvm.intr.lifetime.end"(%slot) : (!llvm.ptr) -> ()
  "llvm.intr.invariant.start"(%far) <{size = 4 : i64}> : (!llvm.ptr<1>) -> !llvm.ptr
  "llvm.intr.invariant.end"(%ptr, %far) <{size = 4 : i64}> : (!llvm.ptr, !llvm.ptr<1>) -> ()
  "llvm.intr.launder.invariant.group"(%far) : (!llvm.ptr<1>) -> !llvm.ptr<1>
  "llvm.intr.strip.invariant.group"(%far) : (!llvm.ptr<1>) -> !llvm.ptr<1>
  "llvm.intr.ptrmask"(%ptr, %long) : (!llvm.ptr, i64) -> !llvm.ptr
  "llvm.intr.stacksave"() : () -> !llvm.ptr<1>
  "llvm.intr.stackrestore"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.threadlocal.address"(%tls) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.experimental.noalias.scope.decl"() <{scope = #llvm.alias_scope<id = "s", domain = <id = "d">>}> : () -> ()
  "llvm.intr.vastart"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.vaend"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.vacopy"(%ptr, %slot) : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.assume"(%bit) <{op_bundle_sizes = array<i32>}> : (i1) -> ()
  "llvm.intr.expect"(%long, %long) : (i64, i64) -> i64
  "llvm.intr.expect.with.probability"(%int, %int) <{prob = 0.25 : f64}> : (i32, i32) -> i32
  "llvm.intr.is.constant"(%floats) : (vector<4xf32>) -> i1
  "llvm.intr.ssa.copy"(%double) : (f64) -> f64
  "llvm.intr.trap"() : () -> ()
  "llvm.intr.debugtrap"() : () -> ()
  "llvm.intr.ubsantrap"() <{failureKind = 7 : i8}> : () -> ()
  "llvm.intr.eh.typeid.for"(%ptr) : (!llvm.ptr) -> i32
  "llvm.intr.annotation"(%long, %far, %far, %int) : (i64, !llvm.ptr<1>, !llvm.ptr<1>, i32) -> i64
  "llvm.intr.ptr.annotation"(%ptr, %far, %far, %int, %far) : (!llvm.ptr, !llvm.ptr<1>, !llvm.ptr<1>, i32, !llvm.ptr<1>) -> !llvm.ptr
  "llvm.intr.var.annotation"(%ptr, %far, %far, %int, %far) : (!llvm.ptr, !llvm.ptr<1>, !llvm.ptr<1>, i32, !llvm.ptr<1>) -> ()
  "llvm.intr.coro.align"() : () -> i64
  "llvm.intr.coro.size"() : () -> i64
  "llvm.intr.coro.id"(%zero, %null, %null, %null) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  "llvm.intr.coro.begin"(%none, %ptr) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.coro.end"(%ptr, %no, %none) : (!llvm.ptr, i1, !llvm.token) -> i1
  "llvm.intr.coro.free"(%none, %ptr) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.coro.promise"(%ptr, %zero, %no) : (!llvm.ptr, i32, i1) -> !llvm.ptr
  "llvm.intr.coro.resume"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.coro.save"(%ptr) : (!llvm.ptr) -> !llvm.token
  "llvm.intr.coro.suspend"(%none, %no) : (!llvm.token, i1) -> i8
  "llvm.intr.vscale"() : () -> i64
  "llvm.intr.stepvector"() : () -> vector<[4]xi32>
  "llvm.intr.get.active.lane.mask"(%long, %long) : (i64, i64) -> vector<4xi1>
  "llvm.intr.vector.extract"(%scalable) <{pos = 4 : i64}> : (vector<[4]xi32>) -> vector<4xi32>
  "llvm.intr.vector.insert"(%scalable, %ints) <{pos = 0 : i64}> : (vector<[4]xi32>, vector<4xi32>) -> vector<[4]xi32>
  "llvm.intr.vector.interleave2"(%ints, %ints) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  "llvm.intr.vector.deinterleave2"(%eight) : (vector<8xi32>) -> !llvm.struct<(vector<4xi32>, vector<4xi32>)>
  "llvm.intr.vector.reduce.add"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.mul"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.and"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.or"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.xor"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smax"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smin"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umax"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umin"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.fadd"(%float, %floats) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmul"(%float, %floats) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmax"(%floats) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmaximum"(%floats) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmin"(%floats) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fminimum"(%floats) : (vector<4xf32>) -> f32
  "llvm.intr.masked.load"(%ptr, %mask) <{alignment = 2 : i32, nontemporal}> : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  "llvm.intr.masked.load"(%far, %mask, %floats) <{alignment = 1 : i32}> : (!llvm.ptr<1>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.store"(%floats, %ptr, %mask) <{alignment = 8 : i32}> : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.masked.gather"(%ptrs, %mask) <{alignment = 4 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xi32>
  "llvm.intr.masked.gather"(%ptrs, %mask, %ints) <{alignment = 1 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.masked.scatter"(%ints, %ptrs, %mask) <{alignment = 4 : i32}> : (vector<4xi32>, vector<4x!llvm.ptr>, vector<4xi1>) -> ()
  "llvm.intr.masked.expandload"(%ptr, %mask, %floats) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}]}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.compressstore"(%floats, %ptr, %mask) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.matrix.column.major.load"(%ptr, %stride) <{isVolatile = false, rows = 2 : i32, columns = 2 : i32}> : (!llvm.ptr, i64) -> vector<4xf64>
  "llvm.intr.matrix.column.major.store"(%floats, %ptr, %stride) <{isVolatile = true, rows = 2 : i32, columns = 2 : i32}> : (vector<4xf32>, !llvm.ptr, i64) -> ()
  "llvm.intr.matrix.multiply"(%floats, %floats) <{lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.matrix.transpose"(%ints) <{rows = 1 : i32, columns = 4 : i32}> : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vp.add"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sub"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.mul"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sdiv"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.udiv"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.srem"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.urem"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.shl"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.ashr"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.lshr"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.and"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.or"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.xor"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smax"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smin"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umax"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umin"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.fadd"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fsub"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmul"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fdiv"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.frem"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fma"(%floats, %floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmuladd"(%floats, %floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fneg"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fpext"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
  "llvm.intr.vp.fptrunc"(%doubles, %mask, %int) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fptosi"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.fptoui"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.trunc"(%longs, %mask, %int) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sext"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.zext"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.sitofp"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf64>
  "llvm.intr.vp.uitofp"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf64>
  "llvm.intr.vp.inttoptr"(%longs, %mask, %int) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  "llvm.intr.vp.ptrtoint"(%ptrs, %mask, %int) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.merge"(%mask, %ints, %ints, %int) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  "llvm.intr.vp.select"(%mask, %ints, %ints, %int) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.add"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.mul"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.and"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.or"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.xor"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.smax"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.smin"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.umax"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.umin"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.fadd"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmul"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmax"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmin"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.load"(%ptr, %mask, %int) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.store"(%ints, %far, %mask, %int) : (vector<4xi32>, !llvm.ptr<1>, vector<4xi1>, i32) -> ()
  "llvm.intr.experimental.vp.strided.load"(%ptr, %long, %mask, %int) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.experimental.vp.strided.store"(%ints, %ptr, %int, %mask, %int) : (vector<4xi32>, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
  llvm.return
}
