// Every intrinsic of the llvm dialect.
#file = #llvm.di_file<"a.c" in "/src">
#subprogram = #llvm.di_subprogram<scope = #file, name = "intrinsics", file = #file>
#variable = #llvm.di_local_variable<scope = #subprogram, name = "x">
#label = #llvm.di_label<scope = #subprogram, name = "out">
#scope = #llvm.alias_scope<id = "scope", domain = <id = "domain">>

llvm.func @intrinsics(%f: f32, %d: f64, %i: i32, %l: i64, %b: i8, %c: i1, %p: !llvm.ptr, %vi: vector<8xi32>, %vl: vector<8xi64>, %vf: vector<8xf32>, %vd: vector<8xf64>, %vp: vector<8x!llvm.ptr>, %m: vector<8xi1>, %t: !llvm.token, %s: vector<[4]xi32>) {
  %0 = llvm.intr.acos(%f) : (f32) -> f32
  %1 = llvm.intr.asin(%f) : (f32) -> f32
  %2 = llvm.intr.atan(%f) : (f32) -> f32
  %3 = llvm.intr.cos(%f) : (f32) -> f32
  %4 = llvm.intr.cosh(%f) : (f32) -> f32
  %5 = llvm.intr.exp10(%f) : (f32) -> f32
  %6 = llvm.intr.exp2(%f) : (f32) -> f32
  %7 = llvm.intr.exp(%f) : (f32) -> f32
  %8 = llvm.intr.fabs(%f) : (f32) -> f32
  %9 = llvm.intr.ceil(%f) : (f32) -> f32
  %10 = llvm.intr.floor(%f) : (f32) -> f32
  %11 = llvm.intr.trunc(%f) : (f32) -> f32
  %12 = llvm.intr.log10(%f) : (f32) -> f32
  %13 = llvm.intr.log2(%f) : (f32) -> f32
  %14 = llvm.intr.log(%f) : (f32) -> f32
  %15 = llvm.intr.nearbyint(%f) : (f32) -> f32
  %16 = llvm.intr.rint(%f) : (f32) -> f32
  %17 = llvm.intr.roundeven(%f) : (f32) -> f32
  %18 = llvm.intr.round(%f) : (f32) -> f32
  %19 = llvm.intr.sin(%f) : (f32) -> f32
  %20 = llvm.intr.sinh(%f) : (f32) -> f32
  %21 = llvm.intr.sqrt(%f) : (f32) -> f32
  %22 = llvm.intr.tan(%f) : (f32) -> f32
  %23 = llvm.intr.tanh(%f) : (f32) -> f32
  %24 = llvm.intr.atan2(%vf, %vf) : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %25 = llvm.intr.copysign(%vf, %vf) : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %26 = llvm.intr.maxnum(%vf, %vf) : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %27 = llvm.intr.maximum(%vf, %vf) : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %28 = llvm.intr.minnum(%vf, %vf) : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %29 = llvm.intr.minimum(%vf, %vf) : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %30 = llvm.intr.pow(%vf, %vf) : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %31 = llvm.intr.fma(%d, %d, %d) {fastmathFlags = #llvm.fastmath<contract>} : (f64, f64, f64) -> f64
  %32 = llvm.intr.fmuladd(%d, %d, %d) {fastmathFlags = #llvm.fastmath<contract>} : (f64, f64, f64) -> f64
  %33 = llvm.intr.frexp(%f) : (f32) -> !llvm.struct<(f32, i32)>
  %34 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f32)>
  %35 = llvm.intr.ldexp(%f, %i) : (f32, i32) -> f32
  %36 = llvm.intr.powi(%f, %i) : (f32, i32) -> f32
  %37 = llvm.intr.llrint(%f) : (f32) -> i64
  %38 = llvm.intr.lrint(%f) : (f32) -> i64
  %39 = llvm.intr.lround(%f) : (f32) -> i64
  %40 = llvm.intr.llround(%f) : (f32) -> i64
  %41 = "llvm.intr.is.fpclass"(%f) <{bit = 3 : i32}> : (f32) -> i1
  %42 = llvm.intr.experimental.constrained.fpext %f strict : f32 to f64
  %43 = llvm.intr.experimental.constrained.fptrunc %d upward ignore : f64 to f32
  %44 = llvm.intr.experimental.constrained.sitofp %i dynamic maytrap : i32 to f32
  %45 = llvm.intr.experimental.constrained.uitofp %i dynamic maytrap : i32 to f32
  %46 = "llvm.intr.abs"(%i) <{is_int_min_poison = true}> : (i32) -> i32
  %47 = llvm.intr.bitreverse(%i) : (i32) -> i32
  %48 = llvm.intr.bswap(%i) : (i32) -> i32
  %49 = llvm.intr.ctpop(%i) : (i32) -> i32
  %50 = "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  %51 = "llvm.intr.cttz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  %52 = llvm.intr.fshl(%i, %i, %i) : (i32, i32, i32) -> i32
  %53 = llvm.intr.fshr(%i, %i, %i) : (i32, i32, i32) -> i32
  %54 = llvm.intr.smax(%i, %i) : (i32, i32) -> i32
  %55 = llvm.intr.smin(%i, %i) : (i32, i32) -> i32
  %56 = llvm.intr.umax(%i, %i) : (i32, i32) -> i32
  %57 = llvm.intr.umin(%i, %i) : (i32, i32) -> i32
  %58 = llvm.intr.sadd.sat(%i, %i) : (i32, i32) -> i32
  %59 = llvm.intr.ssub.sat(%i, %i) : (i32, i32) -> i32
  %60 = llvm.intr.sshl.sat(%i, %i) : (i32, i32) -> i32
  %61 = llvm.intr.uadd.sat(%i, %i) : (i32, i32) -> i32
  %62 = llvm.intr.usub.sat(%i, %i) : (i32, i32) -> i32
  %63 = llvm.intr.ushl.sat(%i, %i) : (i32, i32) -> i32
  %64 = "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %65 = "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %66 = "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %67 = "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %68 = "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %69 = "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %70 = llvm.intr.scmp(%i, %i) : (i32, i32) -> i8
  %71 = llvm.intr.ucmp(%i, %i) : (i32, i32) -> i8
  "llvm.intr.memcpy"(%p, %p, %l) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%p, %p, %l) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = true, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset"(%p, %b, %l) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memset.inline"(%p, %b) <{isVolatile = true, len = 8 : i64}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.prefetch"(%p) <{rw = 0 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  llvm.intr.lifetime.start %p : !llvm.ptr
  llvm.intr.lifetime.end %p : !llvm.ptr
  llvm.intr.stackrestore %p : !llvm.ptr
  llvm.intr.vastart %p : !llvm.ptr
  llvm.intr.vaend %p : !llvm.ptr
  llvm.intr.coro.resume %p : !llvm.ptr
  %72 = llvm.intr.invariant.start 4, %p : !llvm.ptr
  llvm.intr.invariant.end %p, 4, %p : !llvm.ptr
  %73 = llvm.intr.launder.invariant.group %p : !llvm.ptr
  %74 = llvm.intr.strip.invariant.group %p : !llvm.ptr
  %75 = llvm.intr.ptrmask %p, %l : (!llvm.ptr, i64) -> !llvm.ptr
  %76 = llvm.intr.stacksave : !llvm.ptr
  %77 = "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  llvm.intr.experimental.noalias.scope.decl #scope
  llvm.intr.vacopy %p to %p : !llvm.ptr, !llvm.ptr
  llvm.intr.dbg.declare #variable = %p : !llvm.ptr
  llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_plus_uconst(8), DW_OP_deref]> = %i : i32
  llvm.intr.dbg.label #label
  llvm.intr.assume %c ["align"(%p, %i : !llvm.ptr, i32)] : i1
  %78 = llvm.intr.expect %i, %i : i32
  %79 = llvm.intr.expect.with.probability %i, %i, 0.25 : i32
  %80 = "llvm.intr.is.constant"(%i) : (i32) -> i1
  %81 = llvm.intr.ssa.copy %f : f32
  llvm.intr.trap
  llvm.intr.debugtrap
  llvm.intr.ubsantrap <{failureKind = 1 : i8}>
  %82 = llvm.intr.eh.typeid.for %p : (!llvm.ptr) -> i32
  %83 = "llvm.intr.annotation"(%l, %p, %p, %i) : (i64, !llvm.ptr, !llvm.ptr, i32) -> i64
  %84 = "llvm.intr.ptr.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.var.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  %85 = llvm.intr.coro.align : i64
  %86 = llvm.intr.coro.size : i64
  %87 = llvm.intr.coro.begin %t, %p : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %88 = llvm.intr.coro.free %t, %p : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %89 = llvm.intr.coro.end %p, %c, %t : (!llvm.ptr, i1, !llvm.token) -> i1
  %90 = llvm.intr.coro.id %i, %p, %p, %p : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %91 = llvm.intr.coro.promise %p, %i, %c : (!llvm.ptr, i32, i1) -> !llvm.ptr
  %92 = llvm.intr.coro.save %p : (!llvm.ptr) -> !llvm.token
  %93 = llvm.intr.coro.suspend %t, %c : i8
  %94 = "llvm.intr.vscale"() : () -> i64
  %95 = llvm.intr.stepvector : vector<8xi32>
  %96 = llvm.intr.get.active.lane.mask %l, %l : i64, i64 to vector<8xi1>
  %97 = llvm.intr.vector.extract %s[0] : vector<8xi32> from vector<[4]xi32>
  %98 = llvm.intr.vector.insert %vi, %s[0] : vector<8xi32> into vector<[4]xi32>
  %99 = "llvm.intr.vector.interleave2"(%vi, %vi) : (vector<8xi32>, vector<8xi32>) -> vector<16xi32>
  %100 = "llvm.intr.vector.deinterleave2"(%vi) : (vector<8xi32>) -> !llvm.struct<(vector<4xi32>, vector<4xi32>)>
  %101 = "llvm.intr.vector.reduce.add"(%vi) : (vector<8xi32>) -> i32
  %102 = "llvm.intr.vector.reduce.mul"(%vi) : (vector<8xi32>) -> i32
  %103 = "llvm.intr.vector.reduce.and"(%vi) : (vector<8xi32>) -> i32
  %104 = "llvm.intr.vector.reduce.or"(%vi) : (vector<8xi32>) -> i32
  %105 = "llvm.intr.vector.reduce.xor"(%vi) : (vector<8xi32>) -> i32
  %106 = "llvm.intr.vector.reduce.smax"(%vi) : (vector<8xi32>) -> i32
  %107 = "llvm.intr.vector.reduce.smin"(%vi) : (vector<8xi32>) -> i32
  %108 = "llvm.intr.vector.reduce.umax"(%vi) : (vector<8xi32>) -> i32
  %109 = "llvm.intr.vector.reduce.umin"(%vi) : (vector<8xi32>) -> i32
  %110 = "llvm.intr.vector.reduce.fadd"(%f, %vf) : (f32, vector<8xf32>) -> f32
  %111 = "llvm.intr.vector.reduce.fmul"(%f, %vf) : (f32, vector<8xf32>) -> f32
  %112 = llvm.intr.vector.reduce.fmax(%vf) : (vector<8xf32>) -> f32
  %113 = llvm.intr.vector.reduce.fmaximum(%vf) : (vector<8xf32>) -> f32
  %114 = llvm.intr.vector.reduce.fmin(%vf) : (vector<8xf32>) -> f32
  %115 = llvm.intr.vector.reduce.fminimum(%vf) : (vector<8xf32>) -> f32
  %116 = llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr, vector<8xi1>) -> vector<8xf32>
  %117 = llvm.intr.masked.load %p, %m, %vf {alignment = 4 : i32} : (!llvm.ptr, vector<8xi1>, vector<8xf32>) -> vector<8xf32>
  llvm.intr.masked.store %vf, %p, %m {alignment = 4 : i32} : vector<8xf32>, vector<8xi1> into !llvm.ptr
  %118 = llvm.intr.masked.gather %vp, %m, %vf {alignment = 4 : i32} : (vector<8x!llvm.ptr>, vector<8xi1>, vector<8xf32>) -> vector<8xf32>
  llvm.intr.masked.scatter %vf, %vp, %m {alignment = 4 : i32} : vector<8xf32>, vector<8xi1> into vector<8x!llvm.ptr>
  %119 = "llvm.intr.masked.expandload"(%p, %m, %vf) : (!llvm.ptr, vector<8xi1>, vector<8xf32>) -> vector<8xf32>
  "llvm.intr.masked.compressstore"(%vf, %p, %m) : (vector<8xf32>, !llvm.ptr, vector<8xi1>) -> ()
  %120 = llvm.intr.matrix.column.major.load %p, <stride = %l> {isVolatile = false, rows = 2 : i32, columns = 4 : i32} : vector<8xf32> from !llvm.ptr stride i64
  llvm.intr.matrix.column.major.store %vf, %p, <stride = %l> {isVolatile = false, rows = 2 : i32, columns = 4 : i32} : vector<8xf32> to !llvm.ptr stride i64
  %121 = llvm.intr.matrix.multiply %vf, %vf {lhs_rows = 2 : i32, lhs_columns = 4 : i32, rhs_columns = 2 : i32} : (vector<8xf32>, vector<8xf32>) -> vector<4xf32>
  %122 = llvm.intr.matrix.transpose %vf {rows = 2 : i32, columns = 4 : i32} : vector<8xf32> into vector<8xf32>
  %123 = "llvm.intr.vp.add"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %124 = "llvm.intr.vp.sub"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %125 = "llvm.intr.vp.mul"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %126 = "llvm.intr.vp.sdiv"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %127 = "llvm.intr.vp.udiv"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %128 = "llvm.intr.vp.srem"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %129 = "llvm.intr.vp.urem"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %130 = "llvm.intr.vp.shl"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %131 = "llvm.intr.vp.ashr"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %132 = "llvm.intr.vp.lshr"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %133 = "llvm.intr.vp.and"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %134 = "llvm.intr.vp.or"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %135 = "llvm.intr.vp.xor"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %136 = "llvm.intr.vp.smax"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %137 = "llvm.intr.vp.smin"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %138 = "llvm.intr.vp.umax"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %139 = "llvm.intr.vp.umin"(%vi, %vi, %m, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %140 = "llvm.intr.vp.fadd"(%vf, %vf, %m, %i) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %141 = "llvm.intr.vp.fsub"(%vf, %vf, %m, %i) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %142 = "llvm.intr.vp.fmul"(%vf, %vf, %m, %i) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %143 = "llvm.intr.vp.fdiv"(%vf, %vf, %m, %i) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %144 = "llvm.intr.vp.frem"(%vf, %vf, %m, %i) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %145 = "llvm.intr.vp.fma"(%vf, %vf, %vf, %m, %i) : (vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %146 = "llvm.intr.vp.fmuladd"(%vf, %vf, %vf, %m, %i) : (vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %147 = "llvm.intr.vp.fneg"(%vf, %m, %i) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %148 = "llvm.intr.vp.fpext"(%vf, %m, %i) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xf64>
  %149 = "llvm.intr.vp.fptrunc"(%vd, %m, %i) : (vector<8xf64>, vector<8xi1>, i32) -> vector<8xf32>
  %150 = "llvm.intr.vp.fptosi"(%vf, %m, %i) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xi32>
  %151 = "llvm.intr.vp.fptoui"(%vf, %m, %i) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xi32>
  %152 = "llvm.intr.vp.trunc"(%vl, %m, %i) : (vector<8xi64>, vector<8xi1>, i32) -> vector<8xi32>
  %153 = "llvm.intr.vp.sext"(%vi, %m, %i) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xi64>
  %154 = "llvm.intr.vp.zext"(%vi, %m, %i) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xi64>
  %155 = "llvm.intr.vp.sitofp"(%vi, %m, %i) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xf32>
  %156 = "llvm.intr.vp.uitofp"(%vi, %m, %i) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xf32>
  %157 = "llvm.intr.vp.inttoptr"(%vl, %m, %i) : (vector<8xi64>, vector<8xi1>, i32) -> vector<8x!llvm.ptr>
  %158 = "llvm.intr.vp.ptrtoint"(%vp, %m, %i) : (vector<8x!llvm.ptr>, vector<8xi1>, i32) -> vector<8xi64>
  %159 = "llvm.intr.vp.load"(%p, %m, %i) : (!llvm.ptr, vector<8xi1>, i32) -> vector<8xi32>
  "llvm.intr.vp.store"(%vi, %p, %m, %i) : (vector<8xi32>, !llvm.ptr, vector<8xi1>, i32) -> ()
  %160 = "llvm.intr.vp.merge"(%m, %vi, %vi, %i) : (vector<8xi1>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
  %161 = "llvm.intr.vp.select"(%m, %vi, %vi, %i) : (vector<8xi1>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
  %162 = "llvm.intr.vp.reduce.add"(%i, %vi, %m, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %163 = "llvm.intr.vp.reduce.mul"(%i, %vi, %m, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %164 = "llvm.intr.vp.reduce.and"(%i, %vi, %m, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %165 = "llvm.intr.vp.reduce.or"(%i, %vi, %m, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %166 = "llvm.intr.vp.reduce.xor"(%i, %vi, %m, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %167 = "llvm.intr.vp.reduce.smax"(%i, %vi, %m, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %168 = "llvm.intr.vp.reduce.smin"(%i, %vi, %m, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %169 = "llvm.intr.vp.reduce.umax"(%i, %vi, %m, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %170 = "llvm.intr.vp.reduce.umin"(%i, %vi, %m, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %171 = "llvm.intr.vp.reduce.fadd"(%f, %vf, %m, %i) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
  %172 = "llvm.intr.vp.reduce.fmul"(%f, %vf, %m, %i) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
  %173 = "llvm.intr.vp.reduce.fmax"(%f, %vf, %m, %i) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
  %174 = "llvm.intr.vp.reduce.fmin"(%f, %vf, %m, %i) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
  %175 = "llvm.intr.experimental.vp.strided.load"(%p, %l, %m, %i) : (!llvm.ptr, i64, vector<8xi1>, i32) -> vector<8xi32>
  "llvm.intr.experimental.vp.strided.store"(%vi, %p, %l, %m, %i) : (vector<8xi32>, !llvm.ptr, i64, vector<8xi1>, i32) -> ()
  llvm.return
} loc(fused<#subprogram>["a.c":1:1])
