// The argument chooses how the program ends.
#include <array>
#include <iostream>
#include <omp.h>

struct Talker {
  virtual void talk() const { std::cout << "hello\n"; }
};

int main(int count, char **arguments) {
  Talker talker;
  switch (arguments[1][0]) {
  case 'e':
#pragma omp target
  {
#pragma omp error at(execution) severity(warning) message("first")
#pragma omp error at(execution) severity(fatal) message("second")
  } break;
  case 'v':
#pragma omp target map(to : talker)
    static_cast<const Talker *>(&talker)->talk();
    break;
  case 't':
#pragma omp target
    std::array<int, 2>{}.at(count);
    break;
  case 'h':
    int (*not_indirect)(void) = omp_get_num_procs;
#pragma omp target
    not_indirect();
  }
}
