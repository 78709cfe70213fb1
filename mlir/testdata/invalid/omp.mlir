omp.private {type = private} @plain : i32
omp.private {type = firstprivate} @uncopied : i32 // error: needs a copy region
omp.private {type = private} @wrong : i32 init { // error: its init region to take 2 arguments
^bb0(%a: !llvm.ptr):
  omp.yield // error: must be an omp.yield of one value of type '!llvm.ptr'
}
omp.declare_reduction @sum : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
}
omp.declare_reduction @odd : i32 init {} combiner { // error: needs an init region // error: its combiner region to take 2 arguments of type 'i32'
^bb0(%a: i32):
  omp.yield(%a : i32)
}
omp.declare_mapper @mapper : i32 { // error: ends with omp.declare_mapper.info
^bb0(%a: !llvm.ptr):
  omp.terminator
}
omp.critical.declare @torn hint(contended, uncontended) // error: contradict each other
llvm.func @copy(!llvm.ptr)

llvm.func @clauses(%p: !llvm.ptr, %n: i32, %m: i64) {
  omp.parallel private(@sum %p -> %a : !llvm.ptr) { // error: needs '@sum' to be an omp.private
    omp.terminator
  }
  omp.parallel reduction(@sum %p -> %a, @none %p -> %b : !llvm.ptr, !llvm.ptr) { // error: names %p twice // error: '@none', which is not defined
    omp.terminator
  }
  omp.single copyprivate(%p -> @copy : !llvm.ptr) { // error: the copy function '@copy' takes 1
    omp.terminator
  }
  omp.teams num_teams(%n : i32 to %m : i64) { // error: to have one type
    omp.terminator
  }
  "omp.taskwait"(%p) : (!llvm.ptr) -> () // error: has 0 kinds for 1 variable in its clause 'depend'
  omp.allocate_dir (%p : !llvm.ptr) align(3) // error: power of 2
  omp.master {} // error: has an empty region
  omp.master { // error: passes 0 values, but its region takes 1
  ^bb0(%a: i32):
    omp.terminator
  }
  llvm.return
}

llvm.func @nesting(%n: i32) {
  omp.section { // error: must stand directly in omp.sections
    omp.terminator
  }
  omp.sections nowait {
    omp.barrier // error: holds only omp.section
    omp.section {
      omp.cancel cancellation_construct_type(sections) // error: that has the clause 'nowait'
      omp.cancellation_point cancellation_construct_type(parallel) // error: needs the nearest construct to be omp.parallel
      omp.teams { // error: directly in omp.target or outside all constructs
        omp.workdistribute {
          omp.barrier // error: cannot be inside omp.workdistribute
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  omp.critical(@plain) { // error: to be an omp.critical.declare
    omp.terminator
  }
  omp.scan inclusive(%n : i32) // error: 'mod: inscan'
  omp.ordered depend_type(dependsource) depend_vec(%n : i32) // error: must be inside a loop
  llvm.return
}

llvm.func @wrappers(%n: i32) {
  omp.wsloop { // error: must hold exactly one op
    omp.barrier
    omp.barrier
  }
  omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) collapse(2) { // error: directly in a loop wrapper // error: cannot collapse 2 of its 1 loop
    omp.yield
  }
  omp.distribute { // error: needs the attribute 'omp.composite' // error: only directly in a composite omp.parallel
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.ordered.region { // error: that has an ordered clause
          omp.terminator
        }
        omp.yield(%i : i32) // error: cannot give values
      }
    } {omp.composite}
  }
  omp.simd simdlen(8) safelen(4) { // error: is not part of a composite construct // error: above its safelen
    omp.loop_nest (%i, %j) : i32 = (%n) to (%n) step (%n) { // error: its region takes 2
      omp.yield
    }
  } {omp.composite}
  omp.wsloop ordered(2) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.ordered depend_type(dependsink) depend_vec(%i : i32) {doacross_num_loops = 2 : i64} // error: 2 values for each dependence
      omp.ordered depend_type(dependsink) depend_vec(%i : i32) {doacross_num_loops = 1 : i64} // error: its loop's ordered(2)
      omp.yield
    }
  }
  omp.taskloop grainsize(%n : i32) num_tasks(%n : i32) { // error: both grainsize and num_tasks
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  llvm.return
}

