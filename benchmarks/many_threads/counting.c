// Counts atomic updates by cache line, and the levels of libomp's reduction tree.
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { MOST_LINES = 1024, MOST_THREADS = 1024 };
static struct {
  struct { uintptr_t address; long updates; } lines[MOST_LINES];
  struct { void *share; int depth; } nodes[MOST_THREADS];
  int depth;
} seen;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static void (*combine)(void *, void *);

void count_update(void *address) {
  uintptr_t line = (uintptr_t)address / 64;
  pthread_mutex_lock(&mutex);
  int i = 0;
  while (i < MOST_LINES - 1 && seen.lines[i].address && seen.lines[i].address != line) i++;
  seen.lines[i].address = line;
  seen.lines[i].updates++;
  pthread_mutex_unlock(&mutex);
}

static int *depth_of(void *share) {
  int i = 0;
  while (i < MOST_THREADS - 1 && seen.nodes[i].share && seen.nodes[i].share != share) i++;
  seen.nodes[i].share = share;
  return &seen.nodes[i].depth;
}

// A step follows both the steps that made the other share and this thread's earlier ones.
static void counted_step(void *own, void *other) {
  pthread_mutex_lock(&mutex);
  int *depth = depth_of(own), before = *depth_of(other);
  *depth = 1 + (*depth > before ? *depth : before);
  if (*depth > seen.depth) seen.depth = *depth;
  pthread_mutex_unlock(&mutex);
  combine(own, other);
}

int __real___kmpc_reduce_nowait(void *, int, int, size_t, void *, void (*)(void *, void *), void *);
int __wrap___kmpc_reduce_nowait(void *place, int thread, int count, size_t size, void *share,
                                void (*function)(void *, void *), void *lock) {
  __atomic_store_n(&combine, function, __ATOMIC_RELAXED);
  return __real___kmpc_reduce_nowait(place, thread, count, size, share, counted_step, lock);
}

void __real___kmpc_critical(void *, int, void *);
void __wrap___kmpc_critical(void *place, int thread, void *lock) {
  count_update(lock);
  __real___kmpc_critical(place, thread, lock);
}

void report_(void) {
  long busiest = 0;
  int lines = 0;
  for (; lines < MOST_LINES && seen.lines[lines].address; lines++)
    if (seen.lines[lines].updates > busiest) busiest = seen.lines[lines].updates;
  printf("%ld", busiest);
  if (lines > 1) printf(", on %d lines", lines);
  if (seen.depth) printf(", after %d steps of the tree", seen.depth);
  puts("");
  memset(&seen, 0, sizeof seen);
}
