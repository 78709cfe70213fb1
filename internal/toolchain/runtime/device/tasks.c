// Tasks. One runs at once, on the thread that made it, and that satisfies any dependence
// but one on a detached task whose event is still to come. A task with such a dependence is
// put off until its thread has to wait for it.

enum { FINAL = 0x02, DEPEND_IN = 1 };

// A task is the compiler's view: this header, and then its own bytes.
struct task {
  void *shareds;
  int32_t (*entry)(int32_t, struct task *);
};

struct dependence {
  uintptr_t address, size;
  uint8_t kind;
};

// A job is our record of a task. It lies just ahead of the task in memory.
struct job {
  _Alignas(16) size_t size; // of the task and its shareds
  uint64_t serial, parent;  // an implicit task's serial is 0
  bool final, started, ended;
  _Atomic bool awaits_event;
  int32_t dependence_count;
  struct dependence *dependences;
  struct job *interrupted; // what the thread was running when this started
  struct job *next;        // among the thread's unfinished jobs, which are in the order of their making
};

// A group is an open taskgroup. Its tasks are those with a later serial.
struct group {
  uint64_t after;
  struct group *outer;
};

static struct job *job_of(struct task *task) { return (struct job *)task - 1; }
static struct task *task_of(struct job *job) { return (struct task *)(job + 1); }
static uint64_t running_serial(void) { return self.tasking.running ? self.tasking.running->serial : 0; }
static bool in_final(void) { return self.tasking.running && self.tasking.running->final; }

static struct job *new_job(size_t size, bool final) {
  struct job *job = allocate(sizeof *job + size);
  job->size = size;
  job->serial = ++self.tasking.made;
  job->parent = running_serial();
  job->final = final || in_final();
  return job;
}

// The shareds follow the task as they do in libomp, where compiled code expects them.
struct task *__kmpc_omp_task_alloc(ident *loc, int32_t gtid, int32_t flags, size_t size, size_t shareds,
                                   void *entry) {
  size = (size + sizeof(void *) - 1) & ~(sizeof(void *) - 1);
  struct task *task = task_of(new_job(size + shareds, flags & FINAL));
  *task = (struct task){(char *)task + size, entry};
  return task;
}

void *__kmpc_task_allow_completion_event(ident *loc, int32_t gtid, struct task *task) {
  job_of(task)->awaits_event = true;
  return job_of(task);
}

void omp_fulfill_event(struct job *job) { job->awaits_event = false; }

static void enlist(struct job *job) {
  struct job **end = &self.tasking.unfinished;
  while (*end)
    end = &(*end)->next;
  *end = job;
}

static bool is_complete(const struct job *job) { return job->ended && !job->awaits_event; }

// sweep frees the jobs that are complete.
static void sweep(void) {
  for (struct job **at = &self.tasking.unfinished, *job; (job = *at);)
    if (is_complete(job)) {
      *at = job->next;
      free(job->dependences);
      free(job);
    } else {
      at = &job->next;
    }
}

// precedes reports whether a job is an earlier sibling that another must wait for.
static bool precedes(const struct job *first, const struct job *second) {
  if (first->parent != second->parent || first->serial >= second->serial)
    return false;
  for (int i = 0; i < first->dependence_count; i++)
    for (int j = 0; j < second->dependence_count; j++) {
      const struct dependence *a = &first->dependences[i], *b = &second->dependences[j];
      if (a->address == b->address && (a->kind != DEPEND_IN || b->kind != DEPEND_IN))
        return true;
    }
  return false;
}

// any reports whether an incomplete job stands in some relation to another.
static bool any(bool (*relation)(const struct job *, const struct job *), const struct job *other) {
  for (const struct job *job = self.tasking.unfinished; job; job = job->next)
    if (!is_complete(job) && relation(job, other))
      return true;
  return false;
}

static void begin(struct job *job) {
  job->started = true;
  job->interrupted = self.tasking.running;
  self.tasking.running = job;
}

static void end(struct job *job) {
  self.tasking.running = job->interrupted;
  job->ended = true;
  sweep();
}

// run_ready runs the first job that waits for nothing, and reports whether there was one.
static bool run_ready(void) {
  for (struct job *job = self.tasking.unfinished; job; job = job->next)
    if (!job->started && !any(precedes, job)) {
      begin(job);
      task_of(job)->entry(self.number, task_of(job));
      end(job);
      return true;
    }
  return false;
}

// await runs what it can until no incomplete job stands in the relation to other.
static void await(bool (*relation)(const struct job *, const struct job *), struct job other) {
  while (any(relation, &other))
    if (!run_ready())
      sched_yield();
  sweep();
}

