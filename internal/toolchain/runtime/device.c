// A device runtime for x86-64 kernels: what libomptarget's own is for a GPU.
//
// A kernel runs once for each team, one team after the other. A team starts as one
// thread, in either execution mode, and its outermost parallel region starts real
// threads. A task runs at once, which satisfies any dependence.
//
// Whatever is not defined here would resolve to the host's libomp and answer for
// the host. So ompscope refuses a device image that needs more than this file has.

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "launch.h"

enum { DEFAULT_TEAMS = 4, DEFAULT_THREADS = 4, MAX_THREADS = 256 };

typedef struct ident ident;
typedef void region_fn(int32_t *thread, int32_t *zero, void *captures);

// A crew is the threads of one parallel region.
struct crew {
  region_fn *region;
  void *captures;
  int size;
  pthread_barrier_t barrier;
  void *copyprivate;
  _Atomic uint64_t *iteration; // by thread: the least that it has yet to finish
};

// The state of a thread.
static _Thread_local struct thread {
  int device, devices, team, teams;
  int limit, wanted; // the most threads, and how many a region gets by default
  int number, level, active_level;
  struct crew *crew;
  const struct thread *parent; // as it was when it started this thread's region
} self;

static int crew_size(void) { return self.crew ? self.crew->size : 1; }

static void *allocate(size_t size) {
  void *p = calloc(1, size ? size : 1);
  if (!p) {
    fputs("ompscope: error: the device is out of memory\n", stderr);
    _Exit(1);
  }
  return p;
}

// Kernels

struct kernel_environment {
  uint8_t state_machine, nested_parallelism, mode;
  int32_t min_threads, max_threads, min_teams, max_teams;
};

int32_t __kmpc_target_init(const struct kernel_environment *kernel, void *unused) {
  const struct launch *launch = ompscope_launch();
  int teams = launch->teams > 0 ? launch->teams : kernel->max_teams;
  int limit = launch->thread_limit > 0 && launch->thread_limit < MAX_THREADS ? launch->thread_limit : MAX_THREADS;
  self = (struct thread){
      .device = launch->device,
      .devices = launch->devices,
      .team = self.team,
      .teams = teams < 0 ? 1 : teams == 0 ? DEFAULT_TEAMS : teams,
      .limit = limit,
      .wanted = launch->thread_limit > 0 ? limit : DEFAULT_THREADS,
  };
  return -1; // go on to the user's code
}

void __kmpc_target_deinit(void) {}

// The loop that ompscope puts around each kernel asks this whether to go on.
bool ompscope_next_team(void) {
  if (++self.team >= self.teams)
    self.team = 0;
  return self.team > 0;
}

// Parallel regions

static void *run_region(void *state) {
  self = *(struct thread *)state;
  int32_t number = self.number, zero = 0;
  self.crew->region(&number, &zero, self.crew->captures);
  return NULL;
}

// threads is -1 if there is no num_threads clause.
void __kmpc_parallel_60(ident *loc, int32_t gtid, int32_t condition, int32_t threads, int32_t bind,
                        region_fn *region, void *wrapper, void **args, int64_t count, int32_t strict) {
  int size = !condition || self.active_level > 0 ? 1 : threads > 0 ? threads : self.wanted;
  if (size > self.limit)
    size = self.limit;
  struct crew crew = {region, count > 0 ? args[0] : NULL, size, .iteration = allocate(size * sizeof(uint64_t))};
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
    if (i > 0 && pthread_create(&ids[i], NULL, run_region, &states[i])) {
      fputs("ompscope: error: the device cannot start a thread\n", stderr);
      _Exit(1);
    }
  }
  run_region(&states[0]);
  for (int i = 1; i < size; i++)
    pthread_join(ids[i], NULL);
  self = parent;
  pthread_barrier_destroy(&crew.barrier);
  free(crew.iteration);
}

