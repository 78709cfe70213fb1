llvm.func @work()
llvm.func @main() {
  omp.parallel {
    llvm.call @work() : () -> ()
    omp.terminator
  }
  llvm.return
}
