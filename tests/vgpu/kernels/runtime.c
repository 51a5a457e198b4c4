// Each kernel runs as 3 teams of 64 threads, and leaves the line of a failed expectation in out[0].
// It counts its expectations in out[1].
#include <omp.h>

#define EXPECT(condition) expect(out, condition, __LINE__)
#define OUT is_device_ptr(out)

#pragma omp begin declare target
static void expect(int *out, int holds, int line) {
#pragma omp atomic
  out[1]++;
  if (!holds) {
#pragma omp atomic write
    out[0] = line;
  }
}

static void team_of(int *out, int *slots, int wanted, int size) {
#pragma omp parallel num_threads(wanted)
  {
    int me = omp_get_thread_num();
    EXPECT(omp_get_num_threads() == size && me < size && omp_in_parallel() == (size > 1));
    for (int round = 0; round < 3; round++) {
      slots[me] = me + round;
#pragma omp barrier
      EXPECT(slots[(me + 1) % size] == (me + 1) % size + round);
#pragma omp barrier
    }
  }
}

static int sum_below(int n, int threads) {
  int sum = 0;
#pragma omp parallel for reduction(+ : sum) num_threads(threads)
  for (int i = 0; i < n; i++) sum += i;
  return sum;
}

static int descend(int *out, int depth) {
  int below[40];
  below[39] = 0;
#pragma omp parallel num_threads(2)
#pragma omp master
  below[39] = depth ? descend(out, depth - 1) + 1 : omp_get_level();
  return below[39];
}
#pragma omp end declare target

void teams_of_any_size(int *out) {
#pragma omp target teams OUT
  {
    int *slots = out + 64 * (1 + omp_get_team_num());
    EXPECT(omp_get_thread_limit() == 64 && omp_get_num_teams() == 3 && !omp_is_initial_device());
    for (int size = 1; size < 70; size += size < 6 ? 4 : size == 9 ? 23 : 8) team_of(out, slots, size, size);
    team_of(out, slots, 500, 64);
  }
}

void part_of_an_spmd_block(int *out) {
#pragma omp target parallel OUT num_threads(37)
  {
    int *slots = out + 64 * (1 + omp_get_team_num()), me = omp_get_thread_num();
    slots[me] = me;
#pragma omp barrier
    EXPECT(omp_get_num_threads() == 37 && slots[36 - me] == 36 - me);
  }
}

void false_if_runs_once(int *out) {
#pragma omp target parallel OUT if (parallel : 0)
  EXPECT(++out[2 + omp_get_team_num()] == 1 && omp_get_level() == 1 && omp_get_active_level() == 0);
}

void nested_regions(int *out) {
#pragma omp target teams OUT
  {
    EXPECT(omp_get_level() == 0 && omp_get_thread_num() == 0 && omp_get_team_size(1) == -1);
#pragma omp parallel
    {
      int outer = omp_get_thread_num();
#pragma omp parallel
      {
#pragma omp barrier
        EXPECT(omp_get_level() == 2 && omp_get_active_level() == 1 && omp_get_num_threads() == 1);
        EXPECT(omp_get_thread_num() == 0 && omp_get_ancestor_thread_num(1) == outer);
        EXPECT(omp_get_team_size(0) == 1 && omp_get_team_size(1) == 64 && omp_get_team_size(2) == 1);
      }
      EXPECT(omp_get_thread_num() == outer && sum_below(10, 4) == 45);
    }
    EXPECT(descend(out, 40) == 81);
  }
}

void settings(int *out) {
#pragma omp target teams OUT
  {
    omp_sched_t kind;
    int chunk;
    omp_set_num_threads(6);
    omp_set_schedule(omp_sched_guided, 9);
#pragma omp parallel
    {
      EXPECT(omp_get_num_threads() == 6 && omp_get_max_threads() == 6);
      omp_set_num_threads(1 + omp_get_thread_num());
#pragma omp barrier
      EXPECT(omp_get_max_threads() == 1 + omp_get_thread_num());
    }
    omp_get_schedule(&kind, &chunk);
    EXPECT(omp_get_max_threads() == 6 && kind == omp_sched_guided && chunk == 9);
    omp_set_max_active_levels(0);
#pragma omp parallel
    EXPECT(omp_get_num_threads() == 1);
    EXPECT(omp_get_num_devices() == 1 && omp_get_initial_device() == 1 && omp_get_wtime() > 0);
  }
}