static void barrier(void) {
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

// Loops

typedef struct {
  uint64_t first, end;
} range;

// part returns the nth piece that member gets of a range shared among some members:
// one even block each, or chunks in turn. Past the last piece it is empty.
static range part(range all, uint64_t chunk, uint64_t member, uint64_t members, uint64_t nth) {
  uint64_t count = all.end - all.first;
  if (chunk == 0) {
    uint64_t each = count / members, extra = count % members;
    uint64_t first = all.first + member * each + (member < extra ? member : extra);
    return (range){first, nth > 0 ? first : first + each + (member < extra)};
  }
  uint64_t first = (nth * members + member) * chunk;
  if (first >= count)
    return (range){0, 0};
  return (range){all.first + first, all.first + (count - first > chunk ? first + chunk : count)};
}

enum sharing { AMONG_TEAMS = 1, AMONG_THREADS = 2 };

// loop runs this thread's iterations. The body's counter is 32 or 64 bits wide;
// either way it is passed in the same register.
static void loop(enum sharing sharing, void (*body)(uint64_t, void *), void *captures, uint64_t count,
                 uint64_t team_chunk, uint64_t thread_chunk) {
  bool teams = sharing & AMONG_TEAMS, threads = sharing & AMONG_THREADS && crew_size() > 1;
  range block, own;
  for (uint64_t b = 0; block = part((range){0, count}, team_chunk, teams ? self.team : 0, teams ? self.teams : 1, b),
                block.first < block.end; b++)
    for (uint64_t n = 0; own = part(block, thread_chunk, threads ? self.number : 0, threads ? crew_size() : 1, n),
                  own.first < own.end; n++)
      for (uint64_t i = own.first; i < own.end; i++) {
        if (threads)
          atomic_store_explicit(&self.crew->iteration[self.number], i, memory_order_release);
        body(i, captures);
      }
  if (threads) { // the call does not say whether there was a nowait, and waiting is always right
    self.crew->iteration[self.number] = UINT64_MAX;
    barrier();
    self.crew->iteration[self.number] = 0;
    barrier();
  }
}

void __kmpc_ordered(ident *loc, int32_t gtid) {
  for (int other = 0; other < crew_size(); other++)
    while (other != self.number && self.crew->iteration[other] < self.crew->iteration[self.number])
      sched_yield();
}

// __kmpc_for_static_init serves sections, which keep the host's form: one block each.
#define LOOPS(suffix, T)                                                                                   \
  void __kmpc_for_static_init_##suffix(ident *loc, int32_t gtid, int32_t schedule, int32_t *is_last,       \
                                       T *lower, T *upper, T *stride) {                                    \
    T count = *upper - *lower + 1;                                                                         \
    range own = part((range){0, count}, 0, self.number, crew_size(), 0);                                   \
    *is_last = own.first < own.end && own.end == count;                                                    \
    *upper = *lower + own.end - 1, *lower += own.first, *stride = count;                                   \
  }                                                                                                        \
  void __kmpc_for_static_loop_##suffix(ident *loc, void *body, void *captures, T count, T threads, T chunk, \
                                       int8_t one_each) {                                                  \
    loop(AMONG_THREADS, body, captures, count, 0, chunk);                                                  \
  }                                                                                                        \
  void __kmpc_distribute_static_loop_##suffix(ident *loc, void *body, void *captures, T count, T chunk,    \
                                              int8_t one_each) {                                           \
    loop(AMONG_TEAMS, body, captures, count, chunk, 0);                                                    \
  }                                                                                                        \
  void __kmpc_distribute_for_static_loop_##suffix(ident *loc, void *body, void *captures, T count,         \
                                                  T threads, T team_chunk, T thread_chunk,                 \
                                                  int8_t one_each) {                                       \
    loop(AMONG_TEAMS | AMONG_THREADS, body, captures, count, team_chunk, thread_chunk);                    \
  }

LOOPS(4, uint32_t)
LOOPS(4u, uint32_t)
LOOPS(8, uint64_t)
LOOPS(8u, uint64_t)

// Locks, critical sections and reductions

static bool try_lock(_Atomic int32_t *word) { return !atomic_exchange(word, 1); }
static void unlock(_Atomic int32_t *word) { *word = 0; }
static void lock(_Atomic int32_t *word) {
  while (!try_lock(word))
    sched_yield();
}

void omp_init_lock(void *word) { unlock(word); }
void omp_set_lock(void *word) { lock(word); }
void omp_unset_lock(void *word) { unlock(word); }
int omp_test_lock(void *word) { return try_lock(word); }
void __kmpc_critical(ident *loc, int32_t gtid, void *name) { lock(name); }
void __kmpc_critical_with_hint(ident *loc, int32_t gtid, void *name, uint32_t hint) { lock(name); }
void __kmpc_end_critical(ident *loc, int32_t gtid, void *name) { unlock(name); }

// A nestable lock's owner is 0, or 1 more than a thread's number in its team.
struct nest_lock {
  _Atomic int32_t owner;
  int32_t depth;
};

