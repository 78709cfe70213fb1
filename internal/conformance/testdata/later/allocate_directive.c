// The same as allocate_directive.mlir.
#include <omp.h>
#include <stdint.h>
#include <stdio.h>

#define SHOW(v) printf("%d\n", (int)(v))

int main(void) {
  int in_scope = 0, in_thread = 0, early = 42, shared = 3;
#pragma omp allocate(early) align(4096) allocator(omp_default_mem_alloc)
#pragma omp parallel reduction(+ : in_scope, in_thread)
  {
    int array[8];
#pragma omp allocate(array) align(4096) allocator(omp_get_default_allocator())
    in_thread += (uintptr_t)array % 4096;
#pragma omp scope private(shared) allocate(allocator(omp_default_mem_alloc), align(4096) : shared)
    shared = 9, in_scope += (uintptr_t)&shared % 4096;
  }
  SHOW(in_scope), SHOW(in_thread), SHOW((uintptr_t)&early % 4096), SHOW(early), SHOW(shared);
}
