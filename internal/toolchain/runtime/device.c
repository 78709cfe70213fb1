// A device runtime for x86-64 kernels: what libomptarget's own is for a GPU.
//
// A kernel runs once for each team, one team after the other. A team starts as one
// thread, in either execution mode, and its outermost parallel region starts real
// threads. This file holds the state of a thread, and includes the rest.
//
// Whatever is not defined here would resolve to the host's libomp and answer for
// the host. So ompscope refuses a device image that needs more than this runtime has.

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "launch.h"

enum { DEFAULT_TEAMS = 4, DEFAULT_THREADS = 4, MAX_THREADS = 256 };

typedef struct ident ident;
typedef void region_fn(int32_t *thread, int32_t *zero, void *captures);
typedef void wrapper_fn(uint16_t level, uint32_t thread);

// A crew is the threads of one parallel region. All of them meet the same loops in
// the same order, so the iterations of those loops are numbered in one sequence,
// and no loop has to wait for the one before it to reset anything.
struct crew {
  region_fn *region;
  wrapper_fn *wrapper; // how the other threads enter the region, or null
  void **args;
  void *captures;
  int size;
  pthread_barrier_t barrier;
  void *copyprivate;
  _Atomic uint64_t handed_out; // the first iteration that no dynamic schedule has given away
  _Atomic uint64_t *progress;  // by thread: the least iteration that it may yet have to finish
};

// A schedule is as omp_sched_t has it, with a chunk of 0 for the default.
struct schedule {
  enum kind { STATIC = 1, DYNAMIC, GUIDED, AUTO } kind;
  uint64_t chunk;
};

// The state of a thread.
static _Thread_local struct thread {
  int device, devices, team, teams;
  int limit, wanted; // the most threads, and how many a region gets by default
  int number, level, active_level;
  int lane, lanes; // which thread of a bare kernel's team it stands for, and of how many
  struct schedule run_schedule;
  struct crew *crew;
  const struct thread *parent; // as it was when it started this thread's region

  uint64_t passed; // how many iterations the crew's earlier loops had
  struct dispatch {
    struct schedule schedule;
    uint64_t lower, step, count, chunks_run;
  } dispatch; // the loop that it is asking for chunks of

  struct tasking {
    struct job *running, *unfinished;
    struct group *group;
    uint64_t made;
  } tasking;
} self;

static int crew_size(void) { return self.crew ? self.crew->size : 1; }

static void fail(const char *why) {
  fprintf(stderr, "ompscope: error: %s\n", why);
  _Exit(1);
}

static void *allocate(size_t size) {
  void *p = calloc(1, size ? size : 1);
  if (!p)
    fail("the device is out of memory");
  return p;
}

// NOTHING defines a call that has nothing to do here.
#define NOTHING(name) int32_t name(void) { return 0; }

#include "device/tasks.c"

#include "device/teams.c"

#include "device/loops.c"

#include "device/locks.c"

#include "device/api.c"
