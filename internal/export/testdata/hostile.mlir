// </script><img src=x onerror=alert(0)> <!-- <script>
llvm.mlir.global internal constant @"</style><svg onload=alert(2)>"("</SCRIPT>&amp;${alert(3)}") {addr_space = 0 : i32}

llvm.func @"</script><img src=x onerror=alert(1)>"() {
  omp.parallel {
    omp.barrier
    omp.terminator
  } loc("<img src=x onerror=alert(4)>.f90":1:1)
  llvm.return
}
