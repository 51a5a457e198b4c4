#include <math.h>

#pragma omp begin declare target
double magnitude(double x) { return fabs(x); }
#pragma omp end declare target

double total_heat(const double *cells, int count) {
  double total = 0;
#pragma omp target teams distribute parallel for map(to : cells[0 : count]) reduction(+ : total)
  for (int i = 0; i < count; i++)
    total += magnitude(cells[i]);
  return total;
}
