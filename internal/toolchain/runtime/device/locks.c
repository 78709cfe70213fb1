// Locks, critical sections and reductions.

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

NOTHING(omp_destroy_lock)
NOTHING(omp_destroy_nest_lock)

// A GPU's threads take turns at a critical section by their numbers. Here a warp is one thread.
uint32_t __kmpc_get_hardware_thread_id_in_block(void) { return thread_id() - 1; }
uint32_t __kmpc_get_warp_size(void) { return 1; }
uint64_t __kmpc_warp_active_thread_mask(void) { return 1; }
NOTHING(__kmpc_syncwarp)
