// What the host's side of a launch tells the device runtime. libomptarget's CPU
// plugin calls a kernel once, on the launching thread, and passes on neither count.

#include <stdint.h>

struct launch {
  int32_t device, devices;
  int32_t teams;        // 0 or less if the program did not say
  int32_t thread_limit; // likewise
};

const struct launch *ompscope_launch(void);
