// Each function moves data in one way. The tests find a directive by the comment above it.
#include <omp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 16384, STEPS = 8 };
struct field { int length; double *values; };

static double *filled(double value) {
  double *array = malloc(N * sizeof(double));
  for (int i = 0; i < N; i++) array[i] = value + i;
  return array;
}

static double fresh_input(double *input, double *table, double *output) {
  double seen = 0;
  for (int step = 0; step < STEPS; step++) {
    input[step] += 1;
    // fresh_input
#pragma omp target teams distribute parallel for map(tofrom: input[0:N], table[0:N], output[0:N])
    for (int i = 0; i < N; i++) output[i] = input[i] * table[i];
    seen += output[step];
  }
  return seen;
}

static double interior(double *part, double *whole, double *scratch) {
  // interior
#pragma omp target teams distribute parallel for map(tofrom: part[0:N], whole[0:N]) map(to: scratch[0:N])
  for (int i = 0; i < N; i++) {
    ((volatile double *)scratch)[i] = -i;
    whole[i] = ((volatile double *)scratch)[i];
    if (i > 0) part[i] = 0;
  }
  return part[0] + whole[1];
}

static double updates(struct field *f, double *constant, double *halo) {
  double seen = 0;
  // enter
#pragma omp target enter data map(to: f[0:1], f->values[0:N], constant[0:N], halo[0:N])
  for (int step = 0; step < STEPS; step++) {
    halo[0] = step + 100;
    // update_to
#pragma omp target update to(constant[0:N], halo[0:1])
#pragma omp target teams distribute parallel for
    for (int i = 0; i < N; i++) f->values[i] += constant[i] + halo[0];
    // update_from
#pragma omp target update from(constant[0:N], f->values[0:N])
    seen += f->values[step] + constant[step];
  }
#pragma omp target exit data map(release: f[0:1], f->values[0:N], constant[0:N], halo[0:N])
  return seen;
}

static void routines(double *source) {
  int device = omp_get_default_device(), host = omp_get_initial_device();
  double *buffer = omp_target_alloc(N * sizeof(double), device);
  for (int step = 0; step < STEPS; step++) omp_target_memcpy(buffer, source, N * sizeof(double), 0, 0, device, host);
  omp_target_free(buffer, device);
}

static double long_loop(double *a) {
  double total = 0;
  // long_loop
#pragma omp target teams distribute parallel for num_teams(1) thread_limit(32) reduction(+: total) map(to: a[0:N])
  for (int i = 0; i < 32; i++)
    for (int k = 0; k < 100000; k++) total += a[(i + 32 * k) % N];
  return total;
}

#pragma omp declare target
__attribute__((weak)) void replaceable(void) {}
#pragma omp end declare target

static int generic(int *marks) {
  // generic
#pragma omp target teams num_teams(2) map(tofrom: marks[0:N])
  {
    replaceable();
#pragma omp parallel for
    for (int i = 0; i < N / 2; i++) marks[omp_get_team_num() * (N / 2) + i] += 1;
  }
  return marks[0];
}

int main(int count, char **arguments) {
  struct field f = {N, filled(1)};
  double sum = fresh_input(filled(2), filled(3), filled(4));
  if (count > 1) raise(SIGKILL);
  sum += interior(filled(5), filled(6), filled(7)) + updates(&f, filled(8), filled(9));
  routines(filled(10));
  sum += long_loop(filled(11)) + generic(calloc(N, sizeof(int)));
  puts(sum > 0 ? "ok" : "wrong");
}
