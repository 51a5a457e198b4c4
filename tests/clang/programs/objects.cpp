// new and delete, virtual functions, constructors, local statics and containers in kernels.
// It reads an old copy on purpose.
#include "expect.h"
#include <array>
#include <cstdint>
#include <iostream>
#include <new>
#include <omp.h>
#include <vector>

struct alignas(512) Page {
  int first = 4;
};

struct Shape {
  int sides = 3;
  virtual ~Shape() = default;
  virtual int corners() const = 0;
  virtual void describe() const { std::cout << "a shape with " << sides << " sides\n"; }
};
struct Named {
  virtual int letters() const { return 0; }
};
struct Square : Named, virtual Shape {
  Square() { sides = 4; }
  int corners() const override { return sides + 100 * omp_is_initial_device(); }
  int letters() const override { return 6 + 100 * omp_is_initial_device(); }
};

#pragma omp begin declare target
int constructed = 0, alive = 0;
struct Ordered {
  int rank;
  Ordered() : rank(++constructed + 100 * omp_is_initial_device()) {}
  ~Ordered() { rank = 0; }
};
Ordered second;
Ordered first __attribute__((init_priority(200)));

struct Counted {
  Counted() { alive++; }
  Counted(const Counted &) { alive++; }
  ~Counted() { alive--; }
};

int rank_of_local_static() {
  static Ordered once;
  return once.rank;
}
#pragma omp end declare target

static void allocation() {
#pragma omp target
  {
    int *one = new int(7), *many = new int[3]{1, 2, 3}, *spare = new (std::nothrow) int[2]();
    Page *page = new Page, *pages = new (std::nothrow) Page[2];
    EXPECT(*one == 7 && many[2] == 3 && spare[1] == 0 && page->first == 4 && pages[1].first == 4);
    EXPECT((reinterpret_cast<uintptr_t>(page) | reinterpret_cast<uintptr_t>(pages)) % 512 == 0);
    delete one, delete[] many, delete[] spare, delete page, delete[] pages;
    Shape *made = new Square;
    EXPECT(made->corners() == 4);
    delete made;
    std::vector<int> squares;
    for (int i = 0; i < 5; i++) squares.push_back(i * i);
    std::array<int, 2> pair{squares.at(4), squares.at(2)};
    EXPECT(pair.at(squares[1]) == 4);
  }
}

static void mapped_objects() {
  Square square;
#pragma omp target map(to : square)
  {
    const Shape *shape = &square;
    const Named &named = square;
    int (Named::*member)() const = &Named::letters;
    EXPECT(square.sides == 4 && shape->corners() == 4 && named.letters() == 6 && (named.*member)() == 6);
  }
}

static void lifetimes() {
#pragma omp target parallel num_threads(40)
  EXPECT(first.rank == 1 && second.rank == 2 && rank_of_local_static() == 3);
#pragma omp target
  {
    Counted original;
#pragma omp task firstprivate(original)
    EXPECT(alive == 2);
#pragma omp taskwait
#pragma omp taskloop firstprivate(original) num_tasks(2)
    for (int i = 0; i < 2; i++) EXPECT(alive > 1);
    EXPECT(alive == 1);
  }
}

template <class Body> static void for_each(int count, Body body) {
#pragma omp target teams distribute parallel for
  for (int i = 0; i < count; i++) body(i);
}

static const int primes[] = {2, 3, 5};

// Only in an inline function does Clang 22 number the lambdas alike for host and device.
inline void lambdas_and_constants() {
  int values[3] = {0, 0, 0}, *first = values, offset = 10;
#pragma omp target data map(first[0 : 3])
  for_each(3, [=](int i) { first[i] = i + offset; });
  auto add = [&](int i, int amount) { values[i] += amount + offset; };
#pragma omp target parallel for map(values)
  for (int i = 0; i < 3; i++) add(i, primes[i]);
  EXPECT(values[0] == 22 && values[2] == 27);
}

struct Triple {
  long parts[3];
};

static long sum_in_parallel(Triple copy) {
  long sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < 3; i++) sum += copy.parts[i];
  return sum;
}

static void structures_by_value() {
#pragma omp target
  EXPECT(sum_in_parallel({{1, 2, 4}}) == 7);
}

int main() {
  lambdas_and_constants();
  structures_by_value();
  allocation();
  mapped_objects();
  lifetimes();
  puts("ok");
}
