// Loops, in three forms: the runtime calls the body, or narrows the bounds once, or hands
// out chunks on request. None of them ends in a barrier.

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

// reach says that this thread is done with the iterations of its loop that come before i.
static void reach(uint64_t i) {
  if (crew_size() > 1)
    atomic_store_explicit(&self.crew->progress[self.number], self.passed + i, memory_order_release);
}

// pass says that this thread is done with a loop of count iterations.
static void pass(uint64_t count) {
  reach(count);
  self.passed += count;
}

void __kmpc_ordered(ident *loc, int32_t gtid) {
  for (int other = 0; other < crew_size(); other++)
    while (other != self.number && self.crew->progress[other] < self.crew->progress[self.number])
      sched_yield();
}

// To wait for all the earlier iterations is to wait for any that is named.
void __kmpc_doacross_wait(ident *loc, int32_t gtid, int64_t *iteration) { __kmpc_ordered(loc, gtid); }
NOTHING(__kmpc_doacross_post)

enum sharing { AMONG_TEAMS = 1, AMONG_THREADS = 2 };

// loop runs this thread's iterations. The body's counter is 32 or 64 bits wide;
// either way it is passed in the same register.
static void loop(enum sharing sharing, void (*body)(uint64_t, void *), void *captures, uint64_t count,
                 uint64_t team_chunk, uint64_t thread_chunk) {
  bool teams = sharing & AMONG_TEAMS, threads = sharing & AMONG_THREADS;
  range block, own;
  for (uint64_t b = 0; block = part((range){0, count}, team_chunk, teams ? self.team : 0, teams ? self.teams : 1, b),
                block.first < block.end; b++)
    for (uint64_t n = 0; own = part(block, thread_chunk, threads ? self.number : 0, threads ? crew_size() : 1, n),
                  own.first < own.end; n++)
      for (uint64_t i = own.first; i < own.end; i++) {
        if (threads)
          reach(i);
        body(i, captures);
      }
  if (threads)
    pass(count);
}

// The compiler's numbers for schedules, less the bits for ordered and for the modifiers.
enum {
  SCHEDULE_BASE = 31,
  STATIC_CHUNKED = 1,
  STATIC_EVEN = 2,
  DYNAMIC_CHUNKED = 3,
  GUIDED_CHUNKED = 4,
  RUNTIME = 5,
  GUIDED_SIMD = 14,
  RUNTIME_SIMD = 15,
  TEAMS_CHUNKED = 27,
  TEAMS_EVEN = 28,
};

static struct schedule schedule_for(int32_t number, int64_t chunk) {
  if (chunk < 1)
    chunk = 1;
  switch (number & SCHEDULE_BASE) {
  case STATIC_CHUNKED:
  case TEAMS_CHUNKED:
    return (struct schedule){STATIC, chunk};
  case DYNAMIC_CHUNKED:
    return (struct schedule){DYNAMIC, chunk};
  case GUIDED_CHUNKED:
  case GUIDED_SIMD:
    return (struct schedule){GUIDED, chunk};
  case RUNTIME:
  case RUNTIME_SIMD:
    return self.run_schedule;
  }
  return (struct schedule){STATIC};
}

// first_chunk returns this thread's or this team's first chunk of count iterations. As on a
// GPU, a chunk of a given size is not cut off at the end of the loop.
static range first_chunk(int32_t number, int64_t wanted, uint64_t count, int32_t *is_last, uint64_t *stride) {
  bool teams = (number & SCHEDULE_BASE) >= TEAMS_CHUNKED;
  uint64_t member = teams ? self.team : self.number, members = teams ? self.teams : crew_size();
  uint64_t chunk = schedule_for(number, wanted).chunk;
  if (chunk == 0) {
    range own = part((range){0, count}, 0, member, members, 0);
    *is_last = own.first < own.end && own.end == count;
    *stride = count;
    return own;
  }
  if (count > 0 && chunk > count) // so that the stride cannot overflow
    chunk = count;
  *is_last = count > 0 && (count - 1) / chunk % members == member;
  *stride = chunk * members;
  return (range){member * chunk, member * chunk + chunk};
}

