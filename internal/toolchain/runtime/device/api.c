// The OpenMP API. A name that ends in _ is for a program that does not use omp_lib.

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec + t.tv_nsec * 1e-9;
}

#define QUERY(T, name, value)                                                                           \
  T name(void) { return value; }                                                                        \
  T name##_(void) { return value; }

QUERY(int, omp_is_initial_device, 0)
QUERY(int, omp_get_device_num, self.device)
QUERY(int, omp_get_default_device, self.device)
QUERY(int, omp_get_num_devices, self.devices)
QUERY(int, omp_get_initial_device, self.devices)
QUERY(int, omp_get_max_teams, self.teams)
QUERY(int, omp_get_teams_thread_limit, self.limit)
QUERY(int, omp_get_team_num, self.team)
QUERY(int, omp_get_num_teams, self.teams)
QUERY(int, omp_get_thread_num, self.number)
QUERY(int, omp_get_num_threads, crew_size())
QUERY(int, omp_get_max_threads, self.wanted)
QUERY(int, omp_get_thread_limit, self.limit)
QUERY(int, omp_get_num_procs, DEFAULT_THREADS)
QUERY(int, omp_get_level, self.level)
QUERY(int, omp_get_active_level, self.active_level)
QUERY(int, omp_get_max_active_levels, 1)
QUERY(int, omp_in_parallel, self.active_level > 0)
QUERY(int, omp_in_final, in_final())
QUERY(int, omp_get_max_task_priority, 0)
QUERY(int, omp_get_proc_bind, 0)
QUERY(int, omp_get_dynamic, 0)
QUERY(int, omp_get_nested, 0)
QUERY(int, omp_get_cancellation, 0)
QUERY(int, omp_in_explicit_task, self.tasking.running != NULL)
QUERY(int, omp_get_supported_active_levels, 1)
QUERY(int, omp_get_num_places, 0)
QUERY(double, omp_get_wtime, now())
QUERY(double, omp_get_wtick, 1e-9)

void omp_set_num_threads(int count) { self.wanted = count > 0 ? count : 1; }

// The highest bit of a kind is the monotonic modifier, which every schedule here satisfies.
void omp_set_schedule(uint32_t kind, int chunk) {
  self.run_schedule = (struct schedule){kind & INT32_MAX, chunk > 0 ? chunk : 0};
}

void omp_get_schedule(int *kind, int *chunk) { *kind = self.run_schedule.kind, *chunk = self.run_schedule.chunk; }

int omp_get_ancestor_thread_num(int level) {
  const struct thread *t = ancestor(level);
  return t ? t->number : -1;
}

int omp_get_team_size(int level) {
  const struct thread *t = ancestor(level);
  return !t ? -1 : t->crew ? t->crew->size : 1;
}

void *omp_alloc(size_t size, uintptr_t allocator) { return allocate(size); }
void omp_free(void *p, uintptr_t allocator) { free(p); }

NOTHING(omp_set_nested)
NOTHING(omp_set_max_active_levels)
NOTHING(omp_set_dynamic)
