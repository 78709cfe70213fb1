// The threads must wait for each other between the two calls, although there is no section to run.
module {
  llvm.func @produce()
  llvm.func @consume()
  llvm.func @step() {
    omp.parallel {
      llvm.call @produce() : () -> ()
      omp.sections {
        omp.terminator
      }
      llvm.call @consume() : () -> ()
      omp.terminator
    }
    llvm.return
  }
}
