; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@tls = external thread_local global i32

define void @all(float %0, double %1, i32 %2, i64 %3, i8 %4, i1 %5, ptr %6, ptr addrspace(1) %7, <4 x float> %8, <4 x double> %9, <4 x i32> %10, <4 x i64> %11, <4 x i1> %12, <4 x ptr> %13, <vscale x 4 x i32> %14, <8 x i32> %15, ...) {
  %17 = alloca i8, i64 8, align 1
  %18 = call float @llvm.acos.f32(float %0)
  %19 = call float @llvm.asin.f32(float %0)
  %20 = call float @llvm.atan.f32(float %0)
  %21 = call float @llvm.cos.f32(float %0)
  %22 = call float @llvm.cosh.f32(float %0)
  %23 = call float @llvm.exp10.f32(float %0)
  %24 = call float @llvm.exp2.f32(float %0)
  %25 = call float @llvm.exp.f32(float %0)
  %26 = call float @llvm.fabs.f32(float %0)
  %27 = call float @llvm.ceil.f32(float %0)
  %28 = call float @llvm.floor.f32(float %0)
  %29 = call float @llvm.trunc.f32(float %0)
  %30 = call float @llvm.log10.f32(float %0)
  %31 = call float @llvm.log2.f32(float %0)
  %32 = call float @llvm.log.f32(float %0)
  %33 = call float @llvm.nearbyint.f32(float %0)
  %34 = call float @llvm.rint.f32(float %0)
  %35 = call float @llvm.roundeven.f32(float %0)
  %36 = call float @llvm.round.f32(float %0)
  %37 = call float @llvm.sin.f32(float %0)
  %38 = call float @llvm.sinh.f32(float %0)
  %39 = call float @llvm.sqrt.f32(float %0)
  %40 = call float @llvm.tan.f32(float %0)
  %41 = call float @llvm.tanh.f32(float %0)
  %42 = call nnan <4 x double> @llvm.sqrt.v4f64(<4 x double> %9)
  %43 = call nnan double @llvm.atan2.f64(double %1, double %1)
  %44 = call nnan double @llvm.copysign.f64(double %1, double %1)
  %45 = call nnan double @llvm.maxnum.f64(double %1, double %1)
  %46 = call nnan double @llvm.maximum.f64(double %1, double %1)
  %47 = call nnan double @llvm.minnum.f64(double %1, double %1)
  %48 = call nnan double @llvm.minimum.f64(double %1, double %1)
  %49 = call nnan double @llvm.pow.f64(double %1, double %1)
  %50 = call <4 x float> @llvm.fma.v4f32(<4 x float> %8, <4 x float> %8, <4 x float> %8)
  %51 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %8, <4 x float> %8, <4 x float> %8)
  %52 = call { float, i32 } @llvm.frexp.f32.i32(float %0)
  %53 = call nnan { double, double } @llvm.sincos.f64(double %1)
  %54 = call float @llvm.ldexp.f32.i32(float %0, i32 %2)
  %55 = call float @llvm.powi.f32.i32(float %0, i32 %2)
  %56 = call i64 @llvm.llrint.i64.f32(float %0)
  %57 = call i64 @llvm.lrint.i64.f32(float %0)
  %58 = call i64 @llvm.lround.i64.f32(float %0)
  %59 = call i64 @llvm.llround.i64.f32(float %0)
  %60 = call <4 x i1> @llvm.is.fpclass.v4f32(<4 x float> %8, i32 3)
  %61 = call double @llvm.experimental.constrained.fpext.f64.f32(float %0, metadata !"fpexcept.strict") #22
  %62 = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %1, metadata !"round.dynamic", metadata !"fpexcept.ignore") #22
  %63 = call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %2, metadata !"round.tonearestaway", metadata !"fpexcept.maytrap") #22
  %64 = call <4 x float> @llvm.experimental.constrained.uitofp.v4f32.v4i32(<4 x i32> %10, metadata !"round.towardzero", metadata !"fpexcept.maytrap") #22
  %65 = call i32 @llvm.abs.i32(i32 %2, i1 true)
  %66 = call i64 @llvm.bitreverse.i64(i64 %3)
  %67 = call i64 @llvm.bswap.i64(i64 %3)
  %68 = call i64 @llvm.ctpop.i64(i64 %3)
  %69 = call <4 x i32> @llvm.ctlz.v4i32(<4 x i32> %10, i1 false)
  %70 = call <4 x i32> @llvm.cttz.v4i32(<4 x i32> %10, i1 false)
  %71 = call i8 @llvm.fshl.i8(i8 %4, i8 %4, i8 %4)
  %72 = call i8 @llvm.fshr.i8(i8 %4, i8 %4, i8 %4)
  %73 = call i32 @llvm.smax.i32(i32 %2, i32 %2)
  %74 = call i32 @llvm.smin.i32(i32 %2, i32 %2)
  %75 = call i32 @llvm.umax.i32(i32 %2, i32 %2)
  %76 = call i32 @llvm.umin.i32(i32 %2, i32 %2)
  %77 = call i32 @llvm.sadd.sat.i32(i32 %2, i32 %2)
  %78 = call i32 @llvm.ssub.sat.i32(i32 %2, i32 %2)
  %79 = call i32 @llvm.sshl.sat.i32(i32 %2, i32 %2)
  %80 = call i32 @llvm.uadd.sat.i32(i32 %2, i32 %2)
  %81 = call i32 @llvm.usub.sat.i32(i32 %2, i32 %2)
  %82 = call i32 @llvm.ushl.sat.i32(i32 %2, i32 %2)
  %83 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %2, i32 %2)
  %84 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %2, i32 %2)
  %85 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %2, i32 %2)
  %86 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %2, i32 %2)
  %87 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %2, i32 %2)
  %88 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %2, i32 %2)
  %89 = call i2 @llvm.scmp.i2.i32(i32 %2, i32 %2)
  %90 = call <4 x i32> @llvm.ucmp.v4i32.v4i64(<4 x i64> %11, <4 x i64> %11)
  call void @llvm.memcpy.p0.p1.i64(ptr %6, ptr addrspace(1) %7, i64 %3, i1 true)
  call void @llvm.memmove.p0.p1.i64(ptr %6, ptr addrspace(1) %7, i64 %3, i1 true)
  call void @llvm.memcpy.inline.p1.p0.i32(ptr addrspace(1) %7, ptr %6, i32 9, i1 false)
  call void @llvm.memset.p0.i32(ptr %6, i8 %4, i32 %2, i1 false)
  call void @llvm.memset.inline.p0.i64(ptr %6, i8 %4, i64 9, i1 true)
  call void @llvm.prefetch.p1(ptr addrspace(1) %7, i32 1, i32 3, i32 1)
  call void @llvm.lifetime.start.p0(ptr %17)
  call void @llvm.lifetime.end.p0(ptr %17)
  %91 = call ptr @llvm.invariant.start.p1(i64 4, ptr addrspace(1) %7)
  call void @llvm.invariant.end.p1(ptr %6, i64 4, ptr addrspace(1) %7)
  %92 = call ptr addrspace(1) @llvm.launder.invariant.group.p1(ptr addrspace(1) %7)
  %93 = call ptr addrspace(1) @llvm.strip.invariant.group.p1(ptr addrspace(1) %7)
  %94 = call ptr @llvm.ptrmask.p0.i64(ptr %6, i64 %3)
  %95 = call ptr addrspace(1) @llvm.stacksave.p1()
  call void @llvm.stackrestore.p0(ptr %6)
  %96 = call ptr @llvm.threadlocal.address.p0(ptr @tls)
  call void @llvm.experimental.noalias.scope.decl(metadata !1)
  call void @llvm.va_start.p0(ptr %6)
  call void @llvm.va_end.p0(ptr %6)
  call void @llvm.va_copy.p0(ptr %6, ptr %17)
  call void @llvm.assume(i1 %5)
  %97 = call i64 @llvm.expect.i64(i64 %3, i64 %3)
  %98 = call i32 @llvm.expect.with.probability.i32(i32 %2, i32 %2, double 2.500000e-01)
  %99 = call i1 @llvm.is.constant.v4f32(<4 x float> %8)
  %100 = call double @llvm.ssa.copy.f64(double %1)
  call void @llvm.trap()
  call void @llvm.debugtrap()
  call void @llvm.ubsantrap(i8 7)
  %101 = call i32 @llvm.eh.typeid.for.p0(ptr %6)
  %102 = call i64 @llvm.annotation.i64.p1(i64 %3, ptr addrspace(1) %7, ptr addrspace(1) %7, i32 %2)
  %103 = call ptr @llvm.ptr.annotation.p0.p1(ptr %6, ptr addrspace(1) %7, ptr addrspace(1) %7, i32 %2, ptr addrspace(1) %7)
  call void @llvm.var.annotation.p0.p1(ptr %6, ptr addrspace(1) %7, ptr addrspace(1) %7, i32 %2, ptr addrspace(1) %7)
  %104 = call i64 @llvm.coro.align.i64()
  %105 = call i64 @llvm.coro.size.i64()
  %106 = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %107 = call ptr @llvm.coro.begin(token none, ptr %6)
  call void @llvm.coro.end(ptr %6, i1 false, token none)
  %108 = call ptr @llvm.coro.free(token none, ptr %6)
  %109 = call ptr @llvm.coro.promise(ptr %6, i32 0, i1 false)
  call void @llvm.coro.resume(ptr %6)
  %110 = call token @llvm.coro.save(ptr %6)
  %111 = call i8 @llvm.coro.suspend(token none, i1 false)
  %112 = call i64 @llvm.vscale.i64()
  %113 = call <vscale x 4 x i32> @llvm.stepvector.nxv4i32()
  %114 = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 %3, i64 %3)
  %115 = call <4 x i32> @llvm.vector.extract.v4i32.nxv4i32(<vscale x 4 x i32> %14, i64 4)
  %116 = call <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.v4i32(<vscale x 4 x i32> %14, <4 x i32> %10, i64 0)
  %117 = call <8 x i32> @llvm.vector.interleave2.v8i32(<4 x i32> %10, <4 x i32> %10)
  %118 = call { <4 x i32>, <4 x i32> } @llvm.vector.deinterleave2.v8i32(<8 x i32> %15)
  %119 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %10)
  %120 = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %10)
  %121 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %10)
  %122 = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %10)
  %123 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %10)
  %124 = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %10)
  %125 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %10)
  %126 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %10)
  %127 = call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %10)
  %128 = call nnan float @llvm.vector.reduce.fadd.v4f32(float %0, <4 x float> %8)
  %129 = call nnan float @llvm.vector.reduce.fmul.v4f32(float %0, <4 x float> %8)
  %130 = call float @llvm.vector.reduce.fmax.v4f32(<4 x float> %8)
  %131 = call float @llvm.vector.reduce.fmaximum.v4f32(<4 x float> %8)
  %132 = call float @llvm.vector.reduce.fmin.v4f32(<4 x float> %8)
  %133 = call float @llvm.vector.reduce.fminimum.v4f32(<4 x float> %8)
  %134 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 2 %6, <4 x i1> %12, <4 x float> poison), !nontemporal !4
  %135 = call <4 x float> @llvm.masked.load.v4f32.p1(ptr addrspace(1) align 1 %7, <4 x i1> %12, <4 x float> %8)
  call void @llvm.masked.store.v4f32.p0(<4 x float> %8, ptr align 8 %6, <4 x i1> %12)
  %136 = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %13, <4 x i1> %12, <4 x i32> poison)
  %137 = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 1 %13, <4 x i1> %12, <4 x i32> %10)
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %10, <4 x ptr> align 4 %13, <4 x i1> %12)
  %138 = call <4 x float> @llvm.masked.expandload.v4f32(ptr align 8 %6, <4 x i1> %12, <4 x float> %8)
  call void @llvm.masked.compressstore.v4f32(<4 x float> %8, ptr %6, <4 x i1> %12)
  %139 = call <4 x double> @llvm.matrix.column.major.load.v4f64.i64(ptr align 8 %6, i64 8, i1 false, i32 2, i32 2)
  call void @llvm.matrix.column.major.store.v4f32.i64(<4 x float> %8, ptr align 4 %6, i64 8, i1 true, i32 2, i32 2)
  %140 = call <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v4f32(<4 x float> %8, <4 x float> %8, i32 2, i32 2, i32 2)
  %141 = call <4 x i32> @llvm.matrix.transpose.v4i32(<4 x i32> %10, i32 1, i32 4)
  %142 = call <4 x i32> @llvm.vp.add.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %143 = call <4 x i32> @llvm.vp.sub.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %144 = call <4 x i32> @llvm.vp.mul.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %145 = call <4 x i32> @llvm.vp.sdiv.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %146 = call <4 x i32> @llvm.vp.udiv.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %147 = call <4 x i32> @llvm.vp.srem.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %148 = call <4 x i32> @llvm.vp.urem.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %149 = call <4 x i32> @llvm.vp.shl.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %150 = call <4 x i32> @llvm.vp.ashr.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %151 = call <4 x i32> @llvm.vp.lshr.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %152 = call <4 x i32> @llvm.vp.and.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %153 = call <4 x i32> @llvm.vp.or.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %154 = call <4 x i32> @llvm.vp.xor.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %155 = call <4 x i32> @llvm.vp.smax.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %156 = call <4 x i32> @llvm.vp.smin.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %157 = call <4 x i32> @llvm.vp.umax.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %158 = call <4 x i32> @llvm.vp.umin.v4i32(<4 x i32> %10, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %159 = call <4 x float> @llvm.vp.fadd.v4f32(<4 x float> %8, <4 x float> %8, <4 x i1> %12, i32 %2)
  %160 = call <4 x float> @llvm.vp.fsub.v4f32(<4 x float> %8, <4 x float> %8, <4 x i1> %12, i32 %2)
  %161 = call <4 x float> @llvm.vp.fmul.v4f32(<4 x float> %8, <4 x float> %8, <4 x i1> %12, i32 %2)
  %162 = call <4 x float> @llvm.vp.fdiv.v4f32(<4 x float> %8, <4 x float> %8, <4 x i1> %12, i32 %2)
  %163 = call <4 x float> @llvm.vp.frem.v4f32(<4 x float> %8, <4 x float> %8, <4 x i1> %12, i32 %2)
  %164 = call <4 x float> @llvm.vp.fma.v4f32(<4 x float> %8, <4 x float> %8, <4 x float> %8, <4 x i1> %12, i32 %2)
  %165 = call <4 x float> @llvm.vp.fmuladd.v4f32(<4 x float> %8, <4 x float> %8, <4 x float> %8, <4 x i1> %12, i32 %2)
  %166 = call <4 x float> @llvm.vp.fneg.v4f32(<4 x float> %8, <4 x i1> %12, i32 %2)
  %167 = call <4 x double> @llvm.vp.fpext.v4f64.v4f32(<4 x float> %8, <4 x i1> %12, i32 %2)
  %168 = call <4 x float> @llvm.vp.fptrunc.v4f32.v4f64(<4 x double> %9, <4 x i1> %12, i32 %2)
  %169 = call <4 x i64> @llvm.vp.fptosi.v4i64.v4f32(<4 x float> %8, <4 x i1> %12, i32 %2)
  %170 = call <4 x i64> @llvm.vp.fptoui.v4i64.v4f32(<4 x float> %8, <4 x i1> %12, i32 %2)
  %171 = call <4 x i32> @llvm.vp.trunc.v4i32.v4i64(<4 x i64> %11, <4 x i1> %12, i32 %2)
  %172 = call <4 x i64> @llvm.vp.sext.v4i64.v4i32(<4 x i32> %10, <4 x i1> %12, i32 %2)
  %173 = call <4 x i64> @llvm.vp.zext.v4i64.v4i32(<4 x i32> %10, <4 x i1> %12, i32 %2)
  %174 = call <4 x double> @llvm.vp.sitofp.v4f64.v4i32(<4 x i32> %10, <4 x i1> %12, i32 %2)
  %175 = call <4 x double> @llvm.vp.uitofp.v4f64.v4i32(<4 x i32> %10, <4 x i1> %12, i32 %2)
  %176 = call <4 x ptr> @llvm.vp.inttoptr.v4p0.v4i64(<4 x i64> %11, <4 x i1> %12, i32 %2)
  %177 = call <4 x i64> @llvm.vp.ptrtoint.v4i64.v4p0(<4 x ptr> %13, <4 x i1> %12, i32 %2)
  %178 = call <4 x i32> @llvm.vp.merge.v4i32(<4 x i1> %12, <4 x i32> %10, <4 x i32> %10, i32 %2)
  %179 = call <4 x i32> @llvm.vp.select.v4i32(<4 x i1> %12, <4 x i32> %10, <4 x i32> %10, i32 %2)
  %180 = call i32 @llvm.vp.reduce.add.v4i32(i32 %2, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %181 = call i32 @llvm.vp.reduce.mul.v4i32(i32 %2, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %182 = call i32 @llvm.vp.reduce.and.v4i32(i32 %2, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %183 = call i32 @llvm.vp.reduce.or.v4i32(i32 %2, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %184 = call i32 @llvm.vp.reduce.xor.v4i32(i32 %2, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %185 = call i32 @llvm.vp.reduce.smax.v4i32(i32 %2, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %186 = call i32 @llvm.vp.reduce.smin.v4i32(i32 %2, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %187 = call i32 @llvm.vp.reduce.umax.v4i32(i32 %2, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %188 = call i32 @llvm.vp.reduce.umin.v4i32(i32 %2, <4 x i32> %10, <4 x i1> %12, i32 %2)
  %189 = call float @llvm.vp.reduce.fadd.v4f32(float %0, <4 x float> %8, <4 x i1> %12, i32 %2)
  %190 = call float @llvm.vp.reduce.fmul.v4f32(float %0, <4 x float> %8, <4 x i1> %12, i32 %2)
  %191 = call float @llvm.vp.reduce.fmax.v4f32(float %0, <4 x float> %8, <4 x i1> %12, i32 %2)
  %192 = call float @llvm.vp.reduce.fmin.v4f32(float %0, <4 x float> %8, <4 x i1> %12, i32 %2)
  %193 = call <4 x i32> @llvm.vp.load.v4i32.p0(ptr %6, <4 x i1> %12, i32 %2)
  call void @llvm.vp.store.v4i32.p1(<4 x i32> %10, ptr addrspace(1) %7, <4 x i1> %12, i32 %2)
  %194 = call <4 x i32> @llvm.experimental.vp.strided.load.v4i32.p0.i64(ptr %6, i64 %3, <4 x i1> %12, i32 %2)
  call void @llvm.experimental.vp.strided.store.v4i32.p0.i32(<4 x i32> %10, ptr %6, i32 %2, <4 x i1> %12, i32 %2)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.acos.f32(float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.asin.f32(float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.atan.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cosh.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp10.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ceil.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.trunc.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log10.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log2.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nearbyint.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.rint.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.roundeven.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.round.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sinh.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.tan.f32(float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.tanh.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x double> @llvm.sqrt.v4f64(<4 x double>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.atan2.f64(double, double) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.copysign.f64(double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maxnum.f64(double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maximum.f64(double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.minnum.f64(double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.minimum.f64(double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.pow.f64(double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fma.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { float, i32 } @llvm.frexp.f32.i32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { double, double } @llvm.sincos.f64(double) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ldexp.f32.i32(float, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.powi.f32.i32(float, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.llrint.i64.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.lrint.i64.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.lround.i64.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.llround.i64.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i1> @llvm.is.fpclass.v4f32(<4 x float>, i32 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fpext.f64.f32(float, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare float @llvm.experimental.constrained.fptrunc.f32.f64(double, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare float @llvm.experimental.constrained.sitofp.f32.i32(i32, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare <4 x float> @llvm.experimental.constrained.uitofp.v4f32.v4i32(<4 x i32>, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bitreverse.i64(i64) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bswap.i64(i64) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.ctlz.v4i32(<4 x i32>, i1 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.cttz.v4i32(<4 x i32>, i1 immarg) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.fshl.i8(i8, i8, i8) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.fshr.i8(i8, i8, i8) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.sadd.sat.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ssub.sat.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.sshl.sat.i32(i32, i32) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.uadd.sat.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.usub.sat.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ushl.sat.i32(i32, i32) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i2 -1, -2) i2 @llvm.scmp.i2.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i32 -1, 2) <4 x i32> @llvm.ucmp.v4i32.v4i64(<4 x i64>, <4 x i64>) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p1.i64(ptr noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p1.i64(ptr writeonly captures(none), ptr addrspace(1) readonly captures(none), i64, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.inline.p1.p0.i32(ptr addrspace(1) noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.inline.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.prefetch.p1(ptr addrspace(1) readonly captures(none), i32 immarg, i32 immarg, i32 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare ptr @llvm.invariant.start.p1(i64 immarg, ptr addrspace(1) captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.invariant.end.p1(ptr, i64 immarg, ptr addrspace(1) captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite)
declare ptr addrspace(1) @llvm.launder.invariant.group.p1(ptr addrspace(1)) #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(1) @llvm.strip.invariant.group.p1(ptr addrspace(1)) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr addrspace(1) @llvm.stacksave.p1() #8

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #8

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #9

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #8

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #8

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_copy.p0(ptr, ptr) #8

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #10

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i64 @llvm.expect.i64(i64, i64) #11

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.expect.with.probability.i32(i32, i32, double immarg) #11

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.is.constant.v4f32(<4 x float>) #12

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare double @llvm.ssa.copy.f64(double returned) #11

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #13

; Function Attrs: nounwind
declare void @llvm.debugtrap() #14

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.ubsantrap(i8 immarg) #13

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #15

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare i64 @llvm.annotation.i64.p1(i64, ptr addrspace(1), ptr addrspace(1), i32) #9

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare ptr @llvm.ptr.annotation.p0.p1(ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1)) #9

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.var.annotation.p0.p1(ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1)) #9

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.align.i64() #15

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #15

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #16

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #14

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #14

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #17

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #15

declare void @llvm.coro.resume(ptr)

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #18

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #14

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.vscale.i64() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <vscale x 4 x i32> @llvm.stepvector.nxv4i32() #11

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vector.extract.v4i32.nxv4i32(<vscale x 4 x i32>, i64 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.v4i32(<vscale x 4 x i32>, <4 x i32>, i64 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vector.interleave2.v8i32(<4 x i32>, <4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { <4 x i32>, <4 x i32> } @llvm.vector.deinterleave2.v8i32(<8 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.mul.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.and.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.or.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.xor.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.smax.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.smin.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umax.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umin.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmul.v4f32(float, <4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmax.v4f32(<4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmaximum.v4f32(<4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmin.v4f32(<4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fminimum.v4f32(<4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x float> @llvm.masked.load.v4f32.p0(ptr captures(none), <4 x i1>, <4 x float>) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x float> @llvm.masked.load.v4f32.p1(ptr addrspace(1) captures(none), <4 x i1>, <4 x float>) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v4f32.p0(<4 x float>, ptr captures(none), <4 x i1>) #19

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr>, <4 x i1>, <4 x i32>) #20

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(write)
declare void @llvm.masked.scatter.v4i32.v4p0(<4 x i32>, <4 x ptr>, <4 x i1>) #21

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.masked.expandload.v4f32(ptr captures(none), <4 x i1>, <4 x float>) #20

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.compressstore.v4f32(<4 x float>, ptr captures(none), <4 x i1>) #19

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x double> @llvm.matrix.column.major.load.v4f64.i64(ptr captures(none), i64, i1 immarg, i32 immarg, i32 immarg) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.matrix.column.major.store.v4f32.i64(<4 x float>, ptr writeonly captures(none), i64, i1 immarg, i32 immarg, i32 immarg) #19

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v4f32(<4 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.matrix.transpose.v4i32(<4 x i32>, i32 immarg, i32 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.add.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.sub.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.mul.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.vp.sdiv.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #11

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.vp.udiv.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #11

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.vp.srem.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #11

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.vp.urem.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #11

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.shl.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.ashr.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.lshr.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.and.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.or.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.xor.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.smax.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.smin.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.umax.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.umin.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.vp.fadd.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.vp.fsub.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.vp.fmul.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.vp.fdiv.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.vp.frem.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.vp.fma.v4f32(<4 x float>, <4 x float>, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.vp.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.vp.fneg.v4f32(<4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x double> @llvm.vp.fpext.v4f64.v4f32(<4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.vp.fptrunc.v4f32.v4f64(<4 x double>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i64> @llvm.vp.fptosi.v4i64.v4f32(<4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i64> @llvm.vp.fptoui.v4i64.v4f32(<4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.trunc.v4i32.v4i64(<4 x i64>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i64> @llvm.vp.sext.v4i64.v4i32(<4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i64> @llvm.vp.zext.v4i64.v4i32(<4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x double> @llvm.vp.sitofp.v4f64.v4i32(<4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x double> @llvm.vp.uitofp.v4f64.v4i32(<4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x ptr> @llvm.vp.inttoptr.v4p0.v4i64(<4 x i64>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i64> @llvm.vp.ptrtoint.v4i64.v4p0(<4 x ptr>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.merge.v4i32(<4 x i1>, <4 x i32>, <4 x i32>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.vp.select.v4i32(<4 x i1>, <4 x i32>, <4 x i32>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.add.v4i32(i32, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.mul.v4i32(i32, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.and.v4i32(i32, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.or.v4i32(i32, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.xor.v4i32(i32, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.smax.v4i32(i32, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.smin.v4i32(i32, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.umax.v4i32(i32, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.umin.v4i32(i32, <4 x i32>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vp.reduce.fadd.v4f32(float, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vp.reduce.fmul.v4f32(float, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vp.reduce.fmax.v4f32(float, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vp.reduce.fmin.v4f32(float, <4 x float>, <4 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.vp.load.v4i32.p0(ptr captures(none), <4 x i1>, i32) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.vp.store.v4i32.p1(<4 x i32>, ptr addrspace(1) captures(none), <4 x i1>, i32) #19

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.experimental.vp.strided.load.v4i32.p0.i64(ptr captures(none), i64, <4 x i1>, i32) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.experimental.vp.strided.store.v4i32.p0.i32(<4 x i32>, ptr captures(none), i32, <4 x i1>, i32) #19

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite) }
attributes #8 = { nocallback nofree nosync nounwind willreturn }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #10 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #11 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #12 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #13 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #14 = { nounwind }
attributes #15 = { nounwind memory(none) }
attributes #16 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #17 = { nounwind memory(argmem: read) }
attributes #18 = { nomerge nounwind }
attributes #19 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #20 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #21 = { nocallback nofree nosync nounwind willreturn memory(write) }
attributes #22 = { strictfp }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!2}
!2 = !{!"s", !3}
!3 = !{!"d"}
!4 = !{i32 1}
