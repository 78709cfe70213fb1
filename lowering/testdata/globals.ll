; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

%node = type { ptr, i64, i32, ptr addrspace(1), ptr }
%hollow = type {}

$largest = comdat largest

$kept = comdat nodeduplicate

$any = comdat any

$sized = comdat samesize

$exact = comdat exactmatch

@any = linkonce global i8 1, comdat
@second = weak_odr global i16 2, comdat($sized)
@third = weak global i1 true, section ".data.x", comdat($exact), align 64
@text = private unnamed_addr constant [6 x i8] c"caf\C3\A9\00"
@unset = internal global i64 undef
@elsewhere = external thread_local addrspace(1) externally_initialized global float
@optional = extern_weak hidden global i32
@shared = common protected local_unnamed_addr global i32 0
@known = available_externally global x86_fp80 0xK3FFFC000000000000000
@list = appending global [2 x i32] [i32 1, i32 2]
@noted = global i32 0 #0
@zeroed = global { ptr, i8 } zeroinitializer
@undefined = global i32 undef
@wide = global i128 -170141183460469231731687303715884105728
@index = global i16 -3
@unsigned = global i32 200
@signed = global i32 -56
@widened = global i8 1
@tiny = global i8 60
@brain = global bfloat 0xR3FC0
@brain_bits = global i16 16320
@quad = global fp128 0xLA0000000000000003FFB999999999999
@matrix = global [3 x [2 x float]] [[2 x float] [float 1.000000e+00, float 2.000000e+00], [2 x float] zeroinitializer, [2 x float] [float 5.000000e+00, float 6.500000e+00]]
@rows = global [2 x <2 x i16>] [<2 x i16> splat (i16 1), <2 x i16> <i16 3, i16 4>]
@bytes = global [2 x [3 x i8]] [[3 x i8] c"AAA", [3 x i8] c"AAA"]
@bits = global [3 x i1] [i1 true, i1 false, i1 true]
@huge = global [100000 x [100000 x double]] zeroinitializer
@hex = global [2 x i32] [i32 1, i32 2]
@sparse = global [2 x [2 x i32]] [[2 x i32] [i32 0, i32 7], [2 x i32] zeroinitializer]
@complex = global [2 x { float, float }] [{ float, float } { float 1.000000e+00, float 2.000000e+00 }, { float, float } { float 0.000000e+00, float -1.000000e+00 }]
@complex_splat = global [2 x { i8, i8 }] [{ i8, i8 } { i8 1, i8 2 }, { i8, i8 } { i8 1, i8 2 }]
@record = global { i32, double } { i32 1, double 2.000000e+00 }
@records = global [3 x { i32, ptr }] [{ i32, ptr } { i32 1, ptr null }, { i32, ptr } undef, { i32, ptr } zeroinitializer]
@empty = global [0 x i32] zeroinitializer
@resource = global [2 x i16] [i16 5, i16 6]
@folded = internal constant %node { ptr getelementptr inbounds nuw (i8, ptr @matrix, i64 20), i64 8, i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @stop to i64), i64 ptrtoint (ptr @folded to i64)) to i32), ptr addrspace(1) addrspacecast (ptr @folded to ptr addrspace(1)), ptr @nickname }
@llvm.global_dtors = appending global [0 x { i32, ptr, ptr }] zeroinitializer
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @stop, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]

@nickname = alias i8, ptr @any
@inside = private thread_local unnamed_addr alias float, addrspacecast (ptr getelementptr inbounds nuw (i8, ptr @matrix, i64 8) to ptr addrspace(2))

@picked = internal ifunc void (), ptr @pick
@chosen = weak hidden ifunc i32 (i32), ptr @pick

define ptr @pick() comdat($largest) {
  ret ptr @stop
}

define void @stop() comdat($kept) {
  call void @picked()
  store <vscale x 4 x float> splat (float 2.500000e+00), ptr @chosen, align 16
  store [2 x i8] c"ab", ptr @chosen, align 1
  store { float, float } { float 1.000000e+00, float -1.000000e+00 }, ptr @chosen, align 4
  store <{ i8, %hollow }> poison, ptr @chosen, align 1
  ret void
}

attributes #0 = { norecurse "bss-section"="mine" }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
