// One kernel of each shape that the optimizer tells apart. Each prints a checksum of what it computed.
#include <omp.h>
#include <stdio.h>

enum { ROWS = 8, COLUMNS = 100, SIZE = ROWS * COLUMNS + ROWS };

#pragma omp declare target
__attribute__((noinline)) static void bump(int *p) { *p += 1; }
static void twice(int *p) { *p *= 2; }
static void (*volatile unknown)(int *) = twice;
static void fill_row(int *row, int value) {
  row[0] += value;
#pragma omp parallel for
  for (int c = 1; c < COLUMNS; c++) row[c] += value * c;
}
#pragma omp end declare target

static void combined_loop(int *a) {
#pragma omp target teams distribute parallel for map(a[:SIZE]) num_teams(4) thread_limit(64)
  for (int i = 0; i < SIZE; i++) a[i] = 2 * a[i] + 1;
}

static void guarded_store(int *a) {
#pragma omp target teams distribute map(a[:SIZE]) num_teams(4) thread_limit(64)
  for (int r = 0; r < ROWS; r++) {
    int base = r * 1000;
    a[ROWS * COLUMNS + r] += 1;
#pragma omp parallel for
    for (int c = 0; c < COLUMNS; c++) a[r * COLUMNS + c] = base + c;
  }
}

static void indirect_call(int *a) {
#pragma omp target teams map(a[:SIZE]) num_teams(1)
  {
    unknown(a + COLUMNS);
#pragma omp parallel for
    for (int i = 0; i < COLUMNS; i++) a[i]++;
  }
}

static void no_region(int *a) {
#pragma omp target map(a[:SIZE])
  for (int i = 1; i < COLUMNS; i++) a[i] += a[i - 1];
}

static void nested_regions(int *a) {
#pragma omp target teams map(a[:SIZE]) num_teams(1)
  {
    a[0] = 1;
#pragma omp parallel for
    for (int i = 1; i < COLUMNS; i++) {
#pragma omp parallel
      a[i] = omp_get_level() + omp_get_thread_num();
    }
  }
}

static void shared_helper(int *a) {
#pragma omp target teams map(a[:SIZE]) num_teams(1)
  {
    bump(a + COLUMNS);
#pragma omp parallel for
    for (int i = 0; i < COLUMNS; i++) bump(a + i);
  }
}

static void forking_helper(int *a) {
#pragma omp target teams distribute map(a[:SIZE]) num_teams(4)
  for (int r = 0; r < ROWS; r++) fill_row(a + r * COLUMNS, r);
}

static void teams_reduction(int *a) {
  long total = 0;
#pragma omp target teams distribute map(a[:SIZE]) reduction(+ : total) num_teams(4)
  for (int r = 0; r < ROWS; r++) {
    long row = 0;
#pragma omp parallel for reduction(+ : row)
    for (int c = 0; c < COLUMNS; c++) row += a[r * COLUMNS + c];
    total += row;
  }
  a[0] = total;
}

static void queries(int *a) {
#pragma omp target teams map(a[:SIZE]) num_teams(4)
  {
    int team = omp_get_team_num();
    a[ROWS * COLUMNS + team] = omp_get_num_threads() + omp_get_thread_num();
#pragma omp parallel for
    for (int c = 0; c < COLUMNS; c++) a[team * COLUMNS + c] = c;
  }
}

static void atomic_update(int *a) {
#pragma omp target teams map(a[:SIZE]) num_teams(1)
  {
#pragma omp atomic
    a[COLUMNS]++;
#pragma omp parallel for num_threads(7)
    for (int i = 0; i < COLUMNS; i++) a[i] = i;
  }
}

static void load_then_store(int *a) {
#pragma omp target teams map(a[:SIZE]) num_teams(1)
  {
    int old = a[COLUMNS];
    a[COLUMNS] = old + 1;
#pragma omp parallel for firstprivate(old)
    for (int i = 0; i < COLUMNS; i++) a[i] = old;
  }
}

static void sequential_loop(int *a) {
#pragma omp target teams map(a[:SIZE]) num_teams(1)
  {
    for (int i = 1; i < COLUMNS; i++) a[i] += a[i - 1];
#pragma omp parallel for
    for (int i = 0; i < COLUMNS; i++) a[COLUMNS + i] = a[i];
  }
}

static void run(void (*kernel)(int *)) {
  int a[SIZE];
  unsigned checksum = 0;
  for (int i = 0; i < SIZE; i++) a[i] = i % 17;
  kernel(a);
  for (int i = 0; i < SIZE; i++) checksum = checksum * 31 + a[i];
  printf("%u\n", checksum);
}

int main(void) {
  void (*kernels[])(int *) = {combined_loop,  guarded_store,   indirect_call, no_region,
                              nested_regions, shared_helper,   forking_helper, teams_reduction,
                              queries,        atomic_update,   load_then_store, sequential_loop};
  for (unsigned k = 0; k < sizeof kernels / sizeof *kernels; k++) run(kernels[k]);
}
