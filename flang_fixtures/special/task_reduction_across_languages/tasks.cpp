// Built by Clang.
using Complex = _Complex double;

extern "C" void add_in_fortran(int &total, int (&row)[40], Complex &two);

extern "C" void add_in_c(int &total, int (&row)[40], Complex &two) {
  for (int i = 1; i <= 100; i++) {
#pragma omp task in_reduction(+ : total, row, two)
    {
      total += i;
      __imag__ two += i;
      for (int &element : row)
        element += i;
    }
  }
}

extern "C" void reduce_in_c(int &total, int (&row)[40], Complex &two) {
#pragma omp taskgroup task_reduction(+ : total, row, two)
  add_in_fortran(total, row, two);
}
