// The same as atomic_compare.mlir.
#include <omp.h>
#include <stdint.h>
#include <stdio.h>

#define SHOW(v) printf("%d\n", (int)(v))

int main(void) {
  int most = 0, owner = -1, winners = 0;
#pragma omp parallel for reduction(+ : winners)
  for (int i = 0; i < 1000; i++) {
    int was;
#pragma omp atomic compare
    if (most < i) { most = i; }
#pragma omp atomic compare capture
    { was = owner; if (owner == -1) { owner = i; } }
    winners += was == -1;
  }
  SHOW(most), SHOW(winners);
  int x = 7, v = -1;
#pragma omp atomic compare capture
  { v = x; if (x == 7) { x = 8; } }
  SHOW(v);
#pragma omp atomic compare capture
  { if (x == 9) { x = 1; } v = x; } // with x > 9, clang 22 captures 9
  SHOW(v), SHOW(x), v = -1;
#pragma omp atomic compare capture
  if (x == 8) { x = 9; } else { v = x; }
  SHOW(v);
#pragma omp atomic compare capture
  if (x == 8) { x = 1; } else { v = x; }
  SHOW(v);
#pragma omp atomic compare seq_cst weak fail(relaxed)
  if (x == 0) { x = 1; }
  SHOW(x);
  float real = -0.0f; // clang compares the bits of a float, so this one is not atomic
  if (real == 0) real = 1;
  SHOW(real);
}