void schedules(int *out) {
#pragma omp target teams OUT
  {
    int *hits = out + 300 * (1 + omp_get_team_num()), last = 0, next = 0;
#pragma omp parallel
    {
#pragma omp for schedule(static, 3) lastprivate(last)
      for (int i = 0; i < 250; i++) hits[i] += i / 3 % 64 == omp_get_thread_num(), last = i;
      EXPECT(last == 249);
#pragma omp barrier
#pragma omp for lastprivate(last)
      for (unsigned long i = 20; i > 0; i--) hits[i - 1]++, last = i;
      EXPECT(last == 1);
#pragma omp for schedule(dynamic, 7)
      for (long i = 20; i < 250; i++) {
#pragma omp parallel for schedule(guided)
        for (unsigned j = 0; j < 2; j++) hits[i] += j;
      }
#pragma omp for ordered schedule(dynamic)
      for (int i = 0; i < 250; i++) {
#pragma omp ordered
        EXPECT(next++ == i && hits[i] == 2);
      }
    }
  }
}

void distribute(int *out) {
#pragma omp target teams distribute parallel for OUT thread_limit(64)
  for (int i = 0; i < 1001; i++) EXPECT(++out[2 + i] == 1 && i / 64 % 3 == omp_get_team_num());
}

void reductions_in_a_team(int *out) {
#pragma omp target teams OUT
  for (int threads = 1; threads <= 64; threads += threads < 4 ? 1 : 15) EXPECT(sum_below(200, threads) == 19900);
}

void reduction_across_teams(int *out) {
#pragma omp target teams distribute parallel for reduction(+ : out[2])
  for (int i = 0; i < 1000; i++) out[2] += i;
}

void locks(int *out) {
#pragma omp target teams OUT
  {
    omp_lock_t lock;
    omp_nest_lock_t nest;
    int counts[3] = {0};
    omp_init_lock(&lock);
    omp_init_nest_lock(&nest);
#pragma omp parallel
    {
      while (!omp_test_lock(&lock)) {}
      counts[0]++;
      omp_unset_lock(&lock);
      omp_set_nest_lock(&nest);
      EXPECT(omp_test_nest_lock(&nest) == 2);
      omp_unset_nest_lock(&nest);
      counts[1]++;
      omp_unset_nest_lock(&nest);
      if (omp_get_thread_num() % 3 == 0) {
#pragma omp critical
        counts[2]++;
      }
    }
    EXPECT(counts[0] == 64 && counts[1] == 64 && counts[2] == 22);
  }
}

void tasks_and_allocators(int *out) {
#pragma omp target parallel OUT
  {
    int seen = 0, me = omp_get_thread_num();
#pragma omp task shared(seen) firstprivate(me)
    seen = me + 1;
#pragma omp taskwait
    int *memory = omp_aligned_calloc(512, 3, sizeof(int), omp_default_mem_alloc);
    EXPECT(seen == me + 1 && (long)memory % 512 == 0);
    memory[1] = 7;
    memory = omp_realloc(memory, 4000, omp_default_mem_alloc, omp_default_mem_alloc);
    EXPECT(memory[1] == 7 && memory[2] == 0);
    omp_free(memory, omp_default_mem_alloc);
  }
}

void many_arguments(int *out) {
#pragma omp target teams OUT
  {
#define EIGHT(f, p) f(p##0) f(p##1) f(p##2) f(p##3) f(p##4) f(p##5) f(p##6) f(p##7)
#define FORTY(f) EIGHT(f, a) EIGHT(f, b) EIGHT(f, c) EIGHT(f, d) EIGHT(f, e)
#define DECLARE(name) int name = ++count;
#define ADD(name) +name
    int count = 0;
    FORTY(DECLARE)
#pragma omp parallel
    EXPECT(FORTY(ADD) == 820);
  }
}