static const struct thread *ancestor(int level) {
  const struct thread *t = &self;
  while (t && t->level != level)
    t = t->parent;
  return t;
}

static int32_t thread_id(void) {
  const struct thread *t = &self;
  while (t->parent && t->parent->active_level > 0)
    t = t->parent;
  return t->number + 1;
}

void omp_init_nest_lock(struct nest_lock *l) { l->owner = l->depth = 0; }

int omp_test_nest_lock(struct nest_lock *l) {
  int32_t owner = 0;
  return atomic_compare_exchange_strong(&l->owner, &owner, thread_id()) || owner == thread_id() ? ++l->depth : 0;
}

void omp_set_nest_lock(struct nest_lock *l) {
  while (!omp_test_nest_lock(l))
    sched_yield();
}

void omp_unset_nest_lock(struct nest_lock *l) {
  if (--l->depth == 0)
    l->owner = 0;
}

// 1 tells the thread to combine its own values, under the lock. 2 would send it
// to the atomic combiner, which is unreachable code if the reduction has none.
#define REDUCE(suffix)                                                                                  \
  int32_t __kmpc_reduce##suffix(ident *loc, int32_t gtid, int32_t count, size_t size, void *list,       \
                                void *combine, void *name) {                                            \
    return lock(name), 1;                                                                               \
  }                                                                                                     \
  void __kmpc_end_reduce##suffix(ident *loc, int32_t gtid, void *name) { unlock(name); }

REDUCE()
REDUCE(_nowait)

// Tasks

struct task {
  void *shareds;
  int32_t (*entry)(int32_t, struct task *);
};

struct task *__kmpc_omp_task_alloc(ident *loc, int32_t gtid, int32_t flags, size_t size, size_t shareds,
                                   void *entry) {
  size = (size + 15) & ~(size_t)15;
  struct task *task = allocate(size + shareds);
  *task = (struct task){(char *)task + size, entry};
  return task;
}

int32_t __kmpc_omp_task(ident *loc, int32_t gtid, struct task *task) {
  task->entry(gtid, task);
  free(task);
  return 0;
}

int32_t __kmpc_omp_task_with_deps(ident *loc, int32_t gtid, struct task *task) {
  return __kmpc_omp_task(loc, gtid, task);
}

// The task holds the bounds of the whole loop, so it can be the only one.
void __kmpc_taskloop(ident *loc, int32_t gtid, struct task *task) { __kmpc_omp_task(loc, gtid, task); }
void __kmpc_omp_task_complete_if0(ident *loc, int32_t gtid, struct task *task) { free(task); }

// A task runs on the thread that made it, so it can reduce straight into that thread's variable.
void *__kmpc_task_reduction_get_th_data(int32_t gtid, void *group, void *variable) { return variable; }

// Calls that have nothing to do here.
#define NOTHING(name) int32_t name(void) { return 0; }

NOTHING(__kmpc_for_static_fini)
NOTHING(__kmpc_end_single)
NOTHING(__kmpc_end_master)
NOTHING(__kmpc_end_masked)
NOTHING(__kmpc_end_ordered)
NOTHING(__kmpc_push_num_teams_51)
NOTHING(__kmpc_push_num_threads)
NOTHING(__kmpc_push_proc_bind)
NOTHING(__kmpc_omp_task_begin_if0)
NOTHING(__kmpc_omp_wait_deps)
NOTHING(__kmpc_omp_taskwait)
NOTHING(__kmpc_omp_taskyield)
NOTHING(__kmpc_taskgroup)
NOTHING(__kmpc_end_taskgroup)
NOTHING(__kmpc_taskred_init)
NOTHING(omp_destroy_lock)
NOTHING(omp_destroy_nest_lock)
NOTHING(omp_set_nested)
NOTHING(omp_set_max_active_levels)
NOTHING(omp_set_dynamic)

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
QUERY(int, omp_in_final, 0)
QUERY(int, omp_get_max_task_priority, 0)
QUERY(int, omp_get_proc_bind, 0)
QUERY(int, omp_get_dynamic, 0)
QUERY(int, omp_get_nested, 0)
QUERY(int, omp_get_cancellation, 0)
QUERY(double, omp_get_wtime, now())
QUERY(double, omp_get_wtick, 1e-9)

void omp_set_num_threads(int count) { self.wanted = count > 0 ? count : 1; }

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
