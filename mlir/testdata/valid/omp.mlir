// Every op of the omp dialect, with its clauses.
omp.critical.declare @lock hint(uncontended, speculative)
omp.private {type = private} @plain : i32
omp.private {type = firstprivate} @copied : i32 init {
^bb0(%mold: !llvm.ptr, %own: !llvm.ptr):
  omp.yield(%own : !llvm.ptr)
} copy {
^bb0(%from: !llvm.ptr, %own: !llvm.ptr):
  %0 = llvm.load %from : !llvm.ptr -> i32
  llvm.store %0, %own : i32, !llvm.ptr
  omp.yield(%own : !llvm.ptr)
} dealloc {
^bb0(%own: !llvm.ptr):
  omp.yield
}
omp.declare_reduction @sum : i32 init {
^bb0(%mold: i32):
  %0 = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%0 : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  %0 = llvm.add %a, %b : i32
  omp.yield(%0 : i32)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  %0 = llvm.load %b : !llvm.ptr -> i32
  %1 = llvm.atomicrmw add %a, %0 monotonic : !llvm.ptr, i32
  omp.yield
}
omp.declare_reduction @boxed : !llvm.ptr attributes {byref_element_type = i32} alloc {
  %0 = llvm.mlir.constant(1 : i64) : i64
  %1 = llvm.alloca %0 x i32 : (i64) -> !llvm.ptr
  omp.yield(%1 : !llvm.ptr)
} init {
^bb0(%mold: !llvm.ptr, %own: !llvm.ptr):
  omp.yield(%own : !llvm.ptr)
} combiner {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%a : !llvm.ptr)
} cleanup {
^bb0(%a: !llvm.ptr):
  omp.yield
} data_ptr_ptr {
^bb0(%a: !llvm.ptr):
  omp.yield(%a : !llvm.ptr)
}
omp.declare_mapper @mapper : !llvm.struct<(i32)> {
^bb0(%s: !llvm.ptr):
  %0 = omp.map.info var_ptr(%s : !llvm.ptr, !llvm.struct<(i32)>) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.declare_mapper.info map_entries(%0 : !llvm.ptr)
}
llvm.mlir.global @own(0 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to), automap = false>} : i32
llvm.func @copy(!llvm.ptr, !llvm.ptr)

llvm.func @regions(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %c: i1) {
  %0 = llvm.mlir.addressof @own : !llvm.ptr
  %1 = omp.threadprivate %0 : !llvm.ptr -> !llvm.ptr
  omp.allocate_dir (%p : !llvm.ptr) align(16)
  omp.parallel allocate(%n : i32 -> %p : !llvm.ptr) if(%c) num_threads(%n : i32) proc_bind(close)
      private(@copied %p -> %a : !llvm.ptr) private_barrier reduction(byref @boxed %q -> %b, @sum %1 -> %d : !llvm.ptr, !llvm.ptr) {
    omp.sections reduction(@sum %a -> %e : !llvm.ptr) {
      omp.section {
      ^bb0(%f: !llvm.ptr):
        omp.cancel cancellation_construct_type(sections) if(%c)
        omp.terminator
      }
      omp.terminator
    }
    omp.single copyprivate(%a -> @copy : !llvm.ptr) {
      omp.terminator
    }
    omp.master {
      omp.terminator
    }
    omp.masked filter(%n : i32) {
      omp.terminator
    }
    omp.critical(@lock) {
      omp.flush(%a, %b : !llvm.ptr, !llvm.ptr)
      omp.terminator
    }
    omp.workshare nowait {
      omp.workshare.loop_wrapper {
        omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
          omp.yield
        }
      }
      omp.terminator
    }
    omp.barrier
    omp.cancellation_point cancellation_construct_type(parallel)
    omp.terminator
  }
  omp.teams num_teams(%n : i32 to %n : i32) thread_limit(%n : i32) {
    omp.workdistribute {
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}

llvm.func @loops(%p: !llvm.ptr, %n: i32, %m: i64, %c: i1) {
  omp.wsloop nowait order(reproducible:concurrent) schedule(dynamic = %n : i32, monotonic, simd) linear(%p = %n : !llvm.ptr) {
    omp.simd aligned(%p : !llvm.ptr -> 32 : i64) if(%c) nontemporal(%p : !llvm.ptr) safelen(8) simdlen(4) {
      omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) inclusive step (%n, %n) collapse(2) tiles(2, 3) {
        omp.yield
      }
    } {omp.composite}
  } {linear_var_types = [i32], omp.composite}
  omp.wsloop ordered(1) {
    omp.loop_nest (%i) : i64 = (%m) to (%m) step (%m) {
      omp.ordered depend_type(dependsink) depend_vec(%i : i64) {doacross_num_loops = 1 : i64}
      omp.yield
    }
  }
  omp.wsloop ordered(0) reduction(mod: inscan, @sum %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.scan inclusive(%a : !llvm.ptr)
      omp.ordered.region par_level_simd {
        omp.terminator
      }
      omp.yield
    }
  }
  omp.loop bind(thread) private(@plain %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  %outer = omp.new_cli
  %grid = omp.new_cli
  %tile = omp.new_cli
  omp.canonical_loop(%outer) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.tile (%grid, %tile) <- (%outer) sizes(%n : i32)
  omp.unroll_heuristic(%tile)
  llvm.return
}

