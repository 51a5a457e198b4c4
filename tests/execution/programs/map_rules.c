// The specification's rules for the map clause, as Clang spells them in libomptarget's ABI.
#include "check.h"

int declared[2] = {5, 6};
#pragma omp declare target enter(declared)
int linked[4] = {1, 2, 3, 4};
#pragma omp declare target link(linked)

static void reference_counts(void) {
  int a[4] = {1, 1, 1, 1};
#pragma omp target enter data map(to: a)
  a[0] = 2;
#pragma omp target enter data map(to: a)
  CHECK(on_device(a) == 1);
#pragma omp target enter data map(always, to: a[0:1])
  CHECK(on_device(a) == 2);
  a[0] = a[1] = 3;
#pragma omp target exit data map(from: a)
  CHECK(a[0] == 3);
#pragma omp target exit data map(always, from: a[1:1])
  CHECK(a[0] == 3 && a[1] == 1 && PRESENT(&a[3]));
#pragma omp target exit data map(from: a)
  CHECK(a[0] == 2 && !PRESENT(a));
#pragma omp target exit data map(from: a)
#pragma omp target update from(a)

#pragma omp target enter data map(alloc: a)
#pragma omp target enter data map(alloc: a)
#pragma omp target exit data map(delete: a[0:0])
  CHECK(!PRESENT(a));
}

static void one_count_for_a_construct(void) {
  int a[4] = {0}, *alias = a;
#pragma omp target enter data map(to: alias[1:2]) map(alloc: a)
  CHECK(PRESENT(&a[3]) && on_device(&a[1]) == 0);
#pragma omp target exit data map(release: a)
  CHECK(!PRESENT(a));
}

static void hold(void) {
  int x = 1;
#pragma omp target data map(ompx_hold, tofrom: x)
  {
#pragma omp target exit data map(delete: x)
    CHECK(PRESENT(&x));
#pragma omp target map(present, alloc: x)
    x = 2;
  }
  CHECK(x == 2 && !PRESENT(&x));
}

static void sections_and_pointers(void) {
  int a[100] = {0}, *p = a, *seen = NULL, elsewhere, *unmapped = &elsewhere;
#pragma omp target data map(tofrom: a[10:5])
  {
    CHECK(!PRESENT(&a[9]) && PRESENT(&a[14]) && !PRESENT(&a[15]));
#pragma omp target  // An implicit map means the part that is present.
    a[10] = 1;
#pragma omp target map(from: seen)  // A pointer matches a section by its base address.
    {
      p[11] = 2;
      seen = unmapped;
    }
    int *inside = &a[12], *expected = omp_get_mapped_ptr(inside, 0);
#pragma omp target data use_device_ptr(inside)
    {
      CHECK(inside == expected && inside != &a[12]);
#pragma omp target is_device_ptr(inside)
      *inside = 3;
    }
    CHECK(a[10] == 0);
  }
  CHECK(a[10] == 1 && a[11] == 2 && a[12] == 3 && seen == &elsewhere);
}

struct list {
  char before;
  int length;
  double weight;
  int *values;
  int after;
};

static void members_and_attachment(void) {
  int values[4] = {1, 2, 3, 4};
  struct list s = {'x', 4, 0.5, values, 7};
  long misalignment = -1;
#pragma omp target map(tofrom: s.length, s.weight) map(from: misalignment)
  {
    s.weight += s.length;
    misalignment = (long)&s.weight % sizeof(double);
  }
  CHECK(s.weight == 4.5 && misalignment == 0);

#pragma omp target data map(tofrom: s, s.values[1:2])
  {
    s.after = 8;
#pragma omp target update to(s)
#pragma omp target
    s.values[2] = s.after++;
#pragma omp target update from(s)
    CHECK(s.values == values && s.after == 9);
  }
  CHECK(s.values == values && values[2] == 8 && !PRESENT(&values[1]) && !PRESENT(&s));
}

#pragma omp declare mapper(deep : struct list l) map(l, l.values[0:l.length])

static void mappers(void) {
  int first[2] = {1, 2}, second[3] = {3, 4, 5};
  struct list lists[2] = {{.length = 2, .values = first}, {.length = 3, .values = second}};
#pragma omp target data map(mapper(deep), tofrom: lists[0:2])
  {
    second[2] = 50;
#pragma omp target update to(mapper(deep): lists[1])
#pragma omp target map(mapper(deep), tofrom: lists[0:2])
    lists[0].after = lists[0].values[1] += lists[1].values[2];
    CHECK(first[1] == 2);
  }
  CHECK(first[1] == 52 && lists[0].after == 52 && lists[1].values == second);
  CHECK(!PRESENT(first) && !PRESENT(second) && !PRESENT(lists));
}

static void private_copies(void) {
  int array[3] = {1, 2, 3}, scalar = -4, sum = 0;
  double real = 0.5;
#pragma omp target firstprivate(array) map(from: sum)
  {
    sum = array[2] + scalar + (int)(real * 20);
    array[2] = scalar = 0;
  }
  CHECK(sum == 9 && array[2] == 3 && scalar == -4);
}

static void globals(void) {
  declared[0] = 50;
#pragma omp target exit data map(delete: declared)
#pragma omp target map(tofrom: declared, linked)
  linked[3] += declared[1] += declared[0];
  CHECK(linked[3] == 15 && declared[1] == 6 && PRESENT(declared) && !PRESENT(linked));
#pragma omp target update from(declared[1:1])
  CHECK(declared[0] == 50 && declared[1] == 11);
}

static void pointer_after_a_section(void) {
  int row[8] = {0}, *rest = row + 4;
  size_t seen = 0;
#pragma omp target map(row[0:4]) map(from: seen)
  seen = (size_t)rest + row[0];
  CHECK(seen == (size_t)rest);
}

static void strided_update(void) {
  int grid[6][8] = {0};
#pragma omp target data map(to: grid)
  {
    for (int i = 0; i < 48; i++) grid[i / 8][i % 8] = 1;
#pragma omp target update to(grid[0:2:4][0:3:2])
#pragma omp target update to(grid[0:2:5][3:4])
#pragma omp target update to(grid[2:2][1:3:3])
    for (int row = 0; row < 6; row++)
      for (int column = 0; column < 8; column++) {
        int spotted = (row == 0 || row == 4) && (column == 0 || column == 2 || column == 4);
        int striped = (row == 0 || row == 5) && column >= 3 && column < 7;
        int shifted = (row == 2 || row == 3) && column % 3 == 1;
        CHECK(on_device(&grid[row][column]) == (spotted || striped || shifted));
      }
  }
}

static void many_host_threads(void) {
  int shared[4] = {1, 2, 3, 4}, results[32];
#pragma omp parallel for num_threads(4)
  for (int i = 0; i < 32; i++) {
#pragma omp target enter data map(to: shared) nowait depend(out: results[i])
#pragma omp target map(present, alloc: shared) map(from: results[i:1]) nowait depend(inout: results[i])
    results[i] = shared[i % 4] * i;
#pragma omp target exit data map(release: shared) nowait depend(in: results[i])
#pragma omp taskwait
  }
  for (int i = 0; i < 32; i++) CHECK(results[i] == (i % 4 + 1) * i);
  CHECK(!PRESENT(shared));
}

int main(void) {
  reference_counts();
  one_count_for_a_construct();
  hold();
  sections_and_pointers();
  members_and_attachment();
  mappers();
  private_copies();
  globals();
  pointer_after_a_section();
  strided_update();
  many_host_threads();
  puts("ok");
}
