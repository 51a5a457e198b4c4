// Tasks, taskloops and the other constructs that need the runtime.
#include "expect.h"
#include <omp.h>

static void reductions(void) {
  int total = 0, across = 0, looped[2] = {0, 1};
#pragma omp target map(total, across, looped)
  {
#pragma omp taskgroup task_reduction(+ : total)
    for (int k = 1; k <= 4; k++) {
#pragma omp task in_reduction(+ : total)
      total += k;
    }
#pragma omp parallel num_threads(40) reduction(task, + : across)
#pragma omp task in_reduction(+ : across)
    across += 2;
#pragma omp taskloop reduction(+ : looped[0 : 2]) num_tasks(3)
    for (int i = 10; i > 0; i -= 3) looped[i % 2] += i;
  }
  EXPECT(total == 10 && across == 80 && looped[0] == 14 && looped[1] == 9);
}

static void clauses(void) {
#pragma omp target
  {
    int v[2] = {0, 0}, parts = 0, threads = omp_get_max_threads();
#pragma omp task affinity(v[0 : 2]) shared(v) priority(2) mergeable depend(out : v)
    {
      v[1] = 5;
      omp_set_num_threads(3);
      EXPECT(omp_in_explicit_task() && !omp_in_final());
    }
#pragma omp taskwait depend(in : v)
    EXPECT(v[1] == 5 && omp_get_max_threads() == threads && !omp_in_explicit_task());
    for (int deferred = 0; deferred < 2; deferred++) {
#pragma omp task untied shared(parts) if (deferred)
      {
        parts++;
#pragma omp taskyield
        parts += 10;
      }
#pragma omp taskwait
    }
    EXPECT(parts == 22);
#pragma omp task final(1)
#pragma omp task
    {
      EXPECT(omp_in_final());
#pragma omp parallel num_threads(2)
      EXPECT(!omp_in_explicit_task());
    }
    EXPECT(!omp_in_final());
  }
}

static void taskloops(void) {
#pragma omp target
  {
    int position = 0, last = -1, seen[10], empty = 0;
#pragma omp taskloop grainsize(strict : 4) firstprivate(position) lastprivate(last) shared(seen)
    for (int i = 0; i < 10; i++) seen[last = i] = position++;
    EXPECT(seen[3] == 3 && seen[4] == 0 && seen[9] == 1 && last == 9);
#pragma omp taskloop grainsize(4) firstprivate(position) shared(seen)
    for (int i = 0; i < 10; i++) seen[i] = position++;
    EXPECT(seen[4] == 4 && seen[5] == 0 && seen[9] == 4);
#pragma omp taskloop num_tasks(3) firstprivate(position) shared(seen) collapse(2)
    for (int i = 0; i < 2; i++)
      for (int j = 0; j < 5; j++) seen[5 * i + j] = position++;
    EXPECT(seen[3] == 3 && seen[4] == 0 && seen[7] == 0 && seen[9] == 2);
#pragma omp taskloop grainsize(1) shared(empty)
    for (int i = 0; i < position - 5; i++) empty++;
    EXPECT(empty == 0);
  }
}

static void detached(void) {
  int value = 0, seen = 0, other = 0;
#pragma omp target map(value, seen, other)
  {
    omp_event_handle_t event;
#pragma omp task detach(event) depend(out : value) shared(value)
    value = 1;
#pragma omp task depend(in : value) shared(value, seen)
    seen = value;
#pragma omp task depend(out : other) shared(value, event)
    {
      value = 2;
      omp_fulfill_event(event);
    }
#pragma omp taskwait
    EXPECT(seen == 2);

    omp_event_handle_t handed_over;
#pragma omp parallel num_threads(2)
    {
      int is_there = 0;
      if (omp_get_thread_num() == 0) {
#pragma omp taskgroup
        {
          omp_event_handle_t own;
#pragma omp task detach(own) shared(handed_over, other)
          {
            handed_over = own;
#pragma omp atomic write seq_cst
            other = 1;
          }
        }
        EXPECT(value == 3);
      } else {
        while (!is_there) {
#pragma omp atomic read seq_cst
          is_there = other;
        }
        value = 3;
        omp_fulfill_event(handed_over);
      }
    }
  }
}

static void worksharing(void) {
  int paths[6][6], sum = 0;
#pragma omp target parallel num_threads(5) map(from : paths) map(sum)
  {
    int number, row[3];
#pragma omp single copyprivate(number, row)
    number = 3, row[0] = row[1] = 0, row[2] = 4;
#pragma omp atomic
    sum += number + row[2];
#pragma omp for ordered(2) schedule(static, 1)
    for (int i = 0; i < 6; i++)
      for (int j = 0; j < 6; j++) {
#pragma omp ordered depend(sink : i - 1, j + 1) depend(sink : i - 1, j)
        paths[i][j] = i == 0 ? 1 : paths[i - 1][j] + (j < 5 ? paths[i - 1][j + 1] : 0);
#pragma omp ordered depend(source)
      }
  }
  EXPECT(sum == 35 && paths[5][0] == 32 && paths[5][4] == 6);
}

static void last_values(void) {
  int last = -1, index = -1, dealt = -1;
#pragma omp target teams distribute parallel for lastprivate(last, index) map(last, index) num_teams(3) \
    dist_schedule(static, 45) thread_limit(32)
  for (index = 0; index < 200; index++) last = 2 * index;
#pragma omp target teams distribute parallel for lastprivate(dealt) map(dealt) schedule(dynamic, 3)
  for (int i = 0; i < 200; i++) dealt = i;
  EXPECT(last == 398 && index == 200 && dealt == 199);
}

int main(void) {
  last_values();
  reductions();
  clauses();
  taskloops();
  detached();
  worksharing();
  puts("ok");
}
