// Kernels, and the parallel regions of their teams.

enum { BARE = 0 };

struct kernel_environment {
  uint8_t state_machine, nested_parallelism, mode;
  int32_t min_threads, max_threads, min_teams, max_teams;
};

int32_t __kmpc_target_init(const struct kernel_environment *kernel, void *unused) {
  const struct launch *launch = ompscope_launch();
  int limit = launch->thread_limit > 0 && launch->thread_limit < MAX_THREADS ? launch->thread_limit : MAX_THREADS;
  self = (struct thread){
      .device = launch->device,
      .devices = launch->devices,
      .team = self.team,
      // As in libomptarget, the launch alone decides, whatever bounds the kernel states.
      .teams = launch->teams < 0 ? 1 : launch->teams == 0 ? DEFAULT_TEAMS : launch->teams,
      .limit = limit,
      .wanted = launch->thread_limit > 0 ? limit : DEFAULT_THREADS,
      .run_schedule = {STATIC},
      .number = self.lane,
      .lane = self.lane,
      .lanes = kernel->mode != BARE ? 1 : launch->thread_limit > 0 ? launch->thread_limit : DEFAULT_THREADS,
  };
  return -1; // go on to the user's code
}

void __kmpc_target_deinit(void) { finish_tasks(); }

// The loop that ompscope puts around each kernel asks this whether to go on.
// It runs the threads of a bare kernel one after another.
bool ompscope_next_team(void) {
  if (++self.lane < self.lanes)
    return true;
  self.lane = 0;
  if (++self.team >= self.teams)
    self.team = 0;
  return self.team > 0;
}

// As on a GPU, the threads other than the first enter a region through its wrapper, if it has one.
static void *run_region(void *state) {
  self = *(struct thread *)state;
  int32_t number = self.number, zero = 0;
  if (number > 0 && self.crew->wrapper)
    self.crew->wrapper(0, number);
  else
    self.crew->region(&number, &zero, self.crew->captures);
  finish_tasks();
  return NULL;
}

// threads is -1 if there is no num_threads clause.
void __kmpc_parallel_60(ident *loc, int32_t gtid, int32_t condition, int32_t threads, int32_t bind,
                        region_fn *region, wrapper_fn *wrapper, void **args, int64_t count, int32_t strict) {
  int size = !condition || self.active_level > 0 ? 1 : threads > 0 ? threads : self.wanted;
  if (size > self.limit)
    size = self.limit;
  struct crew crew = {region, wrapper, args, count > 0 ? args[0] : NULL, size,
                      .progress = allocate(size * sizeof(uint64_t))};
  pthread_barrier_init(&crew.barrier, NULL, size);

  struct thread parent = self, states[size];
  pthread_t ids[size];
  for (int i = 0; i < size; i++) {
    states[i] = parent;
    states[i].number = i;
    states[i].crew = &crew;
    states[i].parent = &parent;
    states[i].level++;
    states[i].active_level += size > 1;
    states[i].passed = 0;
    states[i].tasking = (struct tasking){0};
    if (i > 0 && pthread_create(&ids[i], NULL, run_region, &states[i]))
      fail("the device cannot start a thread");
  }
  run_region(&states[0]);
  for (int i = 1; i < size; i++)
    pthread_join(ids[i], NULL);
  self = parent;
  pthread_barrier_destroy(&crew.barrier);
  free(crew.progress);
}

void __kmpc_get_shared_variables(void ***args) { *args = self.crew->args; }

static void barrier(void) {
  finish_tasks();
  if (crew_size() > 1)
    pthread_barrier_wait(&self.crew->barrier);
}

int32_t __kmpc_global_thread_num(ident *loc) { return self.number; }
void __kmpc_barrier(ident *loc, int32_t gtid) { barrier(); }
void __kmpc_flush(ident *loc) { atomic_thread_fence(memory_order_seq_cst); }
int32_t __kmpc_single(ident *loc, int32_t gtid) { return self.number == 0; }
int32_t __kmpc_master(ident *loc, int32_t gtid) { return self.number == 0; }
int32_t __kmpc_masked(ident *loc, int32_t gtid, int32_t filter) { return self.number == filter; }
void *__kmpc_alloc_shared(size_t size) { return allocate(size); }
void __kmpc_free_shared(void *p, size_t size) { free(p); }

void __kmpc_copyprivate(ident *loc, int32_t gtid, size_t size, void *data, void (*copy)(void *, void *),
                        int32_t did_it) {
  if (crew_size() == 1)
    return;
  if (did_it)
    self.crew->copyprivate = data;
  barrier();
  if (!did_it)
    copy(data, self.crew->copyprivate);
  barrier();
}

// Cancellation is off, as it is by default on the host.
int32_t __kmpc_cancel(void) { return 0; }
int32_t __kmpc_cancellationpoint(void) { return 0; }
int32_t __kmpc_cancel_barrier(void) { return barrier(), 0; }

NOTHING(__kmpc_end_single)
NOTHING(__kmpc_end_master)
NOTHING(__kmpc_end_masked)
NOTHING(__kmpc_push_num_teams_51)
NOTHING(__kmpc_push_num_threads)
NOTHING(__kmpc_push_proc_bind)
