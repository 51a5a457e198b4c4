// Each comment "expect:" is the start of the one finding at its line, without the thread.
struct Grid {
  int count, used;
  double *rho;
};
struct Flags {
  unsigned set : 3, unset : 5;
  double rest;
};
#pragma omp declare target
namespace physics {
double table[10];
}
double twice(const double &y) {
  return 2 * y; // expect: read of private 'given' that has no value
}
#pragma omp end declare target

int main() {
  double a[8][8] = {}, *p = new double[10](), s = 0, lost = 0, tmp, c;
  Grid g{0, 0, p};
  Flags flags[8];
  int i;
#pragma omp target teams distribute parallel for map(i) map(from : flags)
  for (int j = 0; j < 8; j++) {
    double maybe;
    Flags own;
    if (j > 3)
      maybe = j;
    own.set = 1;
    flags[j] = own;
#pragma omp simd
    for (i = 0; i < 8; i++)
      a[j][i] = j > 3 ? maybe : own.set;
  }
#pragma omp target teams distribute parallel for map(p[0 : 10], g)
  for (int j = 0; j < 8; j++) {
    a[2][3] = j;           // expect: data race on 'a': writes a[2][3]
    p[4] = j;              // expect: data race on 'p': writes p[4]
    physics::table[1] = j; // expect: data race on 'physics::table': writes physics::table[1]
    g.used = j;            // expect: data race on 'g.used': writes it
    lost += j;             // expect: data race on 'lost': updates it
  }
#pragma omp target teams distribute
  for (int j = 0; j < 8; j++) {
    double team;
#pragma omp parallel for
    for (int k = 0; k < 8; k++) {
      team = k; // expect: data race on 'team': writes it
      a[j][k] = team;
    }
  }
#pragma omp target teams distribute parallel for map(s) num_teams(2)
  for (int j = 0; j < 512; j++) {
#pragma omp critical
    s += j; // expect: data race on 's': updates it under a lock
  }
#pragma omp target teams distribute map(s)
  for (int j = 0; j < 2; j++) {
#pragma omp parallel for reduction(+ : s) // expect: data race on 's'
    for (int k = 0; k < 8; k++)
      s += k;
  }
#pragma omp target teams distribute parallel for map(to : p[1 : 8]) private(tmp, c)
  for (int j = 0; j < 8; j++) {
    double w[3] = {}, given;
    a[j][0] = p[j];        // expect: out-of-bounds access to 'p': reads p[0] outside p[1:8]
    a[j][1] = w[j];        // expect: out-of-bounds access to 'w': reads w[3] outside w[0:3]
    a[j][2] = tmp;         // expect: read of private 'tmp' that has no value
    a[j][3] = c + 1;       // expect: read of private 'c' that has no value
    a[j][4] = twice(given);
  }
  double *unmapped = new double[8]();
  g.rho = unmapped;
#pragma omp target
  a[0][0] = g.rho[1]; // expect: access to host memory through 'g.rho': reads it
}
