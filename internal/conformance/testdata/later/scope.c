// The same as scope.mlir.
#include <omp.h>
#include <stdint.h>
#include <stdio.h>

#define SHOW(v) printf("%d\n", (int)(v))

int main(void) {
  int five = 5, sum = 0, arrived = 0, missing = 0;
#pragma omp parallel
  {
#pragma omp scope firstprivate(five) reduction(+ : sum)
    sum = five, five = 0;
#pragma omp scope
    {
#pragma omp atomic
      arrived++;
    }
#pragma omp atomic
    missing += omp_get_num_threads() - arrived;
#pragma omp scope nowait
    {
#pragma omp atomic
      sum -= 5;
    }
  }
  SHOW(sum), SHOW(five), SHOW(missing);
}
