// The same as loops.mlir.
#include <omp.h>
#include <stdint.h>
#include <stdio.h>

#define SHOW(v) printf("%d\n", (int)(v))

int main(void) {
  int p = 0;
#pragma omp fuse
  {
    for (long i = 0; i < 4; i++) p = 10 * p + 1;
    for (int i = 0; i < 2; i++) p = 10 * p + i + 5;
  }
  SHOW(p), p = 0;
#pragma omp fuse looprange(2, 2)
  {
    for (int i = 0; i < 1; i++) p = 10 * p + 9;
    for (int i = 0; i < 2; i++) p = 10 * p + i + 1;
    for (int i = 0; i < 1; i++) p = 10 * p + 5;
  }
  SHOW(10 * p + 1), p = 0;
#pragma omp interchange
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 3; j++) p = 10 * p + 3 * i + j + 1;
  SHOW(p), p = 0;
#pragma omp unroll full
  for (int i = 0; i < 3; i++) p = 10 * p + i + 1;
  SHOW(p), p = 0;
#pragma omp unroll partial(2)
  for (int i = 0; i < 5; i++) p = 10 * p + i + 1;
  SHOW(p), p = 0;
#pragma omp tile sizes(2)
#pragma omp tile sizes(3)
  for (int i = 0; i < 7; i++) p = 10 * p + i + 1;
  SHOW(p);
}
