// A GPU made of POSIX threads, to run one SPMD kernel that reduces into its first
// argument. It calls the reduction's helpers as a real device runtime does, and
// prints the bytes of the result.

#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Two full warps and an odd one, and more teams than the buffer has records.
enum { WARP = 32, THREADS = 2 * WARP + 5, WARPS = 3, TEAMS = 3, RECORDS = 2, RESULT = 256 };

typedef void shuffle_fn(void *list, int16_t lane, int16_t offset, int16_t algorithm);
typedef void warp_copy_fn(void *list, int32_t warps);
typedef void buffer_fn(void *buffer, int32_t record, void *list);

struct environment {
  uint8_t flags[3];
  int32_t bounds[4], record_size;
};

void kernel(void *launch, void *result, void *, void *, void *);

static _Thread_local int thread;
static int team, record_size;
static pthread_barrier_t block, warps[WARPS];
static _Alignas(16) unsigned char result[RESULT], buffer[RECORDS * RESULT];

int32_t __kmpc_target_init(struct environment *environment, void *launch) {
  if (thread == 0)
    record_size = environment->record_size;
  return -1;
}

void __kmpc_target_deinit(void) {}
int32_t __kmpc_global_thread_num(void *loc) { return thread; }
int32_t __kmpc_get_hardware_thread_id_in_block(void) { return thread; }
int32_t __kmpc_get_warp_size(void) { return WARP; }
int32_t omp_get_num_threads(void) { return THREADS; }
void __kmpc_barrier(void *loc, int32_t gtid) { pthread_barrier_wait(&block); }
void *__kmpc_reduction_get_fixed_buffer(void) { return buffer; }

void __kmpc_parallel_60(void *loc, int32_t gtid, int32_t cond, int32_t count, int32_t bind,
                        void (*region)(int32_t *, int32_t *, void *), void *wrapper, void **args) {
  region(&gtid, &(int32_t){0}, args[0]);
}

void __kmpc_distribute_for_static_loop_4u(void *loc, void (*body)(uint32_t, void *), void *captures, uint32_t count) {
  for (uint32_t i = team * THREADS + thread; i < count; i += TEAMS * THREADS)
    body(i, captures);
}

int64_t __kmpc_shuffle_int64(int64_t value, int16_t offset, int16_t width) {
  static int64_t registers[THREADS];
  registers[thread] = value;
  pthread_barrier_wait(&warps[thread / WARP]);
  if (thread % WARP + offset < width && thread + offset < THREADS)
    value = registers[thread + offset];
  pthread_barrier_wait(&warps[thread / WARP]);
  return value;
}

int32_t __kmpc_shuffle_int32(int32_t value, int16_t offset, int16_t width) {
  return __kmpc_shuffle_int64(value, offset, width);
}

static void reduce_lanes(void *list, shuffle_fn *shuffle, int lanes) {
  for (int left = lanes; left > 1; left = (left + 1) / 2)
    shuffle(list, thread % WARP, left / 2, lanes == WARP ? 0 : 1);
}

int32_t __kmpc_nvptx_parallel_reduce_nowait_v2(void *loc, int64_t size, void *list, shuffle_fn *shuffle,
                                               warp_copy_fn *warp_copy) {
  reduce_lanes(list, shuffle, thread / WARP < WARPS - 1 ? WARP : THREADS % WARP);
  warp_copy(list, WARPS);
  if (thread < WARP)
    reduce_lanes(list, shuffle, WARPS);
  return thread == 0;
}

int32_t __kmpc_nvptx_teams_reduce_nowait_v2(void *loc, void *records, int32_t count, int64_t size, void *list,
                                            shuffle_fn *shuffle, warp_copy_fn *warp_copy, buffer_fn *copy_to,
                                            buffer_fn *fold_to, buffer_fn *copy_from, buffer_fn *fold_from) {
  if (thread != 0)
    return 0;
  (team < RECORDS ? copy_to : fold_to)(records, team % RECORDS, list);
  if (team < TEAMS - 1)
    return 0;
  for (int i = 0; i < RECORDS; i++)
    (i == 0 ? copy_from : fold_from)(records, i, list);
  return 1;
}

static void *run(void *number) {
  thread = (intptr_t)number;
  kernel(NULL, result, NULL, NULL, NULL);
  return NULL;
}

int main(void) {
  pthread_barrier_init(&block, NULL, THREADS);
  for (int i = 0; i < WARPS; i++)
    pthread_barrier_init(&warps[i], NULL, i < WARPS - 1 ? WARP : THREADS % WARP);
  for (team = 0; team < TEAMS; team++) {
    pthread_t ids[THREADS];
    for (intptr_t i = 0; i < THREADS; i++)
      pthread_create(&ids[i], NULL, run, (void *)i);
    for (int i = 0; i < THREADS; i++)
      pthread_join(ids[i], NULL);
  }
  for (int i = 0; i < record_size; i++)
    printf("%02x", result[i]);
}
