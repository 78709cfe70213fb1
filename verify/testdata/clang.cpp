// Each function whose name starts with a rule's breaks that rule, and no other function has a warning.
extern "C" {
int omp_get_thread_num();
double sqrt(double);
void opaque() noexcept;

void missing_barrier_neighbour(int n, double *a, double *b) {
#pragma omp parallel
  {
#pragma omp for nowait
    for (int i = 0; i < n; i++) a[i] = sqrt(i);
#pragma omp for
    for (int i = 0; i < n; i++) b[i] = a[i + 1];
  }
}

void same_iterations(int n, double *a, double *b) {
#pragma omp parallel
  {
#pragma omp for nowait
    for (int i = 0; i < n; i++) a[i] = i;
#pragma omp for
    for (int i = 1; i <= n; i++) b[i] = a[i - 1];
  }
}

void missing_barrier_dynamic(int n, double *a, double *b) {
#pragma omp parallel
  {
#pragma omp for nowait schedule(dynamic)
    for (int i = 0; i < n; i++) a[i] = i;
#pragma omp for
    for (int i = 0; i < n; i++) b[i] = a[i];
  }
}

void missing_barrier_reversed(int n, double *a, double *b) {
#pragma omp parallel
  {
#pragma omp for nowait
    for (int i = 0; i < n; i++) a[i] = i;
#pragma omp for
    for (int i = 0; i < n; i++) b[i] = a[n - 1 - i];
  }
}

void disjoint_parts(int n, double *a) {
#pragma omp parallel
  {
#pragma omp single nowait
    a[0] = a[2 * n] = 0;
#pragma omp for nowait schedule(dynamic)
    for (int i = 1; i < n; i++) a[2 * i] = i;
#pragma omp for schedule(dynamic)
    for (int i = 0; i < n; i++) a[2 * i + 1] = i;
  }
}

void missing_barrier_next_round(int n, int steps, double (*a)[64], double (*b)[64]) {
#pragma omp parallel
  for (int t = 0; t < steps; t++) {
#pragma omp for
    for (int i = 1; i < n; i++)
      for (int j = 0; j < 64; j++) b[i][j] = a[i - 1][j] + a[i + 1][j];
#pragma omp for nowait
    for (int i = 1; i < n; i++)
      for (int j = 0; j < 64; j++) a[i][j] = b[i][j];
  }
}

void another_element_each_round(int steps, double *a) {
#pragma omp parallel
  for (int t = 0; t < steps; t++) {
#pragma omp single
    a[t] = 0;
#pragma omp single nowait
    a[t] += 1;
  }
}

void missing_barrier_reduction(int n, double *a, double *out) {
  double sum = 0;
#pragma omp parallel
  {
#pragma omp for reduction(+ : sum) nowait
    for (int i = 0; i < n; i++) sum += a[i];
#pragma omp master
    *out = sum;
  }
}

void one_thread_throughout(int *x) {
#pragma omp parallel
  {
#pragma omp master
    *x = 1;
#pragma omp master
    *x += 1;
    if (omp_get_thread_num() == 0) *x += 2;
  }
#pragma omp parallel num_threads(1)
  {
#pragma omp master
    x[0] = 1;
    x[1] = x[0];
  }
}

void barrier_in_a_callee(int *x, int *y) {
#pragma omp parallel
  {
#pragma omp master
    *x = 1;
    opaque();
    y[omp_get_thread_num()] = *x;
  }
}

void either_side(bool first, int *x, int *y) {
#pragma omp parallel
  if (first) {
#pragma omp single nowait
    *x = 1;
  } else {
    y[omp_get_thread_num()] = *x;
  }
}

void divergent_barrier_by_number() {
#pragma omp parallel
  {
    int id = omp_get_thread_num();
    if (id % 2 == 0) {
#pragma omp barrier
    }
  }
}

void private_as_shared_copy(int *y) {
#pragma omp parallel
  {
    int mine;
#pragma omp single
    mine = 1;
    y[omp_get_thread_num()] = mine;
  }
}

void many_constructs(int n, int *a, bool c) {
  int sum = 0;
#pragma omp parallel if (c) num_threads(n) proc_bind(close)
  {
#pragma omp for reduction(+ : sum) schedule(dynamic)
    for (int i = 0; i < n; i++) {
      sum += a[i];
#pragma omp cancel for if (sum > 3)
    }
#pragma omp for ordered(1)
    for (int i = 1; i < n; i++) {
#pragma omp ordered depend(sink : i - 1)
      a[i] += a[i - 1];
#pragma omp ordered depend(source)
    }
#pragma omp single
#pragma omp task untied if (c)
    {
#pragma omp taskyield
      opaque();
    }
  }
}

void capture_by_value(int *a, int value) {
#pragma omp target parallel for firstprivate(value) map(from : a[0 : 64])
  for (int i = 0; i < 64; i++) a[i] = value;
}
}

// In C++ several functions may share a line.
struct Scaler {
  int (*rule)(int) = [](int i) { return 2 * i; };
  Scaler() {}
} scaler;

// A task that outlives what it shares is the program's doing, whatever the variable's name.
void leaves_a_task() {
  int local = 0;
#pragma omp task shared(local)
  local++;
}