static bool is_child(const struct job *job, const struct job *of) { return job->parent == of->serial; }
static bool is_later(const struct job *job, const struct job *than) { return job->serial > than->serial; }

// finish_tasks waits for all the tasks that this thread has made in its region.
static void finish_tasks(void) { await(is_later, (struct job){.serial = 0}); }

int32_t __kmpc_omp_task(ident *loc, int32_t gtid, struct task *task) {
  enlist(job_of(task));
  while (run_ready()) {
  }
  return 0;
}

int32_t __kmpc_omp_task_with_deps(ident *loc, int32_t gtid, struct task *task, int32_t count,
                                  const struct dependence *list) {
  job_of(task)->dependence_count = count;
  job_of(task)->dependences = memcpy(allocate(count * sizeof *list), list, count * sizeof *list);
  return __kmpc_omp_task(loc, gtid, task);
}

void __kmpc_omp_wait_deps(ident *loc, int32_t gtid, int32_t count, struct dependence *list) {
  await(precedes,
        (struct job){.serial = UINT64_MAX, .parent = running_serial(), .dependence_count = count, .dependences = list});
}

void __kmpc_omp_task_begin_if0(ident *loc, int32_t gtid, struct task *task) {
  enlist(job_of(task));
  begin(job_of(task));
}

void __kmpc_omp_task_complete_if0(ident *loc, int32_t gtid, struct task *task) { end(job_of(task)); }

int32_t __kmpc_omp_taskwait(ident *loc, int32_t gtid) {
  await(is_child, (struct job){.serial = running_serial()});
  return 0;
}

int32_t __kmpc_omp_taskyield(ident *loc, int32_t gtid) { return run_ready(), 0; }

void __kmpc_taskgroup(ident *loc, int32_t gtid) {
  struct group *group = allocate(sizeof *group);
  *group = (struct group){self.tasking.made, self.tasking.group};
  self.tasking.group = group;
}

void __kmpc_end_taskgroup(ident *loc, int32_t gtid) {
  struct group *group = self.tasking.group;
  await(is_later, (struct job){.serial = group->after});
  self.tasking.group = group->outer;
  free(group);
}

enum grain { ONE_TASK, GRAINSIZE, NUM_TASKS };

// A taskloop's tasks are copies of a pattern, which holds the bounds. As on a GPU, the
// pattern itself runs too: it is the last of them.
void __kmpc_taskloop_5(ident *loc, int32_t gtid, struct task *pattern, int32_t condition, int64_t *lower,
                       int64_t *upper, int64_t step, int32_t nogroup, int32_t by, uint64_t grain, int32_t strict,
                       void (*duplicate)(struct task *, struct task *, int32_t)) {
  int64_t span = step > 0 ? *upper - *lower : *lower - *upper;
  uint64_t left = span < 0 ? 0 : span / llabs(step) + 1;
  if (left == 0) {
    free(job_of(pattern));
    return;
  }
  bool exact = by == GRAINSIZE && strict;
  uint64_t tasks = by == ONE_TASK || grain == 0 ? 1
                   : by == NUM_TASKS            ? (grain < left ? grain : left)
                   : exact                      ? (left + grain - 1) / grain
                                                : left / grain;
  for (; tasks > 1; tasks--) {
    uint64_t count = exact ? grain : (left + tasks - 1) / tasks;
    size_t size = job_of(pattern)->size;
    char *copy = memcpy(task_of(new_job(size, job_of(pattern)->final)), pattern, size);
    struct task *task = (struct task *)copy;
    task->shareds = copy + ((char *)pattern->shareds - (char *)pattern);
    *(int64_t *)(copy + ((char *)upper - (char *)pattern)) = *lower + (count - 1) * step;
    if (duplicate)
      duplicate(task, pattern, 0);
    __kmpc_omp_task(loc, gtid, task);
    *lower += count * step;
    left -= count;
  }
  __kmpc_omp_task(loc, gtid, pattern);
}

void __kmpc_taskloop(ident *loc, int32_t gtid, struct task *pattern, int32_t condition, int64_t *lower,
                     int64_t *upper, int64_t step, int32_t nogroup, int32_t by, uint64_t grain, void *duplicate) {
  __kmpc_taskloop_5(loc, gtid, pattern, condition, lower, upper, step, nogroup, by, grain, 0, duplicate);
}

// A task runs on the thread that made it, so it can reduce straight into that thread's variable.
void *__kmpc_task_reduction_get_th_data(int32_t gtid, void *group, void *variable) { return variable; }
NOTHING(__kmpc_taskred_init)
