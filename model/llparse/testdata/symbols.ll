; ModuleID = '<stdin>'
source_filename = "a \22b\22\\c.c"
target datalayout = "e-m:e-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

module asm ".text"

%pair = type { i32, %"in ner" }
%"in ner" = type <{ i8, [2 x float] }>
%hidden = type opaque

$group = comdat nodeduplicate

$one = comdat any

@0 = private unnamed_addr constant [4 x i8] c"a\0A\FF\00", align 1
@"7" = internal global i1 true
@one = linkonce_odr dso_local global %pair { i32 -1, %"in ner" <{ i8 2, [2 x float] [float 1.500000e+00, float 0x3FB99999A0000000] }> }, comdat, align 8
@two = weak hidden thread_local(initialexec) addrspace(1) externally_initialized global ptr @later, section "data", code_model "large", no_sanitize_address, comdat($group), !note !0 #0
@outside = external dllimport global %hidden
@maybe = extern_weak thread_local global i32
@wide = global i128 -170141183460469231731687303715884105728
@floats = global { half, bfloat, float, float, double, double, double, x86_fp80, fp128, ppc_fp128 } { half 0xH3C00, bfloat 0xR3F80, float 0x36A0000000000000, float 0x7FF4000000000000, double -0.000000e+00, double 0x3FE6666666666666, double 1.000000e+100, x86_fp80 0xK3FFF8000000000000001, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000001 }
@empty = global { {}, [0 x i8], ptr, i8 } { {} zeroinitializer, [0 x i8] undef, ptr null, i8 poison }
@vectors = global [2 x <2 x i16>] [<2 x i16> splat (i16 7), <2 x i16> <i16 1, i16 2>]
@exprs = global { ptr, i64, ptr, ptr, ptr } { ptr getelementptr inbounds nuw inrange(-4, 8) (i8, ptr @one, i64 4), i64 sub (i64 ptrtoint (ptr @one to i64), i64 ptrtoint (ptr @0 to i64)), ptr addrspacecast (ptr addrspace(1) @two to ptr), ptr blockaddress(@later, %there), ptr dso_local_equivalent @later }

@alias = protected alias i32, ptr @one
@inside = alias i8, getelementptr (i8, ptr addrspace(1) @two, i64 1)
@cast = alias i8, addrspacecast (ptr addrspace(1) @two to ptr)

@picked = ifunc void (), ptr @later

; Function Attrs: nounwind allockind("alloc,zeroed") memory(argmem: read, inaccessiblemem: write) alignstack(16) uwtable(sync)
declare !note !0 extern_weak fastcc noundef range(i32 0, 5) i32 @declared(ptr noalias byval(%pair) align 4, i8 signext, ...) local_unnamed_addr #1

declare amdgpu_gfx void @1(ptr captures(address, read_provenance) initializes((0, 4), (8, 12)), float nofpclass(nan inf)) addrspace(3)

define internal intel_ocl_bicc ptr @later() section "code" comdat($group) align 16 gc "shadow-stack" {
  br label %there

there:                                            ; preds = %0
  ret ptr null
}

attributes #0 = { "key"="value" }
attributes #1 = { nounwind allockind("alloc,zeroed") memory(argmem: read, inaccessiblemem: write) alignstack=16 uwtable(sync) "flag" }

!named\20list = !{!0, !1}
!none = !{}

!0 = !{i32 1, !"text\00", null, ptr @one, !1}
!1 = distinct !{!1, !2}
!2 = !{}
