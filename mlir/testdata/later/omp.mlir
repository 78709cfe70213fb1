// Every op and clause of the releases after LLVM 22.
llvm.mlir.global internal @g() : i32
omp.private {type = private} private @copy : i32
omp.private {type = linear} @stepped : !llvm.ptr data_address {
^a(%box: !llvm.ptr):
  omp.yield(%box : !llvm.ptr)
}
omp.critical.declare private @lock hint(none)
omp.declare_reduction private @add : i32 init {
^a(%x: i32):
  omp.yield(%x : i32)
} combiner {
^a(%x: i32, %y: i32):
  omp.yield(%x : i32)
}
llvm.func @vector(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %m: i32) {
  omp.declare_simd aligned(%p : !llvm.ptr -> 32 : i64) inbranch linear(ref(%q : !llvm.ptr = %m : i32), %n : i32 = %m : i32) simdlen(8)
  omp.declare_simd notinbranch uniform(%p : !llvm.ptr, %m : i32)
  llvm.return
}
llvm.func @regions(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %w: i64, %c: i1) {
  omp.scope allocate(%w : i64 -> %p : !llvm.ptr) allocate_alignments([64]) allocate_private_indices([0]) nowait
      private(@copy %p -> %x : !llvm.ptr) reduction(@add %q -> %y : !llvm.ptr) {
    omp.terminator
  }
  omp.dispatch nocontext(%c) novariants(%c) nowait {
    omp.terminator
  }
  omp.parallel num_threads(%n, %w : i32, i64) reduction(task @add %p -> %x, @add %q -> %y : !llvm.ptr, !llvm.ptr) {
    omp.terminator
  }
  omp.teams dyn_groupprivate(cgroup, fallback(null), %n : i32) num_teams(to %n, %n : i32, i32) thread_limit(%n, %w : i32, i64) {
    omp.terminator
  }
  omp.error severity(warning) message("careful")
  omp.error severity(fatal) message_expr(%p : !llvm.ptr)
  omp.allocate_dir(%p, %q : !llvm.ptr, !llvm.ptr) align(16) allocator(%n : i32)
  omp.allocate_free(%p, %q : !llvm.ptr, !llvm.ptr) allocator(%n : i32)
  omp.atomic.compare memory_order(seq_cst) %p : !llvm.ptr {
  ^a(%old: i32):
    omp.yield(%n : i32)
  } weak fail_memory_order(relaxed)
  omp.atomic.capture {
    omp.atomic.compare %p : !llvm.ptr {
    ^a(%old: i32):
      omp.yield(%n : i32)
    }
    omp.atomic.read %q = %p : !llvm.ptr, !llvm.ptr, i32
  } fail_only
  omp.atomic.update %p : !llvm.ptr {
  ^a(%old: i32):
    omp.yield(%n : i32)
  } atomic_control <remote_memory = true>
  llvm.return
}
llvm.func @loops(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  %c = omp.new_cli
  %ab = omp.new_cli
  %left = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.canonical_loop(%b) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.canonical_loop(%c) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.fuse (%ab, %left) <- (%a, %b, %c) looprange(first = 1, count = 2)
  omp.unroll_partial(%ab) {unroll_factor = 4 : i64}
  omp.unroll_full(%left)
  %outer = omp.new_cli
  %inner = omp.new_cli
  omp.canonical_loop(%outer) %i : i32 in range(%n) {
    omp.canonical_loop(%inner) %j : i32 in range(%n) {
      omp.terminator
    }
    omp.terminator
  }
  omp.interchange <- (%outer, %inner) permutation([2 : i32, 1 : i32])
  llvm.return
}
llvm.func @lists(%p: !llvm.ptr, %n: i32, %w: i64) {
  %places = omp.iterator(%i: i32, %j: i64) = (%n to %n step %n, %w to %w step %w) {
    omp.yield(%p : !llvm.ptr)
  } inclusive -> !omp.iterated<!llvm.ptr>
  %near = omp.affinity_entry %p, %w : (!llvm.ptr, i64) -> !omp.affinity_entry_ty<!llvm.ptr, i64>
  %nears = omp.iterator(%i: i64) = (%w to %w step %w) {
    %one = omp.affinity_entry %p, %i : (!llvm.ptr, i64) -> !omp.affinity_entry_ty<!llvm.ptr, i64>
    omp.yield(%one : !omp.affinity_entry_ty<!llvm.ptr, i64>)
  } -> !omp.iterated<!omp.affinity_entry_ty<!llvm.ptr, i64>>
  omp.task affinity(%near : !omp.affinity_entry_ty<!llvm.ptr, i64>, %nears : !omp.iterated<!omp.affinity_entry_ty<!llvm.ptr, i64>>)
      depend(taskdependin -> %places : !omp.iterated<!llvm.ptr>, taskdependout -> %p : !llvm.ptr) threadset(omp_pool) {
    omp.terminator
  }
  %maps = omp.iterator(%i: i64) = (%w to %w step %w) {
    %one = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
    omp.yield(%one : !llvm.ptr)
  } -> !omp.iterated<!llvm.ptr>
  omp.target_update map_iterated(%maps : !omp.iterated<!llvm.ptr>)
  llvm.return
}
llvm.func @devices(%p: !llvm.ptr, %n: i32) {
  omp.interop.init %p : !llvm.ptr interop_types([#omp.interop_type<targetsync>, #omp<interop_type(target)>]) prefer_type([1, 6])
      device(%n : i32) nowait
  omp.interop.use %p : !llvm.ptr depend(taskdependin -> %p : !llvm.ptr)
  omp.interop.destroy %p : !llvm.ptr
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom, attach_never) capture(ByRef) -> !llvm.ptr
  omp.target kernel_type(generic) dyn_groupprivate(%n : i32) in_reduction(@add %p : !llvm.ptr) map_entries(%m -> %x : !llvm.ptr) {
    %mine = omp.groupprivate @g device_type (nohost) : !llvm.ptr
    %k = llvm.load %x : !llvm.ptr -> i32
    %shared = omp.alloc_shared_mem %k x i64 : (i32) align(16) -> !llvm.ptr
    omp.free_shared_mem [%k x i64 : (i32) align(16)] %shared : !llvm.ptr
    omp.terminator
  }
  %far = omp.target_allocmem %n : i32, i64 uniq_name("u") bindc_name("b")
  llvm.return
}
llvm.func @privatized(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.simd linear(val(@stepped %p -> %x : !llvm.ptr = %n : i32)) linear_var_types([i32]) private(@copy %q -> %y : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      llvm.store %x, %y : !llvm.ptr, !llvm.ptr
      omp.yield
    }
  }
  llvm.return
}
llvm.func @intrinsics(%x: f32) {
  %0 = llvm.intr.maximumnum(%x, %x) fastmath<contract> : (f32, f32) -> f32
  %1 = llvm.intr.minimumnum(%x, %x) : (f32, f32) -> f32
  %2 = llvm.intr.modf(%x) : (f32) -> !llvm.struct<(f32, f32)>
  %3 = llvm.intr.arithmetic.fence(%x) : (f32) -> f32
  llvm.return
}
