// Built by Clang.
extern "C" void add_in_fortran(int &total);

extern "C" void add_in_c(int &total) {
  for (int i = 1; i <= 100; i++) {
#pragma omp task in_reduction(+ : total)
    total += i;
  }
}

extern "C" int reduce_in_c() {
  int total = 0;
#pragma omp taskgroup task_reduction(+ : total)
  add_in_fortran(total);
  return total;
}
