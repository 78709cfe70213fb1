// A maximum and a race with one winner, among all threads; then each kind of capture, and zeros of two signs.
// prints: 999 1 7 8 8 -1 9 9 1
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu"} {
llvm.mlir.global private constant @format("%d\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @show(%p: !llvm.ptr) {
  %v = llvm.load %p : !llvm.ptr -> i32
  %f = llvm.mlir.addressof @format : !llvm.ptr
  %n = llvm.call @printf(%f, %v) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return
}
llvm.func @bump(%p: !llvm.ptr, %by: i32) {
  omp.atomic.update %p : !llvm.ptr {
  ^a(%old: i32):
    %new = llvm.add %old, %by : i32
    omp.yield(%new : i32)
  }
  llvm.return
}
llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c7 = llvm.mlir.constant(7 : i32) : i32
  %c8 = llvm.mlir.constant(8 : i32) : i32
  %c9 = llvm.mlir.constant(9 : i32) : i32
  %c1000 = llvm.mlir.constant(1000 : i32) : i32
  %m1 = llvm.mlir.constant(-1 : i32) : i32
  %most = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %most : i32, !llvm.ptr
  %owner = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %m1, %owner : i32, !llvm.ptr
  %winners = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %winners : i32, !llvm.ptr
  omp.parallel {
    %was = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
    llvm.store %c0, %was : i32, !llvm.ptr
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%c0) to (%c1000) step (%c1) {
        omp.atomic.compare %most : !llvm.ptr {
        ^a(%old: i32):
          %holds = llvm.icmp "slt" %old, %i : i32
          %new = llvm.select %holds, %i, %old : i1, i32
          omp.yield(%new : i32)
        }
        omp.atomic.capture {
          omp.atomic.read %was = %owner : !llvm.ptr, !llvm.ptr, i32
          omp.atomic.compare %owner : !llvm.ptr {
          ^a(%old: i32):
            %holds = llvm.icmp "eq" %old, %m1 : i32
            %new = llvm.select %holds, %i, %old : i1, i32
            omp.yield(%new : i32)
          }
        }
        %before = llvm.load %was : !llvm.ptr -> i32
        %won = llvm.icmp "eq" %before, %m1 : i32
        %count = llvm.zext %won : i1 to i32
        llvm.call @bump(%winners, %count) : (!llvm.ptr, i32) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%most) : (!llvm.ptr) -> ()
  llvm.call @show(%winners) : (!llvm.ptr) -> ()

  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c7, %x : i32, !llvm.ptr
  %v = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %m1, %v : i32, !llvm.ptr
  omp.atomic.capture {
    omp.atomic.read %v = %x : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.compare %x : !llvm.ptr {
    ^a(%old: i32):
      %holds = llvm.icmp "eq" %old, %c7 : i32
      %new = llvm.select %holds, %c8, %old : i1, i32
      omp.yield(%new : i32)
    }
  }
  llvm.call @show(%v) : (!llvm.ptr) -> ()
  omp.atomic.capture {
    omp.atomic.compare %x : !llvm.ptr {
    ^a(%old: i32):
      %holds = llvm.icmp "sgt" %old, %c9 : i32
      %new = llvm.select %holds, %c9, %old : i1, i32
      omp.yield(%new : i32)
    }
    omp.atomic.read %v = %x : !llvm.ptr, !llvm.ptr, i32
  }
  llvm.call @show(%v) : (!llvm.ptr) -> ()
  llvm.call @show(%x) : (!llvm.ptr) -> ()
  llvm.store %m1, %v : i32, !llvm.ptr
  omp.atomic.capture {
    omp.atomic.compare %x : !llvm.ptr {
    ^a(%old: i32):
      %holds = llvm.icmp "eq" %old, %c8 : i32
      %new = llvm.select %holds, %c9, %old : i1, i32
      omp.yield(%new : i32)
    }
    omp.atomic.read %v = %x : !llvm.ptr, !llvm.ptr, i32
  } fail_only
  llvm.call @show(%v) : (!llvm.ptr) -> ()
  omp.atomic.capture {
    omp.atomic.compare %x : !llvm.ptr {
    ^a(%old: i32):
      %holds = llvm.icmp "eq" %old, %c8 : i32
      %new = llvm.select %holds, %c1, %old : i1, i32
      omp.yield(%new : i32)
    }
    omp.atomic.read %v = %x : !llvm.ptr, !llvm.ptr, i32
  } fail_only
  llvm.call @show(%v) : (!llvm.ptr) -> ()
  omp.atomic.compare memory_order(seq_cst) %x : !llvm.ptr {
  ^a(%old: i32):
    %holds = llvm.icmp "eq" %old, %c0 : i32
    %new = llvm.select %holds, %c1, %old : i1, i32
    omp.yield(%new : i32)
  } weak fail_memory_order(relaxed)
  llvm.call @show(%x) : (!llvm.ptr) -> ()

  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %minus = llvm.fneg %zero : f32
  %one = llvm.mlir.constant(1.0 : f32) : f32
  %real = llvm.alloca %c1 x f32 : (i32) -> !llvm.ptr
  llvm.store %minus, %real : f32, !llvm.ptr
  omp.atomic.compare %real : !llvm.ptr {
  ^a(%old: f32):
    %holds = llvm.fcmp "oeq" %old, %zero : f32
    %new = llvm.select %holds, %one, %old : i1, f32
    omp.yield(%new : f32)
  }
  %got = llvm.load %real : !llvm.ptr -> f32
  %whole = llvm.fptosi %got : f32 to i32
  llvm.store %whole, %v : i32, !llvm.ptr
  llvm.call @show(%v) : (!llvm.ptr) -> ()
  llvm.return %c0 : i32
}
}
