// The host's side of `ompscope run --offload`. It registers the device image with
// libomptarget, and stands between the program and each launch.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "launch.h"

__asm__(".section .rodata\n"
        ".balign 64\n"
        "image_start: .incbin \"device.so\"\n"
        "image_end:\n"
        ".section llvm_offload_entries, \"aR\"\n" // so that it exists even if it is empty
        ".text");
extern const char image_start[], image_end[];
extern const char __start_llvm_offload_entries[], __stop_llvm_offload_entries[];

struct image {
  const void *start, *end, *entries_start, *entries_end;
};
struct images {
  int32_t count;
  const struct image *list;
  const void *entries_start, *entries_end;
};

static const struct image image = {image_start, image_end, __start_llvm_offload_entries,
                                   __stop_llvm_offload_entries};
static struct images images = {1, &image, __start_llvm_offload_entries, __stop_llvm_offload_entries};

void __tgt_register_lib(struct images *);
void __tgt_unregister_lib(struct images *);
int omp_get_num_devices(void);
int omp_get_default_device(void);

static void unregister_image(void) { __tgt_unregister_lib(&images); }

static void refuse(const char *why) {
  fprintf(stderr, "ompscope: error: %s\n", why);
  _Exit(1);
}

__attribute__((constructor(101))) static void register_image(void) {
  __tgt_register_lib(&images);
  atexit(unregister_image);
  if (omp_get_num_devices() < 1)
    refuse("libomptarget has no CPU device: its x86-64 host plugin is missing");
}

static _Thread_local struct launch launch;

const struct launch *ompscope_launch(void) { return &launch; }

int __real___tgt_target_kernel(void *, int64_t, int32_t, int32_t, void *, void *);

// The linker sends the program's launches here. If one fails, the program would
// go on to run the region on the host; that is allowed only where it asked for the host.
int __wrap___tgt_target_kernel(void *ident, int64_t device, int32_t teams, int32_t thread_limit,
                               void *region, void *arguments) {
  launch = (struct launch){device == -1 ? omp_get_default_device() : device, omp_get_num_devices(), teams,
                           thread_limit};
  int failed = __real___tgt_target_kernel(ident, device, teams, thread_limit, region, arguments);
  if (failed && launch.device >= 0 && launch.device != launch.devices)
    refuse("a kernel could not be launched, and --offload does not fall back to the host");
  return failed;
}

int __real_isatty(int);

// The Fortran runtime flushes each line only on a terminal. In a trace it must do
// so anywhere, or the program's output would all come at the end.
int __wrap_isatty(int fd) { return (fd == 1 && getenv("LIBOMPTARGET_INFO")) || __real_isatty(fd); }

void __tgt_set_info_flag(uint32_t);
int omp_target_is_present(const void *, int);

// An update's arguments, and the bits of a map type and of LIBOMPTARGET_INFO that matter to it.
#define UPDATE                                                                                                         \
  void *ident, int64_t device, int32_t count, void **bases, void **begins, int64_t *sizes, int64_t *types,            \
      const char **names, void **mappers
#define UPDATE_ARGUMENTS ident, device, count, bases, begins, sizes, types, names, mappers
enum { MAP_TO = 1, MAP_FROM = 2, MEMBER_SHIFT = 48, REPORT_COPIES = 32 };

void __real___tgt_target_data_update_mapper(UPDATE);

// libomptarget 22 can deadlock if it reports its copies while it updates a descriptor on the device.
// Such an update is therefore made with those reports off, and its copies are reported here.
void __wrap___tgt_target_data_update_mapper(UPDATE) {
  const char *variable = getenv("LIBOMPTARGET_INFO");
  uint32_t reports = variable ? (uint32_t)atoi(variable) : 0;
  int member = 0;
  for (int32_t i = 0; i < count; i++)
    member |= (types[i] & MAP_TO) && (uint64_t)types[i] >> MEMBER_SHIFT;
  if (!(reports & REPORT_COPIES) || !member) {
    __real___tgt_target_data_update_mapper(UPDATE_ARGUMENTS);
    return;
  }
  __tgt_set_info_flag(reports & ~REPORT_COPIES);
  __real___tgt_target_data_update_mapper(UPDATE_ARGUMENTS);
  __tgt_set_info_flag(reports);
  int number = device == -1 ? omp_get_default_device() : (int)device;
  for (int32_t i = 0; i < count && number < omp_get_num_devices(); i++) {
    const char *name = names && names[i] ? names[i] + 1 : "unknown"; // ";name;file;line;column;;"
    if ((types[i] & (MAP_TO | MAP_FROM)) && sizes[i] > 0 && omp_target_is_present(begins[i], number))
      fprintf(stderr, "omptarget device %d info: Copying data from %s, HstPtr=%p, Size=%lld, Name=%.*s\n", number,
              types[i] & MAP_TO ? "host to device" : "device to host", begins[i], (long long)sizes[i],
              (int)strcspn(name, ";"), name);
  }
}
