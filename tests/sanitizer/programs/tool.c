// An OMPT tool that prints each work, masked, reduction and mutex event, after the part of the program that gave it.
#include <omp-tools.h>
#include <pthread.h>
#include <stdio.h>

static int part;
void begin_part(int number) { part = number; }

static void print(const char *event, int kind, ompt_scope_endpoint_t end, unsigned long count) {
  printf("%d %lx %s %d %s %lu\n", part, pthread_self(), event, kind,
         end == ompt_scope_begin ? "begin" : "end", count);
}

static void work(ompt_work_t kind, ompt_scope_endpoint_t end, ompt_data_t *parallel, ompt_data_t *task,
                 uint64_t count, const void *code) {
  print("work", kind, end, count);
}

static void masked(ompt_scope_endpoint_t end, ompt_data_t *parallel, ompt_data_t *task, const void *code) {
  print("masked", 0, end, 0);
}

static void reduction(ompt_sync_region_t kind, ompt_scope_endpoint_t end, ompt_data_t *parallel,
                      ompt_data_t *task, const void *code) {
  print("reduction", kind, end, 0);
}

// How a reduction excludes is the compiler's choice, so only the last parts show these.
static void acquired(ompt_mutex_t kind, ompt_wait_id_t id, const void *code) {
  if (part >= 15) print("mutex", kind, ompt_scope_begin, 0);
}

static void released(ompt_mutex_t kind, ompt_wait_id_t id, const void *code) {
  if (part >= 15) print("mutex", kind, ompt_scope_end, 0);
}

static int initialize(ompt_function_lookup_t lookup, int device, ompt_data_t *data) {
  setlinebuf(stdout);
  ompt_set_callback_t set = (ompt_set_callback_t)lookup("ompt_set_callback");
  set(ompt_callback_work, (ompt_callback_t)work);
  set(ompt_callback_masked, (ompt_callback_t)masked);
  set(ompt_callback_reduction, (ompt_callback_t)reduction);
  set(ompt_callback_mutex_acquired, (ompt_callback_t)acquired);
  set(ompt_callback_mutex_released, (ompt_callback_t)released);
  return 1;
}

static void finalize(ompt_data_t *data) {}

ompt_start_tool_result_t *ompt_start_tool(unsigned version, const char *runtime) {
  static ompt_start_tool_result_t result = {initialize, finalize};
  return &result;
}
