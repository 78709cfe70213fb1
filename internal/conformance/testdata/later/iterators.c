// The same as iterators.mlir.
#include <omp.h>
#include <stdint.h>
#include <stdio.h>

#define SHOW(v) printf("%d\n", (int)(v))

static void fill(int *cells) {
  for (int i = 0; i < 6; i++) {
    cells[i] = 0;
#pragma omp task depend(out : cells[i])
    cells[i] = i + 1;
  }
}

int main(void) {
  int cells[6], sum = 0, ran = 0, ends = 0;
#pragma omp parallel
#pragma omp single
  {
    fill(cells);
#pragma omp task affinity(iterator(i = 0 : 6) : cells[i]) depend(out : sum) \
    depend(iterator(i = 0 : 4 : 3, j = 0 : 3), in : cells[i + j])
    for (int i = 0; i < 6; i++) sum += cells[i];
#pragma omp task depend(iterator(i = 1 : 1), in : cells[0])
    ran = 1;
#pragma omp taskwait
    fill(cells);
#pragma omp taskwait depend(iterator(i = 0 : 2), in : cells[5 * i])
    ends = cells[0] + cells[5];
  }
  SHOW(sum), SHOW(ran), SHOW(ends);
}