// claim takes the next iterations that no other thread has, or none if the loop has run out.
static range claim(const struct dispatch *d) {
  uint64_t seen = self.crew->handed_out;
  for (;;) {
    uint64_t first = seen > self.passed ? seen - self.passed : 0;
    if (first >= d->count)
      return (range){0, 0};
    uint64_t left = d->count - first, size = d->schedule.chunk ? d->schedule.chunk : 1;
    if (d->schedule.kind == GUIDED && left / crew_size() > size)
      size = left / crew_size();
    uint64_t end = first + (size < left ? size : left);
    if (atomic_compare_exchange_weak(&self.crew->handed_out, &seen, self.passed + end))
      return (range){first, end};
  }
}

// next_chunk returns this thread's next iterations of the loop that is being dispatched.
static range next_chunk(void) {
  struct dispatch *d = &self.dispatch;
  bool on_request = crew_size() > 1 && (d->schedule.kind == DYNAMIC || d->schedule.kind == GUIDED);
  range own = on_request ? claim(d)
                         : part((range){0, d->count}, d->schedule.chunk, self.number, crew_size(), d->chunks_run++);
  if (own.first < own.end)
    reach(own.first);
  else
    pass(d->count);
  return own;
}

// end_iteration follows each iteration of an ordered loop.
static void end_iteration(void) {
  if (crew_size() > 1)
    self.crew->progress[self.number]++;
}

// T is a loop's counter, and S its step. The compiler's loops all count upwards.
#define LOOPS(suffix, T, S)                                                                                 \
  void __kmpc_for_static_init_##suffix(ident *loc, int32_t gtid, int32_t schedule, int32_t *is_last,        \
                                       T *lower, T *upper, S *stride, S step, S chunk) {                    \
    uint64_t apart;                                                                                         \
    range own = first_chunk(schedule, chunk, (T)(*upper - *lower + 1), is_last, &apart);                    \
    *upper = *lower + own.end - 1, *lower += own.first, *stride = apart;                                    \
  }                                                                                                         \
  void __kmpc_dispatch_init_##suffix(ident *loc, int32_t gtid, int32_t schedule, T lower, T upper, S step,  \
                                     S chunk) {                                                             \
    self.dispatch = (struct dispatch){schedule_for(schedule, chunk), lower, step,                           \
                                      upper < lower ? 0 : (uint64_t)(upper - lower) / step + 1};            \
  }                                                                                                         \
  int32_t __kmpc_dispatch_next_##suffix(ident *loc, int32_t gtid, int32_t *is_last, T *lower, T *upper,     \
                                        S *stride) {                                                        \
    const struct dispatch *d = &self.dispatch;                                                              \
    range own = next_chunk();                                                                               \
    if (own.first == own.end)                                                                               \
      return 0;                                                                                             \
    *lower = d->lower + own.first * d->step, *upper = d->lower + (own.end - 1) * d->step;                   \
    *stride = d->step, *is_last = own.end == d->count;                                                      \
    return 1;                                                                                               \
  }                                                                                                         \
  void __kmpc_dispatch_fini_##suffix(ident *loc, int32_t gtid) { end_iteration(); }                         \
  void __kmpc_for_static_loop_##suffix(ident *loc, void *body, void *captures, T count, T threads, T chunk, \
                                       int8_t one_each) {                                                   \
    loop(AMONG_THREADS, body, captures, count, 0, chunk);                                                   \
  }                                                                                                         \
  void __kmpc_distribute_static_loop_##suffix(ident *loc, void *body, void *captures, T count, T chunk,     \
                                              int8_t one_each) {                                            \
    loop(AMONG_TEAMS, body, captures, count, chunk, 0);                                                     \
  }                                                                                                         \
  void __kmpc_distribute_for_static_loop_##suffix(ident *loc, void *body, void *captures, T count,          \
                                                  T threads, T team_chunk, T thread_chunk,                  \
                                                  int8_t one_each) {                                        \
    loop(AMONG_TEAMS | AMONG_THREADS, body, captures, count, team_chunk, thread_chunk);                     \
  }

LOOPS(4, int32_t, int32_t)
LOOPS(4u, uint32_t, int32_t)
LOOPS(8, int64_t, int64_t)
LOOPS(8u, uint64_t, int64_t)

NOTHING(__kmpc_for_static_fini)
NOTHING(__kmpc_dispatch_deinit)
NOTHING(__kmpc_end_ordered)