llvm.func @handles(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  %c = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.unroll_heuristic(%a) // error: no loop has been mapped to by then
    omp.terminator
  }
  omp.canonical_loop(%a) %i : i32 in range(%n) { // error: maps the loop handle %a a second time
    omp.terminator
  }
  omp.unroll_heuristic(%a)
  omp.unroll_heuristic(%a) // error: consumes the loop handle %a a second time
  omp.canonical_loop(%b) %i : i32 in range(%n) {
    omp.canonical_loop(%c) %j : i32 in range(%i) {
      omp.terminator
    }
    omp.terminator
  }
  omp.tile <- (%b, %c) sizes(%n : i32) // error: for each a size // error: needs a rectangular nest
  llvm.return
}

llvm.func @atomics(%x: !llvm.ptr, %v: !llvm.ptr, %n: i32, %m: i64) {
  omp.atomic.read %x = %x : !llvm.ptr, !llvm.ptr, i32 // error: reads and writes the same place
  omp.atomic.write %x = %n memory_order(acquire) : !llvm.ptr, i32 // error: cannot have the memory order 'acquire'
  omp.atomic.update %x : !llvm.ptr {
  ^bb0(%old: i32):
    omp.yield(%m : i64) // error: one value of type 'i32'
  }
  omp.atomic.capture { // error: a read and then a write
    omp.atomic.write %x = %n : !llvm.ptr, i32
    omp.atomic.read %v = %x : !llvm.ptr, !llvm.ptr, i32
  }
  omp.atomic.capture { // error: to access one variable
    omp.atomic.read %v = %x : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %v = %n hint(contended) : !llvm.ptr, i32 // error: must leave its hint
  }
  llvm.return
}

llvm.func @maps(%p: !llvm.ptr, %n: i32) {
  %bounds = omp.map.bounds lower_bound(%n : i32) // error: needs an extent or an upper bound
  %both = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  %bad = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) mapper(@sum) -> !llvm.ptr // error: an omp.declare_mapper
  omp.target_enter_data map_entries(%both : !llvm.ptr) // error: cannot take the map type 'from'
  omp.target_exit_data map_entries(%p : !llvm.ptr) // error: needs the results of omp.map.info
  omp.target_update map_entries(%both : !llvm.ptr) // error: both to and from the device
  omp.target_data { // error: needs one of the clauses
    omp.terminator
  }
  omp.target host_eval(%n -> %a : i32) private(@plain %p -> %b [map_idx=0] : !llvm.ptr) { // error: map_idx=0, but only 0 maps
    llvm.store %a, %b : i32, !llvm.ptr // error: cannot use the host_eval argument %a
    omp.teams {
      omp.terminator
    }
    omp.teams { // error: is the second in its omp.target
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}

// Flang 22 emits these for allocatables, and LLVM 22 translates them into programs that fail.
llvm.func @descriptors(%n: i32) {
  %box = llvm.alloca %n x !llvm.struct<(ptr, i64, i32)> : (i32) -> !llvm.ptr
  %common = llvm.alloca %n x !llvm.struct<(i32, i32)> : (i32) -> !llvm.ptr
  omp.simd linear(%box = %n : !llvm.ptr, %common = %n : !llvm.ptr) { // warning: steps %box as an i32, but that holds a descriptor
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {linear_var_types = [i32, i32]}
  omp.parallel reduction(byref @sum %box -> %a : !llvm.ptr) { // warning: reduces %box by reference, but '@sum' combines values of type 'i32'
    omp.terminator
  }
  llvm.return
}
