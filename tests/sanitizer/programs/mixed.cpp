// Without an argument, nothing here is a race.
#include <cstring>
#include <vector>

char buffer[400];

int main(int argc, char **) {
  int grid[20][20] = {}, total = 0;
  std::vector<int> values(8, 1);
#pragma omp teams distribute num_teams(2) reduction(+ : total)
  for (int i = 0; i < 20; i++)
    total += grid[i][0] = 1;
#pragma omp parallel for ordered(2) schedule(static, 1)
  for (int i = 1; i < 20; i++)
    for (int j = 1; j < 20; j++) {
#pragma omp ordered depend(sink : i - 1, j) depend(sink : i, j - 1)
      grid[i][j] = (grid[i - 1][j] + grid[i][j - 1]) % 1000;
#pragma omp ordered depend(source)
    }
#pragma omp parallel
#pragma omp single
  {
    for (int i = 0; i < 1000; i++)
#pragma omp task firstprivate(values)
      values[0] = i;
    for (int round = 0; round < 20; round++)
#pragma omp taskloop nogroup firstprivate(values) num_tasks(40)
      for (int i = 0; i < 40; i++)
        values[1] = i;
  }
#pragma omp parallel if (argc > 1)
  std::memset(buffer, 1, 100 * argc); // copy
#pragma omp parallel reduction(task, + : total)
#pragma omp single
  {
#pragma omp task in_reduction(+ : total)
    total += 1;
    int part = 0;
#pragma omp taskloop reduction(+ : part) num_tasks(20)
    for (int i = 0; i < 20000; i++)
      part += 1;
    total += part;
  }
  return total != 20021;
}
