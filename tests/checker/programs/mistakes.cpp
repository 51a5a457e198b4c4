// A comment `finds: KIND VARIABLE` marks each statement that has a finding. Nothing else may have one.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

const int n = 1000;
double total;
#pragma omp declare target
double scale = 1;
int numbers[4] = {1, 2, 3, 4};
int *second = &numbers[1];
#pragma omp end declare target

struct Particle {
  char kind;
  double x, scratch;
};

static void add_one(double *v) {
#pragma omp target teams distribute parallel for
  for (int i = 0; i < n; i++) v[i] += 1;
}

void stale_vector() {
  std::vector<double> kept(n);
  double *a = kept.data();
#pragma omp target data map(to : a[0 : n])
  {
    add_one(a);
    total = kept[5] + 1;  // finds: stale-data a
  }
}

void changed_by_memset() {
  double *b = (double *)malloc(n * sizeof *b), s;
  for (int i = 0; i < n; i++) b[i] = 1;
#pragma omp target enter data map(to : b[0 : n])
  memset(b, 0, n * sizeof *b);
#pragma omp target map(from : s)
  s = b[3];  // finds: stale-data b
#pragma omp target exit data map(delete : b[0 : n])
  free(b);
}

void written_to_a_file() {
  double c[n] = {};
#pragma omp target map(to : c)
  c[9] = 1;
  FILE *sink = tmpfile();
  fwrite(c, sizeof *c, n, sink);  // finds: stale-data c
  fclose(sink);
}

void declared() {
  double s;
  scale = 2;
#pragma omp target map(from : s)
  {
    s = *second;
    s *= scale;  // finds: stale-data scale
  }
}

void scalars_without_a_map() {
  double a[n] = {3}, most = 0, sum = 0, step = 1, own = 0;
  bool seen = false;
#pragma omp target firstprivate(own)
  {
    step *= 2;
    own = 1;
    for (int i = 0; i < n; i++) {
      if (a[i] > most) most = a[i];
      if (a[i] > step) seen = true;
    }
  }
#pragma omp target
#pragma omp teams distribute parallel for reduction(+ : sum)
  for (int i = 0; i < n; i++) sum += a[i];
  total += own;
  total += most;  // finds: stale-data most
  total += seen;      // finds: stale-data seen
  total += sum;   // finds: stale-data sum
  total += step;
}

void too_long() {
  double *d = (double *)calloc(n, sizeof *d);
#pragma omp target data map(alloc : d[1 : n])  // finds: map-out-of-bounds d
  {}
  free(d);
}

void early() {
  int e = 0;
#pragma omp target nowait map(e) depend(out : e)
  e = 1;
  total = e;  // finds: nowait-race e
#pragma omp taskwait depend(in : e)
  total = e;
}

double position(Particle p) { return p.x; }

void sound_structures() {
  Particle all[8], one;
#pragma omp target map(from : all)
  for (int i = 0; i < 8; i++) all[i].kind = 'a', all[i].x = i;
  one = all[3];
  total = position(one) + one.kind;
  try {
    double scratch[n] = {};
#pragma omp target map(to : scratch)
    scratch[1] = 1;
    throw std::runtime_error(std::string("out") + std::to_string(total));
  } catch (const std::exception &) {
  }
}

void sound_zeros() {
  for (int run = 0; run < 3; run++) {
    double *z = (double *)calloc(n, sizeof *z);
    total = z[7] + 1;
#pragma omp target data map(to : z[0 : n])
    add_one(z);
    free(z);
  }
}

void deleted_while_mapped() {
  double *g = new double[n]();
#pragma omp target enter data map(to : g[0 : n])
  delete[] g;  // finds: freed-while-mapped g
}

static void linked_up_by_a_kernel() {
  struct Node { Node *next; int value; };
  Node *last = new Node{nullptr, 2}, *first = new Node{last, 1};
#pragma omp target enter data map(to : first[0 : 1], last[0 : 1])
#pragma omp target
  first->next = last;
  total += first->next->value;
#pragma omp target exit data map(delete : last[0 : 1])
#pragma omp target exit data map(delete : first[0 : 1])
  total += first->next->value;
}

static void one_counter_for_all_loops() {
  int i, v[8] = {};
#pragma omp target simd
  for (i = 0; i < 8; ++i) v[i] += 1;
#pragma omp target
  for (i = 0; i < 8; ++i) v[i] += 1;
  total += v[7];
}

int main() {
  one_counter_for_all_loops();
  linked_up_by_a_kernel();
  sound_structures();
  stale_vector();
  changed_by_memset();
  written_to_a_file();
  sound_zeros();
  declared();
  scalars_without_a_map();
  too_long();
  early();
  deleted_while_mapped();
  puts("done");
}