llvm.func @tasks(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %c: i1) {
  omp.taskgroup task_reduction(@sum %p -> %a : !llvm.ptr) {
    omp.task depend(taskdependin -> %p : !llvm.ptr, taskdependinoutset -> %q : !llvm.ptr) final(%c) if(%c) mergeable
        priority(%n : i32) untied detach(%q : !llvm.ptr) in_reduction(@sum %a -> %b : !llvm.ptr) private(@copied %q -> %d : !llvm.ptr) {
      omp.taskyield
      omp.cancel cancellation_construct_type(taskgroup)
      omp.terminator
    }
    omp.taskloop grainsize(strict, %n : i32) nogroup {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  }
  omp.taskwait depend(taskdependout -> %p : !llvm.ptr) nowait
  llvm.return
}

llvm.func @atomics(%x: !llvm.ptr, %v: !llvm.ptr, %n: i32) {
  omp.atomic.read %v = %x hint(contended) memory_order(acquire) : !llvm.ptr, !llvm.ptr, i32
  omp.atomic.write %x = %n memory_order(release) : !llvm.ptr, i32
  omp.atomic.capture memory_order(acq_rel) {
    omp.atomic.update %x : !llvm.ptr {
    ^bb0(%old: i32):
      %0 = llvm.add %old, %n : i32
      omp.yield(%0 : i32)
    } {atomic_control = #omp.atomic_control<remote_memory = true>}
    omp.atomic.read %v = %x : !llvm.ptr, !llvm.ptr, i32
  }
  llvm.return
}

llvm.func @targets(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %m: i64, %c: i1) {
  %bounds = omp.map.bounds lower_bound(%m : i64) upper_bound(%m : i64) extent(%m : i64) stride(%m : i64) start_idx(%m : i64) {stride_in_bytes = true}
  %member = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(always, close, to) capture(ByRef) var_ptr_ptr(%q : !llvm.ptr) bounds(%bounds) -> !llvm.ptr
  %whole = omp.map.info var_ptr(%p : !llvm.ptr, !llvm.struct<(i32)>) map_clauses(tofrom) capture(ByRef) mapper(@mapper) members(%member : [0] : !llvm.ptr) -> !llvm.ptr {name = "s", partial_map = true}
  %to = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(to) capture(ByCopy) -> !llvm.ptr
  %gone = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(delete, storage) capture(ByRef) -> !llvm.ptr
  omp.target_enter_data depend(taskdependin -> %p : !llvm.ptr) device(%n : i32) if(%c) map_entries(%to : !llvm.ptr) nowait
  omp.target_update map_entries(%to : !llvm.ptr)
  omp.target_data map_entries(%whole : !llvm.ptr) use_device_addr(%to -> %a : !llvm.ptr) use_device_ptr(%member -> %b : !llvm.ptr) {
    omp.terminator
  }
  omp.target is_device_ptr(%q : !llvm.ptr) nowait thread_limit(%n : i32) has_device_addr(%to -> %a : !llvm.ptr) host_eval(%n -> %count : i32)
      map_entries(%whole -> %b, %member -> %d : !llvm.ptr, !llvm.ptr) private(@copied %p -> %e [map_idx=0], @plain %q -> %f : !llvm.ptr, !llvm.ptr) {
    omp.teams num_teams( to %count : i32) {
      omp.parallel num_threads(%count : i32) {
        omp.distribute dist_schedule_static {
          omp.wsloop {
            omp.loop_nest (%i) : i32 = (%count) to (%count) step (%count) {
              omp.yield
            }
          } {omp.composite}
        } {omp.composite}
        omp.terminator
      } {omp.composite}
      omp.terminator
    }
    omp.terminator
  }
  omp.target_exit_data map_entries(%gone : !llvm.ptr)
  %memory = omp.target_allocmem %n : i32, !llvm.array<4 x i32>
  omp.target_freemem %n, %memory : i32, i64
  llvm.return
}
