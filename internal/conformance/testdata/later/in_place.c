// The same as in_place.mlir.
#include <omp.h>
#include <stdint.h>
#include <stdio.h>

#define SHOW(v) printf("%d\n", (int)(v))

int p;
void push(int digit) { p = 10 * p + digit; }

int main(void) {
  push(4); // clang 22 cannot compile a dispatch
  SHOW(p), p = 0;
#pragma omp simd
  for (int i = 1; i < 5; i++) {
#pragma omp ordered simd
    push(i);
  }
  SHOW(p), p = 0;
#pragma omp parallel for ordered schedule(static, 1) // with simd, clang 22 keeps no order among threads
  for (int i = 1; i < 10; i++) {
#pragma omp ordered threads
    push(i);
  }
  SHOW(p);
#pragma omp error at(execution) severity(warning) message("only a warning")
  omp_interop_t object = omp_interop_none;
#pragma omp interop init(targetsync : object) depend(in : p)
  SHOW((intptr_t)object);
#pragma omp interop use(object)
#pragma omp interop destroy(object) nowait
}
